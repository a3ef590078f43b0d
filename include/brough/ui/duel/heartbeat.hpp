#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Detects which side of a duel between visitors has fallen silent. A side forfeits itself sooner than the
/// other side would time it out, so the two can never both claim the match.
class Heartbeat {
public:
    explicit Heartbeat(Time now) : began_(now), heard_(now) {}

    void hear(Time now) { heard_ = now; }
    /// True if this side has drawn no frame for too long, because its terminal or its process has stalled.
    bool own_has_stopped(const Context& context) const {
        return context.now - std::max(began_, context.last_frame) > std::chrono::seconds{8};
    }
    bool other_has_stopped(Time now) const { return now - heard_ > std::chrono::seconds{10}; }

private:
    Time began_;
    Time heard_;
};

} // namespace brough::ui
