#pragma once

#include "brough/view/kit/board.hpp"

namespace brough::view {

/// Retells the game's words, which are addressed to the player, for someone who is watching that player. So
/// "You take the gold." becomes "Moth takes the gold." The words must not themselves contain a player's name.
/// With an empty name, nothing changes.
std::string retold(std::string_view words, std::string_view player);
/// Retells the news beside a board.
Board::Text retold(Board::Text text, std::string_view player);

} // namespace brough::view
