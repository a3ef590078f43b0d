#include "brough/ui/shell/keymap.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

constexpr std::array<CommandRow, static_cast<std::size_t>(Command::accept)> command_rows{{
    {"north", "wk", "north or up"},
    {"east", "dl", "east or right"},
    {"south", "sj", "south or down"},
    {"west", "ah", "west or left"},
    {"slot1", "1", "first spell or choice"},
    {"slot2", "2", "second spell or choice"},
    {"slot3", "3", "third spell or choice"},
    {"slot4", "4", "fourth spell or choice"},
    {"slot5", "5", "fifth spell or choice"},
    {"slot6", "6", "sixth spell or choice"},
    {"slot7", "7", "seventh spell or choice"},
    {"slot8", "8", "eighth spell or choice"},
    {"slot9", "9", "ninth spell or choice"},
    {"look", "x", "look at a tile, or preview a spell"},
    {"board", "b", "say a row of the board, with --plain"},
    {"hint", "t", "a hint; after a run, watch the rival"},
    {"give-up", "g", "give the run up"},
    {"help", "?", "help"},
    {"options", "o", "options: theme, keys and more"},
    {"menu", "m", "save and go to the menu"},
    {"quit", "q", "save and quit"},
    {"continue", "c", "continue an unfinished run"},
    {"new-run", "n", "start a new run"},
    {"retry", "r", "retry the same seed or lesson"},
    {"review", "v", "review a run that is over"},
    {"replay", "i", "replay a run that is over"},
    {"pause", "p", "pause a duel or a replay"},
    {"slower", "<,", "slow a replay down"},
    {"faster", ">.", "speed a replay up"},
    {"fire-two", "-", "fire the second tank"},
    {"gauntlet", "u", "the gauntlet, or its omens and boons"},
    {"analyse", "e", "explore a turn of a review or a replay"},
    {"puzzle", "z", "puzzles; after a death, its own"},
    {"messages", "y", "all of a run's messages"},
    {"seed", "#", "type a seed, on a menu"},
    {"race", "f", "race a run on a board; after a run, its code"},
}};

bool is_shown(char32_t key) {
    return key > ' ' && key <= '~';
}

std::string name_of(char32_t key) {
    if (key == ' ')
        return "Space";
    return is_shown(key) ? to_utf8(key) : "U+" + hex(key, key > 0xffff ? 5 : 4);
}

} // namespace

const CommandRow& row(Command command) {
    return command_rows[static_cast<std::size_t>(command)];
}

std::optional<Command> command_named(std::string_view name) {
    const auto* found = std::ranges::find(command_rows, name, &CommandRow::name);
    return found == command_rows.end() ? std::nullopt
                                       : std::optional{static_cast<Command>(found - command_rows.begin())};
}

std::optional<Direction> direction_of(Command command) {
    return command <= Command::west ? std::optional{static_cast<Direction>(command)} : std::nullopt;
}

Point way_of(Command command) {
    return offset(direction_of(command).value());
}

std::optional<int> slot_of(Command command) {
    if (command < Command::slot1 || command > Command::slot9)
        return std::nullopt;
    return static_cast<int>(command) - static_cast<int>(Command::slot1);
}

Command slot_command(int slot) {
    return static_cast<Command>(static_cast<int>(Command::slot1) + slot);
}

Keymap::Keymap() {
    for (std::size_t index = 0; index < keys_.size(); ++index)
        keys_[index] = characters_of(command_rows[index].keys);
}

void Keymap::bind(Command command, std::u32string_view keys) {
    if (keys.empty())
        throw UsageError("it needs a key");
    std::u32string distinct;
    for (const char32_t key : keys) {
        if (is_control(key) || key == replacement_character)
            throw UsageError(name_of(key), " cannot be bound");
        if (distinct.find(lower(key)) == std::u32string::npos)
            distinct += lower(key);
    }
    keys_[static_cast<std::size_t>(command)] = distinct;
}

void Keymap::take(Command command, std::u32string_view keys) {
    bind(command, keys);
    for (const Command other : bindable_commands) {
        std::u32string& rest = keys_[static_cast<std::size_t>(other)];
        const auto is_taken = [&](char32_t key) {
            return this->keys(command).find(key) != std::u32string::npos;
        };
        if (other == command || std::erase_if(rest, is_taken) == 0 || !rest.empty())
            continue;
        for (const char32_t usual : characters_of(row(other).keys))
            if (command_for({.character = usual}) == Command::none)
                rest += usual;
    }
}

Command Keymap::command_for(Key key) const {
    if (key.is_arrow())
        return static_cast<Command>(key.kind);
    switch (key.kind) {
    case Key::Kind::enter: return Command::accept;
    case Key::Kind::escape: return Command::cancel;
    case Key::Kind::backspace: return Command::back;
    case Key::Kind::tab: return Command::more;
    case Key::Kind::click: return Command::click;
    case Key::Kind::character: break;
    default: return Command::none;
    }
    const auto* bound = std::ranges::find_if(keys_, [&](const std::u32string& keys) {
        return keys.find(lower(key.character)) != std::u32string::npos;
    });
    if (bound != keys_.end())
        return static_cast<Command>(bound - keys_.begin());
    if (key.latin != 0)
        return command_for({.character = key.latin});
    return key.character == ' ' ? Command::accept : Command::none;
}

std::string Keymap::listed(Command command) const {
    std::vector<std::string> names;
    for (const char32_t each : keys(command))
        names.push_back(name_of(each));
    return names.empty() ? "none" : join(names, " ");
}

std::string Keymap::key(Command command) const {
    switch (command) {
    case Command::accept: return "Enter";
    case Command::cancel: return "Esc";
    case Command::back: return "Backspace";
    case Command::more: return "Tab";
    case Command::click: return "click";
    case Command::text: return "letters";
    case Command::none: return "";
    default: break;
    }
    const std::u32string& all = keys(command);
    const auto shown = std::ranges::find_if(all, is_shown);
    if (shown != all.end())
        return name_of(*shown);
    if (const auto slot = slot_of(command)) // Keyboards with accents on the digit row print digits there too.
        return concat(*slot + 1);
    return all.empty() ? "" : name_of(all.front());
}

std::string Keymap::walking_keys() const {
    const std::string all =
        concat(key(Command::north), key(Command::west), key(Command::south), key(Command::east));
    return all.size() == directions.size() ? all : "";
}

std::string Keymap::moving_keys() const {
    return walking_keys().empty() ? "arrows" : "arrows/" + walking_keys();
}

std::string Keymap::slot_keys() const {
    std::string all;
    for (int slot = 0; slot_of(slot_command(slot)); ++slot)
        all += key(slot_command(slot));
    return all;
}

std::string Keymap::slot_range(int count) const {
    const std::string used = slot_keys().substr(0, static_cast<std::size_t>(count));
    return count > 1 && std::string_view{"123456789"}.starts_with(used) ? concat("1-", count) : used;
}

} // namespace brough::ui
