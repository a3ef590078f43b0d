#include "brough/view/runs/pace_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/runs/portraits.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using journal::Pace;

constexpr Symbol rivals_mark{"@", Ink::faint};
constexpr Symbol rivals_grave{"RIP", Ink::faint};

std::string rival_in(const Pace& pace) {
    constexpr int longest = 8;
    return shortened(pace.rival, longest);
}

Line goal_of(const Pace& pace, bool brief) {
    const auto gold = [](int amount) { return Span{concat(amount), Ink::gold}; };
    if (pace.gold >= pace.goal)
        return {{"the race is won", Ink::good}};
    if (pace.is_ended_by_hint)
        return {{"your hint ended the race", Ink::faint}};
    if (pace.goal_if_won == pace.goal && pace.gold == pace.goal - 1 && pace.gold > 0 && !brief)
        return {gold(pace.goal), {" gold wins the race; a tie at "}, gold(pace.gold), {" may lose it"}};
    if (pace.goal_if_won == pace.goal)
        return {gold(pace.goal), {brief ? " gold wins the race" : " gold wins the race, even if you die"}};
    if (pace.gold >= pace.goal_if_won)
        return {{brief ? "finish," : "finish all six levels,", Ink::good},
                {" or reach "},
                gold(pace.goal),
                {brief ? " gold" : " gold, to win the race"}};
    if (brief)
        return {{"goal "}, gold(pace.goal_if_won), {", or "}, gold(pace.goal), {" if you die"}};
    return {
        gold(pace.goal_if_won), {" gold wins the race if you finish all six levels, else "}, gold(pace.goal)};
}

bool is_decided(const Pace& pace) {
    return pace.gold >= pace.goal || pace.is_ended_by_hint;
}

Ink ink_of_lead(int lead) {
    if (lead == 0)
        return Ink::text;
    return lead > 0 ? Ink::good : Ink::warning;
}

Line gap_of(const Pace& pace, int width) {
    const std::string gap = pace.lead == 0
                                ? "even with "
                                : concat(magnitude(pace.lead), pace.lead > 0 ? " ahead of " : " behind ");
    Line line{{"pace: ", Ink::faint}, {gap, ink_of_lead(pace.lead)}, {rival_in(pace), Ink::faint}};
    if (width_of(line) > width)
        line.erase(line.begin());
    return line;
}

} // namespace

Section pace_section(const Pace& pace, int width) {
    if (is_decided(pace))
        return {{goal_of(pace, false)}};
    const Line gap = gap_of(pace, width);
    Section forms{{goal_of(pace, false), gap}, {goal_of(pace, true), gap}, {goal_of(pace, true)}};
    if (pace.is_beginning) {
        Lines introduction = portrait_of(pace.rival, pace.computer, width);
        const Line goal = goal_of(pace, false);
        if (width_of(introduction.back()) + width_of(goal) > width || introduction.back().size() > 1)
            introduction.emplace_back();
        extend(introduction.back(), goal);
        forms.insert(forms.begin(), introduction);
    }
    return forms;
}

Line pace_line(const Pace& pace, bool brief) {
    if (!brief) {
        const std::string gap = pace.lead == 0
                                    ? "even with you"
                                    : concat(magnitude(pace.lead), pace.lead > 0 ? " behind" : " ahead");
        Line line{{concat("Race: ", pace.rival, " is ", gap, "; ")}};
        extend(line, goal_of(pace, false));
        return line;
    }
    if (is_decided(pace))
        return {pace.gold >= pace.goal ? Span{"race won", Ink::good} : Span{"race over", Ink::faint}};
    return {
        {"goal ", Ink::faint},
        {concat(pace.goal_if_won, pace.goal_if_won == pace.goal ? "" : concat('/', pace.goal)), Ink::gold},
        {pace.lead == 0 ? ", even" : concat(", ", magnitude(pace.lead), pace.lead > 0 ? " up" : " down"),
         ink_of_lead(pace.lead)}};
}

std::string news_of_passing(const Pace& before, const Pace& after) {
    if (before.gold < after.goal && after.gold >= after.goal)
        return concat("You pass ", rival_in(after), "'s total. The race is yours!");
    if (before.gold < after.goal_if_won && after.gold >= after.goal_if_won)
        return concat("That beats ", rival_in(after), ", if you finish all six levels.");
    return "";
}

Line key_to_mark(const Pace& pace) {
    const bool is_grave = pace.mark.value().is_grave;
    return legend_row(is_grave ? rivals_grave : rivals_mark,
                      concat(rival_in(pace), is_grave ? " died here" : "'s ghost"));
}

void draw_mark(Grid& grid, const Board& board, const Pace::Mark& mark) {
    const Symbol sign = mark.is_grave ? rivals_grave : rivals_mark;
    const int width = length(sign.text);
    for (const int column : {0, board.frame().tile.width - width}) {
        const Point at = board.corner_of(mark.at) + Point{column, 0};
        const auto cells = grid.row(at.y).subspan(static_cast<std::size_t>(at.x), sign.text.size());
        if (!board.small() && std::ranges::count(cells, ' ', &Cell::glyph) == width)
            return grid.paint(at, sign.text, sign.ink);
    }
}

} // namespace brough::view
