#include "brough/view/dungeon/review_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

#include <algorithm>

namespace brough::view {

std::string percent(int survival) {
    return concat((survival * 100 + bot::certain / 2) / bot::certain, '%');
}

Lines survival_chart(const bot::Review& review, int turn, Size room) {
    const auto& verdicts = review.verdicts();
    const bool labelled = room.width > 20;
    const int margin = labelled ? 5 : 0;
    const int columns = room.width - margin;
    const int rows = room.height - 1;
    const auto first_turn = [&](int column) { return column * length(verdicts) / columns; };
    Lines lines(static_cast<std::size_t>(room.height), {{pad_right("", margin)}});
    if (labelled) {
        lines.front() = {{"100% ", Ink::faint}};
        *(lines.end() - 2) = {{"  0% ", Ink::faint}};
    }
    for (int column = 0, pointers = 0; column < columns; ++column) {
        // A column shows the lowest estimate among its turns, so that no fall is averaged away.
        const int first = first_turn(column);
        const int last = std::max(first_turn(column + 1), first + 1);
        const int lowest = std::ranges::min_element(verdicts.begin() + first, verdicts.begin() + last, {},
                                                    &bot::Review::Verdict::after_played)
                               ->after_played;
        const int half_rows = (2 * rows * lowest + bot::certain / 2) / bot::certain;
        const bool here = turn >= first && turn < last && pointers++ == 0;
        const Ink ink = lowest < bot::certain / 2 ? Ink::warning : Ink::good;
        for (int row = 0; row < rows; ++row) {
            const auto fill = static_cast<std::size_t>(std::clamp(half_rows - 2 * (rows - 1 - row), 0, 2));
            lines[static_cast<std::size_t>(row)].push_back(
                {concat(std::string_view{" .:"}[fill]), here ? Ink::strong : ink});
        }
        lines.back().push_back(here ? Span{"^", Ink::key} : Span{"-", Ink::faint});
    }
    return lines;
}

Line describe(const bot::Review::Verdict& verdict, const std::vector<bot::Step>& better) {
    const dungeon::Position& position = better.front().before;
    Line line{{concat("You chose to ", describe(position, verdict.played), ": about ",
                      percent(verdict.after_played), " to win. ")}};
    if (percent(verdict.after_played) == percent(verdict.after_best)) {
        line.push_back({"The bot finds nothing better.", Ink::faint});
        return line;
    }
    std::vector<std::string> moves;
    moves.reserve(better.size());
    for (const bot::Step& step : better)
        moves.push_back(describe(step.before, step.action));
    line.push_back(
        {concat("Better, at about ", percent(verdict.after_best), ": ", moves.front()), Ink::good});
    moves.erase(moves.begin());
    line.push_back({moves.empty() ? "." : concat(", then perhaps ", join(moves, ", "), '.')});
    return line;
}

} // namespace brough::view
