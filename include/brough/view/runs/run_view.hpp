#pragma once

#include "brough/journal/run.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::dungeon {
struct Position;
} // namespace brough::dungeon

namespace brough::view {

/// Draws any of the three games as an onlooker sees it.
void draw(Grid& grid, const journal::Header& header, const journal::AnyGame& game, const Chrome& chrome);
Size screen_for(const journal::AnyGame& game);
/// Tells the last turn and the position after it, in plain sentences.
std::string narrate(const journal::AnyGame& game);

/// Tells what the last turn of a dungeon or a chase did.
Line news(const journal::AnyGame& game);
/// Returns the position if the game is the dungeon, and otherwise null.
const dungeon::Position* dungeon_position(const journal::AnyGame& game);

/// Returns a run's message log: the last 1,000 turns that had news, each with its number.
Lines message_log(const journal::Run& run);

/// Names the kind of run, as in "dungeon", "daily" or "gauntlet, tier 3".
std::string title_of(const journal::Header& header);
/// Returns the names of a duel's two sides.
std::array<std::string, 2> duellists(const journal::Header& header);

/// Returns "gave up", or "cut short" for a duel between visitors, which either of them may have left.
std::string_view abandonment(const journal::Header& header);

/// Sums up a run's result, as in "won" or "killed by a bird on level 3".
std::string outcome(const journal::Summary& run);

/// Returns a finished daily's result in two lines, for pasting to friends. It gives away nothing of the maps.
std::string share_text(const journal::Run& run);

} // namespace brough::view
