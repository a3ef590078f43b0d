#include "brough/league/ranking.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"

namespace brough::league {

using namespace journal;

namespace {

std::string daily_id(const Header& daily) {
    return concat(daily.day, daily.tier > 0 ? "-g-" : "-", short_id_in(id_of_player(daily)));
}

} // namespace

std::string course(const Header& header) {
    return header.tier > 0 ? concat("tier", header.tier) : std::string{name(header.mode)};
}

std::string division(const Header& header) {
    return concat(course(header), ' ', header.rules);
}

Leaderboard board_of(const Summary& run) {
    // Nobody can tell whether a second player at the keyboard was trying.
    if (run.practice || !run.over() || run.header.opponent == Opponent::keyboard)
        return {};
    const std::string opponent =
        row(run.header.mode).has_opponent ? concat(' ', name(run.header.opponent)) : "";
    switch (run.header.origin) {
    case Origin::chosen: return {Leaderboard::Kind::seed, stored_form(run.header.seed) + opponent};
    case Origin::daily: return {Leaderboard::Kind::day, run.header.day};
    case Origin::contest: return {Leaderboard::Kind::contest, run.header.contest};
    case Origin::random: break;
    }
    return {Leaderboard::Kind::random, opponent};
}

std::vector<std::string> boards_like(Mode mode, const std::string& which) {
    if (!row(mode).has_opponent)
        return {which};
    std::vector<std::string> boards;
    for (const Opponent opponent : {Opponent::visitor, Opponent::hard, Opponent::normal, Opponent::easy})
        boards.push_back(concat(which, ' ', name(opponent)));
    return boards;
}

Period Period::of(const std::optional<std::string>& first, const std::optional<std::string>& last) {
    return {first ? midnight_of(*first) : Moment::min(),
            last ? midnight_of(*last) + std::chrono::days{1} : Moment::max()};
}

int rank_earned(const Summary& run) {
    return board_of(run).kind == Leaderboard::Kind::random && run.standing.status == Status::won
               ? run.header.tier
               : 0;
}

int next_tier(int rank) {
    return std::min(rank + 1, dungeon::last_tier);
}

Header daily_of(Moment day, bool gauntlet, const Player& player) {
    const std::chrono::weekday weekday{std::chrono::floor<std::chrono::days>(day)};
    Header header{.tier = gauntlet ? static_cast<int>(weekday.iso_encoding()) : 0,
                  .origin = Origin::daily,
                  .day = day_of(day),
                  .player = player.name,
                  .player_id = player.id};
    header.id = daily_id(header);
    return header;
}

bool is_ranked_daily(const Header& header) {
    return header.origin == Origin::daily && header.id == daily_id(header);
}

bool is_only_attempt(const Header& header) {
    return header.origin == Origin::contest || is_ranked_daily(header);
}

} // namespace brough::league
