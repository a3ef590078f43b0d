#pragma once

#include "brough/dungeon/turn.hpp"

namespace brough::dungeon {

/// Enumerates the outcomes of one part of a turn, by running the real rules.
///
/// A turn is a tree of chance nodes. Its parts are the player's action, each monster's move, and the end of
/// the turn. This class lists the children of one node: it replays that part once for every sequence of
/// random draws, with an `Odometer` in place of the random generator. `visit_parts` walks the whole tree
/// depth first. Danger marks, the solver and the search all rely on this, so none of them has its own copy of
/// the rules.
///
/// New maps are too many to list. An outcome that deals one keeps the old map, and sets `Progress::dealt`.
class Outcomes {
public:
    struct Then {};
    static constexpr Then then{};

    /// Lists the outcomes of the player's action. If `events` is given, it holds those of the current
    /// outcome.
    Outcomes(const Position& position, Action action, Foresight foresight, Events* events = nullptr)
        : start_(position), action_(action), odometer_(foresight), events_(events), decoy_(any_chance()) {}

    /// Lists the outcomes of the next part of a turn that has got as far as `progress`.
    Outcomes(const Position& position, Turn::Progress progress, Events* events)
        : start_(position), progress_(progress), odometer_(Foresight::this_turn), events_(events),
          decoy_(any_chance()) {}

    /// Lists the outcomes of the part that follows the current outcome of `earlier`.
    Outcomes(const Outcomes& earlier, Then /*tag*/)
        : start_(earlier.position_), progress_(earlier.turn_.value().progress()),
          odometer_(earlier.odometer_.foresight()), events_(earlier.events_),
          earlier_events_(events_ == nullptr ? 0 : events_->size()), decoy_(earlier.decoy_) {}

    Outcomes(const Outcomes&) = delete;
    Outcomes& operator=(const Outcomes&) = delete;

    /// Returns the next outcome, or null after the last. Each is valid until the next call.
    const Turn* next() {
        if (turn_ && !odometer_.advance())
            return nullptr;
        if (events_ != nullptr)
            events_->resize(earlier_events_);
        if (turn_)
            position_ = start_;
        Turn& turn = turn_.emplace(position_, decoy_, events_, &odometer_);
        turn.resume(progress_);
        if (action_)
            turn.player_turn(*action_);
        else
            turn.next_part();
        return &turn;
    }

    /// Estimates, from the current outcome, whether there are more than `limit` in all.
    bool exceed(int limit) const { return odometer_.exceeds(limit); }

private:
    static const Chance& any_chance() {
        static const Chance chance{0};
        return chance;
    }

    const Position& start_;
    std::optional<Action> action_;
    Turn::Progress progress_;
    Odometer odometer_;
    Events* events_;
    std::size_t earlier_events_ = 0;
    Chance decoy_; ///< This supplies the draws that are not enumerated, because they cannot matter.
    Position position_ = start_;
    std::optional<Turn> turn_;
};

/// Walks the tree of a turn's outcomes depth first, and calls `visit` after each part. It goes deeper only
/// where `visit` returns true. Returns false if it gave up after `budget` parts.
template <typename Visit>
bool visit_parts(Outcomes& outcomes, int& budget, const Visit& visit) {
    while (const Turn* turn = outcomes.next()) {
        if (--budget < 0)
            return false;
        if (!visit(*turn) || turn->finished())
            continue;
        if (Outcomes sequels{outcomes, Outcomes::then}; !visit_parts(sequels, budget, visit))
            return false;
    }
    return true;
}

} // namespace brough::dungeon
