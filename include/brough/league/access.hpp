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

/// True for a host's daily until its day ends. Nobody may have its seed, or the bot's moves on it.
bool is_secret_daily(Place place, const journal::Header& header, journal::Moment now);
bool shows_seed(Place place, const journal::Run& run, journal::Moment now);

// These two functions throw Refusal if the thing is not allowed.
void allow_replay(Place place, const journal::Run& run);
void allow_review(const journal::Run& run);

/// The seeds of a host's dailies for today, which are hidden from every visitor.
class Secrets {
public:
    struct Daily {
        Seed seed;
        bool finished; ///< The visitor has finished this daily, and so may watch other people's runs of it.
    };

    Secrets(std::optional<std::string> visitor, std::vector<Daily> dailies)
        : visitor_(std::move(visitor)), dailies_(std::move(dailies)) {}

    bool holds(Seed seed) const;
    /// Throws Refusal if the visitor may not see a run.
    void allow_reading(const journal::Header& header) const;
    void withhold_from(Scores& scores) const;
    void withhold_from(std::vector<journal::Summary>& runs) const;

private:
    std::optional<std::string> visitor_;
    std::vector<Daily> dailies_;
};

} // namespace brough::league
