#include "brough/view/dungeon/dungeon_sidebar.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

Line heading(const Game& game, bool tight) {
    const Standing standing = game.standing();
    Line line = figure("level", concat(standing.stage, '/', last_level), Ink::strong, tight);
    extend(line, figure("gold", concat(standing.score), Ink::gold, tight));
    extend(line, figure("turn", concat(standing.turns), Ink::text, tight));
    return line;
}

Line health_bar(const Player& player) {
    return view::health_bar(player.hp.rounded_up(), max_health.rounded_up());
}

Lines vitals(const Position& position, bool clock) {
    const Player& player = position.player;
    Lines lines{health_bar(player), {}};
    extend(lines[0], {{"   facing ", Ink::faint}, {std::string{name(player.facing)}}});
    if (clock)
        lines[1] = {
            {"next monster in ", Ink::faint},
            {pad_right(concat(position.spawn_in), 4), position.spawn_in <= 3 ? Ink::warning : Ink::text}};
    extend(lines[1],
           {{player.power ? "power " : "", Ink::magic}, {player.shield > 0 ? "shield" : "", Ink::magic}});
    return lines;
}

Lines spell_list(const Position& position, const DungeonOverlay& overlay, int width) {
    constexpr int brief_column = 15;
    const Hand& hand = position.player.spells;
    Lines lines;
    for (int slot = 0; slot < hand.size(); ++slot) {
        const std::string key = overlay.slot_keys.substr(static_cast<std::size_t>(slot), 1);
        if (!hand[slot]) {
            lines.push_back({{key + " -", Ink::faint}});
            continue;
        }
        const SpellRow& spell = row(hand[slot].value());
        const Span sign = danger_sign(danger_in(overlay.marks, Action::cast(slot)));

        const bool spaced = width >= length(spell.name) + 5;
        Line line{{key, Ink::key},
                  {spaced || sign.text.empty() ? " " : ""},
                  {std::string{spell.name}, overlay.slot == slot ? Ink::chosen : Ink::magic},
                  {spaced ? " " : ""},
                  sign};
        if (width >= brief_column + length(spell.brief))
            line.push_back({concat(pad_right("", brief_column - width_of(line)), spell.brief)});
        lines.push_back(line);
    }
    return lines;
}

/// Explains what is on the board now, the most urgent first, since a long hand cuts it short.
Lines legend(const Position& position, const bot::Marks& marks) {
    const auto any_monster = [&](auto test) { return std::ranges::any_of(position.monsters, test); };
    const auto any_mark = [&](bot::Danger danger) {
        return std::ranges::find(marks, danger, &bot::Mark::danger) != marks.end();
    };
    Lines lines;
    for (const MonsterRow& kind : monster_table())
        if (any_monster([&](const Monster& monster) { return &row(monster.kind) == &kind; }))
            lines.push_back({{pad_right(concat(' ', kind.glyph, "  ", kind.name), 12), ink_of(kind)},
                             {std::string{kind.brief}, Ink::faint}});
    if (any_mark(bot::Danger::lethal))
        lines.push_back(legend_row({{" "}, danger_sign(bot::Danger::lethal)}, "that move could kill you"));
    if (any_mark(bot::Danger::hurt))
        lines.push_back(legend_row({{" "}, danger_sign(bot::Danger::hurt)}, "that move could hurt you"));
    if (any_monster([](const Monster& monster) { return monster.still_arriving(); }))
        lines.push_back(legend_row({{"( )"}}, "arriving: harmless for a turn"));
    if (any_monster([](const Monster& monster) { return monster.stunned && !monster.still_arriving(); }))
        lines.push_back(legend_row({{" z"}}, "skips its next turn"));
    return lines;
}

Lines sidebar(const Position& position, const DungeonOverlay& overlay, Size room) {
    Lines lines = vitals(position, overlay.lesson.empty());
    lines.emplace_back();
    extend(lines, spell_list(position, overlay, room.width));
    if (!position.player.spells.full() && overlay.lesson.empty())
        lines.push_back({{concat("  next spell in ", gold_per_slot - position.score % gold_per_slot, " gold"),
                          Ink::faint}});
    lines.emplace_back();
    const Lines changing = legend(position, overlay.marks);
    const Lines basics{legend_row({{" @ ", Ink::player}}, "you; each o is a hit point"),
                       legend_row({{" $", Ink::gold}}, "gold: scores, calls a monster"),
                       legend_row({{"[>]", Ink::exit}}, "the exit")};
    const bool beginning = position.level == 1 || !overlay.lesson.empty();
    if (beginning && length(lines) + length(basics) + length(changing) <= room.height)
        extend(lines, basics);
    extend(lines, changing);
    return lines;
}

/// A small board has no room for a danger sign beside a monster, so the signs are listed here.
Line status(const Position& position, const DungeonOverlay& overlay) {
    Line line = health_bar(position.player);
    if (overlay.lesson.empty())
        extend(line, {{" next in ", Ink::faint}, {concat(position.spawn_in)}});
    for (const bot::Mark& mark : overlay.marks)
        if (mark.action.is_step() && mark.danger != bot::Danger::safe)
            extend(line, {{concat(' ', arrow(mark.action.direction()))}, danger_sign(mark.danger)});
    extend(line, {{position.player.power ? " power" : "", Ink::magic},
                  {position.player.shield > 0 ? " shield" : "", Ink::magic}});
    return line;
}

} // namespace

Span danger_sign(bot::Danger danger) {
    if (danger == bot::Danger::safe)
        return {};
    return danger == bot::Danger::lethal ? Span{"!!", Ink::lethal} : Span{"!", Ink::harm};
}

Board::Text dungeon_text(const Board& board, const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const Size room = board.sidebar_size();
    return {.heading = overlay.lesson.empty() ? heading(game, board.small()) : Line{{overlay.lesson}},
            .sidebar =
                board.small() ? spell_list(position, overlay, room.width) : sidebar(position, overlay, room),
            .status = board.small() ? status(position, overlay) : Line{},
            .news = news(game)};
}

} // namespace brough::view
