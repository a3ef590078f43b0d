#pragma once

#include "brough/duel/units.hpp"

#include <algorithm>
#include <span>

namespace brough::duel {

/// An axis-aligned box in the arena. Tanks, shots, power-ups and walls each have one.
struct Body {
    Point at;   ///< The centre of the box.
    Point half; ///< Half of the box's width and height.
    Point velocity{};
    int hp = 1;

    bool destructible = false;
    bool unstoppable = false;

    bool alive() const { return hp > 0; }
    bool touches(const Body& other) const {
        return magnitude(at.x - other.at.x) < half.x + other.half.x &&
               magnitude(at.y - other.at.y) < half.y + other.half.y;
    }
    void hurt(int damage) { hp -= destructible ? std::min(damage, hp) : 0; }
};

inline constexpr int wall_thickness = cell / 8;

/// What a moving body does on meeting something solid.
enum class Contact : std::uint8_t { slide, reflect };

/// Moves a body by one tick of its velocity, in steps too short to cross a wall. Any solid that it meets
/// takes `damage`. Returns the number of steps on which it was pushed back.
int advance(Body& mover, std::span<Body> solids, Contact contact, int damage = 0);

/// If the end of a wall stopped a move from `before`, this nudges the body sideways toward the way round.
void slip_past(Body& mover, Point before, std::span<const Body> solids);

} // namespace brough::duel
