#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Retells the game's words, which are addressed to the player, for someone who is watching that player. So
/// "You take the gold." becomes "Moth takes the gold." The words must not themselves contain a player's name.
std::string retold(std::string_view words, std::string_view player);
Line retold(Line line, std::string_view player);

} // namespace brough::view
