#pragma once

#include "brough/ui/shell/key.hpp"

#include <optional>

namespace brough::ui {

/// Keeps a key that is being held from answering for the player.
///
/// A held key comes once, is silent for 200 to 700 ms, and then repeats quickly. Its first repeat looks
/// just like a second press, so that is kept back for an instant, to see whether another follows.
class HoldFilter {
public:
    enum class Guard : std::uint8_t {
        none,
        gentle, ///< A new screen has come up. Keys that were typed ahead still count.
        firm,   ///< The player has been asked or hurt. Not even a quick double tap counts.
    };

    /// Guards against the last key, until it is let go.
    void raise(Guard guard);
    /// Takes a key, and says whether it counts now.
    bool admits(Key key, Time now);
    /// True if the last key was the keyboard's repeat of a held key.
    bool repeating() const { return repeating_; }

    /// When the key that is being kept back will count, if one is.
    std::optional<Time> deadline() const;
    /// Hands over that key, if its time has come or `next` is another.
    std::optional<Key> release(Time now, std::optional<Key> next);

private:
    Guard guard_ = Guard::none;
    Key last_;
    Time last_at_;
    bool delayed_ = false;   ///< The last key has come again after what could be a keyboard's delay.
    bool repeating_ = false; ///< And then quickly.
    bool kept_back_ = false;
};

} // namespace brough::ui
