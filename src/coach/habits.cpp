#include "brough/coach/habits.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/coach/remarks.hpp"

#include <algorithm>

namespace brough::coach {
namespace {

using namespace dungeon;
using bot::Danger;

constexpr std::array habit_rows{
    HabitRow{"taking marked blows", "You make a move that is marked ! when a safe step is as good.",
             "Before each key, look for a ! on the tile or the monster that you are moving toward."},
    HabitRow{"hoarding spells", "You get hurt while you hold a spell that would have prevented it.",
             "When a monster is within two steps, read your spells before you move."},
    HabitRow{"greed", "You go for gold that costs more than it gives.",
             "Gold calls a monster. Leave it while others are near you, or while you are weak."},
    HabitRow{
        "giving monsters the first blow", "You walk on when a monster two steps away will strike first.",
        "Walking never changes who strikes first. An attack or a spell does, by passing a turn in place."},
    HabitRow{"getting cornered", "You step to where there is soon no safe move.",
             "Look one turn further: when the monsters have moved, will you still have a safe step?"},
    HabitRow{"poor choices of boon", "You take a boon that is clearly worse than another on offer.",
             "Weigh each boon together with its omen. The drill says which of the two decided each offer."},
};

bool is_cornered(const Position& position) {
    return std::ranges::none_of(legal_actions(position), [&](Action action) {
        return action.is_step() && bot::danger_of(position, action) == Danger::safe;
    });
}

/// True if a monster two steps away will strike first, unless the player passes a turn.
bool faces_first_blow(const Position& position) {
    return std::ranges::any_of(position.monsters, [&](const Monster& monster) {
        return has_parity(position, monster) && position.within_walk(2).contains(monster.at);
    });
}

bool is_mobbed(const Position& position) {
    return is_cornered(position) && (position.within_walk(2) & position.monster_tiles()).size() > 1;
}

/// True if the next turn's position passes a test far more often after the move played than after the best.
bool leads_to(const Move& move, Action best, bool (*test)(const Position&)) {
    constexpr int tries = 8;
    const auto passes = [&](Action action, int luck) {
        Game game{move.before, hash_of(hash(move.before), luck)};
        game.play(action);
        return game.position().status == Status::playing && game.position().offer.empty() &&
               test(game.position());
    };
    int excess = 0;
    for (int luck = 0; luck < tries; ++luck)
        excess += (passes(move.action, luck) ? 1 : 0) - (passes(best, luck) ? 1 : 0);
    return 3 * excess >= tries;
}

} // namespace

const HabitRow& row(Habit habit) {
    return habit_rows[static_cast<std::size_t>(habit)];
}

std::optional<Habit> habit_behind(const Move& move, const Verdict& verdict, bool hurt_soon) {
    const Position& position = move.before;
    const Action played = move.action;
    const Action best = verdict.best.action;
    if (!position.offer.empty())
        return verdict.chance_lost() >= noise_in_offers ? std::optional{Habit::boons} : std::nullopt;

    const bool walks = played.is_step() && target_of(position, played) == nullptr;
    const bool best_walks = best.is_step() && target_of(position, best) == nullptr;
    const Danger danger = bot::danger_of(position, played);
    if (danger > bot::danger_of(position, best))
        return best.is_step() || !is_cornered(position) ? Habit::marks : Habit::spells;
    if (walks && position.treasure().contains(tile_of(position, played)))
        return Habit::greed;
    if (!best.is_step() && played.is_step() && hurt_soon)
        return Habit::spells;
    if (walks && leads_to(move, best, faces_first_blow) && (!best_walks || !leads_to(move, best, is_mobbed)))
        return Habit::parity;
    if (!is_cornered(position) && leads_to(move, best, is_cornered))
        return Habit::cornered;
    const auto to_gold = [&](Point tile) { return walk_length(tile, position.treasure(), position.floor); };
    const auto to_exit = [&](Action action) { return position.steps_to_exit(tile_of(position, action)); };
    if (walks && best_walks && to_gold(tile_of(position, played)) < to_gold(tile_of(position, best)) &&
        to_exit(best) < to_exit(played))
        return Habit::greed;
    return std::nullopt;
}

} // namespace brough::coach
