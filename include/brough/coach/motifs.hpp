// A motif is something that is true of one move, such as that it kills, or that it leads into a trap. Every
// reason that the coach gives is a motif that holds for one of two moves and not for the other.
#pragma once

#include "brough/coach/effects.hpp"
#include "brough/coach/futures.hpp"
#include "brough/coach/habits.hpp"
#include "brough/coach/threats.hpp"

#include <span>

namespace brough::coach {

/// One move, as the motifs' tests see it. Its futures are sampled only if a test asks for them.
class Candidate {
public:
    static constexpr Sampling one_turn{12, 1};
    static constexpr Sampling six_turns{48, 6};

    Candidate(const dungeon::Position& from, dungeon::Action own);

    const Futures& next() const;
    const Futures& later() const;
    bool does(std::initializer_list<Effect::Kind> kinds) const {
        return find_effect(effects, kinds) != nullptr;
    }
    bool leaves() const { return does({Effect::Kind::wins, Effect::Kind::exits}); }
    bool stays_in_place() const;
    /// Returns the tile that the move walks to, if it is a step that stays on the level.
    std::optional<Point> destination() const;

    const dungeon::Position& position;
    dungeon::Action action;
    Effects effects;
    bot::Danger danger;

private:
    mutable Futures next_;
    mutable Futures later_;
};

/// Returns the tiles of a shortest walk to the nearest of some goals, after `from` and with the goal last. It
/// ignores monsters, and does not cross the exit.
std::vector<Point> walk_to(TileSet goals, Point from, const dungeon::Position& position);

/// How far a motif holds for one move, and what it is about.
struct Evidence {
    int share = 0;   ///< The percentage of the move's futures in which it holds. An exact motif has 0 or 100.
    TileSet tiles{}; ///< The monsters or the other things that it speaks of.
    int amount = 0;
    dungeon::Actor cause{}; ///< The spell or the hazard that it speaks of.
    Effect::Kind effect{};
    bool is_one_of = false; ///< It holds for one of the monsters, and chance decides which.

    friend bool operator==(const Evidence&, const Evidence&) = default;
};

/// The words are patterns, which follow "it" or "which", and which view/dungeon/coach_words.cpp fills in.
struct MotifRow {
    enum class Side : std::uint8_t {
        fault,  ///< It counts against a move.
        risk,   ///< It is a fault that is told as odds, so it need not hold in most futures.
        merit,  ///< It counts for a move, unless the other one leaves the level.
        reward, ///< It counts for a move, unless the other one is faulted for its danger.
        care,   ///< It counts for a move in either case.
    };

    std::string_view name;
    Side side;
    Evidence (*test)(const Candidate&);
    std::string_view holds;   ///< This is said of the move that has the motif.
    std::string_view fails{}; ///< For a fault, this is said of the move that is without it.
    std::optional<Habit> habit{};
    bool is_far = false; ///< It is about the next six turns, so the board does not show it.
};

/// The most telling motifs are first.
std::span<const MotifRow> motifs();

} // namespace brough::coach
