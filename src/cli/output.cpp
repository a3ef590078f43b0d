#include "brough/cli/output.hpp"

#include "brough/core/text.hpp"
#include "brough/store/file.hpp"

#include <cstdio>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace brough::cli {

void plug_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY); // It takes the lowest free descriptor.
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        store::fail("write", "the output");
}

void print_bytes(std::string_view bytes) {
    termios usual{};
    if (::tcgetattr(STDOUT_FILENO, &usual) != 0)
        return print(bytes);
    termios raw = usual;
    raw.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    raw.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDOUT_FILENO, TCSADRAIN, &raw);
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
    ::tcsetattr(STDOUT_FILENO, TCSADRAIN, &usual);
    if (!written)
        store::fail("write", "the output");
}

void complain(std::string_view text) {
    std::fputs(concat("brough: ", harmless(text), '\n').c_str(), stderr);
}

void show_progress(std::string_view text, bool has_ended) {
    if (::isatty(STDERR_FILENO) != 0)
        std::fputs(concat(has_ended ? pad_right("", length(text)) : std::string{text}, '\r').c_str(), stderr);
}

} // namespace brough::cli
