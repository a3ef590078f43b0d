// Who may start what, and who may see what.
#pragma once

#include "brough/journal/session.hpp"
#include "brough/league/place.hpp"
#include "brough/league/scores.hpp"

namespace brough::league {

/// The parked run that a player gets in place of a new one on a random seed, if there is one.
std::optional<journal::Summary> run_to_finish_first(Place place, const Form& form);

/// When a new run starts to count. Until then it can be left without a trace.
journal::KeptFrom kept_from(Place place, const journal::Header& header, const Form& form);

struct Retry {
    journal::Header header; ///< Less its player, id and time.
    bool practice = false;
};

/// Another go at the seed of a run.
Retry second_attempt(const journal::Summary& first);

/// True for a host's daily until its day ends. Nobody may have its seed, or the bot's moves on it.
bool is_secret_daily(Place place, const journal::Header& header, journal::Moment now);
bool shows_seed(Place place, const journal::Run& run, journal::Moment now);

// Each of these throws Refusal if it is not allowed.
void allow_replay(Place place, const journal::Run& run);
void allow_review(const journal::Run& run);

/// The seeds of a host's dailies today, which it keeps from everyone.
class Secrets {
public:
    struct Daily {
        Seed seed;
        bool finished; ///< The visitor has finished it, and so may watch other people's runs of it.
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
