#include "brough/league/rating.hpp"
#include "support/catch.hpp"

#include <cmath>

using namespace brough;
using journal::Verdict;
using league::RatedRace;

namespace {

RatedRace race_at(int began, std::optional<int> ended, Verdict verdict, bool gauntlet = false) {
    const auto minute = [](int number) { return journal::Moment{std::chrono::minutes{number}}; };
    return {concat("race-", began), gauntlet,      1000,          verdict,
            ended.has_value(),      minute(began), minute(began), minute(ended.value_or(began))};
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
                                   false, {});
    };
    CHECK(rating(3, 4) == rating(4, 3));
    CHECK(rating(3, 4).races == 2);
}

TEST_CASE("an unfinished race counts once another of its game has ended since it began", "[league]") {
    const RatedRace left = race_at(5, {}, Verdict::lost);
    CHECK(league::rating_from({race_at(1, 2, Verdict::won), left}, false, {}).races == 1);
    CHECK(league::rating_from({race_at(6, 7, Verdict::won), left}, false, {}).races == 2);
    CHECK(league::rating_from({race_at(1, 7, Verdict::won), left}, false, {}).races == 2);
    CHECK(league::rating_from({race_at(6, 7, Verdict::won, true), left}, false, {}).races == 0);
}

TEST_CASE("a rating's deviation grows while its player is away, up to a newcomer's", "[league]") {
    std::vector<RatedRace> races;
    races.reserve(100);
    for (int number = 0; number < 100; ++number)
        races.push_back(race_at(number, number, number % 2 == 0 ? Verdict::won : Verdict::lost));
    const auto after = [&](int days) {
        return league::rating_from(races, false, races.back().started + std::chrono::days{days});
    };
    const league::Rating settled = after(0);
    REQUIRE_FALSE(settled.is_uncertain());
    // This is step 6 of Glickman's example, once for each day.
    CHECK(std::abs(after(100).deviation - std::hypot(settled.deviation, 10 * settled.volatility * 173.7178)) <
          0.01);
    CHECK((after(100).is_uncertain() && after(100).value == settled.value));
    CHECK(after(100'000).deviation == league::Rating{}.deviation);

    const auto gain_on_return = [&](int days) {
        std::vector<RatedRace> all = races;
        all.push_back(race_at(100 + days * 24 * 60, 101 + days * 24 * 60, Verdict::won));
        return league::change_from(all, all.back().id).by_race;
    };
    CHECK(gain_on_return(365) > 3 * gain_on_return(0));
}
