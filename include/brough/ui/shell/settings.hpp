#pragma once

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

/// What the options screen can change, in the form of a settings file.
std::string to_toml(const Settings& settings);

} // namespace brough::ui
