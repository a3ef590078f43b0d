// The screens that a key opens from anywhere.
#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

ScreenPtr title_screen(const Context& context);
/// `waiting` names a visitor who wants a duel, if there is one.
ScreenPtr side_games_screen(const Context& context, std::string waiting);
ScreenPtr options_screen(const Context& context);

/// `own_keys` are those of the screen that the help is about.
ScreenPtr help_screen(const Context& context, Topic topic, const Traits& about, view::KeyHints own_keys);
/// Returns the keys and a topic's page as text, for plain mode.
std::string help_text(const Keymap& keys, Topic topic, const Traits& about, const view::KeyHints& own_keys);
/// Returns only what is needed to start playing, for plain mode.
std::string short_help(const Keymap& keys, Topic topic);

} // namespace brough::ui
