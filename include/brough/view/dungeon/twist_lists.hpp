// Lists of omens and boons, for the sidebar, the offer and the help.
#pragma once

#include "brough/dungeon/position.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

/// Lists omens, or boons, for the sidebar. The briefest form only counts them, and names the key that lists
/// them.
Section twist_section(const dungeon::Position& position, dungeon::TwistSet twists, std::string_view key,
                      int width);

/// Lists every twist of a run: its omens in the order in which they wake, and then its boons.
Section run_section(const dungeon::Position& position, int width);

/// Says what an omen or a boon does. An omen that gives a monster a form starts with that form's symbol.
std::string describe(const dungeon::TwistRow& twist);

} // namespace brough::view
