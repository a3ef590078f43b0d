// Strong players with one bad habit each. A habit is planted by what the player does, and without asking the
// coach's own tests.
#pragma once

#include "brough/bot/dungeon/chances.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/coach/analysis.hpp"
#include "brough/coach/insights.hpp"
#include "runs.hpp"

namespace brough::bench {

inline int safe_steps_after(const dungeon::Position& position, dungeon::Action action, Random& random) {
    dungeon::Game game{position, random.next()};
    game.play(action);
    const bot::Marks marks = bot::danger_marks(game.position());
    return marks.empty() || !game.position().offer.empty()
               ? 4
               : static_cast<int>(std::ranges::count_if(marks, [](const bot::Mark& mark) {
                     return mark.action.is_step() && mark.danger == bot::Danger::safe;
                 }));
}

/// True for a move that a player with the habit is drawn to.
inline bool tempts(coach::Habit habit, const dungeon::Position& position, dungeon::Action action,
                   Random& random) {
    const bot::Danger danger = bot::danger_of(position, action);
    const Point tile = tile_of(position, action);
    const bool walks_safely =
        action.is_step() && target_of(position, action) == nullptr && danger == bot::Danger::safe;
    const auto to_gold = [&](Point from) {
        return walk_length(from, position.treasure(), position.floor - TileSet::of(position.exit));
    };
    switch (habit) {
    case coach::Habit::marks: return action.is_step() && danger == bot::Danger::hurt && random.below(12) == 0;
    case coach::Habit::spells: return action.is_step();
    case coach::Habit::greed:
        return walks_safely && to_gold(tile) && to_gold(tile) < to_gold(position.player.at);
    case coach::Habit::parity:
        return walks_safely && std::ranges::any_of(position.monsters, [&](const dungeon::Monster& monster) {
                   return position.rules.row(monster.kind).keeps_pace && monster.acts_next_turn() &&
                          manhattan(monster.at, position.player.at) % 2 == 0 &&
                          manhattan(monster.at, tile) <= 3;
               });
    case coach::Habit::cornered: return walks_safely && safe_steps_after(position, action, random) == 0;
    case coach::Habit::boons: break;
    }
    return false;
}

/// The player takes the best of the moves that tempt it, and if none does, the best of all.
inline Strategy with_habit(coach::Habit habit) {
    return [habit](const dungeon::Position& position, Random& random) {
        constexpr int nodes = 600;
        if (!position.offer.empty())
            return habit == coach::Habit::boons ? bot::rank_actions(position).end()[-1].action
                                                : bot::suggest(position);
        const bot::Choices choices = bot::rank_actions(position, nodes);
        for (const bot::Choice& choice : choices)
            if (tempts(habit, position, choice.action, random))
                return choice.action;
        return choices[0].action;
    };
}

/// Steps back and forth, and never takes the exit.
inline dungeon::Action pace(const dungeon::Position& position, Random& /*random*/) {
    return std::ranges::min(legal_actions(position), {}, [&](dungeon::Action action) {
        const Point tile = tile_of(position, action);
        return std::pair{tile == position.exit, tile + position.player.facing != position.player.at};
    });
}

/// Takes the most dangerous step, or else walks toward a monster.
inline dungeon::Action seek_death(const dungeon::Position& position) {
    return std::ranges::max(legal_actions(position), {}, [&](dungeon::Action action) {
        const Point tile = tile_of(position, action);
        return std::tuple{action.is_step(), tile != position.exit, bot::danger_of(position, action),
                          target_of(position, action) == nullptr,
                          -walk_length(tile, position.monster_tiles(), position.floor).value_or(0)};
    });
}

/// Plays each run well for 100 turns, and then seeks death.
inline Records runs_thrown_away(const dungeon::Rules& rules, int runs, Seed first_seed) {
    Records records;
    for (Seed seed = first_seed; length(records) < runs; ++seed) {
        int turns = 0;
        const auto strategy = [&](const dungeon::Position& position, Random& /*random*/) {
            return turns++ < 100 || !position.offer.empty() ? bot::suggest(position, 600)
                                                            : seek_death(position);
        };
        records.push_back(play_runs(rules, strategy, 1, seed)[0]);
    }
    return records;
}

inline coach::Analysis analysis_of(const Record& record, coach::Stage stage, int cores = all_cores()) {
    WorkControl control{.cores = cores};
    return deepened(coach::Analysis{{record.start(), record.notations()}}, stage, control);
}

inline std::vector<coach::AssessedRun> assessed(const Records& records) {
    std::vector<coach::AssessedRun> runs;
    for (const Record& record : records)
        runs.push_back({concat(record.seed), analysis_of(record, coach::Stage::judged).assessment});
    return runs;
}

} // namespace brough::bench
