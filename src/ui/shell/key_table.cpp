#include "brough/ui/shell/key_table.hpp"

#include "brough/ui/shell/screen.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace brough::ui {

Commands slots(int count) {
    Commands commands{Command::slot1};
    for (int slot = 1; slot < count; ++slot)
        commands.add(slot_command(slot));
    return commands;
}

Binding& Binding::lasting(bool lasts, std::string_view unseen) {
    lasts_ = lasts;
    unseen_ = unseen;
    return *this;
}

Binding& Binding::named(std::string name) {
    name_ = std::move(name);
    return *this;
}

Binding& Binding::at_most(Place place) {
    place_ = std::min(place_, place);
    return *this;
}

KeyTable::KeyTable(const Keymap& keys) : keys_(keys) {
    constexpr std::size_t usual_rows = 24;
    rows_.reserve(usual_rows);
}

Binding& KeyTable::add(Commands commands, std::string label, Reaction<Input> action) {
    return rows_.emplace_back(commands, std::move(label), std::move(action));
}

Binding& KeyTable::show(Command command, std::string label) {
    return add(command, std::move(label), at(command).action_);
}

Binding& KeyTable::at(Command command) {
    if (!has(command))
        throw std::logic_error("a screen refers to a key that has no row");
    return rows_[static_cast<std::size_t>(find(command) - rows_.data())];
}

void KeyTable::remove(Command command) {
    std::erase_if(rows_, [&](const Binding& row) { return row.commands_.has(command); });
}

const Binding* KeyTable::find(Command command) const {
    const auto row = std::ranges::find_if(rows_.rbegin(), rows_.rend(), [&](const Binding& each) {
        return each.place_ != Binding::Place::off && each.commands_.has(command);
    });
    return row == rows_.rend() ? nullptr : &*row;
}

Next KeyTable::press(Screen& screen, const Input& input) const {
    const Binding& row = *find(input.command);
    if (!input.blind || !row.lasts_)
        return row.action_(input);
    if (!row.unseen_.empty())
        screen.tell(
            concat("That key came before you could see ", row.unseen_, ". Press again if you mean it."),
            view::Ink::warning);
    return stay();
}

std::string KeyTable::name_of(const Binding& row) const {
    const Commands& commands = row.commands_;
    if (!row.name_.empty())
        return row.name_;
    if (!commands.name.empty())
        return std::string{commands.name};
    if (commands.first == Command::slot1)
        return keys_.slot_range(std::popcount(commands.bits));
    if (commands.first == Command::slower)
        return concat(keys_.key(Command::slower), ' ', keys_.key(Command::faster));
    return keys_.key(commands.first);
}

view::KeyHints KeyTable::key_line() const {
    view::KeyHints hints;
    view::KeyHints last;
    for (const Binding& row : rows_)
        if (row.place_ == Binding::Place::key_line && find(row.commands_.first) == &row)
            (row.commands_.first == Command::cancel ? last : hints).push_back({name_of(row), row.label_});
    view::extend(hints, last);
    return hints;
}

view::KeyHints KeyTable::in_full() const {
    view::KeyHints hints;
    for (const Binding& row : rows_) {
        std::vector<std::string> names;
        for (std::uint64_t rest = row.commands_.bits; rest != 0; rest &= rest - 1)
            if (const auto command = static_cast<Command>(std::countr_zero(rest)); find(command) == &row)
                names.push_back(keys_.key(command));
        if (row.place_ >= Binding::Place::help && !names.empty())
            hints.push_back({join(names, " "), row.label_});
    }
    return hints;
}

} // namespace brough::ui
