#include "brough/view/runs/insights_view.hpp"

#include "brough/view/dungeon/review_words.hpp"
#include "brough/view/kit/prose.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace brough::view {
namespace {

using Races = std::vector<league::RatedRace>;

/// Gives the rating in one of the two games, if the player has one.
Lines rating_lines(const Races& races, bool gauntlet, journal::Moment today) {
    const std::vector<league::Rating> history = league::rating_history(races, gauntlet, today);
    const league::Rating& now = history.back();
    if (now.races == 0)
        return {};
    const auto change = league::recent_change(history);
    return {{{gauntlet ? "Gauntlet rating " : "Rating ", Ink::key},
             {to_text(now), Ink::strong},
             {change ? concat(", ", rating_change(*change), '.')
                     : concat(now.is_uncertain() ? " is not settled" : "", " after ",
                              counted(now.races, "race"), '.')}}};
}

Line accuracy_line(std::span<const coach::AssessedRun> runs) {
    const auto trend = coach::accuracy_trend(runs);
    const double now = trend ? trend->now : coach::mean_accuracy(coach::runs_that_count(runs)).value();
    std::string change = " so far.";
    if (trend && trend->is_clear)
        change = concat(now > trend->before ? ", up" : ", down", " from ", std::lround(trend->before), "%.");
    else if (trend)
        change = " lately, with no clear change.";
    return {{"Accuracy ", Ink::key}, {concat(std::lround(now), '%'), Ink::strong}, {change}};
}

/// Returns the rating after a day's races, or nothing if the day had none.
std::string rating_on(const std::string& day, Races races, bool gauntlet) {
    const journal::Moment midnight = journal::midnight_of(day);
    std::erase_if(races, [&](const league::RatedRace& race) {
        return race.gauntlet != gauntlet || race.started >= midnight + std::chrono::days{1};
    });
    const bool has_raced = std::ranges::any_of(
        races, [&](const league::RatedRace& race) { return race.ended && race.started >= midnight; });
    return has_raced ? to_text(league::rating_from(std::move(races), gauntlet, midnight)) : "";
}

std::string accuracy_on(const std::string& day, std::span<const coach::AssessedRun> runs) {
    std::vector<coach::AssessedRun> of_day{runs.begin(), runs.end()};
    std::erase_if(of_day, [&](const coach::AssessedRun& run) { return run.day != day; });
    const auto mean = coach::mean_accuracy(of_day);
    return mean ? concat(std::lround(*mean), '%') : "";
}

/// Returns a table with a column for each of the latest days of play. One day alone makes no table.
Lines table_of_days(std::span<const coach::AssessedRun> runs, const Races& races, int width) {
    constexpr int label_width = 8;
    constexpr int column_width = 6;
    std::set<std::string> days;
    for (const coach::AssessedRun& run : runs)
        days.insert(run.day);
    while (label_width + length(days) * column_width > width)
        days.erase(days.begin());
    Lines table;
    const auto add = [&](std::string_view label, Ink ink, const auto& cell_for) {
        std::string cells;
        for (const std::string& day : days)
            cells += pad_left(cell_for(day), column_width);
        if (days.size() > 1 && !trim(cells).empty())
            table.push_back({{pad_right(label, label_width), Ink::faint}, {cells, ink}});
    };
    add("day", Ink::faint, [](const std::string& day) { return day.substr(day.find('-') + 1); });
    add("rating", Ink::text, [&](const std::string& day) { return rating_on(day, races, false); });
    add("gauntlet", Ink::text, [&](const std::string& day) { return rating_on(day, races, true); });
    add("accuracy", Ink::text, [&](const std::string& day) { return accuracy_on(day, runs); });
    return table;
}

std::string change_in(const coach::HabitRecord& record) {
    if (!record.trend)
        return "";
    const auto& [before, now, is_clear] = *record.trend;
    if (!is_clear)
        return " It has not clearly changed.";
    return concat(now < before ? " It is shrinking" : " It is growing", ", from ", std::lround(before),
                  " to ", std::lround(now), '.');
}

Section habit_section(std::span<const coach::AssessedRun> runs) {
    const int counted_runs = length(coach::runs_that_count(runs));
    if (counted_runs < coach::fewest_runs)
        return {{{{concat("To find a habit the coach needs ", coach::fewest_runs,
                          " runs that are not practice and not very short. It has ", counted_runs, '.')}}}};
    const std::vector<coach::HabitRecord> habits = coach::habits_in(runs);
    if (habits.empty())
        return {{{{"No costly habit shows in these runs.", Ink::good}}}};
    const coach::HabitRecord& worst = habits.front();
    const coach::HabitRow& habit = row(worst.habit);
    const Line title{{"Worst habit: ", Ink::key}, {std::string{habit.title}, Ink::warning}, {"."}};
    const Line cost{{concat("Seen in ", worst.runs, " of your last ", counted_runs,
                            " runs. Over a run, it gives away about ", std::lround(worst.cost),
                            " percentage points of your chance to win.", change_in(worst))}};
    const Line cure{{"Next time: ", Ink::good}, {std::string{habit.cure}}};
    Lines whole{title, {{std::string{habit.fault}}}, cost, cure};
    std::vector<std::string> others;
    for (const coach::HabitRecord& other : std::span{habits}.subspan(1))
        others.emplace_back(row(other.habit).title);
    if (!others.empty())
        whole.push_back({{concat("Less costly: ", listed(others), '.'), Ink::faint}});
    return {whole, {title, cost, cure}, {title, cure}};
}

} // namespace

std::string rating_change(int change) {
    return concat(change == 0 ? "unchanged" : concat(change < 0 ? "down " : "up ", magnitude(change)), " in ",
                  league::recent_races, " races");
}

std::string remark_on_last(std::span<const coach::AssessedRun> runs, bool are_all) {
    const coach::Assessment& last = runs.back().assessment;
    const auto few = runs.last(std::min<std::size_t>(runs.size(), coach::recent_runs / 2));
    const auto ended_alike = [&](const coach::AssessedRun& run) {
        return run.assessment.fatal == last.fatal;
    };
    if (const auto alike = std::ranges::count_if(few, ended_alike); last.fatal && alike > 1)
        return concat(capitalised(row(*last.fatal).title), " again: that has ended ", alike, " of your last ",
                      few.size(), " runs.");
    if (!last.counts())
        return "";
    const auto is_as_good = [&](const coach::AssessedRun& run) {
        return run.assessment.counts() && run.assessment.accuracy >= last.accuracy;
    };
    if (std::ranges::count_if(runs, is_as_good) > 1 ||
        length(coach::runs_that_count(runs)) < coach::fewest_runs)
        return grade_of(last) + '.';
    return concat(grade_of(last), ": your most accurate run ",
                  are_all ? "yet" : concat("of the last ", runs.size()), '.');
}

Lines insights_page(std::span<const coach::AssessedRun> runs, const std::vector<league::RatedRace>& races,
                    journal::Moment now, Size room) {
    Lines figures = rating_lines(races, false, now);
    extend(figures, rating_lines(races, true, now));
    if (figures.empty())
        figures.push_back({{"You have no rating yet. A new run is a rated race.", Ink::faint}});
    if (coach::mean_accuracy(runs))
        figures.push_back(accuracy_line(runs));
    enum : std::uint8_t { summary, table, habit };
    return stack_sections({{figures}, if_room(table_of_days(runs, races, room.width)), habit_section(runs)},
                          {close_gaps, habit, table, habit}, room);
}

} // namespace brough::view
