#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/dungeon/dungeon_help.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/game_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

view::Lines key_help(const Keymap& keys, const view::KeyHints& own_keys, int width) {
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
    view::extend(lines, {{}, {{"Where you are now:", view::Ink::strong}}});
    for (const view::KeyHint& hint : own_keys)
        add(hint.key, hint.label);
    return lines;
}

view::Lines page_on(Topic topic, const dungeon::Position& position, const Keymap& keys,
                    const view::KeyHints& own_keys, int width) {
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
    return key_help(keys, own_keys, width);
}

dungeon::Position position_of(const Traits& about) {
    return about.position == nullptr ? dungeon::Position{} : *about.position;
}

class HelpScreen final : public PageScreen {
public:
    HelpScreen(const Context& context, Topic topic, const Traits& about, view::KeyHints own_keys)
        : PageScreen(context), topic_(topic), position_(position_of(about)), own_keys_(std::move(own_keys)),
          seed_(about.run == nullptr ? "" : seed_label(*about.run)) {}

    void bind(KeyTable& table) override {
        table.add(left_right, "page", [this](const Input& input) { turn_page(way_of(input.command).x); });
        table.add(Command::accept, "next page", [this] { turn_page(1); }).in_help();
        PageScreen::bind(table);
        table.add({Command::cancel, Command::help, Command::gauntlet}, "close", close);
    }

private:
    void turn_page(int step) {
        topic_ = cycled(topic_, step);
        select(0);
    }

    Page page(Size room) const override {
        constexpr auto names = names_of(Topic{});
        view::Lines lines = page_on(topic_, position_, keys(), own_keys_, room.width);
        if (!seed_.empty())
            lines.insert(lines.begin(), {{concat("This run: ", seed_), view::Ink::faint}});
        return {
            .tabs = {names.begin(), names.end()}, .tab = static_cast<int>(topic_), .above = std::move(lines)};
    }

    Topic topic_;
    dungeon::Position position_;
    view::KeyHints own_keys_;
    std::string seed_;
};

} // namespace

ScreenPtr help_screen(const Context& context, Topic topic, const Traits& about, view::KeyHints own_keys) {
    return std::make_unique<HelpScreen>(context, topic, about, std::move(own_keys));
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

std::string help_text(const Keymap& keys, Topic topic, const Traits& about, const view::KeyHints& own_keys) {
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
        text += concat("Help: ", name(each), ".\n",
                       view::text_of(page_on(each, position, keys, own_keys, room_for_speech.width)));
    return text;
}

} // namespace brough::ui
