#pragma once

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Tells which side of a duel between visitors has fallen silent. Each side gives itself up sooner than the
/// other would give it up, so that both never claim the match.
class Pulse {
public:
    explicit Pulse(Time now) : began_(now), heard_(now) {}

    void hear(Time now) { heard_ = now; }
    /// This side's terminal has taken no frame for too long, or its process has been stopped.
    bool own_has_stopped(const Context& context) const {
        return context.now - std::max(began_, context.last_frame) > std::chrono::seconds{8};
    }
    bool other_has_stopped(Time now) const { return now - heard_ > std::chrono::seconds{10}; }

private:
    Time began_;
    Time heard_;
};

} // namespace brough::ui
