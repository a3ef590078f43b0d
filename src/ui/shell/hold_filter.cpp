#include "brough/ui/shell/hold_filter.hpp"

#include "brough/core/unicode.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

/// Keyboards repeat faster than this, and fingers tap more slowly.
constexpr std::chrono::milliseconds repeat_gap{135};
/// Keys that arrive closer together than this were typed ahead, unless a hold is already under way.
constexpr std::chrono::milliseconds burst_gap{5};
/// During a hold, a shorter gap than this is taken for network delay, and a longer one for a new press.
constexpr std::chrono::milliseconds longest_stall{250};
/// The longest that a keyboard waits before it repeats, with room for a network's jitter.
constexpr std::chrono::milliseconds longest_delay{900};

/// Letter case is ignored, because Shift may be touched while a key is held.
bool is_same_key(Key a, Key b) {
    return a.kind == b.kind && a.at == b.at && lower(a.character) == lower(b.character);
}

} // namespace

void HoldFilter::raise(Guard guard) {
    guard_ = std::max(guard_, guard);
}

bool HoldFilter::admits(Key key, Time now) {
    const Duration gap = now - std::exchange(last_at_, now);
    const bool was_repeating = repeating_;
    repeating_ = delayed_ && gap < repeat_gap && (was_repeating || gap > burst_gap);
    kept_back_ = false;
    if (!is_same_key(std::exchange(last_, key), key) || gap > longest_delay) {
        guard_ = Guard::none;
        delayed_ = repeating_ = false;
    } else if (gap >= (was_repeating ? longest_stall : repeat_gap)) {
        delayed_ = true;
        kept_back_ = guard_ != Guard::none;
    }
    return guard_ == Guard::none || (guard_ == Guard::gentle && !delayed_);
}

std::optional<Time> HoldFilter::deadline() const {
    return kept_back_ ? std::optional{last_at_ + repeat_gap} : std::nullopt;
}

std::optional<Key> HoldFilter::release(Time now, std::optional<Key> next) {
    if (!kept_back_ || (now < last_at_ + repeat_gap && is_same_key(next.value_or(last_), last_)))
        return std::nullopt;
    guard_ = Guard::none;
    kept_back_ = delayed_ = false;
    return last_;
}

} // namespace brough::ui
