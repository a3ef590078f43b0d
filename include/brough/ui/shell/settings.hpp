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
    std::optional<int> rules{}; ///< The newest version of the rules to deal a chosen seed by.
    bool rules_for_all = false; ///< Random seeds and dailies follow `rules` too.
    Keymap keys;

    /// The version of the rules for a new run, given the newest that its game has.
    int rules_for(int newest, bool seed_is_chosen) const {
        return rules && (seed_is_chosen || rules_for_all) ? std::min(*rules, newest) : newest;
    }
};

/// What the options screen has changed. Keys that are back to their usual have no values.
std::vector<Setting> changes_between(const Settings& before, const Settings& after);

} // namespace brough::ui
