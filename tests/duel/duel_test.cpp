#include "brough/core/text.hpp"
#include "brough/duel/game.hpp"
#include "support/catch.hpp"

#include <set>

using namespace brough;
using namespace brough::duel;

namespace {

/// Makes a 12x2 hall with no inner walls and no power-ups, in which tank one faces tank two from the west
/// end.
Arena hall(Gun gun = Gun::normal) {
    Arena arena = Arena::deal({12, 2}, 1);
    std::erase_if(arena.maze.walls, [](const Body& wall) { return wall.destructible; });
    arena.power_up_in = 1'000'000;
    arena.tanks[0].body.at = middle_of({0, 0});
    arena.tanks[0].heading = 0;
    arena.tanks[0].gun = gun;
    arena.tanks[0].ammo = row(gun).ammo;
    arena.tanks[1].body.at = middle_of({3, 0});
    return arena;
}

void add_wall(Arena& arena, int column) {
    arena.maze.walls.push_back({.at = {column * cell, cell / 2},
                                .half = {wall_thickness / 2, cell / 2},
                                .hp = wall_health,
                                .destructible = true});
}

void run(Arena& arena, int ticks, Orders each_tick = {}) {
    for (; ticks > 0; --ticks) {
        arena.steer(0, each_tick);
        arena.tick();
    }
}

void fire_once(Arena& arena, int ticks) {
    run(arena, 1, {.fire = true});
    run(arena, ticks);
}

/// True if a straight move between two points crosses the middle line of a wall.
bool crosses(Point from, Point to, const Body& wall) {
    const bool upright = wall.half.x < wall.half.y;
    const auto across = upright ? &Point::x : &Point::y;
    const auto lengthwise = upright ? &Point::y : &Point::x;
    const auto beside = [&](Point at) {
        return magnitude(at.*lengthwise - wall.at.*lengthwise) < wall.half.*lengthwise;
    };
    return (from.*across < wall.at.*across) != (to.*across < wall.at.*across) && beside(from) && beside(to);
}

} // namespace

TEST_CASE("every maze is connected and has loops, and the tanks start apart", "[duel]") {
    int spare_ways = 0;
    int spare_walls = 0;
    for (Seed seed = 0; seed < 600; ++seed) {
        const Size size{3 + static_cast<int>(seed % 10), 2 + static_cast<int>(seed / 10 % 6)};
        const Arena arena = Arena::deal(size, seed);
        REQUIRE(std::ranges::count(arena.maze.distances_to({0, 0}), -1) == 0);
        REQUIRE(cell_at(arena.tanks[0].body.at) != cell_at(arena.tanks[1].body.at));
        const int beyond_a_tree = (size.width - 1) * (size.height - 1);
        spare_walls += beyond_a_tree;
        spare_ways += beyond_a_tree - (length(arena.maze.walls) - 4);
    }
    CHECK(std::abs(100 * spare_ways / spare_walls - 20) <= 2);
}

TEST_CASE("in a million random ticks nothing leaves the arena or passes through a wall", "[duel][long]") {
    Random random{1};
    int faults = 0;
    int shot_moves = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        Arena arena = Arena::deal({4, 3}, seed);
        arena.tanks[0].gun = static_cast<Gun>(seed % 3);
        arena.tanks[0].ammo = row(arena.tanks[0].gun).ammo;
        arena.tanks[1].speed = top_speed;
        const auto judge = [&](Point from, const Body& body) {
            faults += Size{4 * cell, 3 * cell}.holds(body.at) ? 0 : 1;
            // Only a body that has changed cells can have crossed a wall.
            for (auto wall = arena.maze.walls.begin();
                 cell_at(from) != cell_at(body.at) && wall != arena.maze.walls.end(); ++wall)
                faults += crosses(from, body.at, *wall) ? 1 : 0;
        };
        for (int tick = 0; tick < 1000; ++tick) {
            const std::array tanks{arena.tanks[0].body.at, arena.tanks[1].body.at};
            const std::vector<Shot> shots = arena.shots;
            for (const Side side : sides) {
                arena.tanks[side].body.hp = tank_health;
                if (random.below(8) == 0)
                    arena.steer(side, {.throttle = random.below(3) - 1,
                                       .steer = random.below(3) - 1,
                                       .fire = random.below(6) == 0});
            }
            arena.tick();
            for (const Side side : sides)
                judge(tanks[side], arena.tanks[side].body);
            const bool same =
                std::ranges::equal(shots, arena.shots, [](const Shot& before, const Shot& after) {
                    return after.life == before.life - 1 && after.owner == before.owner;
                });
            for (std::size_t index = 0; index < shots.size() && same; ++index, ++shot_moves)
                judge(shots[index].body.at, arena.shots[index].body);
        }
    }
    CHECK(faults == 0);
    CHECK(shot_moves > 1'000'000);
}

TEST_CASE("nothing tunnels at any speed", "[duel]") {
    Arena arena = hall();
    add_wall(arena, 1);
    Body body = arena.tanks[0].body;
    body.half = {GENERATE(1, cell / 5), 10};
    body.velocity = {GENERATE(cell / 2, 3 * cell, 50 * cell), 0};
    advance(body, arena.maze.walls, GENERATE(Contact::slide, Contact::reflect));
    CHECK(cell_at(body.at) == Point{0, 0});
}

TEST_CASE("driving latches, at 1.2 cells a second, and a tank stops another", "[duel]") {
    Arena arena = hall();
    run(arena, 1, {.throttle = 1});
    run(arena, seconds(1) - 1);
    CHECK(arena.tanks[0].body.at.x == cell / 2 + cell * 12 / 10);
    run(arena, seconds(3));
    CHECK(arena.tanks[1].body.at.x - arena.tanks[0].body.at.x == 2 * arena.tanks[0].body.half.x);
    run(arena, 1, {.throttle = -1});
    CHECK(arena.tanks[0].gear == 0);
}

TEST_CASE("each gun has the speed, rate, limit and ammo of its row", "[duel]") {
    const auto [gun, tenths, gap, in_flight] = GENERATE(table<Gun, int, int, int>(
        {{Gun::normal, 18, 15, 5}, {Gun::machine, 24, 3, 15}, {Gun::heavy, 18, 30, 3}}));
    Arena arena = hall(gun);
    arena.tanks[1].body.at = middle_of({0, 1});
    run(arena, gap * (in_flight - 1) + 1, {.fire = true});
    REQUIRE(length(arena.shots) == in_flight);
    CHECK(arena.shots[0].body.velocity.x * ticks_per_second == cell * tenths / 10);
    CHECK(arena.shots[1].life - arena.shots[0].life == gap);
    run(arena, gap, {.fire = true});
    CHECK(std::ranges::count(arena.shots, gun, &Shot::gun) == in_flight);
    CHECK(arena.tanks[0].gun == (gun == Gun::heavy ? Gun::normal : gun));
    CHECK(arena.tanks[0].ammo == (gun == Gun::machine ? 60 : 0));
}

TEST_CASE("the machine gun fires five to a press, for 1 each, within five degrees", "[duel]") {
    Arena arena = hall(Gun::machine);
    arena.tanks[1].body.at = middle_of({2, 0});
    fire_once(arena, 13);
    std::set<int> drifts;
    for (const Shot& shot : arena.shots) {
        CHECK(1000 * magnitude(shot.body.velocity.y) <= 88 * shot.body.velocity.x);
        drifts.insert(shot.body.velocity.y);
    }
    CHECK(drifts.size() > 1);
    run(arena, seconds(1));
    CHECK(arena.tanks[1].body.hp == tank_health - 5);
}

TEST_CASE("a shot wears a wall, comes back, and can then hit its owner", "[duel]") {
    Arena arena = hall();
    add_wall(arena, 2);
    fire_once(arena, seconds(2));
    CHECK(arena.maze.walls.back().hp == wall_health - 4);
    CHECK(arena.tanks[0].body.hp == tank_health - 4);
    CHECK(arena.shots.empty());
}

TEST_CASE("a heavy shot goes through walls and tanks but not the border, and a tank bursts", "[duel]") {
    Arena arena = hall(Gun::heavy);
    add_wall(arena, 2);
    fire_once(arena, 50);
    CHECK(arena.maze.walls.size() == 4);
    CHECK_FALSE(arena.tanks[1].body.alive());
    CHECK(arena.shots_in_flight(0) == 1);
    CHECK(arena.shots_in_flight(1) == 6);
    CHECK(row(arena.shots.back().gun).damage == 4);
    run(arena, seconds(6));
    CHECK(arena.shots.front().bounces == 1);
}

TEST_CASE("a shot lasts 15 seconds or 10 bounces", "[duel]") {
    const auto [velocity, ticks] = GENERATE(table<Point, int>({{{1, 0}, seconds(15)}, {{0, cell / 4}, 70}}));
    Arena arena = hall();
    arena.shots.push_back(Shot::fired(Gun::normal, 0, middle_of({8, 0}), velocity));
    run(arena, ticks - 1);
    CHECK(arena.shots.size() == 1);
    run(arena, 10);
    CHECK(arena.shots.empty());
}

TEST_CASE("power-ups appear mid-cell, last 20 seconds, and do what their rows say", "[duel]") {
    Arena arena = hall();
    arena.power_up_in = 1;
    run(arena, 1);
    REQUIRE(arena.power_ups.size() == 1);
    CHECK(arena.power_up_in <= seconds(20));
    CHECK(arena.power_ups[0].body.at == middle_of(cell_at(arena.power_ups[0].body.at)));
    arena.power_up_in = 1'000'000;
    Arena left = arena;
    left.power_ups[0].body.at = middle_of({9, 1});
    run(left, seconds(20) - 1);
    CHECK(left.power_ups.size() == 1);
    run(left, 1);
    CHECK(left.power_ups.empty());

    const auto [boost, gun, ammo, faster] =
        GENERATE(table<Boost, Gun, int, bool>({{Boost::machine_gun, Gun::machine, 75, false},
                                               {Boost::heavy_gun, Gun::heavy, 3, false},
                                               {Boost::speed, Gun::normal, 0, true}}));
    arena.power_ups[0].boost = boost;
    arena.power_ups[0].body.at = arena.tanks[0].body.at;
    run(arena, 1);
    CHECK(arena.power_ups.empty());
    CHECK(arena.tanks[0].gun == gun);
    CHECK(arena.tanks[0].ammo == ammo);
    CHECK((arena.tanks[0].speed > tank_speed) == faster);
}

TEST_CASE("a death scores for the other side, three seconds pass, and five points win", "[duel]") {
    Game game{1};
    CHECK_FALSE(game.play("."));
    CHECK_FALSE(game.play("99x99"));
    while (game.stage() != Stage::over) {
        REQUIRE(game.play("3x2"));
        while (game.stage() != Stage::countdown)
            game.play("rx.");
        int ticks = 0;
        for (; game.stage() == Stage::countdown; ++ticks)
            game.play(".");
        CHECK(ticks == seconds(3));
    }
    CHECK(std::max(game.score(0), game.score(1)) >= winning_score);
    CHECK(game.standing().status == (game.score(0) > game.score(1) ? Status::won : Status::dead));
}

TEST_CASE("a tank slides round the end of a wall, but not along its face", "[duel]") {
    for (const int heading : {15, 0, 1}) {
        for (int below_the_end = -cell / 16; below_the_end < cell / 5; below_the_end += 50) {
            Arena arena = hall();
            add_wall(arena, 1);
            arena.tanks[0].heading = heading;
            arena.tanks[0].body.at = {cell - wall_thickness / 2 - cell / 5, cell + below_the_end};
            run(arena, seconds(1), {.throttle = 1});
            CHECK(arena.tanks[0].body.at.x > cell);
        }
    }
    Arena arena = hall();
    add_wall(arena, 1);
    run(arena, seconds(2), {.throttle = 1});
    CHECK(arena.tanks[0].body.at.x < cell);
    CHECK(arena.tanks[0].body.at.y == cell / 2);
}

TEST_CASE("firing from the start does not bring a tank's own shots back", "[duel]") {
    int suicides = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        Arena arena = Arena::deal({9, 5}, seed);
        run(arena, seconds(6), {.fire = true});
        suicides += arena.tanks[0].body.hp < tank_health && arena.tanks[0].fate == Fate::own_shot ? 1 : 0;
    }
    CHECK(suicides <= 2);
}

TEST_CASE("a round that nobody tries to win ends, and the healthier tank takes it", "[duel]") {
    Arena arena = hall();
    arena.tanks[1].body.hp = 6;
    run(arena, overheating + seconds(10));
    CHECK(arena.tanks[0].body.hp == 4);
    CHECK_FALSE(arena.tanks[1].body.alive());
    CHECK(arena.tanks[1].fate == Fate::heat);
}

TEST_CASE("a forfeit ends the match, and each side has its own standing", "[duel]") {
    for (const Side own : sides) {
        Game game{1, {}, own};
        REQUIRE(game.play("forfeit1"));
        CHECK(game.standing().status == (own == 0 ? Status::dead : Status::won));
        CHECK_FALSE(game.play("forfeit2"));
    }
    CHECK_FALSE(Game{1, {1}}.play("forfeit1"));
}
