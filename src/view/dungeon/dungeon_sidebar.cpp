#include "brough/view/dungeon/dungeon_sidebar.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/dungeon/twist_lists.hpp"
#include "brough/view/kit/scenery.hpp"
#include "brough/view/runs/pace_view.hpp"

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
    constexpr int longest_brief = 20;
    const Hand& hand = position.player.spells;
    const auto rows = static_cast<std::size_t>(hand.size() + 1) / 2;
    Lines described;
    Lines named;
    Lines in_two_columns(rows);
    for (int slot = 0; slot < hand.size(); ++slot) {
        Line& pair = in_two_columns[static_cast<std::size_t>(slot) % rows];
        if (!pair.empty())
            pair.push_back({pad_right("", (width + 1) / 2 - width_of(pair))});
        extend(pair, spell_label(position, slot, overlay, width / 2));
        Line& line = described.emplace_back(named.emplace_back(spell_label(position, slot, overlay, width)));
        if (!hand[slot])
            continue;
        const std::string_view brief = position.spell_in(slot).brief;
        if (width >= label_width + longest_brief)
            line.push_back({concat(pad_right("", label_width - width_of(line)), brief), Ink::faint});
        else
            described.push_back({{concat("  ", brief), Ink::faint}});
    }
    Lines with_next = described;
    if (const Numbers numbers = position.numbers(); hand.size() < numbers.most_slots && position.has_clock())
        with_next.push_back({{concat("next spell in ",
                                     numbers.gold_per_slot - position.score % numbers.gold_per_slot, " gold"),
                              Ink::faint}});
    return {std::move(with_next), std::move(described), std::move(named), std::move(in_two_columns)};
}

bool is_on_board(const Position& position, MonsterKind kind) {
    return std::ranges::any_of(position.monsters,
                               [&](const Monster& each) { return each.kind == kind && !each.guardian; });
}

std::string_view behaviour_of(const Position& position, MonsterKind kind) {
    const TwistSet changes = position.changes_to(kind) - position.hooked<&TwistRow::tune>();
    return changes.empty() ? position.rules.row(kind).brief : position.rules.row(*changes.begin()).brief;
}

Line monster_row(const Position& position, MonsterKind kind, bool guardian, std::string_view behaviour) {
    Span symbol = symbol_of(position, kind, guardian);
    symbol.text = symbol.text.size() == 1 ? concat(' ', symbol.text, ' ') : symbol.text;
    return {symbol,
            {' ' + pad_right(position.name_of(kind, guardian), behaviour.empty() ? 0 : 9),
             guardian ? Ink::gold : symbol.ink},
            {std::string{behaviour}}};
}

/// Returns a bar for each phase of the guardian. The first phase is on the right, and so drains first.
Line guardians_bar(const Position& position) {
    const Monster& guardian = *position.guardian();
    const int now = guardian.hp.rounded_up();
    const int full = std::max(position.numbers().guardian_health.rounded_up(), now);
    const auto times = [](int count, char glyph) {
        return std::string(static_cast<std::size_t>(count), glyph);
    };
    Line line{{concat(position.name_of(guardian), ' '), Ink::gold}};
    const bool will_rise =
        !position.rules.guardian_row(guardian.kind).second_phase.empty() && position.guardian_phase == 1;
    if (will_rise)
        extend(line, {{times(position.numbers().guardian_health.rounded_up(), 'o'), Ink::lethal}, {" "}});
    extend(line, {{times(now, 'o'), position.guardian_phase == 2 ? Ink::lethal : Ink::crown},
                  {times(full - now, '.'), Ink::faint},
                  {concat(' ', now, will_rise ? concat('+', position.numbers().guardian_health) : ""),
                   Ink::strong}});
    return line;
}

/// Says what the guardian is about to do, or else how to fight it.
Section guardians_plan(const Position& position) {
    const Monster* guardian = position.guardian();
    if (guardian == nullptr)
        return {{}};
    const GuardianRow& row = position.rules.guardian_row(guardian->kind);
    Lines brief{{{capitalised(row.brief) + '.', Ink::gold}}};
    if (!position.marked.empty())
        brief = {{marked_symbol,
                  {concat(" hit for ", position.blow_of(*guardian),
                          guardian->acts_next_turn() ? " next" : " in 2 turns"),
                   Ink::harm}}};
    Lines full = brief;
    if (position.guardian_phase == 2)
        full.push_back({{concat("Now: ", row.second_phase), Ink::warning}});
    return {full, brief};
}

/// Returns a dim line for each kind of monster and each sign that is on the board, the most useful first.
/// It leaves out a monster that the lines `above` have described as an omen.
Lines legend(const Position& position, const DungeonOverlay& overlay, const Lines& above, int width) {
    Lines lines;
    const auto add = [&](bool shown, const Span& sign, std::string_view meaning) {
        if (shown)
            lines.push_back(legend_row(sign, meaning));
    };
    const auto is_marked = [&](bot::Danger danger) {
        return std::ranges::count(overlay.marks, danger, &bot::Mark::danger) > 0;
    };
    add(!overlay.threatened.empty(), threatened_symbol, "within its reach");
    add(!overlay.starred.empty(), starred_symbol, "it may move here");
    if (overlay.pace && overlay.pace->mark)
        lines.push_back(key_to_mark(*overlay.pace));
    for (const MonsterKind kind : position.rules.set->kinds()) {
        const auto describes = [&](const Line& line) {
            return !line.empty() && line.back().text == behaviour_of(position, kind);
        };
        if (!is_on_board(position, kind) || std::ranges::any_of(above, describes))
            continue;
        const Span name{concat(position.name_of(kind, false), ' '), ink_of(position.rules.row(kind))};
        extend(lines, wrap({name, {std::string{behaviour_of(position, kind)}, Ink::faint}}, width, 2));
    }
    add(std::ranges::any_of(position.monsters, &Health::has_half, &Monster::hp), {"c"}, "half a hit point");
    add(!position.spikes.empty(), spikes_symbol, "a step there costs 1");
    add(std::ranges::any_of(overlay.marks, &bot::Mark::risks_ward), ward_symbol, "may cost your ward");
    if (const Monster* guardian = position.guardian())
        add(true, sealed_exit_symbol, concat("kill the ", position.name_of(*guardian)));
    // The rest is for a newcomer.
    if (position.level > 1 && !overlay.is_puzzle())
        return lines;
    add(position.guardian() == nullptr && !position.ends_with_guardian(), exit_symbol, "exit");
    add(!position.gold.empty(), gold_symbol, "gold");
    add(!position.hoard.empty(), hoard_symbol,
        concat("hoard of ", position.rules.set->scoring.hoard, " gold"));
    add(std::ranges::any_of(position.monsters, &Monster::stunned), {"z"}, "skips its next turn");
    add(std::ranges::any_of(position.monsters, &Monster::still_arriving), {"( )"}, "arriving");
    add(is_marked(bot::Danger::hurt), hurt_symbol, "that move may hurt");
    add(is_marked(bot::Danger::lethal), lethal_symbol, "that move may kill");
    return lines;
}

/// Returns the rules of this level that the board does not show.
Lines warnings(const Position& position) {
    Lines lines;
    const Health harm = position.blow_of(MonsterKind{});
    const auto hits_as_hard = [&](const Monster& each) {
        return each.guardian || position.blow_of(each) == harm;
    };
    if (harm > blow && std::ranges::all_of(position.monsters, hits_as_hard))
        lines.push_back({{concat("monsters hit for ", to_text(harm)), Ink::warning}});
    if (const int most = position.rules.set->scoring.made_gold.value_or(0);
        position.spare_gold < most && position.has_clock())
        lines.push_back({{concat("spare gold ", position.spare_gold, " of ", most), Ink::faint}});
    return lines;
}

Lines sidebar(const Position& position, int turns, const Line& race, const DungeonOverlay& overlay,
              Size room) {
    enum : std::uint8_t { vital_signs, rival, spells, guardian, boons, omens, rules };
    std::vector<Section> sections(rules + 1);
    Lines& top = sections[vital_signs].emplace_back(vitals(position));
    if (!overlay.is_puzzle())
        top.insert(top.begin() + 1,
                   {{concat(position.score, " gold"), Ink::gold}, {concat("   turn ", turns), Ink::faint}});
    sections[rival] = overlay.pace ? pace_section(*overlay.pace, room.width)
                                   : if_room(race.empty() ? Lines{} : Lines{race});
    sections[spells] = spell_section(position, overlay, room.width);
    sections[guardian] = guardians_plan(position);
    sections[boons] = twist_section(position, position.rules.boons, overlay.omens_key, room.width);
    sections[omens] =
        twist_section(position, position.rules.omens_on(position.level), overlay.omens_key, room.width);
    sections[rules] = if_room(warnings(position));
    Lines lines = stack_sections(std::move(sections),
                                 {omens, boons, spells, rival, close_gaps, guardian, spells, spells, omens,
                                  boons, rules, rival, omens, boons, rival},
                                 room);
    // The legend has only the rows that are left, and never ends in half an entry.
    Lines dim = legend(position, overlay, lines, room.width);
    for (bool is_half = false; !dim.empty() && (is_half || length(lines) + length(dim) >= room.height);
         dim.pop_back())
        is_half = dim.back().front().text == "  ";
    lines.resize(lines.size() + (dim.empty() ? 0 : 1));
    std::ranges::move(dim, std::back_inserter(lines));
    return lines;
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
    if (const Monster* guardian = position.guardian();
        guardian != nullptr && position.ends_with_guardian() && !explained)
        lines.push_back(
            {{concat(guardian->hp.rounded_up(), "hp, ",
                     position.guardian_phase == 2 ? "phase 2"
                                                  : concat("then ", position.numbers().guardian_health)),
              Ink::gold}});
    for (const MonsterKind kind : rules.set->kinds())
        if (is_on_board(position, kind))
            lines.push_back(
                monster_row(position, kind, false, explained ? behaviour_of(position, kind) : ""));
    return lines;
}

Lines vitals(const Position& position) {
    const Player& player = position.player;
    Lines lines{
        life_bar(player.hp.rounded_up(), std::max(player.hp, position.numbers().most_health).rounded_up())};
    if (position.has_clock())
        lines.push_back({{concat("next monster in ", position.spawn_in),
                          position.spawn_in <= 3 ? Ink::warning : Ink::faint}});
    if (player.power || player.shield > 0)
        lines.push_back(
            {{concat(player.power ? "power " : "", player.shield > 0 ? "shield" : ""), Ink::magic}});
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

Board::Text dungeon_text(const Board& board, const Game& game, const Position& position, const Chrome& chrome,
                         const DungeonOverlay& overlay) {
    const Size room = board.sidebar_size(chrome);
    if (board.small())
        return {.heading = dungeon_heading(game, overlay, true),
                .sidebar = small_sidebar(position, overlay, room),
                .status = status(position, overlay, board.frame().size.width - width_of(chrome.race) - 1),
                .news = news(game),
                .summary = summary(game)};
    const bool has_guardian = position.guardian() != nullptr;
    // A guardian's bar leaves no room for the level's number.
    const Line place{{has_guardian ? "" : concat(position.level, '/', last_level, "  "), Ink::faint},
                     {std::string{name_of(scenery_of(position))}, Ink::strong}};
    const Line tier = position.rules.set->tiers.size() > 1 && !overlay.is_puzzle()
                          ? Line{{concat("tier ", position.rules.tier), Ink::faint}}
                          : Line{};
    return {.heading = overlay.is_puzzle() ? Line{{overlay.title, Ink::strong}} : place,
            .bar = has_guardian ? guardians_bar(position) : tier,
            .sidebar = chrome.panel.empty()
                           ? sidebar(position, game.standing().turns, chrome.race, overlay, room)
                           : Lines{},
            .news = news(game),
            .summary = summary(game)};
}

} // namespace brough::view
