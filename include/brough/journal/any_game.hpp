#pragma once

#include "brough/journal/header.hpp"

namespace brough::journal {

/// Any of the three games, as a value. Journals, replays, watching and scores are written against this.
class AnyGame {
public:
    explicit AnyGame(const Header& header)
        : mode_(header.mode), game_(row(mode_).start({header.seed, header.rules, header.tier, header.side})) {
    }
    AnyGame(const AnyGame& other) : mode_(other.mode_), game_(other.game_->clone()) {}
    AnyGame(AnyGame&&) = default;
    AnyGame& operator=(AnyGame other) {
        mode_ = other.mode_;
        game_ = std::move(other.game_);
        return *this;
    }

    /// Returns false, having changed nothing, if the action is not legal.
    bool play(std::string_view action) { return game_->play(action); }
    Standing standing() const { return game_->standing(); }
    std::uint64_t hash() const { return game_->hash(); }
    Mode mode() const { return mode_; }

    /// Returns the game itself, which must be of that type.
    template <typename Game>
    const Game& as() const {
        return dynamic_cast<const Played<Game>&>(*game_).game;
    }

private:
    Mode mode_;
    std::unique_ptr<Playable> game_;
};

} // namespace brough::journal
