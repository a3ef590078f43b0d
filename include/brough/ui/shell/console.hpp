#pragma once

#include "brough/ui/shell/key.hpp"
#include "brough/ui/shell/settings.hpp"
#include "brough/view/kit/grid.hpp"

#include <chrono>
#include <optional>

namespace brough::ui {

/// The reason that a wait for input ended.
struct Wake {
    enum class Cause : std::uint8_t {
        key,
        deadline,
        disturbed,  ///< The terminal was resized, or the process was stopped and continued.
        closed,     ///< The input has ended, or the terminal has hung up.
        taken_over, ///< Another connection wants the run.
        dismissed,  ///< The host has ended this visit.
        terminated, ///< The process has been asked to end, as when a host stops.
        news,       ///< The host has a notice, or the number of watchers has changed.
    };
    Cause cause;
    Key key{};
};

/// The player's input and output: a terminal, a plain stream, or a test.
class Console {
public:
    virtual ~Console() = default;

    /// A plain console is given text through `say`. Any other is given grids through `show`.
    virtual bool plain() const = 0;
    /// False when the keys come from a script, which cannot see warnings and holds no key down.
    virtual bool interactive() const = 0;
    virtual Size size() const = 0;
    virtual Time now() const { return std::chrono::steady_clock::now(); }

    virtual void show(const view::Grid& /*grid*/, const Settings& /*settings*/) {}
    /// In real time, `show` never waits for the terminal, and key releases are reported if the terminal can
    /// do that.
    virtual void set_real_time(bool /*on*/) {}
    /// True while the terminal reports key releases.
    virtual bool reports_holds() const { return false; }
    virtual void say(std::string_view /*text*/) {}
    /// True while earlier output has not yet drained.
    virtual bool congested() { return false; }
    /// Makes the next `show` repaint the whole screen.
    virtual void redraw() {}
    virtual void suspend() {}

    virtual Wake wait(std::optional<Time> deadline) = 0;
    /// True if keys have been typed ahead.
    virtual bool has_keys() = 0;
    /// Forgets the keys that have been typed ahead.
    virtual void drop_keys() = 0;
};

} // namespace brough::ui
