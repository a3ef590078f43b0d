// Accounts for the hit points that a run lost. People usually lose one blow at a time. The bot's estimate of
// the chance to win does not show that, because the bot could still win after most of those blows.
#pragma once

#include "brough/coach/last_chance.hpp"
#include "brough/core/names.hpp"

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

    int turn = 0;
    Kind kind = Kind::forced;
    std::optional<LastChance> way_out{}; ///< The latest move that is proved to avoid the blow.
    std::optional<int> gold_turn{};

    friend bool operator==(const Blow&, const Blow&) = default;
};

constexpr auto names_of(Blow::Kind /*tag*/) {
    return std::array{"avoidable", "gold", "forced", "unknown"};
}

/// What the solver has proved about a death. It names at most one better action for any turn.
struct Proofs {
    std::optional<LastChance> last_chance{};
    std::vector<Blow> blows{}; ///< Those of the last two levels in order, and at most the last 24.

    /// Returns the better action that is proved for a turn, if there is one.
    std::optional<LastChance> on(int turn) const;
    /// Chooses the puzzle for the death: its last chance, or else the way out of its latest avoidable blow.
    std::optional<LastChance> puzzle() const;

    friend bool operator==(const Proofs&, const Proofs&) = default;
};

Proofs account_for_blows(const History& history, const std::optional<LastChance>& last_chance,
                         const WorkControl& control = {});

} // namespace brough::coach
