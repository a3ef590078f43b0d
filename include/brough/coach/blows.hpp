// Accounts for the hit points that a run lost. People usually lose one blow at a time. The bot's estimate of
// the chance to win does not show that, because the bot could still win after most of those blows.
#pragma once

#include "brough/coach/last_chance.hpp"

namespace brough::coach {

/// The solver looks for a way to avoid a blow on the turn of the blow and on this many turns before it.
inline constexpr int turns_before_a_blow = 5;

/// One turn on which the player lost hit points.
struct Blow {
    enum class Kind : std::uint8_t {
        avoidable,
        gold,    ///< The player took gold on the last safe turn, or gold called the monster that struck.
        forced,  ///< It is proved that no move in the turns searched was sure to avoid the blow.
        unknown, ///< The solver ran out of nodes.
    };

    Kind kind;
    int turn;
    dungeon::Health lost;
    std::vector<std::string> causes;   ///< The name of each thing that struck, such as "bird".
    std::optional<LastChance> way_out; ///< The latest move that is proved to avoid the blow.
    std::optional<int> gold_turn;
    std::string called{};           ///< The name of a monster that struck, if gold called it.
    bool hoard = false;             ///< True if the gold of `gold_turn` was a hoard.
    bool after_last_chance = false; ///< True if the way out is later than the run's last chance.

    /// Returns the number that the screen's heading showed when the blow landed.
    int shown_turn() const { return turn + 1; }
};

constexpr auto names_of(Blow::Kind /*tag*/) {
    return std::array{"avoidable", "gold", "forced", "unknown"};
}

/// Returns the blows of a run's last two levels in order, at most the last 24. A way out on the turn of
/// `last_chance` always names the same action, so that the review does not contradict itself.
std::vector<Blow> account_for_blows(dungeon::Game start, std::span<const std::string> actions,
                                    const std::optional<LastChance>& last_chance,
                                    const WorkControl& control = {});

/// Chooses the puzzle for a death: its last chance, or else the way out of its latest avoidable blow.
std::optional<LastChance> puzzle_among(const std::optional<LastChance>& last_chance,
                                       std::span<const Blow> blows);

} // namespace brough::coach
