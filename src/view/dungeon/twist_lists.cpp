#include "brough/view/dungeon/twist_lists.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/symbols.hpp"

namespace brough::view {
namespace {

using namespace dungeon;

constexpr int name_width = 9;
constexpr int longest_twist_brief = 23;

/// Finds the twist that cancels the effect of `twist` on the rules' numbers, if one does.
std::optional<Twist> canceller_of(Twist twist, const Position& position) {
    const TwistSet tuners = position.hooked<&TwistRow::tune>();
    const auto matters_among = [&](TwistSet others) {
        TwistSet without = others;
        without.erase(twist);
        return position.numbers_under(others) != position.numbers_under(without);
    };
    if (!tuners.contains(twist) || matters_among(tuners))
        return std::nullopt;
    for (const Twist other : tuners) {
        TwistSet rest = tuners;
        rest.erase(other);
        if (matters_among(rest))
            return other;
    }
    return std::nullopt;
}

/// Says why a twist does nothing at present. It is empty if the twist is working.
std::string why_idle(Twist twist, const Position& position) {
    if (position.spent.contains(twist))
        return "used on this level";
    const auto canceller = canceller_of(twist, position);
    return canceller ? concat("cancelled by ", position.rules.row(*canceller).name) : "";
}

std::string brief_of(Twist twist, const Position& position) {
    const std::string idle = why_idle(twist, position);
    return idle.empty() ? std::string{position.rules.row(twist).brief} : idle;
}

std::string detail_of(Twist twist, const Position& position) {
    const std::string idle = why_idle(twist, position);
    return describe(position.rules.row(twist)) + (idle.empty() ? "" : concat(" (Now ", idle, ".)"));
}

Line names_line(std::string label, TwistSet twists, const Position& position) {
    Line line{{std::move(label), Ink::faint}};
    for (const Twist twist : twists) {
        const bool idle = !why_idle(twist, position).empty();
        const std::string_view aside = position.spent.contains(twist) ? "(used)" : "(off)";
        line.push_back({concat(position.rules.row(twist).name, idle ? aside : "", ' '),
                        idle ? Ink::faint : ink_of(twist)});
    }
    return line;
}

/// A label, such as "boon" or "level 4", and the twists under it.
using Group = std::pair<std::string, TwistSet>;

std::vector<Group> groups_of(const Position& position) {
    const Rules& rules = position.rules;
    std::vector<Group> groups{{"omen", rules.omens_on(position.level)}};
    for (int level = position.level + 1; level <= last_level; ++level)
        groups.emplace_back(concat("level ", level), rules.omens_on(level) - rules.omens_on(level - 1));
    groups.emplace_back("boon", rules.boons);
    std::erase_if(groups, [](const Group& group) { return group.second.empty(); });
    return groups;
}

/// Returns a line for each twist of the run, starting with its group's label.
Lines labelled(const Position& position, std::string (*text_of)(Twist, const Position&), int width) {
    Lines lines;
    for (const auto& [label, twists] : groups_of(position))
        for (const Twist twist : twists)
            extend(lines, definition({{pad_right(label, name_width - 1), Ink::faint},
                                      {std::string{position.rules.row(twist).name}, ink_of(twist)}},
                                     text_of(twist, position), 2 * name_width - 1, width));
    return lines;
}

/// Puts the second half of the lines beside the first half, if they are all narrow enough.
Lines in_two_columns(Lines lines, int width) {
    if (std::ranges::any_of(lines, [&](const Line& line) { return width_of(line) >= width / 2; }))
        return lines;
    const std::size_t rows = (lines.size() + 1) / 2;
    for (std::size_t index = rows; index < lines.size(); ++index) {
        Line& left = lines[index - rows];
        left.push_back({pad_right("", width / 2 - width_of(left))});
        extend(left, lines[index]);
    }
    lines.resize(rows);
    return lines;
}

} // namespace

std::string describe(const TwistRow& twist) {
    return concat(twist.look, twist.look.empty() ? "" : " ", twist.detail);
}

Section twist_section(const Position& position, TwistSet twists, std::string_view key, int width) {
    if (twists.empty())
        return {{}};
    const std::string noun = is_omen(*twists.begin()) ? "omen" : "boon";
    const Ink ink = ink_of(*twists.begin());
    Section forms{
        wrap(names_line(noun + "s ", twists, position), width, 2),
        {{{counted(twists.size(), noun) + ": ", ink}, {std::string{key}, Ink::key}, {" lists them"}}},
        {}};
    // A narrow sidebar has only names, so that it does not change its shape from turn to turn.
    Lines described = forms.front();
    if (width >= name_width + longest_twist_brief) {
        described.clear();
        for (const Twist twist : twists)
            described.push_back({{pad_right(position.rules.row(twist).name, name_width), ink},
                                 {brief_of(twist, position), Ink::faint}});
    }
    forms.insert(forms.begin(), std::move(described));
    return forms;
}

Section run_section(const Position& position, int width) {
    Lines by_name;
    Line flowing;
    for (const auto& [label, twists] : groups_of(position)) {
        extend(by_name,
               wrap(names_line(pad_right(label, name_width - 1), twists, position), width, name_width - 1));
        extend(flowing, names_line(label + ": ", twists, position));
    }
    const Lines briefs = labelled(position, brief_of, width);
    return {labelled(position, detail_of, width), briefs, in_two_columns(briefs, width), by_name, {flowing}};
}

} // namespace brough::view
