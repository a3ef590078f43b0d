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
    west, // in the order of Direction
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
    // These keep their keys.
    accept,
    cancel,
    back,
    none,
};

struct CommandRow {
    std::string_view name; ///< In the settings file.
    std::string_view keys; ///< By default.
    std::string_view meaning;
    bool yields = false; ///< Its keys are newer than settings that may already use them.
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
/// From 0.
std::optional<int> slot_of(Command command);
Command slot_command(int slot);

class Keymap {
public:
    Keymap();

    /// Replaces a command's keys. Throws UsageError unless there are some, and all can be bound.
    void bind(Command command, std::u32string_view keys);
    /// The same, and the other commands give those keys up. One that is left with none gets back
    /// those of its usual keys that are free.
    void take(Command command, std::u32string_view keys);

    Command command_for(Key key) const;
    const std::u32string& keys(Command command) const { return keys_[static_cast<std::size_t>(command)]; }
    /// All of them, with spaces between.
    std::string listed(Command command) const;
    /// The first of a command's keys that the screen can show, or else a name such as `Esc` or `U+0432`.
    /// For a slot it is then the slot's number.
    std::string key(Command command) const;
    view::KeyHint hint(Command command, std::string_view label) const {
        return {key(command), std::string{label}};
    }
    /// One key for each direction, as in `wasd`; empty if the screen cannot show them.
    std::string walking_keys() const;
    /// The same, after the arrows.
    std::string moving_keys() const;
    /// One key for each of the nine slots.
    std::string slot_keys() const;
    /// The same for the first few, as `1-3` where that is true.
    std::string slot_range(int count) const;

    friend bool operator==(const Keymap&, const Keymap&) = default;

private:
    std::array<std::u32string, bindable_commands.size()> keys_;
};

} // namespace brough::ui
