#pragma once

#include "brough/core/setting.hpp"
#include "brough/ui/shell/keymap.hpp"
#include "brough/view/kit/theme.hpp"

#include <optional>

namespace brough::ui {

/// A player's preferences.
struct Settings {
    view::Theme theme = view::Theme::standard;
    bool animation = true;
    bool mouse = true;
    bool danger = true;  ///< Whether danger marks are shown.
    bool ghost = true;   ///< Whether a rival's place is marked on the board.
    bool confirm = true; ///< Whether a reckless action needs a second press.
    bool debug = false;  ///< Whether the duel shows its frame rate.
    std::optional<int>
        rival{}; ///< The rival to race, or 0 for none. By default it is the one nearest in rating.
    Keymap keys;
};

/// Lists the settings that differ. A command that is back to its default keys is listed with no values.
std::vector<Setting> changes_between(const Settings& before, const Settings& after);

} // namespace brough::ui
