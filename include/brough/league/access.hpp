// The rules for who may start a run, and who may see one.
#pragma once

#include "brough/journal/session.hpp"
#include "brough/league/place.hpp"
#include "brough/league/scores.hpp"

#include <functional>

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

/// True for a host's daily until it closes. Nobody may have its seed, or the coach's help with it.
bool is_secret_daily(Place place, const journal::Header& header, journal::Moment now);

/// True for a host's daily once it has closed. Its seed is then public, so a run that goes on is not ranked.
bool is_closed_daily(Place place, const journal::Header& header, journal::Moment now);
bool shows_seed(Place place, const journal::Run& run, journal::Moment now);

// These two functions throw Refusal if the thing is not allowed.
void allow_replay(Place place, const journal::Run& run);
void allow_review(const journal::Run& run);

/// The seeds of a host's open dailies and contests, which are hidden from everyone.
class Secrets {
public:
    using ContestTest = std::function<bool(const std::string& id)>;

    Secrets(std::optional<std::string> visitor, std::vector<GameSeed> dailies, ContestTest is_open = {})
        : visitor_(std::move(visitor)), dailies_(std::move(dailies)), is_open_(std::move(is_open)) {}

    bool seals(const journal::Header& header) const;

    /// Throws Refusal if the visitor may not see a run.
    void allow_reading(const journal::Header& header) const;
    // These hide the seeds, and what killed other players, which would tell of levels that the visitor has
    // not seen.
    void withhold_from(Scores& scores) const;
    void withhold_from(std::vector<journal::Summary>& runs) const;
    void withhold_from(journal::Summary& run) const;

private:
    std::optional<std::string> visitor_;
    std::vector<GameSeed> dailies_;
    ContestTest is_open_;
};

} // namespace brough::league
