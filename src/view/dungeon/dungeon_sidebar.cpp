#include "brough/view/dungeon/dungeon_sidebar.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/gauntlet_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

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
        const SpellRow& spell = position.spell_in(slot);
        const Span sign = danger_sign(danger_in(overlay.marks, Action::cast(slot)));

        const int room = width - 2 - (sign.text.empty() ? 0 : 1 + length(sign.text));
        Line line{
            {key + ' ', Ink::key},
            {clipped(spell.name, room), overlay.advised == Action::cast(slot) ? Ink::chosen : Ink::magic},
            {" "},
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
    for (int index = 0; const MonsterRow& kind : position.rules.set->monsters) {
        const auto number = static_cast<MonsterKind>(index++);
        const TwistSet changes = position.changes_to(number);
        if (any_monster([&](const Monster& monster) { return monster.kind == number; }))
            lines.push_back(
                {{pad_right(concat(is_changed(number, position) ? '+' : ' ', kind.glyph, "  ", kind.name),
                            12),
                  ink_of(kind)},
                 {std::string{changes.empty() ? kind.brief : position.rules.row(*changes.begin()).brief},
                  Ink::faint}});
    }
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
    Lines lines = vitals(position);
    lines.emplace_back();
    extend(lines, spell_list(position, overlay, room.width));
    const int per_slot = position.numbers().gold_per_slot;
    if (!position.player.spells.full() && position.has_clock())
        lines.push_back(
            {{concat("  next spell in ", per_slot - position.score % per_slot, " gold"), Ink::faint}});
    const Lines changing = legend(position, overlay.marks);
    if (position.rules.set->has_twists()) {
        const Lines twists = twist_list(position, {room.width, room.height - length(lines) - 1});
        if (length(lines) + length(twists) < room.height)
            lines.emplace_back();
        extend(lines, twists);
    }
    lines.emplace_back();
    const Lines basics =
        position.rules.set->scoring.hoard > 0
            ? Lines{legend_row({{" &", Ink::gold}},
                               concat("hoard: ", position.rules.set->scoring.hoard, " gold, calls ",
                                      counted(position.numbers().calls_per_hoard, "monster")))}
            : Lines{legend_row({{" @ ", Ink::player}}, "you, and the way you face"),
                    legend_row({{" $", Ink::gold}}, "gold: scores, calls a monster"),
                    legend_row({{"[>]", Ink::exit}}, "the exit")};
    const bool beginning = position.rules.set->scoring.hoard > 0
                               ? position.level == 1 && !position.hoard.empty()
                               : position.level == 1 || (!overlay.title.empty() && overlay.forecasts);
    if (beginning && length(lines) + length(basics) + length(changing) <= room.height)
        extend(lines, basics);
    extend(lines, changing);
    return lines;
}

/// A small board has no room for a danger sign beside a monster, so the signs are listed here.
Line status(const Position& position, const DungeonOverlay& overlay) {
    Line line = health_bar(position);
    if (position.has_clock())
        extend(line, {{" next in ", Ink::faint}, {concat(position.spawn_in)}});
    for (const bot::Mark& mark : overlay.marks)
        if (mark.action.is_step() && mark.danger != bot::Danger::safe)
            extend(line, {{concat(' ', arrow(mark.action.direction()))}, danger_sign(mark.danger)});
    extend(line, {{position.player.power ? " power" : "", Ink::magic},
                  {position.player.shield > 0 ? " shield" : "", Ink::magic}});
    return line;
}

} // namespace

Lines vitals(const Position& position) {
    const Player& player = position.player;
    Lines lines{health_bar(position), {}};
    extend(lines[0], {{"   facing ", Ink::faint}, {std::string{name(player.facing)}}});
    if (position.has_clock())
        lines[1] = {
            {"next monster in ", Ink::faint},
            {pad_right(concat(position.spawn_in), 4), position.spawn_in <= 3 ? Ink::warning : Ink::text}};
    extend(lines[1],
           {{player.power ? "power " : "", Ink::magic}, {player.shield > 0 ? "shield" : "", Ink::magic}});
    return lines;
}

Line dungeon_heading(const Game& game, const DungeonOverlay& overlay, bool tight) {
    if (!overlay.title.empty())
        return {{overlay.title}};
    const Standing standing = game.standing();
    const Rules& rules = game.position().rules;
    Line line = rules.set->tiers.size() > 1 && (!tight || !game.position().offer.empty())
                    ? figure("tier", concat(rules.tier), Ink::warning, true)
                    : Line{};
    const bool close = tight || rules.set->tiers.size() > 1;
    extend(line, figure("level", concat(standing.stage, '/', last_level), Ink::strong, close));
    extend(line, figure("gold", concat(standing.score), Ink::gold, close));
    if (tight && !game.position().offer.empty())
        extend(line, figure("hp", to_text(game.position().player.hp), Ink::good, close));
    else
        extend(line, figure("turn", concat(standing.turns), Ink::text, close));
    return line;
}

Line health_bar(const Position& position) {
    const Health hp = position.player.hp;
    return health_bar(hp.rounded_up(), std::max(hp, position.numbers().most_health).rounded_up());
}

Span danger_sign(bot::Danger danger) {
    if (danger == bot::Danger::safe)
        return {};
    return danger == bot::Danger::lethal ? Span{"!!", Ink::lethal} : Span{"!", Ink::harm};
}

Board::Text dungeon_text(const Board& board, const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const Size room = board.sidebar_size();
    return {.heading = dungeon_heading(game, overlay, board.small()),
            .sidebar =
                board.small() ? spell_list(position, overlay, room.width) : sidebar(position, overlay, room),
            .status = board.small() ? status(position, overlay) : Line{},
            .news = news(game)};
}

} // namespace brough::view
