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
            explore(turn);
        } while (odometer.advance());
        return worst_;
    }

private:
    /// The danger if the player loses this much more.
    static Danger after_losing(const Turn& turn, Health harm) {
        if (!(turn.position().player.hp - harm).any())
            return Danger::lethal;
        return turn.progress().player_hurt || harm.any() ? Danger::hurt : Danger::safe;
    }

    void explore(const Turn& so_far) {
        const Danger limit = after_losing(so_far, so_far.most_harm_to_come());
        worst_ = std::max(worst_, budget_ > 0 ? after_losing(so_far, 0_hp) : limit);
        for (Odometer odometer; worst_ < limit;) {
            --budget_;
            Position position = so_far.position();
            Turn turn{position, decoy_, nullptr, &odometer};
            turn.resume(so_far.progress());
            turn.next_monster_turn();
            explore(turn);
            if (!odometer.advance())
                break;
        }
    }

    Chance decoy_{0}; ///< For the draws that cannot matter this turn.
    Danger worst_ = Danger::safe;
    int budget_ = 40'000; ///< Monster turns, which bounds an action to a few milliseconds.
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
