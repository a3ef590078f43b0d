#include "brough/league/streaks.hpp"

#include <algorithm>

namespace brough::league {

using namespace journal;

bool bears_on_streak(const Header& header) {
    return header.origin == Origin::random && row(header.mode).has_streaks;
}

std::vector<StreakFrom> streaks_in(std::span<const Summary> runs) {
    // A run that is left unfinished breaks a streak, but only once a later one has been finished.
    while (!runs.empty() && !runs.back().over())
        runs = runs.first(runs.size() - 1);

    std::vector<StreakFrom> streaks;
    for (std::size_t index = 0; const Summary& run : runs) {
        if (streaks.empty() || !streaks.back().streak.alive)
            streaks.push_back({index, {.player = run.header.player, .last_run = run.header.id}});
        ++index;
        // A practice run adds nothing and ends the streak. Otherwise a hint would be a way out of any loss.
        const bool counts = run.over() && !run.practice;
        Streak& streak = streaks.back().streak;
        streak.alive = counts && run.standing.status == Status::won;
        streak.wins += streak.alive ? 1 : 0;
        if (counts) {
            streak.gold += run.standing.score;
            streak.last_run = run.header.id;
        }
    }
    return streaks;
}

Moment start_time(const StreakState& state, Moment now) {
    return std::max(now, state.latest_start + Moment::duration{1});
}

} // namespace brough::league
