#include "brough/view/dungeon/dungeon_sidebar.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/dungeon/twist_lists.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// Returns a slot's key, the name of its spell, and the danger sign for casting it.
Line spell_label(const Position& position, int slot, const DungeonOverlay& overlay, int width) {
    const std::string key = overlay.slot_keys.substr(static_cast<std::size_t>(slot), 1);
    if (!position.player.spells[slot])
        return {{key + " -", Ink::faint}};
    const std::string name{position.spell_in(slot).name};
    const Span sign = danger_sign(mark_in(overlay.marks, Action::cast(slot)));
    const int spare = width - 1 - length(name) - length(sign.text);
    return {{key + (spare > 0 ? " " : ""), Ink::key},
            {name, overlay.advised == Action::cast(slot) ? Ink::chosen : Ink::magic},
            {spare > 1 ? " " : ""},
            sign};
}

Section spell_section(const Position& position, const DungeonOverlay& overlay, int width) {
    constexpr int label_width = 15;
    const Hand& hand = position.player.spells;
    const auto rows = static_cast<std::size_t>(hand.size() + 1) / 2;
    Lines described;
    Lines in_two_columns(rows);
    for (int slot = 0; slot < hand.size(); ++slot) {
        Line line = spell_label(position, slot, overlay, width);
        line.push_back({pad_right("", label_width - width_of(line))});
        extend(in_two_columns[static_cast<std::size_t>(slot) % rows], line);
        line.push_back({hand[slot] ? std::string{position.spell_in(slot).brief} : ""});
        described.push_back(line);
    }
    Lines with_next = described;
    if (const Numbers numbers = position.numbers(); hand.size() < numbers.most_slots && position.has_clock())
        with_next.push_back({{concat("  next spell in ",
                                     numbers.gold_per_slot - position.score % numbers.gold_per_slot, " gold"),
                              Ink::faint}});
    return {with_next, described, in_two_columns};
}

bool is_on_board(const Position& position, MonsterKind kind) {
    return std::ranges::any_of(position.monsters,
                               [&](const Monster& each) { return each.kind == kind && !each.guardian; });
}

Line monster_row(const Position& position, MonsterKind kind, bool guardian, std::string_view behaviour) {
    Span symbol = symbol_of(position, kind, guardian);
    symbol.text = symbol.text.size() == 1 ? concat(' ', symbol.text, ' ') : symbol.text;
    return {symbol,
            {' ' + pad_right(position.name_of(kind, guardian), behaviour.empty() ? 0 : 9),
             guardian ? Ink::gold : symbol.ink},
            {std::string{behaviour}}};
}

/// Shows the hit points of the guardian's present phase, and those of the phase to come.
Line guardians_health(const Position& position, bool with_bar) {
    const int now = position.guardian()->hp.rounded_up();
    const int full = std::max(position.numbers().guardian_health.rounded_up(), now);
    const bool is_last = position.guardian_phase == 2;
    if (!with_bar)
        return {{is_last ? concat(now, "hp, phase 2") : concat(now, "hp, then ", full), Ink::gold}};
    Line line{{"    "}};
    extend(line, health_bar(now, full));
    line.push_back(
        {is_last ? "  second phase" : concat("  then ", full, " more"), is_last ? Ink::harm : Ink::faint});
    return line;
}

/// Returns legend rows for the dangers that only some levels have.
Lines hazard_rows(const Position& position, const DungeonOverlay& overlay) {
    Lines lines;
    if (!overlay.marks.empty() && !(position.hooked<&TwistRow::stops_harm>() - position.spent).empty())
        lines.push_back(legend_row({ward_symbol}, "that move may cost your ward"));
    if (const Monster* guardian = position.guardian();
        guardian != nullptr && (!overlay.is_puzzle() || !position.marked.empty()))
        lines.push_back(
            legend_row({marked_symbol},
                       concat(position.name_of(*guardian),
                              guardian->acts_next_turn() || position.marked.empty() ? " hits here next"
                                                                                    : " hits in 2 turns",
                              ", for ", to_text(position.blow_of(*guardian)))));
    const Health harm = position.blow_of(MonsterKind{});
    const auto hits_as_hard = [&](const Monster& each) {
        return each.guardian || position.blow_of(each) == harm;
    };
    if (harm > blow && std::ranges::all_of(position.monsters, hits_as_hard))
        lines.push_back({{concat("    monsters hit for ", to_text(harm)), Ink::harm}});
    if (!position.spikes.empty())
        lines.push_back(legend_row({spikes_symbol}, "spikes: a step there costs 1"));
    return lines;
}

/// Returns what a newcomer needs to know on the first level, and a reminder of the guardian.
Lines reminder_rows(const Position& position, const DungeonOverlay& overlay) {
    const Rules& rules = position.rules;
    Lines lines;
    if (rules.guardian && position.level < last_level)
        lines.push_back(monster_row(position, *rules.guardian, true, concat("guards level ", last_level)));
    if (const Monster* guardian = position.guardian())
        lines.push_back(legend_row({sealed_exit_symbol},
                                   position.ends_with_guardian()
                                       ? concat("no exit: kill the ", position.name_of(*guardian))
                                       : concat("opens when the ", position.name_of(*guardian), " dies")));
    if (position.level > 1 && (!overlay.is_puzzle() || !overlay.forecasts))
        return lines;
    const Numbers numbers = position.numbers();
    if (!position.gold.empty())
        lines.push_back(legend_row({{" "}, gold_symbol}, "scores 1" + and_calls(numbers.calls_per_gold)));
    if (!position.hoard.empty())
        lines.push_back(legend_row(
            {hoard_symbol}, concat("scores ", rules.set->scoring.hoard, and_calls(numbers.calls_per_hoard))));
    return lines;
}

Lines sidebar(const Position& position, const DungeonOverlay& overlay, Size room) {
    enum : std::uint8_t { vital_signs, spells, monsters, omens, boons, reminders };
    Lines legend = monster_rows(position, true);
    extend(legend, hazard_rows(position, overlay));
    TwistSet other_omens; // These are the omens that the monsters' legend does not already name.
    for (const Twist omen : position.rules.omens_on(position.level))
        if (const TwistRow& row = position.rules.row(omen);
            row.look.empty() || !is_on_board(position, row.monster.value()))
            other_omens.insert(omen);
    std::vector<Section> sections(reminders + 1);
    sections[vital_signs].push_back(vitals(position));
    sections[spells] = spell_section(position, overlay, room.width);
    if (const Monster* guardian = position.guardian(); guardian != nullptr && position.guardian_phase == 2)
        sections[monsters].emplace_back(legend).push_back(
            {{concat("Now: ", position.rules.guardian_row(guardian->kind).second_phase), Ink::harm}});
    sections[monsters].push_back(std::move(legend));
    sections[omens] = twist_section(position, other_omens, overlay.omens_key, room.width);
    sections[boons] = twist_section(position, position.rules.boons, overlay.omens_key, room.width);
    sections[reminders] = if_room(reminder_rows(position, overlay));
    return stack_sections(std::move(sections),
                          {reminders, spells, boons, close_gaps, omens, spells, omens, boons, monsters},
                          room);
}

Lines small_sidebar(const Position& position, const DungeonOverlay& overlay, Size room) {
    Lines spells;
    for (int slot = 0; slot < position.player.spells.size(); ++slot)
        spells.push_back(spell_label(position, slot, overlay, room.width));
    const Lines monsters = monster_rows(position, false);
    const bool shows_health = position.ends_with_guardian() && position.guardian() != nullptr;
    return stack_sections(
        {{spells}, shows_health ? Section{monsters, {monsters[0], monsters[1]}} : if_room(monsters)}, {1},
        room);
}

/// Returns the legend under the board. In a run it lists signs that are absent too, so that it does not
/// flicker.
Line sign_line(const Position& position, const DungeonOverlay& overlay) {
    Line line;
    const auto add = [&](bool shown, const Span& sign, std::string_view meaning) {
        if (shown)
            extend(line, {sign, {concat(' ', meaning, "  "), Ink::faint}});
    };
    if (!(overlay.threatened | overlay.starred).empty()) {
        add(true, threatened_symbol, "within its reach, when it is awake");
        add(true, starred_symbol, "it may move here");
        return line;
    }
    const auto can_show = [&](bool on_board) { return on_board || !overlay.is_puzzle(); };
    const auto has_mark = [&](bot::Danger danger) {
        return !overlay.marks.empty() &&
               can_show(std::ranges::count(overlay.marks, danger, &bot::Mark::danger) > 0);
    };
    add(!position.ends_with_guardian(), symbol_on(position, position.exit), "exit");
    add(can_show(!position.gold.empty()), gold_symbol, "gold");
    add(position.rules.set->scoring.hoard > 0 && can_show(!position.hoard.empty()), hoard_symbol, "hoard");
    add(can_show(std::ranges::any_of(position.monsters, &Monster::stunned)), {"z"}, "resting");
    add(can_show(std::ranges::any_of(position.monsters, &Monster::still_arriving)), {"( )"}, "arriving");
    add(has_mark(bot::Danger::hurt), hurt_symbol, "may hurt");
    add(has_mark(bot::Danger::lethal), lethal_symbol, "may kill");
    return line;
}

/// Returns the status line of a small board. It lists the danger signs, which do not fit beside the monsters.
Line status(const Position& position, const DungeonOverlay& overlay, int width) {
    Line urgent;
    for (const bot::Mark& mark : overlay.marks)
        if (const Span sign = danger_sign(mark); mark.action.is_step() && !sign.text.empty())
            extend(urgent, {{concat(' ', arrow(mark.action.direction()))}, sign});
    extend(urgent, {{position.marked.contains(position.player.at) ? " marked" : "", Ink::harm},
                    {position.player.power ? " power" : "", Ink::magic},
                    {position.player.shield > 0 ? " shield" : "", Ink::magic}});
    Line line = health_bar(position);
    if (position.has_clock())
        extend(line, {{" next in ", Ink::faint}, {concat(position.spawn_in)}});
    extend(line, urgent);
    if (width_of(line) > width) // The bar can go, because its number stays.
        line.erase(line.begin() + 1, line.begin() + length(health_bar(position)));
    return line;
}

} // namespace

Lines monster_rows(const Position& position, bool explained) {
    const Rules& rules = position.rules;
    Lines lines;
    if (const Monster* guardian = position.guardian())
        lines.push_back(monster_row(position, guardian->kind, true,
                                    explained ? rules.guardian_row(guardian->kind).brief : ""));
    if (position.guardian() != nullptr && position.ends_with_guardian())
        lines.push_back(guardians_health(position, explained));
    for (const MonsterKind kind : rules.set->kinds()) {
        const TwistSet changes = position.changes_to(kind) - position.hooked<&TwistRow::tune>();
        const std::string_view behaviour =
            changes.empty() ? rules.row(kind).brief : rules.row(*changes.begin()).brief;
        if (is_on_board(position, kind))
            lines.push_back(monster_row(position, kind, false, explained ? behaviour : ""));
    }
    return lines;
}

Lines vitals(const Position& position) {
    const Player& player = position.player;
    Lines lines{{{" @ ", Ink::player}, {" you  "}}, {}};
    extend(lines[0], health_bar(position));
    lines[0].push_back({"  arrow: facing", Ink::faint});
    if (position.has_clock())
        lines[1] = {
            {"next monster in ", Ink::faint},
            {in_column(concat(position.spawn_in), 4), position.spawn_in <= 3 ? Ink::warning : Ink::text}};
    extend(lines[1],
           {{player.power ? "power " : "", Ink::magic}, {player.shield > 0 ? "shield" : "", Ink::magic}});
    return lines;
}

Line dungeon_heading(const Game& game, const DungeonOverlay& overlay, bool tight) {
    if (overlay.is_puzzle())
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

Board::Text dungeon_text(const Board& board, const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const Size room = board.sidebar_size();
    return {.heading = dungeon_heading(game, overlay, board.small()),
            .sidebar =
                board.small() ? small_sidebar(position, overlay, room) : sidebar(position, overlay, room),
            .status = board.small() ? status(position, overlay, board.frame().size.width) : Line{},
            .signs = board.small() || position.status == Status::won ? Line{} : sign_line(position, overlay),
            .news = news(game)};
}

} // namespace brough::view
