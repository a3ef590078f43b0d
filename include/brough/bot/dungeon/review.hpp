#pragma once

#include "brough/bot/dungeon/blows.hpp"
#include "brough/bot/dungeon/contrast.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/dungeon/game.hpp"

#include <vector>

namespace brough::bot {

/// Of a longer run, only the last this many turns are reviewed.
inline constexpr int longest_review = 2'000;

/// The bot's estimates for one turn.
struct Verdict {
    Choice played;
    Choice best;
    int level;
};

/// A turn that the review names.
struct Finding {
    enum class Kind : std::uint8_t {
        last_chance,
        needless_blow, ///< Another action is proved to avoid the blow that this one led to.
        mistake,       ///< It lost a real chance of winning, or real gold, for nothing.
        gamble,        ///< It lowered the chance of winning, and raised the expected score.
        bad_luck,      ///< Chance fell far worse than it usually would.
    };

    Kind kind;
    int turn;
    Choice played;
    Choice best;                 ///< For bad luck, the same action with the outlook that chance left.
    Contrast reason{};           ///< Why the best action is better than the one played.
    std::string aftermath{};     ///< What really followed, if that adds to the reason: whole sentences.
    std::optional<Task> proof{}; ///< What the best action is proved to achieve.
};

struct Review {
    int first_turn = 0;
    std::vector<Verdict> verdicts; ///< From that turn on.
    /// At most four, and one to a turn. The turning point is first, and then come the mistakes from the worst
    /// down.
    std::vector<Finding> findings;
    bool has_turning_point = false; ///< Only a death has one.
    std::optional<LastChance> last_chance;
    bool last_chance_was_a_mistake = false; ///< The play-outs too found fault with its turn.
    std::string killer;                     ///< Empty unless the run ended in death.
    std::vector<Blow> blows;                ///< Only for a death.

    const Verdict& on(int turn) const { return verdicts[static_cast<std::size_t>(turn - first_turn)]; }
};

/// The same on any number of cores.
Review review(dungeon::Game start, std::span<const std::string> actions, WorkControl& control);

} // namespace brough::bot
