#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_help.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/game_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

view::Lines key_help(const Keymap& keys, int width) {
    view::Lines lines;
    const auto add = [&](const std::string& key, std::string_view meaning) {
        view::extend(lines, view::definition({{key, view::Ink::key}}, meaning, 11, width));
    };
    const auto add_command = [&](Command command) {
        add(keys.listed(command),
            concat(row(command).meaning,
                   keys.keys(command).empty() ? " (you bound its key to another command)" : ""));
    };
    add("arrows", "move or attack; so do these letters:");
    std::ranges::for_each(std::span{bindable_commands}.first(directions.size()), add_command);
    add(keys.slot_range(dungeon::max_slots), "cast a spell, or choose from a list");
    for (const Command command : std::span{bindable_commands}.subspan(directions.size()))
        if (!slot_of(command) || keys.keys(command).empty())
            add_command(command);
    add("Enter", "choose or commit; so does Space");
    add("Esc", "close whatever is open");
    add("Tab", "read the whole of a text that the screen has cut short");
    add("click", "move to an adjacent tile, or describe any other");
    add("Ctrl-C", "save and quit");
    add("Ctrl-L", "redraw");
    add("Ctrl-Z", "suspend");
    return lines;
}

view::Lines page_on(Topic topic, const dungeon::Position& position, const Keymap& keys, int width) {
    switch (topic) {
    case Topic::dungeon: return view::dungeon_help(position, width);
    case Topic::monsters: return view::monster_help(position, width);
    case Topic::spells: return view::spell_help(position, width);
    case Topic::gauntlet: return view::gauntlet_help(position, width);
    case Topic::puzzles: return view::puzzle_help(width);
    case Topic::chase: return view::chase_view.help(width);
    case Topic::duel: return view::duel_view.help(width);
    case Topic::keys: break;
    }
    return key_help(keys, width);
}

dungeon::Position position_of(const Traits& about) {
    return about.position == nullptr ? dungeon::Position{} : *about.position;
}

class HelpScreen final : public Screen {
public:
    HelpScreen(const Context& context, Topic topic, const Traits& about)
        : Screen(context), topic_(topic), position_(position_of(about)) {}

    Next on_input(Input input) override {
        const auto direction = direction_of(input.command == Command::accept ? Command::east : input.command);
        if (!direction)
            return input.command == Command::cancel || input.command == Command::help ||
                           input.command == Command::gauntlet
                       ? close()
                       : pass();
        const Point way = offset(*direction);
        const auto frame = view::Frame::within(context().size);
        topic_ = cycled(topic_, way.x);
        scroll_ = way.x != 0 ? 0 : std::clamp(scroll_ + way.y * page_rows(frame) / 2, 0, last_scroll(frame));
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        constexpr auto names = names_of(Topic{});
        view::draw_scrolled_page(
            grid, view::tab_line({names.begin(), names.end()}, static_cast<int>(topic_), frame.size.width),
            page_on(topic_, position_, keys(), frame.size.width), std::min(scroll_, last_scroll(frame)),
            {.keys = {{"left/right", "page"}, {"up/down", "scroll"}, keys().hint(Command::cancel, "close")}});
    }

private:
    int last_scroll(const view::Frame& frame) const {
        return std::max(length(page_on(topic_, position_, keys(), frame.size.width)) - page_rows(frame), 0);
    }

    Topic topic_;
    dungeon::Position position_;
    int scroll_ = 0;
};

} // namespace

ScreenPtr help_screen(const Context& context, Topic topic, const Traits& about) {
    return std::make_unique<HelpScreen>(context, topic, about);
}

std::string short_help(const Keymap& keys, Topic topic) {
    const auto key = [&](Command command) { return keys.key(command); };
    const std::string ways = concat(key(Command::north), " north, ", key(Command::west), " west, ",
                                    key(Command::south), " south, ", key(Command::east), " east");
    std::string text = concat("Enter chooses, and ", key(Command::menu), " goes to the menu.\n");
    if (topic == Topic::chase)
        text = concat("Plan up to three steps, then Enter: ", ways,
                      ".\nOutlast the hunters, who charge at where you stood. Stop on gold to take it.\n");
    else if (topic != Topic::keys && topic != Topic::puzzles)
        text = concat("Move, or attack what is there: ", ways, ". ", keys.slot_range(dungeon::max_slots),
                      " cast.\n\"Exit 5 steps by north\" starts north. Reach it on six levels.\n",
                      key(Command::look), " tells everything; ", key(Command::board),
                      " says a row, and again the next.\n");
    return concat(text, key(Command::quit), " saves and quits. ", key(Command::help),
                  " again gives all the help.\n");
}

std::string help_text(const Keymap& keys, Topic topic, const Traits& about) {
    constexpr int unwrapped = 1000;
    std::vector<Topic> topics{topic == Topic::gauntlet ? topic : Topic::keys};
    const dungeon::Position position = position_of(about);
    if (topic != topics.front())
        topics.push_back(topic);
    if (topic == Topic::dungeon) {
        view::extend(topics, {Topic::monsters, Topic::spells});
        if (position.rules.set->has_twists())
            topics.push_back(Topic::gauntlet);
        if (about.is_puzzle)
            topics.push_back(Topic::puzzles);
    }
    std::string text;
    for (const Topic each : topics)
        text += concat("Help: ", name(each), ".\n", view::text_of(page_on(each, position, keys, unwrapped)));
    return text;
}

} // namespace brough::ui
