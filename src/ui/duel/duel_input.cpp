#include "brough/ui/duel/duel_input.hpp"

namespace brough::ui {

std::optional<TankInput> tank_input(Input input, bool shared_keyboard) {
    const duel::Side second = shared_keyboard ? 1 : 0;
    if (const auto direction = direction_of(input.command))
        return TankInput{input.key.is_arrow() ? second : 0,
                         {.throttle = -offset(*direction).y, .steer = offset(*direction).x}};
    if (input.command == Command::slot1 || (input.command == Command::accept && !shared_keyboard))
        return TankInput{0, {.fire = true}};
    if (input.command == Command::fire_two)
        return TankInput{second, {.fire = true}};
    return std::nullopt;
}

std::string fire_key(const Keymap& keys) {
    return keys.command_for({.character = ' '}) == Command::accept ? "Space" : "Enter";
}

view::KeyHints duel_hints(const Keymap& keys, bool shared_keyboard) {
    if (shared_keyboard)
        return {{keys.walking_keys() + ' ' + keys.key(Command::slot1), "tank [1]"},
                {"arrows " + keys.key(Command::fire_two), "tank (2)"}};
    return {{keys.moving_keys(), "drive"}, {fire_key(keys), "fire"}};
}

} // namespace brough::ui
