#pragma once

#include <chrono>
#include <optional>
#include <utility>

namespace brough::view {

/// Keeps the time of the show that follows a turn. Whoever draws frames owns one, and lends it to each grid.
/// A show starts when a board is drawn one turn later than the last, so no screen has to start or stop it.
class Playhead {
public:
    using Duration = std::chrono::milliseconds;

    /// Prepares for a frame that is drawn at `now`. If it may not be part of a show, any show ends.
    void begin_frame(Duration now, bool may_show) {
        now_ = now;
        may_show_ = may_show;
        next_.reset();
    }
    /// Returns when the next frame is due, if the last one was part of a show.
    std::optional<Duration> next() const { return next_; }
    void skip() {
        began_.reset();
        next_.reset();
    }

    /// A board calls this as it is drawn. Returns the time since its turn's show began, if that has not
    /// ended.
    std::optional<Duration> elapsed(int turn) {
        if (const auto last = std::exchange(turn_, turn); last != turn)
            began_ = last == turn - 1 ? std::optional{now_} : std::nullopt;
        if (!may_show_)
            began_.reset();
        return began_ ? std::optional{now_ - *began_} : std::nullopt;
    }
    /// Says that the frame being drawn lasts until this long after the show began.
    void hold_until(Duration elapsed) { next_ = began_.value_or(now_) + elapsed; }

private:
    Duration now_{};
    bool may_show_ = false;
    std::optional<int> turn_;
    std::optional<Duration> began_;
    std::optional<Duration> next_;
};

} // namespace brough::view
