#include "brough/league/rating.hpp"
#include "support/catch.hpp"

#include <cmath>

using namespace brough;
using journal::Verdict;
using league::RatedRace;

namespace {

RatedRace race_at(int began, std::optional<int> ended, Verdict verdict, bool gauntlet = false) {
    const auto minute = [](int number) { return journal::Moment{std::chrono::minutes{number}}; };
    return {concat("race-", began),
            gauntlet,
            1000,
            verdict,
            minute(began),
            ended ? std::optional{minute(*ended)} : std::nullopt};
}

} // namespace

TEST_CASE("the rating agrees with the worked example in Glickman's description of Glicko-2", "[league]") {
    const std::vector<league::Encounter> games{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    const league::Rating after = league::after_period({1500, 200, 0.06}, games);
    CHECK(std::abs(after.value - 1464.06) < 0.02);
    CHECK(std::abs(after.deviation - 151.52) < 0.01);
    CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("a rating is uncertain at first, and stays finite against any rival", "[league]") {
    league::Rating rating;
    CHECK(to_text(rating) == "900?");
    for (int race = 0; race < 20; ++race)
        rating = after_race(rating, 900, 0.5);
    CHECK(to_text(rating) == "900");
    CHECK(std::isfinite(after_race(rating, 65'535, 1).value));
    CHECK(std::isfinite(after_race(rating, 65'535, 0).value));
}

TEST_CASE("races count in the order in which they began, whichever ended first", "[league]") {
    const auto rating = [](int loss_ends, int win_ends) {
        return league::rating_from({race_at(2, win_ends, Verdict::won), race_at(1, loss_ends, Verdict::lost)},
                                   false);
    };
    CHECK(rating(3, 4) == rating(4, 3));
    CHECK(rating(3, 4).races == 2);
}

TEST_CASE("an unfinished race counts once another of its game has ended since it began", "[league]") {
    const RatedRace left = race_at(5, {}, Verdict::lost);
    CHECK(league::rating_from({race_at(1, 2, Verdict::won), left}, false).races == 1);
    CHECK(league::rating_from({race_at(6, 7, Verdict::won), left}, false).races == 2);
    CHECK(league::rating_from({race_at(1, 7, Verdict::won), left}, false).races == 2);
    CHECK(league::rating_from({race_at(6, 7, Verdict::won, true), left}, false).races == 0);
}
