#pragma once

#include "brough/core/game_seed.hpp"
#include "brough/core/inline_vector.hpp"
#include "brough/core/standing.hpp"
#include "brough/core/tile_set.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace brough::chase {

/// Any change to any outcome of any seed must raise this. The older versions stay playable.
inline constexpr int newest_rules = 1;

/// The version of the rules that a position is played under.
struct Rules {
    int version = newest_rules;

    friend bool operator==(Rules, Rules) = default;
};

inline constexpr int longest_stride = 3;
inline constexpr int full_health = 3;

using Stride = InlineVector<Direction, longest_stride>;

/// Returns the steps' letters, such as `nne`, or `.` for standing still.
std::string notation(const Stride& stride);
std::optional<Stride> parse_stride(std::string_view text);

struct Hunter {
    Point at;
    int life = 0; ///< The turns until it fades.

    friend bool operator==(const Hunter&, const Hunter&) = default;
};

inline constexpr int max_hunters = TileSet::inner().size();

/// All that a player can know about a chase.
struct Position {
    Rules rules{};
    Status status = Status::playing;
    TileSet floor;
    Point player;
    Point gold;
    int hp = full_health;
    int score = 0;
    InlineVector<Hunter, max_hunters> hunters; ///< The oldest is first.

    TileSet hunter_tiles() const;
    /// Returns where a stride ends, or nothing if a wall or a hunter is in its way.
    std::optional<Point> end_of(const Stride& stride) const;

    friend bool operator==(const Position&, const Position&) = default;
};

/// What one hunter did in a turn.
struct Charge {
    Point from;
    Point to;
    Point step; ///< One of the eight directions.
    bool hit = false;
    bool faded = false;
};

struct Events {
    /// There is one for each hunter, in their order before the turn.
    InlineVector<Charge, max_hunters> charges;
    bool took_gold = false;
    Point from; ///< The tile on which the stride began.
    Stride stride;

    int hits() const;
};

/// Returns the nearest of the eight directions, as the rounded cosine and sine of the angle of `offset`.
Point rounded_direction(Point offset);

/// Plays a legal stride. Chance only places the new gold and the new hunter after gold is taken.
Events play_stride(Position& position, const Stride& stride, Random& spawns);

/// A run of the chase, as a value.
class Game {
public:
    explicit Game(const GameSeed& seed, Rules rules = {});
    Game(const Position& position, Seed seed) : position_(position), spawns_(seed) {}

    /// Plays a turn. Returns false, having changed nothing, if the stride is not legal.
    bool play(const Stride& stride);
    bool play(std::string_view notation);

    const Position& position() const { return position_; }
    const Events& events() const { return events_; }
    Standing standing() const;
    std::uint64_t hash() const;

private:
    Position position_;
    Random spawns_;
    Events events_;
    int turns_ = 0;
};

} // namespace brough::chase
