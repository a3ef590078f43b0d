#pragma once

#include "brough/core/text.hpp"
#include "brough/ui/shell/key.hpp"
#include "brough/view/kit/frame.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace brough::ui {

/// What a key asks for. One map serves every screen, so a key means the same thing everywhere.
enum class Command : std::uint8_t {
    north,
    east,
    south,
    west, // These are in the order of Direction.
    slot1,
    slot2,
    slot3,
    slot4,
    slot5,
    slot6,
    slot7,
    slot8,
    slot9,
    look,
    board,
    hint,
    give_up,
    help,
    options,
    menu,
    quit,
    resume,
    new_run,
    retry,
    review,
    replay,
    pause,
    slower,
    faster,
    fire_two,
    gauntlet,
    analyse,
    puzzle,
    messages,
    seed,
    race,
    // The commands from here on cannot be bound to other keys.
    accept,
    cancel,
    back,
    more,
    click,
    text, ///< Any character, typed or pasted, on a screen that takes text.
    none,
};

struct CommandRow {
    std::string_view name; ///< The command's name in the settings file.
    std::string_view keys; ///< The default keys.
    std::string_view meaning;
};

inline constexpr auto bindable_commands = [] {
    std::array<Command, static_cast<std::size_t>(Command::accept)> commands{};
    for (std::size_t index = 0; index < commands.size(); ++index)
        commands[index] = static_cast<Command>(index);
    return commands;
}();

std::optional<Command> command_named(std::string_view name);
const CommandRow& row(Command command);

std::optional<Direction> direction_of(Command command);
/// Returns one step in the direction of a command, which must have one.
Point way_of(Command command);
/// Returns the slot that a command selects, counted from 0.
std::optional<int> slot_of(Command command);
Command slot_command(int slot);

class Keymap {
public:
    Keymap();

    /// Replaces a command's keys. Throws UsageError unless there are some, and all can be bound.
    void bind(Command command, std::u32string_view keys);
    /// Binds keys and takes them away from other commands. A command that is left with no key gets back those
    /// of its default keys that are free.
    void take(Command command, std::u32string_view keys);

    Command command_for(Key key) const;
    const std::u32string& keys(Command command) const { return keys_[static_cast<std::size_t>(command)]; }
    /// Returns the names of all of a command's keys, separated by spaces.
    std::string listed(Command command) const;
    /// Returns the first of a command's keys that the screen can show. Failing that, it returns a name such
    /// as `Esc` or `U+0432`, or a slot's number.
    std::string key(Command command) const;
    /// Returns one key for each direction, as in `wasd`. It is empty if the screen cannot show them.
    std::string walking_keys() const;
    /// Returns the walking keys after the word "arrows".
    std::string moving_keys() const;
    /// Returns one key for each of the nine slots.
    std::string slot_keys() const;
    /// Returns the keys of the first `count` slots, shortened to a range such as `1-3` where possible.
    std::string slot_range(int count) const;

    friend bool operator==(const Keymap&, const Keymap&) = default;

private:
    std::array<std::u32string, bindable_commands.size()> keys_;
};

} // namespace brough::ui
