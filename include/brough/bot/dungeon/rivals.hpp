// The computer players that people race against. All are settings of one player, who has an instinct and
// may overrule it by thought. Each sees only the position, as a person does.
#pragma once

#include "brough/core/random.hpp"
#include "brough/dungeon/action.hpp"

#include <span>
#include <string_view>

namespace brough::bot {

/// How a player chooses a move.
///
/// Its instinct is to attack what it safely can, to walk to the nearest gold, and then to leave. The instinct
/// obeys the danger marks, casts only to avoid a risk, and by default takes the first boon of an offer. A
/// player who thinks also runs the bot's search, and leaves its instinct only for a gain that is large enough
/// to notice. So a weak player misses what is subtle, and makes no move at random.
struct Style {
    static constexpr int any_detour = 99;

    /// It leaves gold that would add more than this many steps to its walk.
    int longest_detour = any_detour;
    /// With at least this many hit points, it ignores the marks of blows that cannot kill.
    int careless_from = 99;
    int nodes = 0;      ///< The effort of its search. With none, it has only its instinct.
    int least_gain = 0; ///< The smallest gain that it notices, in tenths of a gold.
    std::optional<dungeon::Action> answer{}; ///< Its instinct's answer to the offer before it.
};

inline constexpr Style follower{};
inline constexpr Style rusher{.longest_detour = -1};

/// Chooses a move, and breaks ties with `random`. The move never risks death while another does not.
dungeon::Action move_of(const Style& style, const dungeon::Position& position, Random& random);

struct Rival {
    int number;
    std::string_view name;
    int rating; ///< `make bench ARGS=rivals` measures this, by racing the rivals against each other.
    std::string_view manner;
    std::string_view taste; ///< The boons that it likes best, with spaces between.
    Style style;

    /// The same position always gets the same move. A whole run has more to it; see `run_of`.
    dungeon::Action move(const dungeon::Position& position) const;
};

/// Lists the rivals, the weakest first. They are numbered from 1.
std::span<const Rival> rivals();
/// Throws Error if there is no such rival.
const Rival& rival_numbered(int number);
const Rival& rival_nearest(int rating);

} // namespace brough::bot
