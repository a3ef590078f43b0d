// A line has five parts, with a bar between them: the position; "dealt" or "retired"; the theme; the move
// that matters, with its tile and what is done there; and the idea. The position holds, with spaces between:
// the rating; the goal and the turns; the floor, as bits; the exit; the player; the monsters, oldest first;
// the spells; the twists; and the tier and the version of the rules, with a colon between. Lists have commas.
// A guardian ends in g, or in G in its second phase.

#include "brough/puzzle/puzzle.hpp"

#include "brough/core/text.hpp"

namespace brough::puzzle {
namespace {

using namespace dungeon;

constexpr int never = 999;

char digit(auto value) {
    return "0123456789abcdef"[static_cast<int>(value)];
}

int value_of(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

std::string text_of(Point tile) {
    return concat(tile.x, tile.y);
}

Point tile_in(std::string_view text) {
    return {value_of(text[0]), value_of(text[1])};
}

} // namespace

Position out_of_time(Position position) {
    position.level = last_level;
    position.spawn_in = position.spawn_gap = never;
    return position;
}

Position under_rules(Position position, const Rules& rules) {
    position.rules = rules;
    position.rules.guardian =
        position.guardian() == nullptr ? std::nullopt : std::optional{position.guardian()->kind};
    position.spare_gold = rules.set->scoring.made_gold.value_or(0);
    return position;
}

std::string encode(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const Player& player = position.player;
    std::vector<std::string> monsters;
    for (const Monster& each : position.monsters)
        monsters.push_back(concat(text_of(each.at), digit(each.kind), digit(each.hp.halves),
                                  digit(each.stunned), each.arriving,
                                  each.guardian ? concat("gG"[position.guardian_phase - 1]) : ""));
    std::vector<std::string_view> spells;
    for (const auto slot : player.spells)
        spells.push_back(position.rules.row(slot.value()).name);
    std::vector<std::string_view> twists;
    for (const Twist twist : position.twists())
        twists.push_back(position.rules.row(twist).name);
    return concat(puzzle.rating, ' ', digit(puzzle.task.goal), puzzle.task.turns, ' ',
                  hex(position.floor.bits() >> 8U, 14), ' ', text_of(position.exit), ' ', text_of(player.at),
                  digit(player.hp.halves), digit(player.facing), ' ', join(monsters, ","), ' ',
                  join(spells, ","), ' ', join(twists, ","), ' ', position.rules.tier, ':',
                  position.rules.set->version, puzzle.retired ? "|retired|" : "|dealt|",
                  row(puzzle.notes.theme).word, '|', puzzle.notes.move, text_of(puzzle.notes.tile),
                  puzzle.notes.deed, '|', puzzle.notes.idea);
}

int rating_in(std::string_view line) {
    return parse_decimal<int>(line.substr(0, line.find(' '))).value();
}

Puzzle decode(std::string_view line) {
    const std::vector<std::string_view> parts = split(line, '|');
    const std::vector<std::string_view> fields = split(parts[0], ' ');
    Position position = out_of_time({});
    const std::vector<std::string_view> rules = split(fields[8], ':');
    position.rules = rules_for(parse_decimal<int>(rules[0]).value(), parse_decimal<int>(rules[1]));
    position.exit = tile_in(fields[3]);
    position.floor = TileSet::from_bits(std::stoull(std::string{fields[2]}, nullptr, 16) << 8U);
    position.player.at = tile_in(fields[4]);
    position.player.hp = {value_of(fields[4][2])};
    position.player.facing = static_cast<Direction>(value_of(fields[4][3]));
    for (const std::string_view each : items_in(fields[5], ','))
        position.monsters.push_back({static_cast<MonsterKind>(value_of(each[2])),
                                     tile_in(each),
                                     {value_of(each[3])},
                                     each[4] == '1',
                                     each.size() > 6,
                                     value_of(each[5])});
    position.guardian_phase = fields[5].find('G') == std::string_view::npos ? 1 : 2;
    for (const std::string_view name : items_in(fields[6], ','))
        position.player.spells.push_back(position.rules.set->spell_named(name));
    for (const std::string_view name : items_in(fields[7], ','))
        position.rules.add(position.rules.set->twist_named(name).value());
    return {under_rules(position, position.rules),
            {static_cast<bot::Goal>(value_of(fields[1][0])), value_of(fields[1][1])},
            rating_in(line),
            parts[1] == "retired",
            {theme_named(parts[2]).value_or(Theme::none), value_of(parts[3][0]), tile_in(parts[3].substr(1)),
             std::string{parts[3].substr(3)}, std::string{parts[4]}}};
}

} // namespace brough::puzzle
