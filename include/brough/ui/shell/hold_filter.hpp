#pragma once

#include "brough/ui/shell/key.hpp"

#include <optional>

namespace brough::ui {

/// Stops a key that is being held down from answering a question, or from walking on into danger.
///
/// Most terminals do not report releases. A held key arrives once, is silent for 200 to 700 ms, and then
/// repeats quickly. Its first repeat looks just like a second press, so the filter keeps that back for an
/// instant, to see whether another follows.
class HoldFilter {
public:
    enum class Guard : std::uint8_t {
        none,
        gentle, ///< After a new screen has opened, repeats are dropped, but keys typed ahead still count.
        firm,   ///< After a question or a blow, even a quick double tap is dropped.
    };

    /// Starts to drop repeats of the last key, until that key is let go.
    void raise(Guard guard);
    /// Records a key, and returns whether it should be acted on now.
    bool admits(Key key, Time now);
    /// True if the last key was the keyboard's repeat of a held key.
    bool repeating() const { return repeating_; }

    /// Returns the time at which the key that is kept back will count, if there is one.
    std::optional<Time> deadline() const;
    /// Returns the key that was kept back, if its time has come or `next` is a different key.
    std::optional<Key> release(Time now, std::optional<Key> next);

private:
    Guard guard_ = Guard::none;
    Key last_;
    Time last_at_;
    bool delayed_ = false;   ///< The key came twice, about a keyboard's repeat delay apart.
    bool repeating_ = false; ///< After that pause, the key went on arriving quickly.
    bool kept_back_ = false;
};

} // namespace brough::ui
