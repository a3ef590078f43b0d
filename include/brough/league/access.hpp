// The rules for who may start a run, and who may see one.
#pragma once

#include "brough/journal/session.hpp"
#include "brough/league/place.hpp"
#include "brough/league/scores.hpp"

namespace brough::league {

/// Returns the unfinished run that a player must take up in place of a new random one, if there is such a
/// run.
std::optional<journal::Summary> run_to_finish_first(Place place, const StreakState& state);

/// Returns the point from which a new run counts. Until then it can be left without a trace.
journal::KeptFrom kept_from(Place place, const journal::Header& header, const StreakState& state);

struct Retry {
    journal::Header header; ///< It has no id yet, and its player and time are to be replaced.
    bool practice = false;
};

/// Prepares another try at the seed of a run.
Retry second_attempt(const journal::Summary& first);

/// A host's daily closes this long after its day, so that the runs in play at midnight can finish.
inline constexpr std::chrono::minutes daily_grace{15};

/// True for a host's daily once it has closed. Its seed is then public, so a run that goes on is not ranked.
bool is_closed_daily(Place place, const journal::Header& header, journal::Moment now);

/// True for a run of a host's daily or contest that was open when the archive gave out its header.
inline bool is_sealed(const journal::Header& header) {
    return header.seed.hidden && header.origin != journal::Origin::random;
}

// These two functions throw Refusal if the thing is not allowed.
void allow_replay(Place place, const journal::Run& run);
void allow_review(const journal::Run& run);

} // namespace brough::league
