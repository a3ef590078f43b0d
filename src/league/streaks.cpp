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

int days_in_a_row(std::vector<Moment> times, Moment now, std::chrono::seconds machines_offset) {
    using namespace std::chrono;
    std::erase_if(times, [&](Moment time) { return time > now; });
    std::ranges::sort(times, std::greater{});
    struct Row {
        int times = 0; ///< How many of the times the days hold.
        int days = 0;
    };
    const auto row_at = [&](seconds offset) {
        Row row;
        sys_days later = floor<days>(now + offset);
        for (const Moment time : times) {
            const sys_days day = floor<days>(time + offset);
            if (later - day > days{1})
                break;
            row = {row.times + 1, row.days + (day != later || row.times == 0 ? 1 : 0)};
            later = day;
        }
        return row;
    };
    const Row machines = row_at(machines_offset);
    Row best = machines;
    for (minutes offset{}; offset < days{1}; offset += minutes{15})
        if (const Row other = row_at(offset);
            other.times > machines.times &&
            std::pair{other.times, -other.days} > std::pair{best.times, -best.days})
            best = other;
    return best.days;
}

} // namespace brough::league
