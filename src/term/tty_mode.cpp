#include "brough/term/tty_mode.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace brough::term {
namespace {

// These are global so that a signal handler can reach them.
termios as_found{};
std::array<char, 128> rescue_bytes{};
std::size_t rescue_length = 0;

} // namespace

TtyMode::TtyMode() : is_terminal_(::tcgetattr(STDIN_FILENO, &as_found) == 0) {}

void TtyMode::enter() const {
    termios mode{};
    if (!is_terminal_ || ::tcgetattr(STDIN_FILENO, &mode) != 0)
        return;
    // Ctrl-C and Ctrl-Z arrive as keys, in order with the others, and Ctrl-S cannot freeze the game.
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG | IEXTEN);
    // Enter stays CR, because on some terminals LF is the down arrow.
    mode.c_iflag &= ~static_cast<tcflag_t>(IXON | ICRNL | ISTRIP);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void TtyMode::leave() const {
    if (!is_terminal_)
        return;
    ::tcflush(STDIN_FILENO, TCIFLUSH); // Moves typed ahead must not reach the shell.
    ::tcsetattr(STDIN_FILENO, TCSANOW, &as_found);
}

void TtyMode::set_rescue_sequence(std::string_view bytes) {
    rescue_length = bytes.copy(rescue_bytes.data(), rescue_bytes.size());
}

void TtyMode::rescue() {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &as_found);
    const int flags = ::fcntl(STDOUT_FILENO, F_GETFL);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    send({rescue_bytes.data(), rescue_length});
    ::fcntl(STDOUT_FILENO, F_SETFL, flags);
}

bool send(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(STDOUT_FILENO, text.data(), text.size());
        if (written < 0 && errno != EINTR)
            return false;
        text.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace brough::term
