#include "bench/planted.hpp"
#include "brough/coach/insights.hpp"
#include "support/catch.hpp"

using namespace brough;
using coach::Habit;

namespace {

std::vector<coach::AssessedRun> ten_runs_by(const bench::Strategy& strategy, int tier) {
    std::vector<coach::AssessedRun> runs;
    for (const bench::Record& record : bench::play_runs(dungeon::rules_for(tier), strategy, 10, 1))
        runs.push_back({concat(record.seed), coach::assess(record.start(), record.notations(), {})});
    return runs;
}

coach::AssessedRun run_with(int accuracy, int greed, std::optional<Habit> fatal = {}) {
    return {"id", {accuracy, 100, {{5, Habit::greed, greed}}, fatal}};
}

} // namespace

TEST_CASE("a habit that is planted in a strong player is named first", "[coach][long]") {
    const Habit habit = GENERATE(from_range(coach::habits));
    const auto runs = ten_runs_by(bench::with_habit(habit), habit == Habit::boons ? 5 : 0);
    REQUIRE_FALSE(coach::habits_in(runs).empty());
    CHECK(name(coach::habits_in(runs).front().habit) == name(habit));
    for (const coach::AssessedRun& run : runs)
        CHECK(coach::parse_assessment(to_text(run.assessment)) == run.assessment);
}

TEST_CASE("a strong player has no habit, and is more accurate than a weak one", "[coach][long]") {
    const auto strong = ten_runs_by(bench::bot_with(1'000), 0);
    const auto weak = ten_runs_by(bench::as_rival(bot::rival_numbered(1)), 0);
    CHECK(coach::habits_in(strong).empty());
    for (std::size_t index = 0; index < strong.size(); ++index)
        CHECK(strong[index].assessment.accuracy > weak[index].assessment.accuracy);
}

TEST_CASE("insights guess nothing from too few runs, and call a change only if it is clear", "[coach]") {
    std::vector runs(2, run_with(700, 30));
    CHECK(coach::habits_in(runs).empty());
    runs.push_back(run_with(710, 28));
    CHECK_FALSE(coach::habits_in(runs).at(0).trend);
    runs.insert(runs.end(), {run_with(690, 9), run_with(720, 11), run_with(700, 10)});
    const coach::Trend trend = coach::habits_in(runs).at(0).trend.value();
    CHECK((trend.is_clear && trend.now < trend.before));
    CHECK_FALSE(coach::accuracy_trend(runs).value().is_clear);
    CHECK_FALSE(coach::parse_assessment("700,100,-,5 greed"));
}

TEST_CASE("an ending's line names a repeated death, or a best accuracy", "[coach]") {
    std::vector runs{run_with(700, 9, Habit::greed), run_with(800, 9), run_with(750, 9, Habit::marks)};
    CHECK(coach::remark_on_last(runs, true) == "Accuracy 75%.");
    runs.push_back(run_with(810, 9));
    CHECK(coach::remark_on_last(runs, true) == "Accuracy 81%: your most accurate run yet.");
    CHECK_THAT(coach::remark_on_last(runs, false), has("of the last 4"));
    runs.push_back(run_with(600, 9, Habit::greed));
    CHECK(coach::remark_on_last(runs, true) == "Greed again: that has ended 2 of your last 5 runs.");
}
