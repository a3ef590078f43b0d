#pragma once

#include "brough/core/inline_vector.hpp"
#include "brough/dungeon/chance.hpp"

namespace brough::dungeon {

/// Says which of a turn's random draws a search needs to enumerate.
enum class Foresight : std::uint8_t {
    this_turn,   ///< Enumerate the draws that can change what this turn does to the player.
    later_turns, ///< Enumerate every draw except the layout of a new map.
};

/// Enumerates every possible sequence of random draws, in place of a random generator.
///
/// The caller replays the same turn repeatedly. Each draw is a digit of an odometer, whose number of options
/// is learnt when it is first asked for, and `advance` turns the last digit that can still turn.
class Odometer {
public:
    explicit Odometer(Foresight foresight) : foresight_(foresight) {}

    Foresight foresight() const { return foresight_; }
    bool covers(Stream stream) const {
        return foresight_ == Foresight::later_turns || stream == Stream::landings ||
               stream == Stream::monsters;
    }

    /// Returns the current choice for the next draw, from 0 to `options - 1`.
    int choose(int options) {
        if (next_ == wheels_.size())
            wheels_.push_back({.choice = 0, .options = options});
        return wheels_[next_++].choice;
    }

    /// Moves on to the next sequence. Returns false after the last.
    bool advance() {
        next_ = 0;
        for (; !wheels_.empty(); wheels_.pop_back())
            if (Wheel& last = wheels_[wheels_.size() - 1]; ++last.choice < last.options)
                return true;
        return false;
    }

    /// Estimates whether there are more than `limit` sequences, by assuming that all have as many options as
    /// this one.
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
