#pragma once

#include "brough/duel/orders.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// What a key asks of a tank, and whose tank when two people share the keyboard.
struct TankInput {
    duel::Side side;
    duel::Orders orders;
};

std::optional<TankInput> tank_input(Input input, bool shared_keyboard);

/// For someone alone at the keyboard.
std::string fire_key(const Keymap& keys);
/// The keys that drive, for the key line.
view::KeyHints duel_hints(const Keymap& keys, bool shared_keyboard);

} // namespace brough::ui
