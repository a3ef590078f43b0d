// Lists of omens and boons, for the sidebar, the offer and the help.
#pragma once

#include "brough/dungeon/position.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

/// Some omens, or some boons, for the sidebar. Its briefest form only counts them, and names the key that
/// lists them.
Section twist_section(const dungeon::Position& position, dungeon::TwistSet twists, std::string_view key,
                      int width);

/// All that a run holds or awaits: its omens in the order of their waking, and then its boons.
Section run_section(const dungeon::Position& position, int width);

/// What an omen or a boon does, in sentences. A form is introduced by its look.
std::string describe(const dungeon::TwistRow& twist);

} // namespace brough::view
