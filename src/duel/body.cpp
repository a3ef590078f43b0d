#include "brough/duel/body.hpp"

#include <algorithm>

namespace brough::duel {
namespace {

constexpr int longest_step = wall_thickness / 3;
constexpr int push_tries = 5;

/// Returns how far two boxes overlap on each axis. It is zero or less on an axis where they are apart.
Point overlap(Point at, Point half, const Body& other) {
    return {half.x + other.half.x - magnitude(at.x - other.at.x),
            half.y + other.half.y - magnitude(at.y - other.at.y)};
}

/// Finds the solid that a body overlaps most. Resolving that first keeps the body from catching on the seam
/// between two walls in line.
Body* deepest_contact(const Body& mover, std::span<Body> solids) {
    Body* deepest = nullptr;
    int deepest_area = 0;
    for (Body& solid : solids) {
        if (!mover.touches(solid) || !solid.alive() || (mover.unstoppable && solid.destructible))
            continue;
        const Point depth = overlap(mover.at, mover.half, solid);
        const int area = std::min(depth.x, 2 * mover.half.x) * std::min(depth.y, 2 * mover.half.y);
        if (area > deepest_area) {
            deepest = &solid;
            deepest_area = area;
        }
    }
    return deepest;
}

/// Pushes a body back out through the face by which it entered from `before`.
void push_out(Body& mover, Point before, const Body& solid, Contact contact) {
    const Point depth = overlap(mover.at, mover.half, solid);
    const Point earlier = overlap(before, mover.half, solid);
    const bool sideways = (earlier.x <= 0) == (earlier.y <= 0) ? depth.x < depth.y : earlier.x <= 0;
    const auto axis = sideways ? &Point::x : &Point::y;
    const int outward = before.*axis < solid.at.*axis ? -1 : 1;
    mover.at.*axis += outward * depth.*axis;
    if (contact == Contact::reflect)
        mover.velocity.*axis = outward * magnitude(mover.velocity.*axis);
}

int take_step(Body& mover, Point step, std::span<Body> solids, Contact contact, int damage) {
    const Point before = mover.at;
    mover.at = before + step;
    if (mover.unstoppable)
        for (Body& solid : solids)
            if (mover.touches(solid))
                solid.hurt(damage);
    int pushes = 0;
    while (Body* solid = deepest_contact(mover, solids)) {
        if (pushes++ == push_tries) {
            mover.at = before;
            break;
        }
        push_out(mover, before, *solid, contact);
        solid->hurt(damage);
    }
    return pushes > 0 ? 1 : 0;
}

} // namespace

int advance(Body& mover, std::span<Body> solids, Contact contact, int damage) {

    const int steps = (kings_moves(mover.velocity, {}) + longest_step - 1) / longest_step;
    int bounces = 0;
    for (int done = 0; done < steps; ++done) {
        const auto share = [&](int whole) { return whole * (done + 1) / steps - whole * done / steps; };
        bounces +=
            take_step(mover, {share(mover.velocity.x), share(mover.velocity.y)}, solids, contact, damage);
    }
    return bounces;
}

void slip_past(Body& mover, Point before, std::span<const Body> solids) {
    const Point velocity = mover.velocity;
    const bool upright = magnitude(velocity.y) > magnitude(velocity.x);
    const auto ahead = upright ? &Point::y : &Point::x;
    const auto aside = upright ? &Point::x : &Point::y;
    const int speed = magnitude(velocity.*ahead);
    if (2 * magnitude(mover.at.*ahead - before.*ahead) >= speed)
        return;
    const auto is_clear = [&](int sideways, int forward) {
        Body moved = mover;
        moved.at.*aside += sideways;
        moved.at.*ahead += forward;
        return std::ranges::none_of(solids, [&](const Body& solid) { return moved.touches(solid); });
    };
    // The search for a gap goes sideways by up to half the body's width, plus the thickness of a wall.
    for (int distance = longest_step; distance <= mover.half.*aside + wall_thickness;
         distance += longest_step) {
        for (const int way : {1, -1}) {
            // The nudge also cancels any drift of the body in the opposite direction.
            const int step = way * std::min(distance, speed) -
                             (way * velocity.*aside < 0 ? mover.at.*aside - before.*aside : 0);
            if (is_clear(way * distance, velocity.*ahead) && is_clear(step, 0)) {
                mover.at.*aside += step;
                return;
            }
        }
    }
}

} // namespace brough::duel
