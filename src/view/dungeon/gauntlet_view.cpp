#include "brough/view/dungeon/gauntlet_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {
namespace {

using namespace dungeon;

using Groups = std::vector<std::pair<std::string, TwistSet>>;

constexpr int twist_column = 9;
constexpr int column_width = 39;

Span name_span(Twist twist, const Position& position) {
    const bool ready = position.twists().contains(twist) && !position.spent.contains(twist);
    return {std::string{position.rules.row(twist).name}, ready ? ink_of(twist) : Ink::faint};
}

/// The twists that a run holds or awaits, under labels such as "now" and "level 3".
Groups twist_groups(const Position& position) {
    const Rules& rules = position.rules;
    Groups groups{{"now", rules.omens_on(position.level)}};
    for (int level = position.level + 1; level <= last_level; ++level)
        groups.emplace_back(concat("level ", level), rules.omens_on(level) - rules.omens_on(level - 1));
    groups.emplace_back("held", rules.boons);
    std::erase_if(groups, [](const auto& group) { return group.second.empty(); });
    return groups;
}

Line names_line(TwistSet twists, const Position& position) {
    Line line;
    for (const Twist twist : twists)
        extend(line,
               {name_span(twist, position), {position.spent.contains(twist) ? "(used) " : " ", Ink::faint}});
    return line;
}

/// A line for each twist, with its group's label before the first.
Lines labelled(const Groups& groups, const Position& position, std::string_view TwistRow::*text, int width) {
    Lines lines;
    for (auto [label, twists] : groups) {
        for (const Twist twist : twists) {
            const Line line{{pad_right(std::exchange(label, ""), twist_column), Ink::faint},
                            {pad_right(position.rules.row(twist).name, twist_column), ink_of(twist)},
                            {concat(position.rules.row(twist).*text,
                                    position.spent.contains(twist) ? " (used on this level)" : "")}};
            extend(lines, wrap(line, width, width > 50 ? 2 * twist_column : twist_column));
        }
    }
    return lines;
}

Lines in_two_columns(const Position& position) {
    Lines entries;
    for (const auto& [label, twists] : twist_groups(position))
        for (const Twist twist : twists)
            entries.push_back(
                {{pad_right(label.starts_with("level") ? "lv" + label.substr(5) : label, 5), Ink::faint},
                 {pad_right(position.rules.row(twist).name, twist_column - 1), ink_of(twist)},
                 {pad_right(position.rules.row(twist).brief, column_width - twist_column - 4)}});
    const std::size_t rows = (entries.size() + 1) / 2;
    for (std::size_t index = rows; index < entries.size(); ++index)
        extend(entries[index - rows], entries[index]);
    entries.resize(rows);
    return entries;
}

/// The most that fits of what the run holds and awaits.
Lines outlook_lines(const Position& position, Size room) {
    for (const auto text : {&TwistRow::detail, &TwistRow::brief})
        if (Lines lines = labelled(twist_groups(position), position, text, room.width);
            length(lines) <= room.height && room.width > 50)
            return lines;
    if (Lines lines = in_two_columns(position);
        length(lines) <= room.height && room.width >= 2 * column_width)
        return lines;
    Lines lines;
    Line flowing;
    for (const auto& [label, twists] : twist_groups(position)) {
        Line line{{pad_right(label, twist_column), Ink::faint}};
        extend(line, names_line(twists, position));
        extend(lines, wrap(line, room.width, twist_column));
        flowing.push_back({label + ": ", Ink::faint});
        extend(flowing, names_line(twists, position));
    }
    return length(lines) <= room.height ? lines : wrap(flowing, room.width);
}

Lines choice_lines(const Position& position, const DungeonOverlay& overlay, int width, bool brief) {
    Lines lines;
    const auto add = [&](int slot, const Span& name, std::string_view text) {
        extend(lines, wrap({{concat(overlay.slot_keys[static_cast<std::size_t>(slot)], ' '), Ink::key},
                            {name.text, overlay.advised == Action::cast(slot) ? Ink::chosen : name.ink},
                            {concat(pad_right("", twist_column - 1 - length(name.text)), text)}},
                           width, twist_column + 1));
    };
    for (int slot = 0; const Twist boon : position.offer)
        add(slot++, {std::string{position.rules.row(boon).name}, ink_of(boon)},
            brief ? position.rules.row(boon).brief : position.rules.row(boon).detail);
    add(refusal.slot(), {concat(position.rules.set->scoring.refusal, " gold"), Ink::gold},
        brief ? "and no boon" : "Refuse them all. A win doubles your gold.");
    return lines;
}

} // namespace

Ink ink_of(Twist twist) {
    return is_omen(twist) ? Ink::warning : Ink::good;
}

bool is_changed(MonsterKind kind, const Position& position) {
    return !position.changes_to(kind).empty() ||
           position.health_of(kind) != position.rules.row(kind).health || position.blow_of(kind) != blow;
}

Lines twist_list(const Position& position, Size room) {
    if (position.twists().size() > room.height)
        return wrap(names_line(position.twists(), position), room.width);
    Lines lines;
    for (const Twist twist : position.twists())
        lines.push_back({{is_omen(twist) ? "omen " : "boon ", Ink::faint},
                         name_span(twist, position),
                         {concat(pad_right("", twist_column - 1 - length(position.rules.row(twist).name)),
                                 position.spent.contains(twist) ? "used on this level"
                                                                : position.rules.row(twist).brief)}});
    return lines;
}

Lines twist_details(const Position& position, int width) {
    Groups groups = twist_groups(position);
    TwistSet offered;
    for (const Twist boon : position.offer)
        offered.insert(boon);
    groups.insert(groups.begin(), {"offered", offered});
    return labelled(groups, position, &TwistRow::detail, width);
}

void draw_offer(Grid& grid, const Game& game, const Surround& surround, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const Frame frame = Frame::within(grid.size());
    const int width = frame.size.width;
    const bool small = frame.small();

    Line hand = health_bar(position);
    for (const auto slot : position.player.spells)
        hand.push_back({slot ? concat("  ", position.rules.row(slot.value()).name) : "", Ink::magic});
    Lines lines = wrap(surround.note.empty() ? Line{{"Take a boon for the rest of the run.", Ink::strong}}
                                             : surround.note,
                       width);
    if (!small)
        lines.emplace_back();
    extend(lines, choice_lines(position, overlay, width, small));
    if (!small) {
        lines.emplace_back();
        extend(lines, wrap(hand, width, twist_column + 2));
    }
    if (const Line woken = wakings(game);
        !position.rules.omens().empty() && (!small || position.rules.omens().size() < 8)) {
        if (!small)
            lines.emplace_back();
        extend(lines,
               wrap(woken.empty() ? Line{{"The omens, and when each wakes:", Ink::strong}} : woken, width));
    }
    extend(lines, outlook_lines(position, {width, page_rows(frame) - length(lines)}));
    draw_page(grid, dungeon_heading(game, overlay, small), lines, 0, surround);
}

std::string tell_offer(const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    std::string text;
    for (const auto& [label, twists] : twist_groups(position)) {
        for (const Twist twist : twists) {
            // Each omen is explained as the run opens, and again as it wakes.
            const bool explained = game.standing().turns == 0 ||
                                   (is_omen(twist) && position.rules.waking_of(twist) == position.level);
            text +=
                concat(is_omen(twist) ? "Omen, " : "Boon, ", label, ": ", position.rules.row(twist).name, '.',
                       explained ? " " : "", explained ? position.rules.row(twist).detail : "", '\n');
        }
    }
    return concat(text, "Take a boon for the rest of the run:\n",
                  text_of(choice_lines(position, overlay, 1000, false)));
}

} // namespace brough::view
