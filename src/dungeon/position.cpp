#include "brough/dungeon/position.hpp"

#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <utility>

namespace brough::dungeon {
namespace {

constexpr int largest_score = 1'000'000;
constexpr int longest_spawn_gap = 999;
constexpr Health most_guardian_health = 9_hp;

bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

bool on_floor(const Position& position, Point tile) {
    return board_size.holds(tile) && position.floor.contains(tile);
}

std::optional<std::string> player_fault(const Position& position) {
    const Player& player = position.player;
    if (!on_floor(position, player.at))
        return "the player is not on the floor";
    if (!within(player.hp.halves, 0, max_health.halves))
        return "the player's hp must be from 0 to 6";
    if (player.hp.any() == (position.status == Status::dead))
        return "the player's hp must be 0 exactly when the status is dead";
    if (position.ends_with_guardian()) {
        if (position.status != Status::dead &&
            (position.guardian() == nullptr) != (position.status == Status::won))
            return "the guardian must be dead exactly when the status is won";
    } else if (position.status != Status::dead
                   ? (player.at == position.exit && position.guardian() == nullptr) !=
                         (position.status == Status::won)
                   : player.at == position.exit && !position.rules.guardian) {
        return "the player must be on an open exit exactly when the status is won";
    }
    if (player.spells.size() > position.numbers().most_slots)
        return concat("the player has more than ", position.numbers().most_slots, " slots");
    if (!within(player.shield, 0, full_shield))
        return "shield must be from 0 to 2";
    return std::nullopt;
}

std::optional<std::string> monster_fault(const Position& position) {
    TileSet taken = TileSet::of(position.player.at);
    for (const Monster& monster : position.monsters) {
        if (!on_floor(position, monster.at))
            return "a monster is not on the floor";
        if (taken.contains(monster.at))
            return "two creatures share a tile";
        if (const Health most = monster.guardian ? most_guardian_health : max_health;
            !within(monster.hp.halves, 1, most.halves))
            return concat("a monster's hp must be from 0.5 to ", to_text(most));
        if (!within(monster.arriving, 0, arrival_turns))
            return "arriving must be from 0 to 2";
        taken.insert(monster.at);
    }
    return std::nullopt;
}

/// Looks for two twists that clash, among those that are held and those that each answer to the offer would
/// add.
std::optional<std::string> clash_fault(const Position& position) {
    const Rules& rules = position.rules;
    for (int answer = 0; answer <= boons_offered; ++answer) {
        TwistSet held = rules.omens() | rules.boons;
        if (answer < position.offer.size())
            held.insert(position.offer[answer]);
        if (answer < position.prices.size())
            held.insert(position.prices[answer]);
        for (const Twist twist : held)
            if (const TwistSet clashing = rules.set->twists.clashing_with(twist) & held; !clashing.empty())
                return concat("no run can hold both ", rules.row(twist).name, " and ",
                              rules.row(*clashing.begin()).name);
    }
    return std::nullopt;
}

std::optional<std::string> twist_fault(const Position& position) {
    const Rules& rules = position.rules;
    TwistSet offered;
    for (const Twist boon : position.offer)
        offered.insert(boon);
    const TwistTable& table = rules.set->twists;
    if (rules.set->scoring.hoard == 0 && !position.hoard.empty())
        return concat("tier ", rules.tier, " has no hoard");
    if (!(rules.omens() - table.omens()).empty() || !((rules.boons | offered) - table.boons()).empty())
        return "an omen stands where a boon should, or a boon where an omen should";
    if (offered.size() != position.offer.size() || !(offered & rules.boons).empty())
        return "a boon is offered twice, or is already held";
    TwistSet priced;
    for (const Twist omen : position.prices)
        priced.insert(omen);
    if (!priced.empty() &&
        (position.offer.empty() || !position.prices.full() || !rules.set->has_guardians() ||
         !(priced - (table.omens() - rules.omens())).empty()))
        return "prices must be none, or an omen that is not yet held for each answer to an offer";
    if (!(position.spent - position.twists()).empty())
        return "a twist is spent that is not in force";
    if (position.hoard.size() > 1 || !(position.hoard - (position.floor - position.gold)).empty())
        return "there is more than one hoard, or it lies in a wall or on gold";
    return clash_fault(position);
}

std::optional<std::string> guardian_fault(const Position& position) {
    const Ruleset& set = *position.rules.set;
    const Monster* guardian = position.guardian();
    if (!set.has_guardians() && (guardian != nullptr || position.rules.guardian || !position.spikes.empty()))
        return concat("rules ", set.version, " have no guardian and no spikes");
    if (std::ranges::count(position.monsters, true, &Monster::guardian) > 1)
        return "there is more than one guardian";
    if (guardian != nullptr && position.level != last_level)
        return "a guardian belongs on the last level";
    if (!within(position.guardian_phase, 1, set.guardian_ends_run ? 2 : 1))
        return concat("a guardian has no phase ", position.guardian_phase, " in rules ", set.version);
    if (guardian == nullptr && !position.marked.empty())
        return "tiles are marked, but there is no guardian";
    if (!within(position.spare_gold, 0, set.scoring.made_gold.value_or(0)))
        return concat("spare_gold must be from 0 to ", set.scoring.made_gold.value_or(0));
    return std::nullopt;
}

} // namespace

Position without(Twist twist, Position position) {
    position.rules.boons.erase(twist);
    for (TwistSet& omens : position.rules.awake)
        omens.erase(twist);
    position.spent.erase(twist);
    return position;
}

std::uint64_t hash(const Position& position) {
    const Player& player = position.player;
    Hash hash;
    hash.add(position.status, position.level, position.score, position.spawn_in, position.spawn_gap);
    hash.add(position.floor.bits(), position.gold.bits(), position.exit);
    hash.add(player.at, player.hp.halves, player.facing, player.power, player.shield, player.spells.size());
    for (const auto slot : player.spells)
        hash.add(slot ? static_cast<int>(*slot) : -1);
    for (const Monster& monster : position.monsters)
        hash.add(monster.kind, monster.at, monster.hp.halves, monster.stunned, monster.arriving);
    if (const auto hash_extras = position.rules.set->hash_extras)
        hash_extras(position, hash);
    return hash.value();
}

std::optional<std::string> find_fault(const Position& position) {
    if (position.status == Status::abandoned)
        return "status must be playing, won or dead";
    if (!within(position.level, 1, last_level))
        return "level must be from 1 to 6";
    if (!within(position.score, 0, largest_score))
        return concat("score must be from 0 to ", largest_score);
    if (!within(position.spawn_in, 1, longest_spawn_gap) || !within(position.spawn_gap, 1, longest_spawn_gap))
        return concat("spawn_in and spawn_gap must be from 1 to ", longest_spawn_gap);
    if (!on_floor(position, position.exit))
        return "the map has no exit";
    if (!(position.gold - position.floor).empty() || position.gold.contains(position.exit))
        return "gold lies in a wall or on the exit";
    if (auto fault = twist_fault(position))
        return fault;
    if (auto fault = guardian_fault(position))
        return fault;
    if (auto fault = player_fault(position))
        return fault;
    return monster_fault(position);
}

} // namespace brough::dungeon
