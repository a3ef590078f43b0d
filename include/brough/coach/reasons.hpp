// Says why one action is better than another, by the motifs that set them apart. The review, hints, habits
// and the ideas of puzzles all take their reasons from here.
#pragma once

#include "brough/coach/judgement.hpp"
#include "brough/coach/lessons.hpp"
#include "brough/core/parallel.hpp"

namespace brough::coach {

/// A motif that holds for one of two moves, and not for the other.
struct Difference {
    std::size_t motif = 0; ///< It is the index of a row of `motifs`.
    Evidence evidence{};   ///< This is of the move that has the motif.
    int other_share = 0;

    const MotifRow& row() const { return motifs()[motif]; }

    friend bool operator==(const Difference&, const Difference&) = default;
};

/// Tests one motif. A fault must hold for the worse move, and a merit for the better.
std::optional<Difference> difference_in(const MotifRow& motif, const Candidate& better,
                                        const Candidate& worse);

struct Reason {
    std::optional<Difference> fault{}; ///< The most telling fault of the worse move.
    std::optional<Difference>
        spared{};                      ///< The most telling fault that the better move is said to be without.
    std::optional<Difference> merit{}; ///< The most telling merit of the better move.
    std::optional<std::size_t> lesson{}; ///< It is the index of a row of `lessons`.

    bool tells_gain() const { return spared || merit; }
    /// Returns the tiles that the reason speaks of.
    TileSet tiles() const;

    friend bool operator==(const Reason&, const Reason&) = default;
};

/// Compares two actions, if a lesson leads from the worse to the better. It is much quicker than
/// `reason_for`.
std::optional<Reason> lesson_for(const dungeon::Position& position, dungeon::Action better,
                                 dungeon::Action worse);

/// Compares two actions. For two answers to an offer it finds no motif, and `compare_answers` says more.
Reason reason_for(const dungeon::Position& position, dungeon::Action better, dungeon::Action worse);

/// Why nearby monsters do no harm after the better action, where the reason's merit does not speak of them.
struct Respite {
    Effects effects; ///< These kill them, stun them or drive them back.
    TileSet feeding; ///< These eat walls.
};

Respite respite_of(const Reason& reason, const dungeon::Position& position, dungeon::Action better);

/// Returns the habit that the worse action belongs to. It is much quicker than a whole reason.
std::optional<Habit> habit_behind(const dungeon::Position& position, dungeon::Action better,
                                  dungeon::Action worse);

struct AnswerComparison {
    Estimate better;
    Estimate worse;
    bool is_down_to_omen; ///< The omens make most of the difference, and not the boons.
};

AnswerComparison compare_answers(const dungeon::Position& position, dungeon::Action better,
                                 dungeon::Action worse);

struct Advice {
    dungeon::Action action;
    dungeon::Action other = action; ///< One of the next best actions, which the reason compares it with.
    Reason reason{};
};

/// Returns the bot's choice for a hint.
Advice advise(const dungeon::Position& position, const WorkControl& control = {});

} // namespace brough::coach
