#pragma once

#include <string_view>

namespace brough::term {

/// Puts the terminal on standard input into single-key mode, and puts it back as it was found on
/// every way out, a crash included. Where the input is no terminal it does nothing.
class TtyMode {
public:
    TtyMode();
    TtyMode(const TtyMode&) = delete;
    ~TtyMode() { leave(); }

    void enter() const;
    void leave() const;

    /// The bytes that undo whatever has been done to the screen, for `rescue` to send.
    static void set_rescue_sequence(std::string_view bytes);
    /// Restores the terminal from a signal handler, without blocking.
    static void rescue();

private:
    bool is_terminal_;
};

/// Writes all of the text to standard output. False if nobody is there.
bool send(std::string_view text);

} // namespace brough::term
