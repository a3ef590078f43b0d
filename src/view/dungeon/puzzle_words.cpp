#include "brough/view/dungeon/puzzle_words.hpp"

#include "brough/bot/dungeon/monster_names.hpp"
#include "brough/core/text.hpp"

namespace brough::view {

std::string failure_of(const puzzle::Attempt& attempt, const std::string& trap) {
    const dungeon::Position& position = attempt.game().position();
    const bot::Goal goal = attempt.task().goal;
    const bool left = position.status == Status::won || attempt.game().level_was_dealt();
    if (position.status == Status::dead || (forbids_harm(goal) && attempt.game().player_was_hurt()))
        return trap.empty() ? "That move was not safe." : capitalised(trap) + '.';
    if (is_defensive(goal) || (goal == bot::Goal::escape ? left : position.monsters.empty()))
        return "That took luck.";
    if (goal == bot::Goal::clear)
        return concat(left ? "You left" : "Time is up", ", with ",
                      bot::name_monsters(position, position.monster_tiles()), " still alive.");
    const auto walk = walk_length(position.player.at, TileSet::of(position.exit), position.floor);
    return concat("Time is up, ", walk ? counted(*walk, "step") : "far", " from the exit.");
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
