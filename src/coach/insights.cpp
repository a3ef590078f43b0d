#include "brough/coach/insights.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace brough::coach {
namespace {

using Runs = std::span<const AssessedRun>;
using Measure = std::function<double(const Assessment&)>;

constexpr double least_habit = 4;
/// A run with fewer choices than this is too short to be called the most accurate.
constexpr int fewest_choices = 30;

Runs latest(Runs runs, int count) {
    return runs.last(std::min(runs.size(), static_cast<std::size_t>(count)));
}

double mean(Runs runs, const Measure& measure) {
    double sum = 0;
    for (const AssessedRun& run : runs)
        sum += measure(run.assessment);
    return sum / length(runs);
}

std::optional<Trend> trend_of(Runs runs, const Measure& measure) {
    const std::size_t half = latest(runs, recent_runs).size() / 2;
    if (half < fewest_runs)
        return std::nullopt;
    const Runs older = runs.last(2 * half).first(half);
    const Runs newer = runs.last(half);
    const auto squared_error = [&](Runs part) {
        const double centre = mean(part, measure);
        return mean(part, [&](const Assessment& each) { return std::pow(measure(each) - centre, 2); }) /
               (length(part) - 1);
    };
    const double before = mean(older, measure);
    const double now = mean(newer, measure);
    return Trend{before, now,
                 std::abs(now - before) > 2 * std::sqrt(squared_error(older) + squared_error(newer))};
}

int count_of(Runs runs, const std::function<bool(const Assessment&)>& test) {
    return static_cast<int>(std::ranges::count_if(runs, test, &AssessedRun::assessment));
}

} // namespace

std::vector<HabitRecord> habits_in(Runs runs) {
    const Runs recent = latest(runs, recent_runs);
    std::vector<HabitRecord> records;
    for (const Habit habit : habits) {
        const Measure cost = [&](const Assessment& each) { return each.cost_of(habit); };
        const int having = count_of(recent, [&](const Assessment& each) { return each.cost_of(habit) > 0; });
        if (having >= fewest_runs && mean(recent, cost) >= least_habit)
            records.push_back({habit, mean(recent, cost), having, trend_of(recent, cost)});
    }
    std::ranges::stable_sort(records, std::greater{}, &HabitRecord::cost);
    return records;
}

std::optional<Trend> accuracy_trend(Runs runs) {
    return trend_of(runs, [](const Assessment& each) { return each.accuracy / 10.0; });
}

std::string remark_on_last(Runs runs, bool are_all) {
    const Assessment& last = runs.back().assessment;
    const Runs few = latest(runs, recent_runs / 2);
    if (const int alike = count_of(few, [&](const Assessment& each) { return each.fatal == last.fatal; });
        last.fatal && alike > 1)
        return concat(capitalised(row(*last.fatal).title), " again: that has ended ", alike, " of your last ",
                      few.size(), " runs.");
    if (last.choices < fewest_choices)
        return "";
    const int as_good = count_of(runs, [&](const Assessment& each) {
        return each.choices >= fewest_choices && each.accuracy >= last.accuracy;
    });
    const std::string accuracy = concat("Accuracy ", (last.accuracy + 5) / 10, '%');
    if (as_good > 1 || length(runs) < fewest_runs)
        return accuracy + '.';
    return concat(accuracy, ": your most accurate run ",
                  are_all ? "yet" : concat("of the last ", runs.size()), '.');
}

} // namespace brough::coach
