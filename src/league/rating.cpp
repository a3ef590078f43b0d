// The steps and the names follow "Example of the Glicko-2 system", by Mark E. Glickman.
#include "brough/league/rating.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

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

/// Returns the races of one game that move its rating, in the order in which they began.
std::vector<RatedRace> those_that_count(std::vector<RatedRace> races, bool gauntlet) {
    std::erase_if(races, [&](const RatedRace& race) { return race.gauntlet != gauntlet; });
    journal::Moment last_end = journal::Moment::min();
    for (const RatedRace& race : races)
        if (race.ended)
            last_end = std::max(last_end, race.last_played);
    std::erase_if(races, [&](const RatedRace& race) { return !race.ended && race.order >= last_end; });
    std::ranges::sort(races, {}, [](const RatedRace& race) { return std::tie(race.order, race.id); });
    return races;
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

Rating after_absence(Rating rating, journal::Moment::duration absence) {
    // Each whole day away is a rating period with no game.
    const auto days = std::max<long long>(std::chrono::floor<std::chrono::days>(absence).count(), 0);
    const double growth = static_cast<double>(days) * squared(rating.volatility * rating_scale);
    rating.deviation = std::min(std::sqrt(squared(rating.deviation) + growth), Rating{}.deviation);
    return rating;
}

std::vector<Rating> rating_history(std::vector<RatedRace> races, bool gauntlet, journal::Moment now) {
    races = those_that_count(std::move(races), gauntlet);
    std::vector<Rating> history(1);
    journal::Moment last_start = now;
    for (const RatedRace& race : races) {
        const Rating before =
            after_absence(history.back(), race.started - std::exchange(last_start, race.started));
        history.push_back(after_race(before, race.rivals_rating, static_cast<int>(race.verdict) / 2.0));
    }
    history.back() = after_absence(history.back(), now - last_start);
    return history;
}

RatingChange change_from(const std::vector<RatedRace>& races, const std::string& id) {
    const auto own = std::ranges::find(races, id, &RatedRace::id);
    if (own == races.end())
        return {};
    std::vector<RatedRace> others = races;
    others.erase(others.begin() + (own - races.begin()));
    const std::vector<RatedRace> counted_before = those_that_count(others, own->gauntlet);
    const std::vector<RatedRace> counted = those_that_count(races, own->gauntlet);
    const std::vector<Rating> history = rating_history(races, own->gauntlet, own->started);
    RatingChange change{history.back()};
    for (std::size_t index = 0; index < counted.size(); ++index) {
        const RatedRace& race = counted[index];
        const int step = history[index + 1].rounded() - history[index].rounded();
        if (race.id == id) {
            change.by_race = step;
        } else if (!race.ended && std::ranges::count(counted_before, race.id, &RatedRace::id) == 0) {
            ++change.races_left;
            change.by_races_left += step;
        }
        change.was_left = change.was_left || (race.ended && race.id != id && race.last_played > own->order);
    }
    return change;
}

int change_if_left(std::vector<RatedRace> races, const journal::Summary& run) {
    const journal::Header& header = run.header;
    auto own = std::ranges::find(races, header.id, &RatedRace::id);
    if (own == races.end()) // It has only just begun, so it comes after all the others.
        own = races.insert(own, {.id = header.id,
                                 .gauntlet = header.tier > 0,
                                 .rivals_rating = header.computer.value().rating,
                                 .started = header.started,
                                 .order = journal::Moment::max(),
                                 .last_played = journal::Moment::max()});
    own->verdict = run.race.value();
    own->ended = true;
    return change_from(races, header.id).by_race;
}

std::optional<int> recent_change(std::span<const Rating> history) {
    if (length(history) <= recent_races || history.end()[-1 - recent_races].is_uncertain())
        return std::nullopt;
    return history.back().rounded() - history.end()[-1 - recent_races].rounded();
}

} // namespace brough::league
