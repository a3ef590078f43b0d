// The steps and the names follow "Example of the Glicko-2 system", by Mark E. Glickman.
#include "brough/league/rating.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>

namespace brough::league {
namespace {

constexpr double rating_scale = 173.7178;
constexpr double tau = 0.5; ///< This limits how quickly the volatility changes.
/// A rival's rating is fixed, and this is about the error with which it was measured.
constexpr double rivals_deviation = 30;

constexpr double squared(double value) {
    return value * value;
}

/// Finds the new volatility by the Illinois algorithm.
double next_volatility(double volatility, double phi, double variance, double delta) {
    constexpr double tolerance = 1e-6;
    const double start = std::log(squared(volatility));
    const double spread = squared(phi) + variance;
    const auto f = [&](double x) {
        const double power = std::exp(x);
        return power * (squared(delta) - spread - power) / (2 * squared(spread + power)) -
               (x - start) / squared(tau);
    };
    double a = start;
    double b = squared(delta) > spread ? std::log(squared(delta) - spread) : start - tau;
    while (squared(delta) <= spread && f(b) < 0)
        b -= tau;
    for (double at_a = f(a), at_b = f(b); std::abs(b - a) > tolerance;) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = f(c);
        std::tie(a, at_a) = at_c * at_b <= 0 ? std::pair{b, at_b} : std::pair{a, at_a / 2};
        b = c;
        at_b = at_c;
    }
    return std::exp(a / 2);
}

} // namespace

int Rating::rounded() const {
    return static_cast<int>(std::lround(value));
}

std::string to_text(const Rating& rating) {
    return concat(rating.rounded(), rating.is_uncertain() ? "?" : "");
}

Rating after_period(const Rating& before, std::span<const Encounter> games) {
    constexpr double least_surprise = 1e-9; // This keeps an absurd rating in a journal from dividing by zero.
    double information = 0;
    double improvement = 0;
    for (const Encounter& game : games) {
        const double g = 1 / std::sqrt(1 + 3 * squared(game.deviation / rating_scale / std::numbers::pi));
        const double expected =
            std::clamp(1 / (1 + std::exp(-g * (before.value - game.rating) / rating_scale)), least_surprise,
                       1 - least_surprise);
        information += squared(g) * expected * (1 - expected);
        improvement += g * (game.score - expected);
    }
    const double phi = before.deviation / rating_scale;
    const double volatility =
        next_volatility(before.volatility, phi, 1 / information, improvement / information);
    const double next_phi = 1 / std::sqrt(1 / (squared(phi) + squared(volatility)) + information);
    return {before.value + rating_scale * squared(next_phi) * improvement, rating_scale * next_phi,
            volatility, before.races + length(games)};
}

Rating after_race(const Rating& before, int rivals_rating, double score) {
    return after_period(before,
                        std::array{Encounter{static_cast<double>(rivals_rating), rivals_deviation, score}});
}

std::vector<Rating> rating_history(std::vector<RatedRace> races, bool gauntlet) {
    std::erase_if(races, [&](const RatedRace& race) { return race.gauntlet != gauntlet; });
    std::ranges::sort(races, {}, [](const RatedRace& race) { return std::tie(race.started, race.id); });
    journal::Moment last_end = journal::Moment::min();
    for (const RatedRace& race : races)
        if (race.ended) // A start is put later than the clock says if the clock has gone back.
            last_end = std::max({last_end, race.started, *race.ended});

    std::vector<Rating> history(1);
    for (const RatedRace& race : races)
        if (race.ended || race.started < last_end)
            history.push_back(
                after_race(history.back(), race.rivals_rating, static_cast<int>(race.verdict) / 2.0));
    return history;
}

std::optional<int> recent_change(std::span<const Rating> history) {
    if (length(history) <= recent_races || history.end()[-1 - recent_races].is_uncertain())
        return std::nullopt;
    return history.back().rounded() - history.end()[-1 - recent_races].rounded();
}

} // namespace brough::league
