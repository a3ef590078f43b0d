#include "brough/bot/dungeon/danger.hpp"

#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// Counts through every sequence of choices, learning how many options each has as it is asked.
class Odometer final : public Chooser {
public:
    int choose(int options) override {
        if (next_ == wheels_.size())
            wheels_.push_back({.choice = 0, .options = options});
        return wheels_[next_++].choice;
    }

    /// Moves on to the next sequence. False after the last.
    bool advance() {
        next_ = 0;
        while (!wheels_.empty()) {
            Wheel& last = wheels_[wheels_.size() - 1];
            if (++last.choice < last.options)
                return true;
            wheels_.pop_back();
        }
        return false;
    }

private:
    struct Wheel {
        int choice;
        int options;
    };
    InlineVector<Wheel, TileSet::inner().size()> wheels_;
    int next_ = 0;
};

/// A depth-first search of one turn's outcomes, a monster at a time, that leaves a branch as soon
/// as it cannot beat the worst outcome found so far.
class WorstCase {
public:
    Danger of(const Position& start, Action action) {
        Odometer odometer;
        do {
            Position position = start;
            Turn turn{position, decoy_, nullptr, &odometer};
            turn.player_turn(action);
            explore(position, turn.over() ? 0 : position.monsters.size(), turn.player_hurt());
        } while (odometer.advance());
        return worst_;
    }

private:
    /// The danger if each of the `waiting` oldest monsters that is near enough lands its blow.
    static Danger ceiling(const Position& position, int waiting, bool hurt) {
        const Player& player = position.player;
        int blows = 0;
        for (int index = 0; index < waiting && player.shield == 0; ++index) {
            const Monster& monster = position.monsters[index];
            if (monster.acts_next_turn() && manhattan(monster.at, player.at) <= row(monster.kind).reach)
                ++blows;
        }
        if (!(player.hp - blow * blows).any())
            return Danger::lethal;
        return hurt || blows > 0 ? Danger::hurt : Danger::safe;
    }

    void explore(const Position& before, int waiting, bool hurt) {
        const Danger limit = ceiling(before, waiting, hurt);
        if (limit == ceiling(before, 0, hurt) || budget_ <= 0)
            worst_ = std::max(worst_, limit);
        if (limit <= worst_)
            return;
        Odometer odometer;
        do {
            --budget_;
            Position position = before;
            Turn turn{position, decoy_, nullptr, &odometer};
            turn.monster_turn(position.monsters[waiting - 1]);
            explore(position, waiting - 1, hurt || turn.player_hurt());
        } while (worst_ < limit && odometer.advance());
    }

    Chance decoy_{0}; ///< For the draws that cannot matter this turn.
    Danger worst_ = Danger::safe;
    int budget_ = 4000; ///< Monster turns, which bounds an action to about half a millisecond.
};

} // namespace

Danger danger_of(const Position& position, Action action) {
    return WorstCase{}.of(position, action);
}

Marks danger_marks(const Position& position) {
    Marks marks;
    for (const Action action : legal_actions(position))
        marks.push_back({action, danger_of(position, action)});
    return marks;
}

Danger danger_in(const Marks& marks, Action action) {
    const Mark* mark = std::ranges::find(marks, action, &Mark::action);
    return mark == marks.end() ? Danger::safe : mark->danger;
}

bool is_reckless(const Marks& marks, Action action) {
    return danger_in(marks, action) == Danger::lethal &&
           std::ranges::any_of(marks, [](const Mark& other) { return other.danger != Danger::lethal; });
}

} // namespace brough::bot
