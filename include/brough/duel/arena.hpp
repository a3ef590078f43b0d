#pragma once

#include "brough/duel/guns.hpp"
#include "brough/duel/maze.hpp"
#include "brough/duel/orders.hpp"

#include <vector>

namespace brough::duel {

/// Any change to any outcome of any seed must raise this. The older versions stay playable.
inline constexpr int newest_rules = 2;

/// The version of the rules that an arena is played under.
struct Rules {
    int version = newest_rules;

    /// From version 2, tanks start at a safe angle, slide round wall ends and overheat, and a side can
    /// forfeit.
    bool revised() const { return version >= 2; }

    friend bool operator==(Rules, Rules) = default;
};

inline constexpr int tank_health = 10;
inline constexpr int tank_speed = tenths_of_a_cell_a_second(12);
inline constexpr int top_speed = tenths_of_a_cell_a_second(21);
inline constexpr int shot_life = seconds(15);
inline constexpr int most_bounces = 10;
inline constexpr int power_up_life = seconds(20);

/// After this many ticks of a round, each tank loses a hit point every second.
inline constexpr int overheating = seconds(60);

/// What took a tank's last hit point.
enum class Fate : std::uint8_t { shot, own_shot, burst, heat };

struct Tank {
    Body body{.at = {}, .half = {cell / 5, cell / 5}, .hp = tank_health, .destructible = true};
    int heading = 0;
    int gear = 0; ///< It is 1 for forward, 0 for stopped and -1 for reverse, and stays until it is shifted.
    int speed = tank_speed;
    Gun gun = Gun::normal;
    int ammo = 0;
    int reload = 0;    ///< The ticks until it can fire.
    int trigger = 0;   ///< The shots that were asked for and are not yet fired.
    int hit_flash = 0; ///< The ticks for which it still flashes after a hit.
    Fate fate{};       ///< It has a meaning only once the tank is dead.
};

struct Shot {
    Body body;
    Gun gun = Gun::normal;
    Side owner = 0;
    int life = shot_life;
    int bounces = 0;
    bool debris = false; ///< True for a shot from the burst of a dying tank.

    static Shot fired(Gun gun, Side owner, Point from, Point velocity);
    /// Moves the shot on by a tick, and damages the walls that it meets.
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
    int power_up_in = 0; ///< The ticks until the next power-up appears.
    int age = 0;         ///< The ticks since the round began.
    Random spawns;
    Random scatter;

    /// Deals a new maze, with the tanks in different cells.
    static Arena deal(Size size, Seed seed, Rules rules = {});

    void steer(Side side, Orders orders);
    /// Moves everything on by a tick.
    void tick();

    int shots_in_flight(Side side) const;
    std::uint64_t hash() const;
};

} // namespace brough::duel
