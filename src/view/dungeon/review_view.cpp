#include "brough/view/dungeon/review_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using Kind = bot::Finding::Kind;

Span label_of(Kind kind) {
    switch (kind) {
    case Kind::last_chance: return {"last chance", Ink::harm};
    case Kind::mistake: return {"mistake", Ink::warning};
    case Kind::gamble: return {"gamble", Ink::gold};
    case Kind::bad_luck: break;
    }
    return {"bad luck", Ink::magic};
}

/// Adds a column to a graph, with a point that is joined to the row of the one before.
void plot(std::span<Line> graph, int halves_down, int row_before, bool pointed_at, Ink ink) {
    const int own_row = halves_down / 2;
    for (int row = 0; Line & line : graph) {
        if (row == own_row)
            line.push_back({halves_down % 2 == 0 ? "-" : "_", ink});
        else if (row >= std::min(own_row, row_before) && row <= std::max(own_row, row_before))
            line.push_back({"|", ink});
        else
            line.push_back({pointed_at ? ":" : " ", Ink::faint});
        ++row;
    }
}

/// A line, over an axis with a tick for each level, over the keys of the named turns.
Lines chart(const bot::Review& review, int turn, std::string_view keys, Size room) {
    const auto& verdicts = review.verdicts;
    const std::vector<bot::Finding> named = named_turns(review);
    const int margin = room.width > 20 ? 5 : 0;
    const int columns = room.width - margin;
    const int rows = room.height - 2;
    const auto first_turn = [&](int column) { return column * length(verdicts) / columns; };
    const auto column_of = [&](int each) {
        return ((each - review.first_turn + 1) * columns - 1) / length(verdicts);
    };
    Lines lines(static_cast<std::size_t>(room.height), {{pad_right("", margin)}});
    if (margin > 0) {
        lines.front() = {{"100% ", Ink::faint}};
        lines.end()[-3] = {{"  0% ", Ink::faint}};
    }
    for (int column = 0, level = 0, last_row = -1; column < columns; ++column) {
        // A column shows the lowest estimate among its turns, so that no fall is averaged away.
        const auto first = verdicts.begin() + first_turn(column);
        const auto last = std::max(verdicts.begin() + first_turn(column + 1), first + 1);
        const auto win = [](const bot::Verdict& verdict) { return verdict.played.outlook.win; };
        const std::int64_t lowest = win(*std::ranges::min_element(first, last, {}, win));
        const auto halves_down = static_cast<int>((bot::certain - lowest) * (2 * rows - 1) / bot::certain);
        const bool here = column == column_of(turn);
        const Ink ink = lowest < bot::certain / 2 ? Ink::warning : Ink::good;
        plot(std::span{lines}.first(static_cast<std::size_t>(rows)), halves_down,
             column == 0 ? halves_down / 2 : last_row, here, ink);
        last_row = halves_down / 2;
        const bool new_level = std::exchange(level, last[-1].level) != last[-1].level;
        lines.end()[-2].push_back(here ? Span{"^", Ink::key} : Span{new_level ? "|" : "-", Ink::faint});
        const auto mark =
            std::ranges::find(named, column, [&](const bot::Finding& each) { return column_of(each.turn); });
        lines.back().push_back(mark == named.end()
                                   ? Span{" "}
                                   : Span{concat(keys[static_cast<std::size_t>(mark - named.begin())]),
                                          label_of(mark->kind).ink});
    }
    return lines;
}

/// What a finding cost: the chance of winning, or if that hardly moved, gold.
std::string loss_of(const bot::Finding& finding) {
    const bot::Outlook& played = finding.played.outlook;
    const bot::Outlook& best = finding.best.outlook;
    if (finding.kind == Kind::last_chance)
        return "proved";
    if (finding.kind == Kind::bad_luck)
        return concat(percent(played.win), " to ", percent(best.win));
    return best.win - played.win >= bot::certain / 25 ? concat(percent(best.win), " to ", percent(played.win))
                                                      : concat(gold_of(best.score - played.score), " gold");
}

Lines finding_list(const bot::Review& review, int turn, std::string_view keys, bool narrow) {
    Lines lines;
    for (const bot::Finding& finding : named_turns(review)) {
        const Span label = label_of(finding.kind);
        Line line{{concat(keys[lines.size()], ' '), Ink::key}};
        if (narrow)
            line.push_back({concat("turn ", finding.turn), finding.turn == turn ? Ink::chosen : label.ink});
        else
            extend(line, {{pad_right(concat("turn ", finding.turn), 8),
                           finding.turn == turn ? Ink::chosen : Ink::text},
                          {pad_right("  " + label.text, 14), label.ink},
                          {loss_of(finding), Ink::faint}});
        lines.push_back(line);
    }
    return lines.empty() ? Lines{{{narrow ? "no mistakes" : "No mistake found.", Ink::good}}} : lines;
}

std::string figures(const bot::Choice& choice) {
    return concat(" (about ", percent(choice.outlook.win), " to win, ", gold_of(choice.outlook.score),
                  " gold)");
}

std::string proof_of(const bot::LastChance& chance) {
    if (chance.task.goal == bot::Goal::survive)
        return concat(" It is sure to live ", counted(chance.task.turns, "turn"), '.');
    return chance.task.turns == 1 ? "" : concat(" It is sure of the exit in ", chance.task.turns, " turns.");
}

} // namespace

std::string percent(std::int64_t win) {
    return concat((win * 100 + bot::certain / 2) / bot::certain, '%');
}

std::string gold_of(std::int64_t score) {
    return mean_of(std::max<std::int64_t>(score, 0), bot::certain);
}

std::vector<bot::Finding> named_turns(const bot::Review& review) {
    std::vector<bot::Finding> named;
    for (const bot::Finding& finding : review.findings)
        if (std::ranges::count(named, finding.turn, &bot::Finding::turn) == 0)
            named.push_back(finding);
    return named;
}

Lines review_panel(const bot::Review& review, const dungeon::Position& position, int turn,
                   std::string_view keys, Size room) {
    const bool narrow = room.width <= 20;
    Lines below = finding_list(review, turn, keys, narrow);
    std::vector<std::string_view> spells;
    for (const auto slot : position.player.spells)
        if (slot)
            spells.push_back(position.rules.row(*slot).name);
    Lines hand =
        wrap({{spells.empty() ? "" : "Spells: ", Ink::faint}, {join(spells, ", "), Ink::magic}}, room.width);
    hand.resize(narrow ? 0 : 2);
    extend(below, hand);
    Lines lines = narrow ? Lines{} : Lines{{{"Chance to win: the bot's estimate", Ink::faint}}};
    extend(lines,
           chart(review, turn, keys, {room.width, std::max(room.height - length(lines) - length(below), 4)}));
    extend(lines, below);
    return lines;
}

std::string reason_of(const bot::Finding& finding, const dungeon::Position& position) {
    if (finding.kind == Kind::bad_luck)
        return finding.why;
    return concat(finding.why, finding.kind == Kind::gamble ? " Safer: " : " Better: ",
                  describe(position, finding.best.action), ", which ", finding.gain, '.');
}

Line comment_on(const bot::Review& review, const dungeon::Position& position, int turn, bool brief) {
    const auto& [played, best, level] = review.on(turn);
    const std::string choice = describe(position, played.action);
    const auto finding = std::ranges::find(review.findings, turn, &bot::Finding::turn);
    if (finding == review.findings.end())
        return {{concat("You chose to ", choice, figures(played), ". ")},
                {played.action == best.action
                     ? "So would the bot."
                     : concat("The bot would ", describe(position, best.action), figures(best), '.'),
                 Ink::faint}};
    const Span label = label_of(finding->kind);
    const bool proved = finding->kind == Kind::last_chance;
    const std::string title =
        proved && !review.last_chance.value().surely_last ? "Last proved chance" : capitalised(label.text);
    if (brief)
        return {{concat(title, ": ", choice, ". "), label.ink}, {reason_of(*finding, position)}};
    return {
        {title + ". ", label.ink},
        {concat("You chose to ", choice, proved ? "" : figures(played), ". ", reason_of(*finding, position))},
        {proved ? proof_of(review.last_chance.value()) : "", Ink::good},
        {proved ? ""
                : concat(finding->kind == Kind::bad_luck ? " That left about " : " That had about ",
                         percent(finding->best.outlook.win), " and ", gold_of(finding->best.outlook.score),
                         " gold.")}};
}

} // namespace brough::view
