#pragma once

#include "brough/journal/run.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// Any game as an onlooker sees it.
void draw(Grid& grid, const journal::Header& header, const journal::AnyGame& game, const Surround& surround);
Size screen_for(const journal::AnyGame& game);
/// The last turn and the situation after it, in plain sentences.
std::string narrate(const journal::AnyGame& game);

/// What the last turn of a dungeon or a chase did.
Line news(const journal::AnyGame& game);
/// The news of at most a run's last 1,000 turns that had any, each after its turn.
Lines chronicle(const journal::Run& run);

/// What a run is of: "dungeon", "daily", "gauntlet, tier 3".
std::string title_of(const journal::Header& header);
/// The names of a duel's two sides.
std::array<std::string, 2> duellists(const journal::Header& header);

/// "gave up", or for a duel that either visitor may have left, "cut short".
std::string_view abandonment(const journal::Header& header);

/// How a run stands, in a few words: "won", "killed by a bird on level 3".
std::string outcome(const journal::Summary& run);

/// A finished daily in two lines for pasting to friends. It gives away nothing of the maps.
std::string share_text(const journal::Run& run);

} // namespace brough::view
