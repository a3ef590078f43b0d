// Chooses the few turns of a run that are worth a player's time.
#pragma once

#include "brough/coach/analysis.hpp"

namespace brough::coach {

/// Adds the findings to an analysis that has its judgements and its proofs.
void add_findings(Analysis& analysis, WorkControl& control);

/// True if a finding says what was wrong with the move, and has a lesson that is easy to see.
bool is_plain(const Finding& finding);

/// Returns the finding to show first, or null if there is none. It is the turning point if that has a plain
/// lesson, and otherwise the finding whose lesson is easiest to see.
const Finding* opening_of(const Analysis& analysis);

/// Returns the tiles that a finding's better move sets out over, if it makes for the exit or for gold.
TileSet route_of(const Finding& finding, const dungeon::Position& position);

/// Replays the line of a finding's proof, under the luck for which it was found.
History sequel_of(const Finding& finding, const dungeon::Position& position);

/// What chance did to the player on one turn.
struct Stroke {
    enum class Kind : std::uint8_t { map, blow, spell, newcomer, trap };

    Kind kind;
    dungeon::Actor who{};
};

/// Returns the thing on a turn that could have turned out better, if there is one to name.
std::optional<Stroke> stroke_on(const History& history, int turn);

/// What the findings other than bad luck threw away.
struct Waste {
    dungeon::Health health; ///< The hit points that were lost on those turns, or on the two after each.
    int gold = 0;           ///< The gold that they were estimated to cost at no risk, in tenths.
};

Waste waste_in(const Analysis& analysis);

} // namespace brough::coach
