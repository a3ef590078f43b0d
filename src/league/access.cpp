#include "brough/league/access.hpp"

#include "brough/core/error.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/ranking.hpp"

#include <algorithm>

namespace brough::league {

using namespace journal;

std::optional<Summary> run_to_finish_first(Place place, const StreakState& state) {
    // A player cannot swap an unplayed first map for another. On a host they cannot leave any such run
    // behind.
    const auto run = std::ranges::find_if(
        state.parked, [&](const Summary& each) { return place == Place::host || each.standing.turns == 0; });
    return run == state.parked.end() ? std::nullopt : std::optional{*run};
}

KeptFrom kept_from(Place place, const Header& header, const StreakState& state) {
    if (is_rated(header) || header.origin == Origin::contest ||
        (bears_on_streak(header) && (place == Place::host || state.streak)))
        return KeptFrom::start;
    return is_ranked_daily(header) ? KeptFrom::first_entry : KeptFrom::first_action;
}

Retry second_attempt(const Summary& first) {
    // A retried daily stays a daily, so that its seed does not appear on the board of chosen seeds.
    const bool daily = first.header.origin == Origin::daily;
    Header header = first.header;
    header.origin = daily ? Origin::daily : Origin::chosen;
    header.id.clear();
    if (is_race(header))
        header.rival.clear();
    header.computer.reset();
    header.contest.clear();
    return {header, daily || first.practice};
}

bool is_secret_daily(Place place, const Header& header, Moment now) {
    return place == Place::host && header.origin == Origin::daily && header.day >= day_of(now - daily_grace);
}

bool is_closed_daily(Place place, const Header& header, Moment now) {
    return place == Place::host && header.origin == Origin::daily && !is_secret_daily(place, header, now);
}

bool shows_seed(Place place, const Run& run, Moment now) {
    return !is_secret_daily(place, run.header(), now) &&
           (place == Place::home || run.header().origin == Origin::chosen || run.over());
}

void allow_replay(Place place, const Run& run) {
    if (place == Place::host && !run.over())
        throw Refusal("that run is not over, so it can be watched but not yet replayed");
}

void allow_review(const Run& run) {
    if (!row(run.header().mode).has_review)
        throw Refusal("only the dungeon can be reviewed, and that run is a ", name(run.header().mode));
    if (!run.over())
        throw Refusal("that run is not over, and a review would be advice; finish it or give it up first");
    if (run.actions().empty())
        throw Refusal("that run has no moves to review");
}

bool Secrets::seals(const Header& header) const {
    if (header.origin == Origin::contest)
        return is_open_ && is_open_(header.contest);
    return std::ranges::count(dailies_, header.seed) > 0;
}

void Secrets::allow_reading(const Header& header) const {
    if (header.player != visitor_ && seals(header))
        throw Refusal("other players' runs of a ", header.origin == Origin::contest ? "race" : "daily",
                      " stay sealed until it closes");
}

void Secrets::withhold_from(Scores& scores) const {
    std::erase_if(scores.seeds, [&](const Summary& run) { return seals(run.header); });
    withhold_from(scores.days);
    withhold_from(scores.recent);
    if (scores.statistics.best)
        withhold_from(*scores.statistics.best);
}

void Secrets::withhold_from(std::vector<Summary>& runs) const {
    for (Summary& run : runs)
        withhold_from(run);
}

void Secrets::withhold_from(Summary& run) const {
    if (!seals(run.header))
        return;
    run.seed_withheld = true;
    run.header.seed = {};
    if (run.header.player != visitor_)
        run.standing.cause.clear();
}

} // namespace brough::league
