#pragma once

#include "brough/duel/guns.hpp"
#include "brough/duel/maze.hpp"
#include "brough/duel/orders.hpp"

#include <vector>

namespace brough::duel {

/// Raised by any change to any outcome of any seed. The older versions stay playable.
inline constexpr int newest_rules = 2;

/// Which rules an arena is played under.
struct Rules {
    int version = newest_rules;

    /// Tanks start at a safe angle, slide round wall ends and overheat, and a match can be forfeited.
    bool revised() const { return version >= 2; }

    friend bool operator==(Rules, Rules) = default;
};

inline constexpr int tank_health = 10;
inline constexpr int tank_speed = tenths_of_a_cell_a_second(12);
inline constexpr int top_speed = tenths_of_a_cell_a_second(21);
inline constexpr int shot_life = seconds(15);
inline constexpr int most_bounces = 10;
inline constexpr int power_up_life = seconds(20);

/// After this long a round burns a hit point a second from each tank.
inline constexpr int overheating = seconds(60);

/// What took a tank's last hit point.
enum class Fate : std::uint8_t { shot, own_shot, burst, heat };

struct Tank {
    Body body{
        .at = {}, .half = {cell / 5, cell / 5}, .hp = tank_health, .movable = true, .destructible = true};
    int heading = 0;
    int gear = 0; ///< 1 forward, 0 stopped, -1 reverse. It stays until shifted.
    int speed = tank_speed;
    Gun gun = Gun::normal;
    int ammo = 0;
    int reload = 0;    ///< Ticks until it can fire.
    int trigger = 0;   ///< Shots asked for and not yet fired.
    int hit_flash = 0; ///< Ticks left.
    Fate fate{};       ///< Once it is dead.
};

struct Shot {
    Body body;
    Gun gun = Gun::normal;
    Side owner = 0;
    int life = shot_life;
    int bounces = 0;
    bool debris = false; ///< Of a tank that has burst.

    static Shot fired(Gun gun, Side owner, Point from, Point velocity);
    /// Flies for a tick, wearing down the walls that it meets.
    void fly(std::span<Body> walls);
    bool spent() const { return life <= 0 || bounces >= most_bounces || !body.alive(); }
    bool can_hit(Side side) const { return side != owner || bounces > 0; }
};

struct PowerUp {
    Body body;
    Boost boost = Boost::speed;
    int life = power_up_life;
};

/// One round's maze and everything in it.
struct Arena {
    Rules rules{};
    Maze maze;
    std::array<Tank, 2> tanks;
    std::vector<Shot> shots;
    std::vector<PowerUp> power_ups;
    int power_up_in = 0; ///< Ticks.
    int age = 0;         ///< Likewise.
    Random spawns;
    Random scatter;

    /// A new maze with the tanks in different cells.
    static Arena deal(Size size, Seed seed, Rules rules = {});

    void steer(Side side, Orders orders);
    /// Moves everything on by a tick.
    void tick();

    int shots_in_flight(Side side) const;
    std::uint64_t hash() const;
};

} // namespace brough::duel
