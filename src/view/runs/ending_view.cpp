#include "brough/view/runs/ending_view.hpp"

#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/view/kit/drawings.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/game_view.hpp"
#include "brough/view/runs/race_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::view {
namespace {

using namespace journal;

Lines results(const Run& run) {
    const Summary summary = run.summary();
    const Standing& standing = summary.standing;
    const bool won = standing.status == Status::won;
    if (row(run.header().mode).has_opponent) {
        Lines lines{{{concat(standing.score, " to ", standing.conceded)}}};
        if (view_of(run.header().mode).was_forfeited(run.game()))
            lines.push_back({{won ? run.header().rival + " has left or fallen silent, and forfeits"
                                  : "Your connection fell silent or you gave up, so you forfeit"}});
        return lines;
    }
    const bool doubled = won && standing.score > 0 && view_of(run.header().mode).win_doubles(run.game());
    Lines lines;
    if (standing.status == Status::dead)
        lines.push_back({{capitalised(outcome(summary))}});
    lines.push_back({{concat(standing.score, " gold"), Ink::gold},
                     {concat(doubled ? concat(" (", standing.score / 2, ", doubled)") : "", " in ",
                             counted(standing.turns, "turn"))}});
    return lines;
}

Lines standings(const Run& run, const Ending& ending) {
    using Kind = league::Leaderboard::Kind;
    Lines lines;
    if (!ending.contest.empty()) {
        lines.push_back({{ending.contest, Ink::strong}});
    } else if (const auto& placing = ending.placing) {
        const Kind board = league::board_of(run.summary()).kind;
        const std::string_view day_or_all = board == Kind::day ? " that day" : " on the scoreboard";
        lines.push_back({{concat("Place ", placing->place, " of ", placing->runs,
                                 board == Kind::seed ? " on this seed" : day_or_all)}});
        if (placing->personal_best)
            lines.push_back({{"A personal best", Ink::gold}});
        if (placing->raises_rank)
            lines.push_back({{concat("Your rank rises to ", run.header().tier), Ink::good}});
    } else {
        lines.push_back(
            {{run.practice() && run.header().opponent != Opponent::visitor ? "Practice, so not ranked"
                                                                           : "Not ranked",
              Ink::faint}});
    }
    return lines;
}

/// Returns the sentences that compare the run with a rival's, with the par, and with the player's own.
Lines comparisons(const Run& run, const Ending& ending) {
    Lines lines;
    if (ending.rival)
        lines.push_back(race_result(run, *ending.rival));
    if (ending.rating) {
        const auto& [before, after] = *ending.rating;
        const int change = after.rounded() - before.rounded();
        lines.push_back(
            {{"Your rating is "},
             {to_text(after), Ink::strong},
             {concat(" (", change < 0 ? "" : "+", change, ')'), change < 0 ? Ink::warning : Ink::good},
             {"."},
             {after.races == 1 ? " It moves fast while it has a ?." : "", Ink::faint},
             {ending.next_rival.empty() ? "" : concat(" You race ", ending.next_rival, " next.")}});
    }
    if (ending.par)
        lines.push_back(
            {{concat("Par: the bot ", ending.par->status == Status::won ? "wins with " : "loses, with ",
                     ending.par->score, " gold.")}});
    return lines;
}

Lines coaching(const Ending& ending) {
    return ending.coaching.empty() ? Lines{} : Lines{{{ending.coaching, Ink::magic}}};
}

/// Returns the streak and the seed, which go under the board.
Line footnotes(const Run& run, const Ending& ending) {
    Line line;
    if (ending.streak)
        line.push_back(
            {concat("Streak: ", counted(ending.streak->wins, "win"), ", ", ending.streak->gold, " gold. "),
             Ink::gold});
    line.push_back({ending.shows_seed ? concat("Seed ", run.header().seed, '.')
                                      : concat("The seed and the review are secret until the ",
                                               name(run.header().origin), " closes.")});
    if (!ending.invitation.empty())
        line.push_back({' ' + ending.invitation, Ink::good});
    return line;
}

/// Joins the lines into one line of sentences.
Line flowing(const Lines& lines) {
    Line all;
    for (const Line& line : lines)
        if (!line.empty()) {
            extend(all, line);
            all.push_back({". "});
        }
    return all;
}

} // namespace

void draw_ending(Grid& grid, const Run& run, const Ending& ending, Chrome chrome) {
    const Board board{grid.size()};
    const bool real_time = row(run.header().mode).real_time;
    const Status status = run.summary().standing.status;
    // The race's table takes the place of the ledger where both do not fit.
    enum : std::uint8_t { summary, race, splits, ledger, places, advice };
    std::vector<Section> sections(advice + 1, Section(1));
    sections[summary][0] = results(run);
    sections[race][0] = comparisons(run, ending);
    if (ending.rival)
        sections[splits][0] = race_table(run, *ending.rival);
    if (ending.ledger.size() > 1) // One level's row would only repeat the summary.
        sections[ledger] =
            ending.rival ? if_room(ledger_table(ending.ledger)) : Section{ledger_table(ending.ledger)};
    sections[advice][0] = coaching(ending);
    Lines& below = sections[places][0] = standings(run, ending);
    if (board.small() && !real_time) { // A small screen has no room for the board.
        below = {flowing(below)};
        extend(below[0], footnotes(run, ending));
        std::swap(sections[ledger], sections[places]);
        const Size room{board.frame().size.width, board.frame().size.height - 3};
        const Lines lines = stack_sections(sections, {places}, room);
        draw_edges(grid, board.frame(), {ending.headline}, chrome);
        return grid.write_box(board.frame().row(1), lines, room);
    }
    sections[summary][0].insert(sections[summary][0].begin(), {ending.headline});
    if (real_time)
        below.push_back(footnotes(run, ending));
    else
        chrome.note = footnotes(run, ending);
    for (const std::string_view line : items_in(trim(ending.share), '\n'))
        chrome.to_paste.push_back({{std::string{line}, Ink::gold}});
    chrome.quiet = !ending.share.empty() || status == Status::abandoned;
    chrome.panel = stack_sections(sections, {ledger, close_gaps},
                                  real_time ? Size{34, grid.size().height - 6} : board.sidebar_size());
    draw(grid, run.header(), run.game(), chrome);
    if (status == Status::won && !real_time)
        board.cover(grid, triumph(run.summary().standing.score, board.frame().tile.width >= 9));
}

std::string tell_ending(const Run& run, const Ending& ending) {
    return concat(narrate(run.game()), text_of(Line{ending.headline}), ' ', text_of(flowing(results(run))),
                  '\n', tell_ledger(ending.ledger), text_of(flowing(standings(run, ending))), ' ',
                  text_of(footnotes(run, ending)), '\n');
}

std::string tell_comparisons(const Run& run, const Ending& ending) {
    return concat(ending.rival ? tell_race_table(run, *ending.rival) : "", text_of(comparisons(run, ending)));
}

} // namespace brough::view
