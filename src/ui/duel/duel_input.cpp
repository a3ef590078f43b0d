#include "brough/ui/duel/duel_input.hpp"

#include "brough/core/text.hpp"

namespace brough::ui {
namespace {

using namespace std::chrono_literals;
using Control = Gesture::Control;

/// A held key turns a tank by one heading in this many ticks, which is slow enough to stop on the one wanted.
constexpr int ticks_to_a_turn = 4;
constexpr int ticks_to_first_turn = 7;
/// A tank obeys one tap a tick. More than a few waiting would feel like lag.
constexpr std::size_t longest_queue = 8;

constexpr std::string_view control_letters = "frblx";
constexpr std::string_view kind_letters = "!+-";

duel::Orders orders_of(Control control) {
    if (control == Control::fire)
        return {.fire = true};
    const Point way = offset(static_cast<Direction>(control));
    return {.throttle = -way.y, .steer = way.x};
}

} // namespace

std::string to_text(Gesture gesture) {
    return concat(kind_letters[static_cast<std::size_t>(gesture.kind)],
                  control_letters[static_cast<std::size_t>(gesture.control)]);
}

std::optional<Gesture> parse_gesture(std::string_view text) {
    if (text.size() != 2 || kind_letters.find(text[0]) == std::string_view::npos ||
        control_letters.find(text[1]) == std::string_view::npos)
        return std::nullopt;
    return Gesture{static_cast<Control>(control_letters.find(text[1])),
                   static_cast<Gesture::Kind>(kind_letters.find(text[0]))};
}

std::optional<Gesture> GestureReader::read(Input input, const Context& context) {
    Gesture gesture{Control::fire, context.reports_holds ? Gesture::Kind::down : Gesture::Kind::tap};
    if (input.key.motion == Key::Motion::release)
        gesture.kind = Gesture::Kind::up;
    // A release uses the command of its press, because Shift may have changed the key's meaning in between.
    if (const char32_t key = input.key.unshifted;
        key != 0 && gesture.kind == Gesture::Kind::down && pressed_.size() < 100)
        pressed_[key] = input.command;
    else if (const auto press = pressed_.extract(key))
        input.command = press.mapped();
    if (const auto direction = direction_of(input.command))
        gesture.control = static_cast<Control>(*direction);
    else if (input.command != Command::slot1 && input.command != Command::fire_two &&
             (input.command != Command::accept || shared_keyboard_))
        return std::nullopt;
    gesture.side = shared_keyboard_ && (input.key.is_arrow() || input.command == Command::fire_two) ? 1 : 0;
    constexpr Duration turn_time = ticks_to_a_turn * Duration{1s} / duel::ticks_per_second - 10ms;
    if (gesture.kind == Gesture::Kind::tap && input.held && orders_of(gesture.control).steer != 0 &&
        context.now - counted_at_ < turn_time)
        return std::nullopt;
    counted_at_ = context.now;
    return gesture;
}

std::vector<Gesture> GestureReader::read_release(Input input, const Context& context) {
    std::vector<Gesture> released;
    if (input.key.kind == Key::Kind::focus_lost) {
        for (duel::Side side = 0; side < (shared_keyboard_ ? 2U : 1U); ++side)
            for (std::size_t control = 0; control < control_letters.size(); ++control)
                released.push_back({static_cast<Control>(control), Gesture::Kind::up, side});
    } else if (const auto gesture = read(input, context)) {
        released.push_back(*gesture);
    }
    return released;
}

bool brakes(Gesture gesture, const duel::Tank& tank) {
    return gesture.kind == Gesture::Kind::tap && orders_of(gesture.control).throttle * tank.gear < 0;
}

void Controls::take(Gesture gesture) {
    const duel::Orders orders = orders_of(gesture.control);
    by_holding_ = gesture.kind != Gesture::Kind::tap;
    held_[static_cast<std::size_t>(gesture.control)] = gesture.kind == Gesture::Kind::down;
    if (gesture.kind != Gesture::Kind::up && taps_.size() < longest_queue) // Even the briefest press counts.
        taps_.push_back(orders);
    if (gesture.kind == Gesture::Kind::down && orders.steer != 0)
        next_turn_in_ = ticks_to_first_turn;
}

duel::Orders Controls::orders_for(const duel::Tank& tank) {
    duel::Orders orders;
    if (!taps_.empty()) {
        orders = taps_.front();
        taps_.pop_front();
    }
    if (!by_holding_)
        return orders;
    if (orders.throttle == 0)
        orders.throttle = sign(held(Control::forward) - held(Control::back) - tank.gear);
    if (--next_turn_in_ <= 0 && orders.steer == 0) {
        orders.steer = held(Control::right) - held(Control::left);
        next_turn_in_ = ticks_to_a_turn;
    }
    orders.fire = orders.fire || (held(Control::fire) > 0 && tank.reload <= 1);
    return orders;
}

std::string fire_key(const Keymap& keys) {
    return keys.command_for({.character = ' '}) == Command::accept ? "Space" : "Enter";
}

void bind_driving(KeyTable& table, const Context& context, bool shared_keyboard,
                  const Reaction<Input>& drive) {
    const Keymap& keys = context.settings.keys;
    const bool narrow = context.size.width < 60;
    if (shared_keyboard) {
        table
            .add({Command::north, Command::east, Command::south, Command::west, Command::slot1},
                 narrow ? "[1]" : "tank [1]", drive)
            .named(keys.walking_keys() + ' ' + keys.key(Command::slot1));
        table.add(Command::fire_two, narrow ? "(2)" : "tank (2)", drive)
            .named("arrows " + keys.key(Command::fire_two));
    } else {
        table.add(arrows, "drive", drive).named(narrow ? "arrows" : keys.moving_keys());
        table.add({Command::accept, Command::slot1, Command::fire_two}, "fire", drive).named(fire_key(keys));
    }
}

} // namespace brough::ui
