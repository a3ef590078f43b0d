// The inputs of a mode's value network. They come in named groups, and stored weights are matched to them by
// name. So one network serves every version of the mode's rules, and a new rule needs no change here.
#pragma once

#include "brough/dungeon/ruleset.hpp"

#include <string>

namespace brough::bot {

/// Walking distances are capped at this.
inline constexpr int far = 12;
/// The ways in which a monster can stand relative to the player. Nearer ones have lower numbers.
inline constexpr int placings = 22;
/// Forms and guardians tell apart only this many of the nearest placings.
inline constexpr int near_placings = 12;

/// The offsets within the group of one kind of monster.
struct MonsterInputs {
    static constexpr int in_the_way = 0;
    static constexpr int behind = in_the_way + 2;
    static constexpr int placing = behind + 2;
    static constexpr int toughness = placing + 2 * placings;
    static constexpr int beside = toughness + 4 * 4;
    static constexpr int size = beside + 2 * 4;
};

/// The offsets within the group of one omen or boon. A boon's group ends before `sleeping`.
struct TwistInputs {
    static constexpr int in_force = 0;
    static constexpr int spent = 1;
    static constexpr int on_level = 2;
    static constexpr int sleeping = on_level + dungeon::last_level;
    static constexpr int placing = sleeping + 1;
    static constexpr int size = placing + 2 * near_placings;
};

/// The offsets within the group of one guardian.
struct GuardianInputs {
    static constexpr int to_come = 0;
    static constexpr int second_phase = 1;
    static constexpr int room_behind = 2;
    /// These tell apart whether it rests, and whether it has marked.
    static constexpr int placing = room_behind + 4;
    static constexpr int size = placing + 4 * near_placings;
};

struct InputGroup {
    std::string name;
    int size;
};

/// The first index of each group that a ruleset uses.
class Inputs {
    std::vector<InputGroup>* groups_;
    /// Returns the first index of a group, and adds the group if the mode does not have it yet.
    int take(const std::string& name, int size);

public:
    /// `groups` is shared by the rulesets of one mode.
    Inputs(const dungeon::Ruleset& ruleset, std::vector<InputGroup>& groups);

    /// Returns the groups of every ruleset of the mode, in the order of their indexes.
    std::span<const InputGroup> groups() const { return *groups_; }
    int count() const;

    int stage = take("stage", 6);
    int to_come = take("to_come", 4);
    int level_and_health = take("level_and_health", dungeon::last_level * 6);
    int health = take("health", 6);
    int level = take("level", dungeon::last_level);
    int tier = take("tier", dungeon::last_tier + 1);
    int slots = take("slots", dungeon::max_slots + 1);
    int next_slot = take("next_slot", 4);
    int spells_held = take("spells_held", 6);
    int power = take("power", 1);
    int shield = take("shield", 3);
    int spawn_in = take("spawn_in", 16);
    int spawn_gap = take("spawn_gap", 16);
    int crowd = take("crowd", 14);
    int to_exit = take("to_exit", far + 1);
    int detour_to_exit = take("detour_to_exit", 4 * 6);
    int to_gold = take("to_gold", far + 1);
    int gold = take("gold", 8 * 4);
    int hoard = take("hoard", 8 * 4);
    int nook = take("nook", 5 * 5);
    int room = take("room", 10);
    int in_company = take("in_company", 3);
    int guardian_health = take("guardian_health", 12);
    int marked = take("marked", 2 * 5);
    int way_off_marks = take("way_off_marks", 4);
    int spikes_beside = take("spikes_beside", 5);
    int spikes_in_the_way = take("spikes_in_the_way", 3);
    int spare_gold = take("spare_gold", 5);

    /// Only a version that has a successor has this input, so a new version starts from the last one's play.
    std::optional<int> older_rules;
    std::array<int, dungeon::most_monster_kinds> monsters{};
    std::array<int, dungeon::most_monster_kinds> guardians{};
    std::array<int, dungeon::most_spells> spells{};
    std::array<int, dungeon::TwistSet::capacity> twists{};
};

const Inputs& inputs_of(const dungeon::Ruleset& ruleset);

} // namespace brough::bot
