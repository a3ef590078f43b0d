#include "brough/coach/insights.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace brough::coach {
namespace {

using Runs = std::span<const AssessedRun>;
using Measure = std::function<double(const Assessment&)>;

constexpr double least_habit = 4;

double choices_in(Runs runs) {
    double choices = 0;
    for (const AssessedRun& run : runs)
        choices += run.assessment.choices;
    return choices;
}

/// Weighs each run by its choices.
double mean(Runs runs, const Measure& measure) {
    double sum = 0;
    for (const AssessedRun& run : runs)
        sum += run.assessment.choices * measure(run.assessment);
    return sum / choices_in(runs);
}

double accuracy_of(const Assessment& assessment) {
    return assessment.accuracy / 10.0;
}

std::optional<Trend> trend_of(Runs runs, const Measure& measure) {
    const std::size_t each = runs.size() / 2;
    if (each < fewest_runs)
        return std::nullopt;
    const Runs older = runs.last(2 * each).first(each);
    const Runs newer = runs.last(each);
    const auto squared_error = [&](Runs part) {
        const double centre = mean(part, measure);
        return mean(part, [&](const Assessment& run) { return std::pow(measure(run) - centre, 2); }) /
               (length(part) - 1);
    };
    const double before = mean(older, measure);
    const double now = mean(newer, measure);
    return Trend{before, now,
                 std::abs(now - before) > 2 * std::sqrt(squared_error(older) + squared_error(newer))};
}

} // namespace

std::vector<AssessedRun> runs_that_count(Runs runs, int most) {
    std::vector<AssessedRun> counted{runs.begin(), runs.end()};
    std::erase_if(counted, [](const AssessedRun& run) { return !run.assessment.counts(); });
    return {counted.end() - std::min(length(counted), most), counted.end()};
}

std::optional<double> mean_accuracy(Runs runs) {
    const std::vector<AssessedRun> all = runs_that_count(runs, runs_remembered);
    return all.empty() ? std::nullopt : std::optional{mean(all, accuracy_of)};
}

std::optional<Trend> accuracy_trend(Runs runs) {
    return trend_of(runs_that_count(runs), accuracy_of);
}

std::vector<HabitRecord> habits_in(Runs runs) {
    const std::vector<AssessedRun> recent = runs_that_count(runs);
    std::vector<HabitRecord> records;
    for (const Habit habit : habits) {
        // A cost is scaled to a run of the usual length, so that shorter runs do not pass for better ones.
        const Measure cost = [&](const Assessment& run) {
            return run.cost_of(habit) * choices_in(recent) / length(recent) / run.choices;
        };
        const auto having = std::ranges::count_if(
            recent, [&](const AssessedRun& run) { return run.assessment.cost_of(habit) > 0; });
        if (having >= fewest_runs && mean(recent, cost) >= least_habit)
            records.push_back({habit, mean(recent, cost), static_cast<int>(having), trend_of(recent, cost)});
    }
    std::ranges::stable_sort(records, std::greater{}, &HabitRecord::cost);
    return records;
}

} // namespace brough::coach
