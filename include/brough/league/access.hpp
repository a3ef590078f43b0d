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

struct Attempt {
    journal::Header header; ///< Less its player, id and time.
    bool practice = false;
};

/// Another go at the seed of a run.
Attempt second_attempt(const journal::Summary& first);

bool shows_seed(Place place, const journal::Run& run);
// Each of these throws Refusal if it is not allowed.
void allow_replay(Place place, const journal::Run& run);
void allow_review(const journal::Run& run);

/// What a host keeps from one visitor: the seeds of today's dailies that they have not finished.
class Secrets {
public:
    Secrets(std::optional<std::string> visitor, std::vector<Seed> seeds)
        : visitor_(std::move(visitor)), seeds_(std::move(seeds)) {}

    /// Throws Refusal if a run's journal would give one away.
    void allow_reading(const journal::Header& header) const;
    void withhold_from(Scores& scores) const;
    void withhold_from(std::vector<journal::Summary>& runs) const;

private:
    bool holds(Seed seed) const;

    std::optional<std::string> visitor_;
    std::vector<Seed> seeds_;
};

} // namespace brough::league
