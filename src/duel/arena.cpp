#include "brough/duel/arena.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::duel {
namespace {

constexpr int burst_shots = 6;

void drive(Arena& arena, Side side) {
    Tank& tank = arena.tanks[side];
    tank.body.velocity = along(tank.heading, tank.gear * tank.speed);
    std::vector<Body>& solids = arena.maze.walls;
    solids.push_back(arena.tanks[other(side)].body);
    const Point before = tank.body.at;
    advance(tank.body, solids, Contact::slide);
    if (arena.rules.revised() && tank.gear != 0)
        slip_past(tank.body, before, solids);
    solids.pop_back();
}

void shoot(Arena& arena, Side side) {
    Tank& tank = arena.tanks[side];
    const GunRow& gun = row(tank.gun);
    tank.reload = std::max(tank.reload - 1, 0);
    if (arena.shots_in_flight(side) >= gun.in_flight)
        tank.trigger = 0;
    if (tank.trigger == 0 || tank.reload > 0)
        return;
    const Point aim = along(tank.heading, gun.speed);
    const int miss = arena.scatter.below(2 * gun.scatter + 1) - gun.scatter;
    // A shot starts at the tank's centre, so that it never starts on the far side of a wall.
    arena.shots.push_back(
        Shot::fired(tank.gun, side, tank.body.at, aim + Point{-aim.y * miss / 1000, aim.x * miss / 1000}));
    tank.reload = gun.reload;
    --tank.trigger;
    if (gun.ammo > 0 && --tank.ammo == 0) {
        tank.gun = Gun::normal;
        tank.trigger = 0;
    }
}

void collect(Arena& arena, Tank& tank) {
    for (PowerUp& power_up : arena.power_ups) {
        if (power_up.life == 0 || !tank.body.touches(power_up.body))
            continue;
        power_up.life = 0;
        const BoostRow& boost = row(power_up.boost);
        tank.speed = std::min(tank.speed + boost.speed, top_speed);
        if (boost.gun) {
            tank.gun = *boost.gun;
            tank.ammo = row(tank.gun).ammo;
            tank.trigger = 0;
        }
    }
}

void fly_shots(Arena& arena) {
    std::vector<Shot> bursts;
    for (Shot& shot : arena.shots) {
        shot.fly(arena.maze.walls);
        for (const Side side : sides) {
            Tank& tank = arena.tanks[side];
            if (shot.spent() || !tank.body.alive() || !shot.can_hit(side) || !shot.body.touches(tank.body))
                continue;
            tank.body.hurt(row(shot.gun).damage);
            tank.hit_flash = seconds(1) / 8;
            if (shot.debris)
                tank.fate = Fate::burst;
            else
                tank.fate = shot.owner == side ? Fate::own_shot : Fate::shot;
            shot.body.hp = shot.body.unstoppable ? shot.body.hp : 0;
            for (int piece = 0; piece < burst_shots && !tank.body.alive(); ++piece)
                bursts.push_back(Shot::fired(Gun::normal, side, tank.body.at,
                                             polar(piece * full_turn / burst_shots, row(Gun::normal).speed)));
        }
    }
    for (Shot& piece : bursts)
        piece.debris = true;
    arena.shots.insert(arena.shots.end(), bursts.begin(), bursts.end());
    std::erase_if(arena.shots, [](const Shot& shot) { return shot.spent(); });
    std::erase_if(arena.maze.walls, [](const Body& wall) { return !wall.alive(); });
}

void schedule_power_up(Arena& arena) {
    arena.power_up_in = 1 + arena.spawns.below(seconds(20));
}

void age_power_ups(Arena& arena) {
    for (PowerUp& power_up : arena.power_ups)
        --power_up.life;
    std::erase_if(arena.power_ups, [](const PowerUp& power_up) { return power_up.life <= 0; });
    if (--arena.power_up_in > 0)
        return;
    const Point at = middle_of(arena.maze.nth_cell(arena.spawns.below(arena.maze.cells())));
    const auto boost = static_cast<Boost>(arena.spawns.below(length(boost_table)));
    arena.power_ups.push_back({.body = {.at = at, .half = {cell / 6, cell / 6}}, .boost = boost});
    schedule_power_up(arena);
}

void overheat(Arena& arena) {
    ++arena.age;
    if (arena.age <= overheating || arena.age % seconds(1) != 0 || !arena.rules.revised())
        return;
    // The heat stops once a tank has died, so that it cannot kill the winner too.
    if (std::ranges::all_of(arena.tanks, [](const Tank& tank) { return tank.body.alive(); })) {
        for (Tank& tank : arena.tanks) {
            tank.body.hurt(1);
            tank.fate = Fate::heat;
        }
    }
}

/// Returns the ticks until a shot on this heading comes back to a tank that stands still.
int time_to_return(const Arena& arena, Side side, int heading) {
    std::vector<Body> walls = arena.maze.walls;
    const Body& tank = arena.tanks[side].body;
    Shot shot = Shot::fired(Gun::normal, side, tank.at, along(heading, row(Gun::normal).speed));
    while (!shot.spent() && !(shot.can_hit(side) && shot.body.touches(tank)))
        shot.fly(walls);
    return shot.spent() ? shot_life : shot_life - shot.life;
}

/// Returns a heading near the tank's own from which its shots take longest to come back.
int safe_heading(const Arena& arena, Side side) {
    const int square = arena.tanks[side].heading;
    constexpr std::array turns{1, -1, 3, -3, 2, -2, 5, -5, 7, -7, 6, -6};
    const auto safety = [&](int turn) { return time_to_return(arena, side, turned(square, turn)); };
    return turned(square, *std::ranges::max_element(turns, {}, safety));
}

void add_body(Hash& hash, const Body& body) {
    hash.add(body.at, body.velocity, body.hp);
}

} // namespace

Shot Shot::fired(Gun gun, Side owner, Point from, Point velocity) {
    return {.body = {.at = from,
                     .half = {cell / 24, cell / 24},
                     .velocity = velocity,

                     .unstoppable = row(gun).unstoppable},
            .gun = gun,
            .owner = owner};
}

void Shot::fly(std::span<Body> walls) {
    bounces += advance(body, walls, Contact::reflect, row(gun).damage);
    --life;
}

Arena Arena::deal(Size size, Seed seed, Rules rules) {
    Random layout{seed};
    Arena arena;
    arena.rules = rules;
    arena.maze = generate_maze(size, layout);
    arena.spawns = Random{layout.next()};
    arena.scatter = Random{layout.next()};
    const Point first = arena.maze.nth_cell(layout.below(arena.maze.cells()));
    Point second = first;
    // The tanks start far apart, so that neither is shot before its player has found it on the screen.
    while (manhattan(first, second) < std::max(size.width / 2, 2))
        second = arena.maze.nth_cell(layout.below(arena.maze.cells()));
    for (const Side side : sides) {
        const Point start = side == 0 ? first : second;
        const auto* way_out =
            std::ranges::find_if(directions, [&](Direction way) { return arena.maze.is_open(start, way); });
        arena.tanks[side].body.at = middle_of(start);
        arena.tanks[side].heading = (static_cast<int>(*way_out) + 3) % 4 * (headings / 4);
        if (rules.revised())
            arena.tanks[side].heading = safe_heading(arena, side);
    }
    schedule_power_up(arena);
    return arena;
}

void Arena::steer(Side side, Orders orders) {
    Tank& tank = tanks[side];
    tank.gear = sign(tank.gear + orders.throttle);
    tank.heading = turned(tank.heading, orders.steer);
    // A press just before the gun is ready is kept. An earlier one is dropped, or the shot would be a
    // surprise.
    if (orders.fire && tank.reload <= seconds(1) / 4)
        tank.trigger = row(tank.gun).burst;
}

void Arena::tick() {
    for (const Side side : sides) {
        Tank& tank = tanks[side];
        tank.hit_flash = std::max(tank.hit_flash - 1, 0);
        if (tank.body.alive()) {
            drive(*this, side);
            collect(*this, tank);
            shoot(*this, side);
        }
    }
    fly_shots(*this);
    age_power_ups(*this);
    overheat(*this);
}

int Arena::shots_in_flight(Side side) const {
    return static_cast<int>(std::ranges::count(shots, side, &Shot::owner));
}

std::uint64_t Arena::hash() const {
    Hash hash;
    hash.add(power_up_in, spawns.state(), scatter.state());
    for (const Body& wall : maze.walls)
        hash.add(wall.at, wall.hp);
    for (const Tank& tank : tanks) {
        add_body(hash, tank.body);
        hash.add(tank.heading, tank.gear, tank.speed, tank.gun, tank.ammo, tank.reload, tank.trigger);
    }
    for (const Shot& shot : shots) {
        add_body(hash, shot.body);
        hash.add(shot.gun, shot.owner, shot.life, shot.bounces);
    }
    for (const PowerUp& power_up : power_ups)
        hash.add(power_up.body.at, power_up.boost, power_up.life);
    return hash.value();
}

} // namespace brough::duel
