// The facts in which two actions may differ. Each function below tests one, and returns nothing unless it
// holds for one action and not for the other.
#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/coach/effects.hpp"
#include "brough/coach/futures.hpp"
#include "brough/coach/monster_names.hpp"
#include "brough/coach/threats.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::coach::facts {

/// What the facts need to know about one of the two actions.
struct Candidate {
    Candidate(const dungeon::Position& position, dungeon::Action own);

    bool walks() const { return action.is_step() && target == nullptr; }

    /// Counts the futures that pass a test.
    template <typename Test>
    int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(futures, test));
    }

    dungeon::Action action;
    Point tile;    ///< The tile that it steps toward, or for a spell, the player's own.
    Point landing; ///< The tile that a step leaves the player on, or for a spell, the player's own.
    const dungeon::Monster* target; ///< The monster that it attacks, if any.
    Effects effects;
    Threat threat;
    bot::Danger danger;
    std::vector<Future> futures;
};

struct Comparison {
    /// True if the better action is a spell whose only use in this turn's fight is to pass the turn.
    bool only_waits() const;
    /// Names the end of the level, in words that follow "it".
    std::string finishing() const {
        const dungeon::Monster* guardian = position.guardian();
        return guardian == nullptr ? "gets you out by the exit"
                                   : concat("beats the ", position.name_of(*guardian));
    }

    std::string name(TileSet monsters) const { return name_monsters(position, monsters); }
    std::string_view spell_of(const Candidate& candidate) const {
        return position.spell_in(candidate.action.slot()).name;
    }

    const dungeon::Position& position;
    Candidate better;
    Candidate worse;
    std::optional<bot::Task> proof; ///< The task that the better action is proved to achieve, if any.
};

/// Each phrase is written to follow "it" or "which".
struct Fact {
    std::string gain;          ///< This is true of the better action.
    std::string cost;          ///< This is true of the worse action. It may be empty.
    TileSet tiles{};           ///< The tiles that the phrases speak of.
    dungeon::TwistSet boons{}; ///< The boons that `gain` names.
    /// If `cost` is a fault of the worse action alone, this is the lesson of that fault.
    std::string_view lesson{};
};
using MaybeFact = std::optional<Fact>;

// These facts are exact: they come from the board, from every outcome of this turn, or from a proof.
MaybeFact exit(const Comparison& both);
MaybeFact gold_left(const Comparison& both);
MaybeFact blow(const Comparison& both);
MaybeFact hazard(const Comparison& both);
MaybeFact ward(const Comparison& both);
MaybeFact futile_attack(const Comparison& both);
MaybeFact kill(const Comparison& both);
MaybeFact weaker_target(const Comparison& both);
MaybeFact protection(const Comparison& both);
MaybeFact stun(const Comparison& both);
MaybeFact parity(const Comparison& both);
MaybeFact spell_effect(const Comparison& both);
MaybeFact wait(const Comparison& both);
MaybeFact calls(const Comparison& both);
MaybeFact spell_spent(const Comparison& both);
MaybeFact room(const Comparison& both);
MaybeFact distance(const Comparison& both);
MaybeFact toward_gold(const Comparison& both);
MaybeFact proved_escape(const Comparison& both);

// These facts come from the sampled futures, and say "usually" or "often" unless all of the futures agree.
MaybeFact trap(const Comparison& both);
MaybeFact ways_out(const Comparison& both);
MaybeFact first_blow(const Comparison& both);
MaybeFact kill_in_time(const Comparison& both);
MaybeFact exit_in_time(const Comparison& both);
MaybeFact crowd(const Comparison& both);
MaybeFact later_blow(const Comparison& both);
MaybeFact spell_forced(const Comparison& both);
MaybeFact gold_in_reach(const Comparison& both);
MaybeFact fewer_traps(const Comparison& both);

} // namespace brough::coach::facts
