#pragma once

#include "brough/core/setting.hpp"
#include "brough/ui/shell/keymap.hpp"
#include "brough/view/kit/theme.hpp"

#include <string>

namespace brough::ui {

/// How a player likes to play.
struct Settings {
    std::string name = "player";
    view::Theme theme = view::Theme::standard;
    bool animation = true;
    bool mouse = true;
    bool danger = true;         ///< Show danger marks.
    bool confirm = true;        ///< Ask for a second press before a reckless action.
    bool debug = false;         ///< Show the duel's frame rate.
    std::optional<int> rules{}; ///< The dungeon's rules version for a chosen seed, if not the newest.
    Keymap keys;
};

/// What the options screen has changed. Keys that are back to their usual have no values.
std::vector<Setting> changes_between(const Settings& before, const Settings& after);

} // namespace brough::ui
