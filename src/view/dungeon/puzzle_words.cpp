#include "brough/view/dungeon/puzzle_words.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

std::string solved_heading(puzzle::Theme theme) {
    return theme == puzzle::Theme::none ? "Solved. " : concat("Solved. Theme: ", row(theme).title, ". ");
}

std::string failure_of(const puzzle::Attempt& attempt) {
    const auto& [move, action] = attempt.slip().value();
    const bool is_late_harm = attempt.moves() > move && ended_in_harm(attempt);
    return concat("The mistake was to ", action, " on move ", move, ": ",
                  is_late_harm && !attempt.trap().empty() ? concat(attempt.trap(), ", and ") : "",
                  downfall_of(attempt, true), is_late_harm ? concat(" on move ", attempt.moves()) : "", '.');
}

std::string nudge(const puzzle::Notes& notes, int nudges, Point player) {
    if (nudges == 0)
        return "";
    if (nudges == 1)
        return concat(" Theme: ", row(notes.theme).title, ". ", row(notes.theme).definition);
    const std::string tile = notes.tile == player
                                 ? "the tile where you now stand"
                                 : concat("the tile now ", bearing(player, notes.tile), " of you");
    const std::string lead = concat(" Move ", notes.move, " matters most: it ");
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
               definition({std::string{row(theme).word}, Ink::strong}, row(theme).definition, 12, width));
    return lines;
}

std::string exit_note(bot::Goal goal) {
    return goal == bot::Goal::clear ? "The exit: to leave while a monster lives is to fail."
                                    : "The exit: step on it in time to succeed.";
}

std::string share_line(const std::string& day, const puzzle::Puzzle& puzzle,
                       const puzzle::Progress::Record& record) {
    std::string result =
        record.failures == 0
            ? "solved at the first try"
            : concat("solved in ", record.failures + 1,
                     record.failures == puzzle::Progress::most_failures ? " or more" : "", " tries");
    if (record.shown || !record.solved)
        result = "not solved";
    return concat("brough puzzle ", day, ", rated ", puzzle.rating, ": ", result);
}

} // namespace brough::view
