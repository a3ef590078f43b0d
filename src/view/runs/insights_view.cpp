#include "brough/view/runs/insights_view.hpp"

#include "brough/view/kit/graph.hpp"
#include "brough/view/kit/prose.hpp"

#include <algorithm>
#include <cmath>

namespace brough::view {
namespace {

constexpr int graph_rows = 3;

/// Returns a sentence, with a graph of the latest values under it where there is room.
Section with_graph(const Line& sentence, std::span<const double> values, int width) {
    constexpr int margin = 6;
    constexpr int widest_point = 3;
    values = values.last(std::min(values.size(), static_cast<std::size_t>(width - margin)));
    if (length(values) < coach::fewest_runs)
        return {{sentence}};
    const double low = std::floor(std::ranges::min(values));
    const double high = std::max(std::ceil(std::ranges::max(values)), low + 1);
    std::vector<GraphPoint> points;
    for (const double value : values)
        points.insert(points.end(),
                      static_cast<std::size_t>(std::min((width - margin) / length(values), widest_point)),
                      {(value - low) / (high - low), Ink::good});
    Lines rows(graph_rows, {{pad_right("", margin)}});
    rows.front() = {{pad_left(concat(std::lround(high), ' '), margin), Ink::faint}};
    rows.back() = {{pad_left(concat(std::lround(low), ' '), margin), Ink::faint}};
    plot(rows, points);
    rows.insert(rows.begin(), sentence);
    return {rows, {sentence}};
}

/// Shows the rating of the game that the player raced last.
Section rating_section(const std::vector<league::RatedRace>& races, int width) {
    const bool gauntlet = !races.empty() && std::ranges::max(races, {}, &league::RatedRace::started).gauntlet;
    const std::vector<league::Rating> history = league::rating_history(races, gauntlet);
    std::vector<double> values(history.size());
    std::ranges::transform(history, values.begin(), &league::Rating::value);
    const league::Rating& now = history.back();
    if (now.races == 0)
        return {{{{"You have no rating yet. A new run is a rated race.", Ink::faint}}}};
    const int back = std::min(now.races, coach::recent_runs / 2);
    const int change = now.rounded() - history.end()[-1 - back].rounded();
    return with_graph(
        {{gauntlet ? "Gauntlet rating " : "Rating ", Ink::key},
         {to_text(now), Ink::strong},
         {concat(change < 0 ? ", down " : ", up ", magnitude(change), " in ", counted(back, "race"), '.')}},
        values, width);
}

Section accuracy_section(std::span<const coach::AssessedRun> runs, int width) {
    std::vector<double> values;
    for (const coach::AssessedRun& run : runs)
        values.push_back(run.assessment.accuracy / 10.0);
    const auto trend = coach::accuracy_trend(runs);
    std::string change = " in your last run.";
    if (trend)
        change = trend->is_clear ? concat(trend->now > trend->before ? ", up" : ", down", " from ",
                                          std::lround(trend->before), "%.")
                                 : " lately, with no clear change.";
    return with_graph({{"Accuracy ", Ink::key},
                       {concat(std::lround(trend ? trend->now : values.back()), '%'), Ink::strong},
                       {change}},
                      values, width);
}

std::string course_of(const coach::HabitRecord& record) {
    if (!record.trend)
        return "";
    const auto& [before, now, is_clear] = *record.trend;
    if (!is_clear)
        return " It has not clearly changed.";
    return concat(now < before ? " It is shrinking" : " It is growing", ", from ", std::lround(before),
                  " to ", std::lround(now), '.');
}

Section habit_section(std::span<const coach::AssessedRun> runs) {
    if (length(runs) < coach::fewest_runs)
        return {{{{concat("The coach needs ", coach::fewest_runs,
                          " runs that are not practice to find a habit, and has ", runs.size(), '.')}}}};
    const std::vector<coach::HabitRecord> habits = coach::habits_in(runs);
    if (habits.empty())
        return {{{{"No costly habit shows in these runs.", Ink::good}}}};
    const coach::HabitRecord& worst = habits.front();
    const coach::HabitRow& habit = row(worst.habit);
    const Line title{{"Worst habit: ", Ink::key}, {std::string{habit.title}, Ink::warning}, {"."}};
    const Line cost{
        {concat("Seen in ", worst.runs, " of your last ", std::min(length(runs), coach::recent_runs),
                " runs. Over a run, it gives away about ", std::lround(worst.cost),
                " percentage points of your chance to win.", course_of(worst))}};
    const Line cure{{"Next time: ", Ink::good}, {std::string{habit.cure}}};
    Lines whole{title, {{std::string{habit.fault}}}, cost, cure};
    std::vector<std::string> others;
    for (const coach::HabitRecord& other : std::span{habits}.subspan(1))
        others.emplace_back(row(other.habit).title);
    if (!others.empty())
        whole.push_back({{concat("Less costly: ", listed(others), '.'), Ink::faint}});
    return {whole, {title, cost, cure}};
}

} // namespace

Lines insights_page(std::span<const coach::AssessedRun> runs, const std::vector<league::RatedRace>& races,
                    Size room) {
    enum : std::uint8_t { rating, accuracy, habit };
    return stack_sections({rating_section(races, room.width),
                           runs.empty() ? Section(1) : accuracy_section(runs, room.width),
                           habit_section(runs)},
                          {accuracy, rating, close_gaps, habit}, room);
}

} // namespace brough::view
