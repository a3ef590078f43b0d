#pragma once

#include "brough/journal/header.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// The clock of a replay or of the bot's play. It handles the keys that pause and change the speed.
class Pace {
public:
    Pace(journal::Mode mode, Time now, bool paused)
        : step_(row(mode).pace), next_(now + 2 * step_), paused_(paused) {}

    /// Returns false if the command is not one that it handles.
    bool on_command(Command command, Time now);
    void pause() { paused_ = true; }
    bool paused() const { return paused_; }

    std::optional<Time> deadline() const { return paused_ ? std::nullopt : std::optional{next_}; }
    /// Returns how many actions are due, which is at least one, and moves the deadline on.
    int take_due(Time now);

    /// "paused", or the speed.
    std::string label() const;
    view::KeyHints hints(const Keymap& keys) const;

private:
    Duration step_;
    Time next_;
    bool paused_;
    int doublings_ = 0;
};

} // namespace brough::ui
