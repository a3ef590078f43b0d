#pragma once

#include "brough/bot/dungeon/last_chance.hpp"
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
        mistake,  ///< It lost a real chance of winning, or real gold, for nothing.
        gamble,   ///< It lowered the chance of winning, and raised the expected score.
        bad_luck, ///< Chance fell far worse than it usually would.
    };

    Kind kind;
    int turn;
    Choice played;
    Choice best;        ///< For bad luck, the same action with the outlook that chance left.
    std::string why;    ///< What came of the action played: whole sentences.
    std::string gain{}; ///< What the better one does, to follow "it".
};

struct Review {
    int first_turn = 0;
    std::vector<Verdict> verdicts; ///< From that turn on.
    std::vector<Finding> findings; ///< Any last chance, then the mistakes from the worst down, then the rest.
    std::optional<LastChance> last_chance;

    const Verdict& on(int turn) const { return verdicts[static_cast<std::size_t>(turn - first_turn)]; }
};

/// The same on any number of cores.
Review review(dungeon::Game start, std::span<const std::string> actions, Errand& errand);

} // namespace brough::bot
