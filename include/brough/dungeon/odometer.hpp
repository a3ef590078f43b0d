#pragma once

#include "brough/core/inline_vector.hpp"
#include "brough/dungeon/chance.hpp"

namespace brough::dungeon {

/// Which of a turn's draws matter to a search.
enum class Foresight : std::uint8_t {
    this_turn,   ///< Those that can change what the turn does to the player.
    later_turns, ///< All but the layout of a new map.
};

/// Stands in for chance, and counts through every sequence of draws. It learns how many options each
/// has as it is asked.
class Odometer {
public:
    explicit Odometer(Foresight foresight) : foresight_(foresight) {}

    Foresight foresight() const { return foresight_; }
    bool covers(Stream stream) const {
        return foresight_ == Foresight::later_turns || stream == Stream::landings ||
               stream == Stream::monsters;
    }

    /// A number from 0 to `options - 1`.
    int choose(int options) {
        if (next_ == wheels_.size())
            wheels_.push_back({.choice = 0, .options = options});
        return wheels_[next_++].choice;
    }

    /// Moves on to the next sequence. False after the last.
    bool advance() {
        next_ = 0;
        for (; !wheels_.empty(); wheels_.pop_back())
            if (Wheel& last = wheels_[wheels_.size() - 1]; ++last.choice < last.options)
                return true;
        return false;
    }

    /// True if there would be more sequences than that, were they all like this one.
    bool exceeds(int limit) const {
        for (const Wheel& wheel : wheels_)
            limit /= wheel.options;
        return limit == 0;
    }

private:
    struct Wheel {
        int choice;
        int options;
    };

    Foresight foresight_;
    InlineVector<Wheel, 64> wheels_;
    int next_ = 0;
};

} // namespace brough::dungeon
