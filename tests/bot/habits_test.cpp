#include "bench/planted.hpp"
#include "brough/view/runs/insights_view.hpp"
#include "support/catch.hpp"

using namespace brough;
using coach::Habit;

namespace {

std::vector<coach::AssessedRun> ten_runs_by(const bench::Strategy& strategy, int tier) {
    return bench::assessed(bench::play_runs(dungeon::rules_for(tier), strategy, 10, 1));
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
}

TEST_CASE("runs that are given up early flatter neither accuracy nor a habit", "[coach]") {
    std::vector runs(3, run_with(600, 30));
    const bench::Record one_move{7, {dungeon::legal_actions(dungeon::Game{7}.position())[0]}, {}};
    const std::vector<coach::AssessedRun> given_up = bench::assessed({3, one_move});
    CHECK_FALSE(given_up[0].assessment.counts());
    runs.insert(runs.end(), given_up.begin(), given_up.end());
    CHECK(coach::mean_accuracy(runs) == 60);
    CHECK_FALSE(coach::accuracy_trend(runs));
    CHECK_FALSE(coach::habits_in(runs).at(0).trend);

    // These runs are a fifth as long, and have the habit just as often.
    runs.insert(runs.end(), 3, {"id", {900, 20, {{5, Habit::greed, 6}}}});
    CHECK(coach::mean_accuracy(runs) == 65);
    const coach::Trend trend = coach::habits_in(runs).at(0).trend.value();
    CHECK(std::abs(trend.now - trend.before) < 0.001);
}

TEST_CASE("pacing until dead and throwing a good run away are less accurate than Mole", "[coach][long]") {
    const double moles =
        coach::mean_accuracy(ten_runs_by(bench::as_rival(bot::rival_numbered(3)), 0)).value();
    for (const auto& runs : {ten_runs_by(bench::pace, 0), bench::assessed(bench::runs_thrown_away({}, 5, 1))})
        CHECK(coach::mean_accuracy(runs).value() < moles - 10);
}

TEST_CASE("an ending's line names a repeated death, or a best accuracy", "[coach]") {
    std::vector runs{run_with(700, 9, Habit::greed), run_with(800, 9), run_with(750, 9, Habit::marks)};
    CHECK(view::remark_on_last(runs, true) == "Accuracy 75%.");
    runs.push_back(run_with(810, 9));
    CHECK(view::remark_on_last(runs, true) == "Accuracy 81%: your most accurate run yet.");
    CHECK_THAT(view::remark_on_last(runs, false), has("of the last 4"));
    runs.push_back(run_with(600, 9, Habit::greed));
    CHECK(view::remark_on_last(runs, true) == "Greed again: that has ended 2 of your last 5 runs.");
}
