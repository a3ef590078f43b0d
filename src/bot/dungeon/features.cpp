#include "brough/bot/dungeon/features.hpp"

#include "brough/bot/dungeon/inputs.hpp"
#include "brough/core/text.hpp"

#include <utility>

namespace brough::bot {
namespace {

using namespace dungeon;

/// The walking distances from one tile to every other, capped at `far`.
class Distances {
public:
    Distances(Point from, TileSet passable) {
        TileSet through = TileSet::of(from);
        within_[0] = through;
        for (std::size_t steps = 1; steps < within_.size(); ++steps) {
            within_[steps] = within_[steps - 1] | through.neighbours();
            through |= within_[steps] & passable;
        }
    }

    int to(TileSet tiles) const {
        int steps = 0;
#pragma GCC unroll 12
        for (const TileSet reached : within_)
            steps += (reached & tiles).empty() ? 1 : 0;
        return steps;
    }

    int to(Point tile) const {
        return to(TileSet::of(tile));
    }
    TileSet within(int steps) const {
        return within_[static_cast<std::size_t>(steps)];
    }

private:
    std::array<TileSet, far> within_;
};

/// Classifies where a monster stands relative to the player, by the shape of the offset and by whether a wall
/// is in the way. Nearer placings have lower numbers.
int placing_of(Point away, int steps) {
    const int longer = std::max(magnitude(away.x), magnitude(away.y));
    const int shorter = std::min(magnitude(away.x), magnitude(away.y));
    const int straight = longer + shorter;
    const int blocked = steps > straight ? 1 : 0;
    if (straight == 1)
        return 0;
    if (straight == 2)
        return 1 + 2 * shorter + blocked;
    if (shorter == 0 && blocked == 0)
        return straight == 3 ? 5 : 6;
    if (straight <= 4)
        return 7 + 4 * (straight - 3) + (blocked == 0 ? 0 : 1 + std::min((steps - straight) / 2 - 1, 2));
    return 15 + (straight > 6 ? 4 : 2 * blocked) + straight % 2;
}

class FeatureExtractor {
public:
    explicit FeatureExtractor(const Position& position)
        : groups_(inputs_of(*position.rules.set)), position_(position), player_(position.player) {}

    Features describe(TurnStage stage) {
        add(groups_.stage, stage.monsters_next ? 1 + std::min(stage.calls, 4) : 0);
        if (stage.unseen_level)
            add(groups_.to_come, (position_.offer.empty() ? 0 : 2) + position_.hoard.size());
        describe_run();
        describe_hand(!stage.unseen_level);
        if (!stage.unseen_level)
            describe_board();
        if (position_.rules.set->has_guardians())
            describe_guardians_rules(!stage.unseen_level);
        return features_;
    }

private:
    void add(int group, int index) {
        if (!features_.full())
            features_.push_back(static_cast<std::uint16_t>(group + index));
    }

    int group_of(Twist twist) const { return groups_.twists[static_cast<std::size_t>(twist)]; }

    void describe_run() {
        const int health = player_.hp.rounded_up() - 1;
        const int per_slot = position_.numbers().gold_per_slot;
        add(groups_.level_and_health, (position_.level - 1) * 6 + health);
        add(groups_.health, health);
        add(groups_.level, position_.level - 1);
        add(groups_.tier, position_.rules.tier);
        add(groups_.slots, player_.spells.size());
        add(groups_.next_slot, std::min(per_slot - 1 - position_.score % per_slot, 3));
        if (groups_.older_rules)
            add(*groups_.older_rules, 0);
        for (const Twist twist : position_.twists()) {
            add(group_of(twist), TwistInputs::in_force);
            add(group_of(twist), TwistInputs::on_level + position_.level - 1);
        }
        for (const Twist twist : position_.spent)
            add(group_of(twist), TwistInputs::spent);
        for (const Twist omen : position_.rules.omens() - position_.twists())
            add(group_of(omen), TwistInputs::sleeping);
    }

    void describe_hand(bool seen) {
        for (const auto slot : player_.spells)
            if (slot && seen)
                add(groups_.spells[static_cast<std::size_t>(*slot)], 0);
        add(groups_.spells_held, std::min(player_.spells_held(), 5));
    }

    void describe_board() {
        const TileSet monsters = position_.monster_tiles();
        const Point goal = position_.ends_with_guardian() ? position_.way_out() : position_.exit;
        const TileSet walkable = position_.floor - TileSet::of(goal);
        const Distances walk{player_.at, walkable};
        const Distances clear{player_.at, position_.floor - monsters};
        const Distances from_exit{goal, position_.floor};
        const int to_exit = walk.to(goal);

        if (player_.power)
            add(groups_.power, 0);
        add(groups_.shield, player_.shield);
        add(groups_.spawn_in, std::min(position_.spawn_in - 1, 15));
        add(groups_.spawn_gap, std::min(position_.spawn_gap - 1, 15));
        add(groups_.crowd, std::min(position_.monsters.size(), 13));
        add(groups_.to_exit, to_exit);
        add(groups_.detour_to_exit,
            4 * std::clamp(to_exit - 1, 0, 5) + std::clamp((clear.to(goal) - to_exit) / 2, 0, 3));
        add(groups_.to_gold, walk.to(position_.gold));
        for (const Point tile : position_.treasure()) {
            const int steps = std::max(walk.to(tile), 1);
            add(position_.hoard.contains(tile) ? groups_.hoard : groups_.gold,
                4 * std::min(steps - 1, 7) +
                    std::clamp((steps + from_exit.to(tile) - to_exit + 2) / 4, 0, 3));
        }
        const TileSet ways = around(player_.at) & position_.floor;
        add(groups_.nook, 5 * ways.size() + (ways - monsters).size());
        add(groups_.room, std::min(((clear.within(3) & position_.floor) - monsters).size() / 2, 9));
        for (const Monster& monster : position_.monsters)
            if (!monster.guardian)
                describe(monster, clear.to(monster.at), monsters,
                         from_exit.within(std::clamp(to_exit, 1, far) - 1).contains(monster.at));
    }

    void describe(const Monster& monster, int steps, TileSet monsters, bool nearer_the_exit) {
        const Point away = monster.at - player_.at;
        const int kind = groups_.monsters[static_cast<std::size_t>(monster.kind)];
        const int idle = monster.acts_next_turn() ? 0 : 1;
        const int placing = placing_of(away, std::max(steps, manhattan(away, {})));
        const int health = std::min(monster.hp.rounded_up(), 4) - 1;
        add(kind + MonsterInputs::placing, idle * placings + placing);
        add(kind + MonsterInputs::toughness,
            health * 4 + std::min((steps + 1) / 2 - (steps == 1 ? 1 : 0), 3));
        if (nearer_the_exit)
            add(kind + MonsterInputs::in_the_way, steps <= 3 ? 0 : 1);
        if (placing == 0)
            add(kind + MonsterInputs::beside, idle * 4 + health);
        if (away == offset(player_.facing) * -2)
            add(kind + MonsterInputs::behind, idle);
        if (steps <= 3 && !(around(monster.at) & monsters).empty())
            add(groups_.in_company, steps - 1);
        for (const Twist omen : position_.changes_to(monster.kind))
            add(group_of(omen) + TwistInputs::placing,
                idle * near_placings + std::min(placing, near_placings - 1));
    }

    void describe_guardians_rules(bool seen) {
        const Monster* guardian = position_.guardian();
        if (position_.rules.guardian && (position_.level < last_level || guardian != nullptr))
            add(groups_.guardians[static_cast<std::size_t>(*position_.rules.guardian)],
                GuardianInputs::to_come);
        if (guardian != nullptr) {
            const bool has_more = position_.ends_with_guardian() && position_.guardian_phase == 1;
            add(groups_.guardian_health,
                std::min(
                    (guardian->hp + position_.numbers().guardian_health * (has_more ? 1 : 0)).rounded_up() -
                        1,
                    11));
        }
        if (!seen)
            return;
        add(groups_.spare_gold, std::min(position_.spare_gold, 4));
        const TileSet ways = around(player_.at) & position_.floor;
        if (!position_.spikes.empty()) {
            const auto walk = [&](TileSet passable) {
                return walk_length(player_.at, TileSet::of(position_.exit), passable);
            };
            const auto detour = walk(position_.floor - position_.spikes);
            add(groups_.spikes_beside, (ways & position_.spikes).size());
            add(groups_.spikes_in_the_way, (detour ? 0 : 1) + (detour == walk(position_.floor) ? 0 : 1));
        }
        if (guardian == nullptr)
            return;
        const int steps = walk_length(player_.at, TileSet::of(guardian->at), position_.floor).value_or(far);
        const int rhythm = (guardian->acts_next_turn() ? 0 : 1) + (position_.marked.empty() ? 0 : 2);
        const int own = groups_.guardians[static_cast<std::size_t>(guardian->kind)];
        add(own + GuardianInputs::placing,
            rhythm * near_placings +
                std::min(placing_of(guardian->at - player_.at, steps), near_placings - 1));
        if (position_.guardian_phase == 2)
            add(own, GuardianInputs::second_phase);
        if (const auto toward = step_between(player_.at, guardian->at))
            add(own + GuardianInputs::room_behind,
                (position_.floor.contains(guardian->at + *toward) ? 1 : 0) +
                    (position_.floor.contains(player_.at - offset(*toward)) ? 2 : 0));
        add(groups_.marked,
            (position_.marked.contains(player_.at) ? 5 : 0) + (ways - position_.monster_tiles()).size());
        if (const TileSet free = position_.free_tiles(); position_.marked.contains(player_.at))
            add(groups_.way_off_marks,
                std::clamp(walk_length(player_.at, free - position_.marked, free).value_or(far), 1, 4) - 1);
    }

    const Inputs& groups_;
    const Position& position_;
    const Player& player_;
    Features features_;
};

} // namespace

Features features_of(const Position& position, TurnStage stage) {
    return FeatureExtractor{position}.describe(stage);
}

} // namespace brough::bot
