#include "brough/view/dungeon/dungeon_words.hpp"

#include "brough/core/text.hpp"

namespace brough::view {

using namespace dungeon;

std::string and_calls(int monsters) {
    if (monsters == 0)
        return "";
    return " and calls " + (monsters == 1 ? "a monster" : counted(monsters, "monster"));
}

std::string condition(const Monster& monster) {
    if (monster.still_arriving())
        return concat(to_text(monster.hp), " hp, arriving");
    return concat(to_text(monster.hp), " hp", monster.stunned ? ", skips its next turn" : "");
}

std::string condition(const Player& player) {
    return concat(to_text(player.hp), " hp, facing ", name(player.facing),
                  player.power ? concat(", next attack deals ", dungeon::powered_blow) : "",
                  player.shield > 0 ? ", shielded" : "");
}

std::string describe(const Position& position, MonsterKind kind) {
    std::string text{position.rules.row(kind).detail};
    if (const TwistRow* form = position.form_of(kind))
        return concat(form->detail, " In all else it is ", with_article(position.rules.row(kind).name),
                      ", which ", position.rules.row(kind).brief, '.');
    for (const Twist omen : position.changes_to(kind))
        text +=
            concat(' ', capitalised(position.rules.row(omen).name), ": ", position.rules.row(omen).detail);
    if (const Health harm = position.blow_of(kind); harm != blow)
        text += concat(" It hits for ", to_text(harm), '.');
    return text;
}

std::string describe_guardian(const Position& position) {
    if (!position.rules.guardian)
        return "";
    const GuardianRow& guardian = position.rules.guardian_row(*position.rules.guardian);
    const std::string harm = to_text(position.guardians_blow(*position.rules.guardian));
    if (!position.rules.set->guardian_ends_run)
        return concat("The ", guardian.name, " keeps the last exit shut while it lives. ", guardian.detail,
                      " On its next turn it strikes those tiles for ", harm,
                      ", and then it rests. It cannot be stunned or pushed.");
    return concat(
        "Kill the ", guardian.name, " to win. ", guardian.detail, " It strikes its marks for ", harm,
        position.guardian_phase == 1 ? ". At 0 hp it rises once more, and then: " : ". It has risen, so: ",
        guardian.second_phase, " It cannot be stunned or pushed.");
}

std::string describe_gold(const Position& position) {
    const Numbers numbers = position.numbers();
    return concat("Gold: scores 1", and_calls(numbers.calls_per_gold), ". ",
                  numbers.gold_per_slot == 1 ? "Each gives"
                                             : concat("Every ", numbers.gold_per_slot, " give"),
                  " a spell, up to ", numbers.most_slots, '.');
}

std::string describe_hoard(const Position& position) {
    return concat("The hoard: scores ", position.rules.set->scoring.hoard,
                  and_calls(position.numbers().calls_per_hoard), '.');
}

std::string describe_exit(const Position& position) {
    const Health heals = position.numbers().exit_heals;
    return concat("The exit: leads down a level",
                  heals.any() ? ", heals " + (heals < 5_hp ? to_text(heals) : "you fully") : "",
                  position.rules.set->dealing.keeps_spells ? " and deals new spells to your empty slots."
                                                           : " and deals you new spells.");
}

namespace {

std::string describe_ground(const Position& position, Point tile) {
    if (position.gold.contains(tile))
        return describe_gold(position);
    if (position.hoard.contains(tile))
        return describe_hoard(position);
    if (position.spikes.contains(tile))
        return "Spikes: a step onto them costs you 1, and flattens them. Monsters ignore them.";
    if (tile != position.exit && position.floor.contains(tile))
        return "Floor.";
    if (tile != position.exit)
        return TileSet::inner().contains(tile) ? "A wall." : "The outer wall: nothing removes it.";
    if (const Monster* guardian = position.guardian())
        return position.ends_with_guardian()
                   ? concat("A sealed door. Kill the ", position.name_of(*guardian), " to win.")
                   : concat("The exit: shut until the ", position.name_of(*guardian), " dies.");
    if (position.level < last_level)
        return describe_exit(position);
    return position.rules.set->scoring.win_doubles ? "The exit: step on it to win, and double your gold."
                                                   : "The exit: step on it to win.";
}

std::string describe_monster(const Position& position, const Monster& monster) {
    const Point tile = monster.at;
    return concat(capitalised(position.name_of(monster)), ": ", condition(monster), ". ",
                  monster.guardian ? describe_guardian(position) : describe(position, monster.kind),
                  position.gold.contains(tile) ? " It stands on gold." : "",
                  position.hoard.contains(tile) ? " It stands on the hoard." : "",
                  position.spikes.contains(tile) ? " It stands on spikes." : "",
                  tile == position.exit ? " It stands on the exit." : "");
}

} // namespace

std::string describe(const Position& position, Point tile) {
    const std::string marked =
        position.marked.contains(tile)
            ? concat(" The ", position.name_of(*position.guardian()), " hits here for ",
                     to_text(position.blow_of(*position.guardian())), " when it next acts.")
            : "";
    if (tile == position.player.at)
        return concat("You: ", condition(position.player), '.', marked);
    const Monster* monster = position.monster_at(tile);
    return concat(monster == nullptr ? describe_ground(position, tile) : describe_monster(position, *monster),
                  marked);
}

} // namespace brough::view
