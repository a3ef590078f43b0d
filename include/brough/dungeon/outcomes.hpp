#pragma once

#include "brough/dungeon/turn.hpp"

namespace brough::dungeon {

/// Every way in which one part of a turn can go, by the real rules. A turn's parts are the player's, each
/// monster's, and its end. `visit_parts` follows each outcome that is not `finished` to the parts after it.
/// An outcome that deals a new map keeps the old one, since there are too many to list.
class Outcomes {
public:
    struct Then {};
    static constexpr Then then{};

    /// The player's part. `events`, if given, always holds those of the turn so far.
    Outcomes(const Position& position, Action action, Foresight foresight, Events* events = nullptr)
        : start_(position), action_(action), odometer_(foresight), events_(events), decoy_(any_chance()) {}

    /// The part that comes next in a turn that has got as far as `progress`.
    Outcomes(const Position& position, Turn::Progress progress, Events* events)
        : start_(position), progress_(progress), odometer_(Foresight::this_turn), events_(events),
          decoy_(any_chance()) {}

    /// The part that follows the outcome which `earlier` last gave.
    Outcomes(const Outcomes& earlier, Then /*tag*/)
        : start_(earlier.position_), progress_(earlier.turn_.value().progress()),
          odometer_(earlier.odometer_.foresight()), events_(earlier.events_),
          earlier_events_(events_ == nullptr ? 0 : events_->size()), decoy_(earlier.decoy_) {}

    Outcomes(const Outcomes&) = delete;
    Outcomes& operator=(const Outcomes&) = delete;

    /// Null after the last. Each is valid until the next call.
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

    /// True if, going by the last, there are more than that.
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
    Chance decoy_; ///< For the draws that do not matter.
    Position position_ = start_;
    std::optional<Turn> turn_;
};

/// Calls `visit` after each part of every way that a turn can go, and follows an unfinished turn further if
/// it returns true. False if it gave up after `budget` parts.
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
