#include "brough/ui/shell/hold_filter.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

/// Keyboards repeat faster than this, and fingers tap more slowly.
constexpr std::chrono::milliseconds repeat_gap{120};
/// The longest that a keyboard waits before it repeats, with room for a network's jitter.
constexpr std::chrono::milliseconds longest_delay{900};

} // namespace

void HoldFilter::raise(Guard guard) {
    guard_ = std::max(guard_, guard);
}

bool HoldFilter::admits(Key key, Time now) {
    const Duration gap = now - std::exchange(last_at_, now);
    kept_back_ = false;
    if (std::exchange(last_, key) != key || gap > longest_delay) {
        guard_ = Guard::none;
        delayed_ = false;
    } else if (gap >= repeat_gap) {
        delayed_ = true;
        kept_back_ = guard_ != Guard::none;
    }
    return guard_ == Guard::none || (guard_ == Guard::gentle && !delayed_);
}

std::optional<Time> HoldFilter::deadline() const {
    return kept_back_ ? std::optional{last_at_ + repeat_gap} : std::nullopt;
}

std::optional<Key> HoldFilter::release(Time now, std::optional<Key> next) {
    if (!kept_back_ || (now < last_at_ + repeat_gap && next.value_or(last_) == last_))
        return std::nullopt;
    guard_ = Guard::none;
    kept_back_ = delayed_ = false;
    return last_;
}

} // namespace brough::ui
