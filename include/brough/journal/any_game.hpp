#pragma once

#include "brough/chase/game.hpp"
#include "brough/duel/game.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/header.hpp"

#include <variant>

namespace brough::journal {

/// Any of the three games, driven by actions in their text form. Everything that the games share
/// (journals, replays, watching, scores) is written against this.
class AnyGame {
public:
    using State = std::variant<dungeon::Game, chase::Game, duel::Game>;

    explicit AnyGame(const Header& header) : state_(start(header)) {}

    /// Returns false, having changed nothing, if the action is not legal.
    bool play(std::string_view action) {
        return std::visit([&](auto& game) { return game.play(action); }, state_);
    }
    Standing standing() const {
        return std::visit([](const auto& game) { return game.standing(); }, state_);
    }
    std::uint64_t hash() const {
        return std::visit([](const auto& game) { return game.hash(); }, state_);
    }

    bool win_doubles() const {
        if (const auto* dungeon_game = std::get_if<dungeon::Game>(&state_))
            return dungeon_game->position().rules.set->scoring.win_doubles;
        return std::holds_alternative<chase::Game>(state_);
    }

    const State& state() const { return state_; }
    template <typename Game>
    const Game& as() const {
        return std::get<Game>(state_);
    }

private:
    static State start(const Header& header) {
        switch (header.mode) {
        case Mode::chase: return chase::Game{header.seed, {header.rules}};
        case Mode::duel:
            return duel::Game{header.seed, {header.rules}, static_cast<duel::Side>(header.side - 1)};
        case Mode::dungeon: break;
        }
        return dungeon::Game{header.seed, dungeon::rules_for(header.tier, header.rules)};
    }

    State state_;
};

} // namespace brough::journal
