#include "brough/view/dungeon/puzzle_words.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/monster_names.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

using namespace dungeon;

std::string solved_heading(puzzle::Theme theme) {
    return theme == puzzle::Theme::none ? "Solved. " : concat("Solved. Theme: ", row(theme).title, ". ");
}

std::string harm_in(const Game& game) {
    const auto hit = std::ranges::find_if(game.events().rbegin(), game.events().rend(), &Event::hurts_player);
    if (hit == game.events().rend())
        return "";
    const bool kills = game.position().status == Status::dead;
    if (hit->what.kind == Actor::Kind::spikes)
        return kills ? "spikes kill you" : "spikes hurt you";
    return concat(name_cause(game.position(), hit->what), kills ? " kills you" : " hits you");
}

std::string downfall_of(const puzzle::Attempt& attempt, bool with_distance) {
    const Game& game = attempt.game();
    const Position& position = game.position();
    const bot::Goal goal = attempt.task().goal;
    const bool left = position.status == Status::won || game.level_was_dealt();
    if (ended_in_harm(attempt))
        return harm_in(game);
    if (is_defensive(goal) || (goal == bot::Goal::escape ? left : position.monsters.empty()))
        return "you need luck to get through";
    if (goal == bot::Goal::clear)
        return concat(left ? "you leave" : "time runs out", " with ",
                      name_monsters(position, position.monster_tiles()), " still alive");
    if (const Monster* guardian = position.guardian())
        return concat("time runs out with the ", position.name_of(*guardian),
                      position.ends_with_guardian() ? " still alive" : " still sealing the exit");
    const TileSet blockers = puzzle::monsters_in_the_way(position);
    const std::string blocked = concat(" with ", name_monsters(position, blockers), " in the way");
    if (!with_distance)
        return "time runs out" + (blockers.empty() ? " before you reach the exit" : blocked);
    const auto walk = position.steps_to_exit(position.player.at);
    return concat("time runs out ", walk ? counted(*walk, "step") : "far", " from the exit",
                  blockers.empty() ? "" : ',' + blocked);
}

std::string failure_of(const puzzle::Attempt& attempt) {
    const auto& [move, action] = attempt.slip().value();
    const bool is_late_harm = attempt.moves() > move && ended_in_harm(attempt);
    return concat("The mistake was to ", action, " on move ", move, ": ",
                  is_late_harm && attempt.trap() ? describe_trap(*attempt.trap()) + ", and " : "",
                  downfall_of(attempt, true), is_late_harm ? concat(" on move ", attempt.moves()) : "", '.');
}

std::string nudge(const puzzle::Notes& notes, int nudges, const puzzle::Attempt& attempt) {
    if (nudges == 0)
        return "";
    const int moves_before = notes.move - 1 - attempt.moves();
    if (nudges == 1 || moves_before < 0)
        return concat(" Theme: ", row(notes.theme).title, ". ", row(notes.theme).definition);
    const Point player = attempt.game().position().player.at;
    const std::string tile = notes.tile == player
                                 ? "the tile that you are on"
                                 : concat("the tile ", bearing(player, notes.tile), " of you");
    const std::string lead = moves_before == 0 ? " This move matters most: it "
                                               : concat(" The move that matters comes after ",
                                                        counted(moves_before, "other"), ": it ");
    if (notes.deed == "step" || notes.deed == "strike")
        return concat(lead, notes.deed == "step" ? "steps onto " : "strikes a monster on ", tile, '.');
    return concat(lead, "casts ", notes.deed, " from ", tile, '.');
}

Lines puzzle_help(int width) {
    Lines lines =
        paragraphs({"A puzzle has one right move on every turn, and chance always does its worst. Each "
                    "turns on one of these themes."},
                   width);
    for (const puzzle::Theme theme : puzzle::themes)
        extend(lines,
               definition({{std::string{row(theme).title}, Ink::strong}}, row(theme).definition, 22, width));
    return lines;
}

std::string exit_note(bot::Goal goal) {
    return goal == bot::Goal::clear ? "The exit: to leave while a monster lives is to fail."
                                    : "The exit: step on it in time to succeed.";
}

std::string result_of(const puzzle::Progress::Record& record) {
    if (record.shown || !record.solved)
        return "not solved";
    const std::string help = record.nudges == 0 ? "" : ", with " + counted(record.nudges, "nudge");
    if (record.failures == 0)
        return "solved at the first try" + help;
    return concat("solved in ", record.failures + 1,
                  record.failures == puzzle::Progress::most_failures ? " or more" : "", " tries", help);
}

std::string share_line(const std::string& day, const puzzle::Puzzle& puzzle,
                       const puzzle::Progress::Record& record) {
    return concat("brough puzzle ", day, ", rated ", puzzle.rating, ": ", result_of(record));
}

} // namespace brough::view
