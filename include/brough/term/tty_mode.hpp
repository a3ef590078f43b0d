#pragma once

#include <string_view>

namespace brough::term {

/// Puts the terminal on standard input into single-key mode, and restores it on every way out, even a crash.
/// It does nothing if the input is not a terminal.
class TtyMode {
public:
    TtyMode();
    TtyMode(const TtyMode&) = delete;
    ~TtyMode() { leave(); }

    void enter() const;
    void leave() const;

    /// Sets the bytes that `rescue` sends to undo the changes to the screen.
    static void set_rescue_sequence(std::string_view bytes);
    /// Restores the terminal from a signal handler, without blocking.
    static void rescue();

private:
    bool is_terminal_;
};

/// Writes all of the text to standard output, and returns false if that fails.
bool send(std::string_view text);

} // namespace brough::term
