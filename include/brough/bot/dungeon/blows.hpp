// An account of the hit points that a run lost. The bot can rescue almost any position, so its estimates miss
// the slow way in which people lose, one blow at a time.
#pragma once

#include "brough/bot/dungeon/last_chance.hpp"

namespace brough::bot {

/// The solver looks for a way round a blow on its own turn, and on this many before it.
inline constexpr int turns_before_a_blow = 5;

/// One turn on which the player lost hit points.
struct Blow {
    enum class Kind : std::uint8_t {
        avoidable,
        gold,    ///< It came of taking gold: the move that gave up safety took it, or it called the striker.
        forced,  ///< It is proved that no move of those turns was sure to avoid it.
        unknown, ///< The solver ran out of nodes.
    };

    Kind kind;
    int turn;
    dungeon::Health lost;
    std::string cause; ///< "bird".
    std::optional<LastChance>
        way_out; ///< The latest move that is proved to keep the player unhurt until after it.
    std::optional<int> gold_turn;
    bool hoard = false; ///< That gold was a hoard.
};

constexpr auto names_of(Blow::Kind /*tag*/) {
    return std::array{"avoidable", "gold", "forced", "unknown"};
}

/// The blows of a run's last two levels, in order. It leaves out all but the last 24. A turn has one verdict,
/// so on the turn of a last chance no other action is named.
std::vector<Blow> account_for_blows(dungeon::Game start, std::span<const std::string> actions,
                                    const std::optional<LastChance>& last_chance,
                                    const WorkControl& control = {});

/// What to set as the puzzle of a death: its last chance, or else the way round its latest avoidable blow.
std::optional<LastChance> puzzle_among(const std::optional<LastChance>& last_chance,
                                       std::span<const Blow> blows);

} // namespace brough::bot
