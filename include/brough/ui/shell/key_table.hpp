#pragma once

#include "brough/ui/shell/next.hpp"

#include <initializer_list>

namespace brough::ui {

/// The commands that share a row of a key table. The key line shows `name`, or else the first one's key.
struct Commands {
    constexpr Commands(Command command) : Commands({command}, "") {}
    constexpr Commands(std::initializer_list<Command> commands, std::string_view shown_as = "")
        : first(*commands.begin()), name(shown_as) {
        for (const Command command : commands)
            add(command);
    }

    constexpr void add(Command command) { bits |= std::uint64_t{1} << static_cast<unsigned>(command); }
    constexpr bool has(Command command) const { return (bits >> static_cast<unsigned>(command) & 1U) != 0; }

    Command first;
    std::string_view name;
    std::uint64_t bits = 0;
};

inline constexpr Commands arrows{{Command::north, Command::east, Command::south, Command::west}, "arrows"};
inline constexpr Commands left_right{{Command::west, Command::east}, "left/right"};
inline constexpr Commands up_down{{Command::north, Command::south}, "up/down"};
inline constexpr Commands slower_faster{Command::slower, Command::faster};
/// Returns the commands of the first `count` slots, or of all nine.
Commands slots(int count = 9);

/// One row of a key table.
class Binding {
public:
    Binding(Commands commands, std::string label, Reaction<Input> action)
        : commands_(commands), label_(std::move(label)), action_(std::move(action)) {}

    /// Leaves the row out unless it applies now.
    Binding& when(bool applies) { return at_most(applies ? Place::key_line : Place::off); }
    /// Lists the row in the help, and not on the key line.
    Binding& in_help(bool is_minor = true) { return at_most(is_minor ? Place::help : Place::key_line); }
    /// Lists the row nowhere, because all that its action can do just now is to say why it does nothing.
    Binding& refused(bool is_refused = true) {
        return at_most(is_refused ? Place::nowhere : Place::key_line);
    }
    /// Marks a choice that lasts, which a key cannot make if it was typed before the screen could be seen. If
    /// `unseen` names what the player missed, they are told so.
    Binding& lasting(bool lasts = true, std::string_view unseen = "");
    /// Gives the keys another name on the key line.
    Binding& named(std::string name);

private:
    friend class KeyTable;
    enum class Place : std::uint8_t { off, nowhere, help, key_line };

    Binding& at_most(Place place);

    Commands commands_;
    std::string label_;
    Reaction<Input> action_;
    Place place_ = Place::key_line;
    std::string name_;
    bool lasts_ = false;
    std::string_view unseen_;
};

/// All that the keys do on a screen just now. Dispatch, the key line, plain mode's keys, the help and the
/// guard against blind keys all read it. Where two rows have a command, the later one counts.
class KeyTable {
public:
    explicit KeyTable(const Keymap& keys);

    Binding& add(Commands commands, std::string label, Reaction<Input> action);
    /// Puts a command that already has a row, such as one that works everywhere, on the key line here.
    Binding& show(Command command, std::string label);
    /// Returns the row of a command, which must have one.
    Binding& at(Command command);
    void remove(Command command);

    bool has(Command command) const { return find(command) != nullptr; }
    /// Does what a key's row says. The key must have a row.
    Next press(Screen& screen, const Input& input) const;

    /// Returns the rows for the key line, in order, except that the way to close comes last.
    view::KeyHints key_line() const;
    /// Returns the rows for the help, each with all of its keys.
    view::KeyHints in_full() const;

    /// If this is set, the key line has only so many rows, and Enter lists them all.
    std::optional<std::size_t> most_shown;

private:
    const Binding* find(Command command) const;
    std::string name_of(const Binding& row) const;

    const Keymap& keys_;
    std::vector<Binding> rows_;
};

} // namespace brough::ui
