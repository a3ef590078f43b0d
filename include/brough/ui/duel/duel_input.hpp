// Turns keys into a tank's orders.
#pragma once

#include "brough/duel/game.hpp"
#include "brough/ui/shell/screen.hpp"

#include <deque>
#include <map>
#include <vector>

namespace brough::ui {

/// What a key does to a tank's controls.
struct Gesture {
    // The first four are in the order of Direction.
    enum class Control : std::uint8_t { forward, right, back, left, fire };
    enum class Kind : std::uint8_t { tap, down, up };

    Control control;
    Kind kind;
    duel::Side side = 0; ///< The tank that it is for, when two people share the keyboard.
};

/// Encodes a gesture for sending from one visitor to another.
std::string to_text(Gesture gesture);
std::optional<Gesture> parse_gesture(std::string_view text);

/// Reads keys as gestures. Where a terminal only repeats a held key, it thins out those that steer.
class GestureReader {
public:
    explicit GestureReader(bool shared_keyboard) : shared_keyboard_(shared_keyboard) {}

    /// Returns nothing for a key that does not drive, and for a repeat that comes too soon.
    std::optional<Gesture> read(Input input, const Context& context);
    /// Returns the controls that a release lets go. A loss of focus lets go of them all.
    std::vector<Gesture> read_release(Input input, const Context& context);

private:
    bool shared_keyboard_;
    std::map<char32_t, Command> pressed_;
    Time counted_at_; ///< The time of the last gesture that was passed on.
};

/// True for a tap that stops a tank. Holding that key must not go on to shift it the other way.
bool brakes(Gesture gesture, const duel::Tank& tank);

/// Turns one driver's gestures into orders for each tick. A tap latches, and a held key acts until it is
/// released.
class Controls {
public:
    void take(Gesture gesture);
    /// Releases every key. A pause needs this, because a key released behind another screen is never
    /// reported.
    void let_go() { held_ = {}; }
    duel::Orders orders_for(const duel::Tank& tank);

private:
    int held(Gesture::Control control) const { return held_[static_cast<std::size_t>(control)] ? 1 : 0; }

    std::deque<duel::Orders> taps_;
    std::array<bool, 5> held_{};
    bool by_holding_ = false;
    int next_turn_in_ = 0; ///< The ticks until a held key turns the tank again.
};

/// Names the key that fires, for someone alone at the keyboard.
std::string fire_key(const Keymap& keys);

/// Adds the rows for the keys that drive and fire.
void bind_driving(KeyTable& table, const Context& context, bool shared_keyboard,
                  const Reaction<Input>& drive);

} // namespace brough::ui
