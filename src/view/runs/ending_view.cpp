#include "brough/view/runs/ending_view.hpp"

#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/view/kit/playhead.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/game_view.hpp"
#include "brough/view/runs/portraits.hpp"
#include "brough/view/runs/poster.hpp"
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
        if (placing->runs > 1) // To be first of one is no news.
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
    if (run.rival() != nullptr)
        lines.push_back(race_result(run, *run.rival()));
    if (ending.rating) {
        lines.push_back(rating_news(*ending.rating, run.header().tier > 0));
        if (!ending.next_rival.empty())
            lines.back().push_back({concat(" You race ", ending.next_rival, " next.")});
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
    line.push_back({!run.header().seed.hidden ? concat("Seed ", run.header().seed, '.')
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

/// Draws the poster, and under it the run's results on the left and its race on the right.
void draw_with_poster(Grid& grid, const Run& run, const Ending& ending, const Chrome& chrome) {
    const Frame frame = Frame::within(grid.size());
    const int width = frame.size.width;
    const Size poster{width + 2, std::max(least_poster_height, frame.size.height / 2 - 3)};
    draw_poster(grid, frame.corner - Point{1, 0}, poster, run, ending.headline);

    Lines foot = wrap(chrome.note.empty() ? footnotes(run, ending) : chrome.note, width);
    for (const std::string_view line : items_in(trim(ending.share), '\n'))
        extend(foot, wrap({{std::string{line}, Ink::gold}}, width));
    Lines left = results(run);
    extend(left, standings(run, ending));
    Lines right = comparisons(run, ending);
    if (run.rival() != nullptr)
        extend(right, race_table(run, *run.rival()));
    extend(right.empty() ? right : left, coaching(ending));
    const Size column{width / 2 - 1,
                      frame.size.height - poster.height - length(foot) - (chrome.alert.empty() ? 1 : 2)};
    if (const Run* rival = run.rival()) {
        const auto computer = run.header().computer;
        const Lines portrait =
            portrait_of(rival->header().player, computer ? computer->number : 0, column.width);
        left = stack_sections({{left}, if_room(portrait)}, {1}, column);
    }
    const int rows = std::max(length(wrap_each(left, column.width)), length(wrap_each(right, column.width)));
    const int gap = rows < column.height ? 1 : 0;
    const Point top = frame.row(poster.height + gap);
    grid.write_box(top, left, {column.width, column.height - gap});
    grid.write_box(top + Point{width - column.width, 0}, right, {column.width, column.height - gap});
    grid.write_box(frame.row(poster.height + column.height), foot, {width, length(foot)});
    if (ending.ledger.size() > 1) // One level's row would only repeat the results.
        extend(grid.overflow, ledger_table(ending.ledger));
    draw_alert(grid, frame.row(frame.size.height - 2), chrome.alert, width);
    grid.write(frame.row(frame.size.height - 1), key_line(chrome.keys, width), width);
}

/// A small screen has no room for a picture.
void draw_in_words(Grid& grid, const Run& run, const Ending& ending, const Chrome& chrome) {
    enum : std::uint8_t { summary, race, splits, places, ledger, advice };
    const Frame frame = Frame::within(grid.size());
    const Size room{frame.size.width, frame.size.height - 3};
    Line places_and_seed = flowing(standings(run, ending));
    extend(places_and_seed, chrome.note.empty() ? footnotes(run, ending) : chrome.note);
    const Lines levels = ending.ledger.size() > 1 ? ledger_table(ending.ledger) : Lines{};
    // The race's table takes the place of the ledger where both do not fit.
    const Lines lines = stack_sections({{results(run)},
                                        {comparisons(run, ending)},
                                        {run.rival() != nullptr ? race_table(run, *run.rival()) : Lines{}},
                                        {{places_and_seed}},
                                        run.rival() != nullptr ? if_room(levels) : Section{levels},
                                        {coaching(ending)}},
                                       {ledger}, room);
    draw_edges(grid, frame, {ending.headline}, chrome);
    grid.write_box(frame.row(1), lines, room);
}

} // namespace

void draw_ending(Grid& grid, const Run& run, const Ending& ending, Chrome chrome) {
    // The last turn is shown on the board first.
    if (Playhead* playhead = grid.playhead; playhead != nullptr && !row(run.header().mode).real_time &&
                                            playhead->elapsed(run.game().standing().turns)) {
        draw(grid, run.header(), run.game(), {});
        if (playhead->next())
            return;
        playhead->skip();
        grid = Grid{grid.size()};
    }
    if (!row(run.header().mode).real_time)
        return Frame::within(grid.size()).small() ? draw_in_words(grid, run, ending, chrome)
                                                  : draw_with_poster(grid, run, ending, chrome);
    Lines summary = results(run);
    summary.insert(summary.begin(), {ending.headline});
    Lines places = standings(run, ending);
    places.push_back(footnotes(run, ending));
    chrome.quiet = run.summary().standing.status == Status::abandoned;
    chrome.panel = stack_sections({{summary}, {places}}, {close_gaps}, {34, grid.size().height - 6});
    draw(grid, run.header(), run.game(), chrome);
}

std::string tell_ending(const Run& run, const Ending& ending) {
    return concat(narrate(run.game()), text_of(Line{ending.headline}), ' ', text_of(flowing(results(run))),
                  '\n', tell_ledger(ending.ledger), text_of(flowing(standings(run, ending))), ' ',
                  text_of(footnotes(run, ending)), '\n');
}

std::string tell_comparisons(const Run& run, const Ending& ending) {
    return concat(run.rival() != nullptr ? tell_race_table(run, *run.rival()) : "",
                  text_of(comparisons(run, ending)));
}

} // namespace brough::view
