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
    header.rival.clear();
    header.rival_id.clear();
    header.computer.reset();
    header.contest.clear();
    return {header, daily || first.practice};
}

bool is_closed_daily(Place place, const Header& header, Moment now) {
    return place == Place::host && header.origin == Origin::daily && header.day < day_of(now - daily_grace);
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

} // namespace brough::league
