#include "brough/core/error.hpp"
#include "brough/league/access.hpp"
#include "brough/league/ranking.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::league;
using namespace brough::test;

namespace {

/// Lists the wins of each streak, with `+` if it is alive. Each run is a letter: Won, Lost, Practice or
/// Unfinished.
std::string streaks_of(std::string_view history) {
    std::vector<Summary> runs;
    for (const char run : history) {
        const auto status = std::array{Status::won, Status::dead, Status::won, Status::playing}.at(
            std::string_view{"WLPU"}.find(run));
        runs.push_back(result(length(runs), status, 1, run == 'P'));
    }
    std::string text;
    for (const auto& [first, streak] : streaks_in(runs))
        text += concat(streak.wins, streak.alive ? "+" : " ");
    return text;
}

} // namespace

TEST_CASE("a streak is wins in a row, and nothing that is left behind protects it", "[league]") {
    CHECK(streaks_of("WWLW") == "2 1+");
    CHECK(streaks_of("WPW") == "1 1+");
    CHECK(streaks_of("WUW") == "1 1+");
    CHECK(streaks_of("WWUU") == "2+");
    CHECK_FALSE(bears_on_streak(header_for(Mode::duel, 1, 0, Origin::random)));
    CHECK_FALSE(bears_on_streak(header_for(Mode::dungeon, 1, 0, GENERATE(Origin::chosen, Origin::daily))));
}

TEST_CASE("whoever plays on every day of their own calendar keeps the count, wherever they live",
          "[league]") {
    using namespace std::chrono;
    const Moment monday = midnight_of("2026-01-05");
    const auto count = [&](minutes zone, std::initializer_list<int> local_hours, minutes machine = {}) {
        std::vector<Moment> times;
        for (const int hour : local_hours)
            times.push_back(monday + hours{hour} - zone);
        return days_in_a_row(times, times.back() + minutes{5}, machine);
    };
    for (minutes zone = -hours{12}; zone <= hours{14}; zone += minutes{15}) {
        CHECK(count(zone, {8, 24 + 20, 48 + 8, 72 + 20}, zone) == 4);
        CHECK(count(zone, {8, 24 + 20, 48 + 8, 72 + 20}) == 4);
        CHECK(count(zone, {0, 24 + 23, 48}, zone) == 3);
        CHECK(count(zone, {8, 12, 20}, zone) == 1);
        CHECK(count(zone, {12, 24 + 12, 72 + 12}) == 1);
    }
    CHECK(days_in_a_row({monday}, monday + hours{47}, {}) == 1);
    CHECK(days_in_a_row({monday}, monday + hours{48}, {}) == 0);
    CHECK(days_in_a_row({monday + days{150}}, monday, {}) == 0);
}

TEST_CASE("each run has one board, and practice none", "[league]") {
    Summary run = result(0, Status::won, 3);
    CHECK(board_of(run) == Leaderboard{Leaderboard::Kind::random});
    run.header = header_for(Mode::dungeon, 7);
    CHECK(board_of(run) == Leaderboard{Leaderboard::Kind::seed, "7"});
    run.header = header_for(Mode::dungeon, 7, 0, Origin::daily);
    CHECK(board_of(run) == Leaderboard{Leaderboard::Kind::day, "2026-01-02"});
    run.practice = true;
    CHECK(board_of(run) == Leaderboard{});
}

TEST_CASE("ties go to a win, then the deeper level, then the later loss", "[league]") {
    const auto of = [](const Standing& standing) { return merit(journal::Mode::dungeon, standing); };
    CHECK(of({Status::dead, 900'000, 4, 1}) > of({Status::won, 1, 3, 6}));
    CHECK(of({Status::won, 900'000, 3, 6}) > of({Status::dead, 1, 3, 6}));
    CHECK(of({Status::dead, 900'000, 3, 2}) > of({Status::dead, 1, 3, 1}));
    CHECK(of({Status::dead, 2, 3, 2}) > of({Status::dead, 1, 3, 2}));
}

TEST_CASE("a retry of practice or of a daily is practice", "[league]") {
    CHECK_FALSE(second_attempt(result(0, Status::dead, 0)).practice);
    CHECK(second_attempt(result(0, Status::dead, 0)).header.origin == Origin::chosen);
    CHECK(second_attempt(result(0, Status::abandoned, 0, true)).practice);
    CHECK(
        second_attempt({.header = header_for(Mode::dungeon, 1, 0, Origin::daily), .standing = {}}).practice);
}

TEST_CASE("a run that is not over has no review, and on a host no replay", "[league]") {
    const Run run{header_for(Mode::dungeon, 7, 0, Origin::random)};
    CHECK_NOTHROW(allow_replay(Place::home, run));
    CHECK_THROWS_AS(allow_replay(Place::host, run), Refusal);
    CHECK_THROWS_AS(allow_review(run), Refusal);
}

TEST_CASE("of two deaths with equal gold and level the later ranks higher, and of two wins the sooner",
          "[league]") {
    const auto merit_of = [](Status status, int turns) {
        journal::Summary run = result(1, status, 5);
        run.standing.turns = turns;
        return merit(run.header.mode, run.standing);
    };
    CHECK(merit_of(Status::dead, 90) > merit_of(Status::dead, 20));
    CHECK(merit_of(Status::won, 20) > merit_of(Status::won, 90));
    CHECK(merit_of(Status::won, 500'000) > merit_of(Status::dead, 500'000));
}
