// The one interface behind which the three games sit. Each game implements it in its own folder, so code that
// all three share includes none of them.
#pragma once

#include "brough/core/game_seed.hpp"
#include "brough/core/standing.hpp"

#include <chrono>
#include <memory>

namespace brough {

/// A game that is driven by actions in their text form.
class Playable {
public:
    virtual ~Playable() = default;

    /// Returns false, having changed nothing, if the action is not legal.
    virtual bool play(std::string_view action) = 0;
    virtual Standing standing() const = 0;
    virtual std::uint64_t hash() const = 0;
    virtual std::unique_ptr<Playable> clone() const = 0;
};

template <typename Game>
class Played final : public Playable {
public:
    explicit Played(Game start) : game(std::move(start)) {}

    bool play(std::string_view action) override { return game.play(action); }
    Standing standing() const override { return game.standing(); }
    std::uint64_t hash() const override { return game.hash(); }
    std::unique_ptr<Playable> clone() const override { return std::make_unique<Played>(game); }

    Game game;
};

/// All that fixes the start of a game.
struct Deal {
    GameSeed seed;
    int rules;
    int tier;
    int side; ///< The side whose standing is reported, counted from 1.
};

/// The properties in which the games differ. Code that they share reads these, and never asks which game it
/// has.
struct GameRow {
    std::unique_ptr<Playable> (*start)(const Deal&);
    int (*newest_rules)(int tier);
    std::chrono::nanoseconds pace; ///< The time that one action takes in a replay.
    std::string_view stage{};      ///< The noun for what `Standing::stage` counts, if it counts anything.
    std::string_view score = "gold";
    bool real_time = false;
    bool has_opponent = false;
    bool has_depth = false; ///< A later stage is progress, so it breaks ties and is named in a run's result.
    bool has_streaks = false;
    bool has_daily = false;
    bool has_review = false;
    bool has_tiers = false;
};

extern const GameRow dungeon_row;
extern const GameRow chase_row;
extern const GameRow duel_row;

} // namespace brough
