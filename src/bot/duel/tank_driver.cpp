#include "brough/bot/duel/tank_driver.hpp"

#include <algorithm>
#include <limits>

namespace brough::bot {
namespace {

using namespace duel;

constexpr std::array skills{
    Skill{.reaction = 9, .foresight = 0, .range = 40, .banks = 0, .greed = 0},
    Skill{.reaction = 4, .foresight = 20, .range = 55, .banks = 0, .greed = 3},
    Skill{.reaction = 2, .foresight = 36, .range = 70, .banks = 2, .greed = 5},
};

struct Trajectory {
    int heading;
    int gear;
};

/// Returns the shorter turn from one heading to another, as a signed number of headings.
int turn_between(int from, int to) {
    return (to - from + headings + headings / 2) % headings - headings / 2;
}

int heading_toward(Point offset) {
    const auto alignment = [&](int heading) {
        const Point unit = along(heading, 1000);
        return unit.x * offset.x + unit.y * offset.y;
    };
    int best = 0;
    for (int heading = 1; heading < headings; ++heading)
        if (alignment(heading) > alignment(best))
            best = heading;
    return best;
}

class Driver {
public:
    Driver(const Arena& arena, Side side, Skill skill)
        : arena_(arena), side_(side), skill_(skill), me_(arena.tanks[side]), foe_(arena.tanks[other(side)]) {
        foresee_shots();
    }

    Orders decide() const {
        const auto aim = best_aim();
        const Trajectory wanted = aim ? Trajectory{*aim, 0} : travel();
        Orders orders = orders_for(me_, safest(wanted));
        orders.fire = aim == turned(me_.heading, orders.steer);
        return orders;
    }

private:
    struct Threat {
        int tick;
        Body body;
        int damage;
    };

    static Orders orders_for(const Tank& tank, Trajectory course) {
        return {.throttle = sign(course.gear - tank.gear),
                .steer = sign(turn_between(tank.heading, course.heading))};
    }

    /// Flies each shot forward, and records in `threats_` the ticks on which it could reach this tank.
    void foresee_shots() {
        std::vector<Body> walls = arena_.maze.walls;
        for (Shot shot : arena_.shots) {
            for (int tick = 1; tick <= skill_.foresight && !shot.spent(); ++tick) {
                shot.fly(walls);
                if (shot.can_hit(side_) &&
                    kings_moves(shot.body.at, me_.body.at) < cell / 2 + tick * me_.speed)
                    threats_.push_back({tick, shot.body, row(shot.gun).damage});
            }
        }
        std::ranges::stable_sort(threats_, {}, &Threat::tick);
    }

    /// Scores how badly the tank is hit if it holds this course. It is 0 for no hit, and higher for an
    /// earlier one.
    int peril(Trajectory course) const {
        std::vector<Body> walls = arena_.maze.walls;
        Tank tank = me_;
        int tick = 0;
        for (const Threat& threat : threats_) {
            for (; tick < threat.tick; ++tick) {
                if (tick % skill_.reaction == 0) {
                    const Orders orders = orders_for(tank, course);
                    tank.gear += orders.throttle;
                    tank.heading = turned(tank.heading, orders.steer);
                }
                tank.body.velocity = along(tank.heading, tank.gear * tank.speed);
                advance(tank.body, walls, Contact::slide);
            }
            if (threat.body.touches(tank.body))
                return threat.damage + skill_.foresight - tick;
        }
        return 0;
    }

    /// Returns the wanted course if no shot crosses it, and otherwise the safest course with the least
    /// turning.
    Trajectory safest(Trajectory wanted) const {
        int least = peril(wanted);
        for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
            for (const int gear : {1, -1, 0}) {
                if (least == 0)
                    return wanted;
                const Trajectory course{turned(me_.heading, turn), gear};
                if (const int risk = peril(course); risk < least) {
                    least = risk;
                    wanted = course;
                }
            }
        }
        return wanted;
    }

    /// Returns the ticks that a shot on this heading takes to hit the foe, or nothing if it misses or hits
    /// this tank.
    std::optional<int> flight_time(int heading) const {
        std::vector<Body> walls = arena_.maze.walls;
        Shot shot = Shot::fired(me_.gun, side_, me_.body.at, along(heading, row(me_.gun).speed));
        for (int tick = 1; tick <= skill_.range; ++tick) {
            shot.fly(walls);
            if (shot.bounces > skill_.banks || (shot.can_hit(side_) && shot.body.touches(me_.body)))
                break;
            if (shot.body.touches(foe_.body))
                return tick;
        }
        return std::nullopt;
    }

    /// Returns the heading that hits the foe soonest, counting the time needed to turn.
    std::optional<int> best_aim() const {
        const GunRow& gun = row(me_.gun);
        if (!foe_.body.alive() || arena_.shots_in_flight(side_) >= gun.in_flight ||
            kings_moves(me_.body.at, foe_.body.at) > cell + skill_.range * gun.speed)
            return std::nullopt;
        std::optional<int> best;
        int soonest = std::numeric_limits<int>::max();
        for (int heading = 0; heading < headings; ++heading) {
            const int turning = skill_.reaction * magnitude(turn_between(me_.heading, heading));
            if (const auto flight = flight_time(heading); flight && *flight + turning < soonest) {
                soonest = *flight + turning;
                best = heading;
            }
        }
        return best;
    }

    Point destination() const {
        const std::vector<int> distances = arena_.maze.distances_to(cell_at(me_.body.at));
        Point best = foe_.body.at;
        int nearest = skill_.greed + 1;
        for (const PowerUp& power_up : arena_.power_ups) {
            if (const int distance = distances[arena_.maze.index(cell_at(power_up.body.at))];
                distance < nearest) {
                nearest = distance;
                best = power_up.body.at;
            }
        }
        return best;
    }

    /// Returns the middle of the next cell toward the goal, or of this cell if the tank would clip the
    /// doorway.
    Point waypoint(Point goal) const {
        const Maze& maze = arena_.maze;
        const Point here = cell_at(me_.body.at);
        const std::vector<int> distances = maze.distances_to(cell_at(goal));
        for (const Direction way : directions) {
            if (!maze.is_open(here, way) || distances[maze.index(here + way)] >= distances[maze.index(here)])
                continue;
            const Point off_centre = me_.body.at - middle_of(here);
            const int aside = offset(way).x == 0 ? off_centre.x : off_centre.y;
            return middle_of(magnitude(aside) + me_.body.half.x + wall_thickness / 2 > cell / 2 ? here
                                                                                                : here + way);
        }
        return goal;
    }

    Trajectory travel() const {
        const int heading = heading_toward(waypoint(destination()) - me_.body.at);
        return {heading, foe_.body.alive() && magnitude(turn_between(me_.heading, heading)) <= 2 ? 1 : 0};
    }

    const Arena& arena_;
    Side side_;
    Skill skill_;
    const Tank& me_;
    const Tank& foe_;
    std::vector<Threat> threats_;
};

} // namespace

Orders drive(const Arena& arena, Side side, const Skill& skill) {
    return Driver{arena, side, skill}.decide();
}

Orders drive(const Game& game, Side side, Strength strength) {
    const Skill& skill = skills[static_cast<std::size_t>(strength)];
    const bool moving = game.stage() == Stage::fighting || game.stage() == Stage::countdown;
    if (!moving || !game.arena().tanks[side].body.alive() || game.standing().turns % skill.reaction != 0)
        return {};
    return drive(game.arena(), side, skill);
}

} // namespace brough::bot
