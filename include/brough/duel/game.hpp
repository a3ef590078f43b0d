#pragma once

#include "brough/core/game_seed.hpp"
#include "brough/core/standing.hpp"
#include "brough/duel/arena.hpp"

namespace brough::duel {

inline constexpr int winning_score = 5;

enum class Stage : std::uint8_t {
    between, ///< The match is waiting for the action that gives the size of the next maze.
    ready,   ///< The maze stands still for a moment, so that players can find their tanks.
    fighting,
    countdown, ///< A tank has died. The rest plays on, and its burst may yet even the score.
    over,
};

/// A match, as a value. Its actions are maze sizes, ticks and forfeits. `standing` is from the side `own`.
class Game {
public:
    explicit Game(const GameSeed& seed, Rules rules = {}, Side own = 0) : seed_(seed), own_(own) {
        arena_.rules = rules;
    }

    // Each returns false, having changed nothing, if the action is not legal in this stage.
    bool play(Size maze);
    bool play(const Tick& tick);
    bool play(Forfeit forfeit);
    bool play(std::string_view notation);

    const Arena& arena() const { return arena_; }
    Stage stage() const { return stage_; }

    int round() const { return round_; }
    int score(Side side) const { return scores_[side]; }
    /// Returns the side that gave the match up, if one did.
    std::optional<Side> forfeiter() const { return forfeiter_; }
    Standing standing() const;
    std::uint64_t hash() const;

private:
    void fight(const Tick& tick);
    Stage stage_after_timer() const;

    GameSeed seed_;
    Side own_;
    Arena arena_;
    Stage stage_ = Stage::between;
    int timer_ = 0; ///< The ticks left in the `ready` or `countdown` stage.
    int round_ = 0;
    int turns_ = 0;
    std::array<int, 2> scores_{};
    std::optional<Side> forfeiter_;
};

} // namespace brough::duel
