#include "support/terminal.hpp"

#include "brough/core/error.hpp"
#include "support/plays.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

namespace brough::test {
namespace {

constexpr Size largest{300, 100};

winsize window(Size size) {
    return {static_cast<unsigned short>(size.height), static_cast<unsigned short>(size.width), 0, 0};
}

} // namespace

void Terminal::Free::operator()(VTerm* emulator) const {
    vterm_free(emulator);
}

// The emulator is as large as any window, because some versions crash when resized to a tiny one.
Terminal::Terminal(const Words& command, const Words& environment, Size size,
                   const std::function<void()>& prepare)
    : size_(size), emulator_(vterm_new(size == Size{80, 24} ? 24 : largest.height,
                                       size == Size{80, 24} ? 80 : largest.width)) {
    VTermScreen* screen = vterm_obtain_screen(emulator_.get());
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    master_ = store::Descriptor{::posix_openpt(O_RDWR | O_NOCTTY)};
    if (!master_ || ::grantpt(master_.get()) != 0 || ::unlockpt(master_.get()) != 0)
        throw Error("cannot open a pseudo-terminal");
    ::fcntl(master_.get(), F_SETFD, FD_CLOEXEC);
    const int slave = ::open(::ptsname(master_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC);
    slave_ = store::Descriptor{slave};
    const winsize first = window(size);
    ::ioctl(slave, TIOCSWINSZ, &first);
    ::tcgetattr(slave, &first_mode_);
    process_ = std::make_unique<Process>(command, environment, [&] {
        ::setsid();
        ::ioctl(slave, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            ::dup2(slave, stream);
        if (prepare)
            prepare();
    });
}

void Terminal::type(std::string_view keys) {
    store::write_all(master_, keys, "the terminal");
}

void Terminal::resize(Size size) {
    size_ = size;
    const winsize next = window(size);
    ::ioctl(master_.get(), TIOCSWINSZ, &next);
}

bool Terminal::pump(int milliseconds) {
    const std::size_t before = output_.size();
    std::array<char, 4096> bytes{};
    for (pollfd ready{master_.get(), POLLIN, 0};
         master_ && ::poll(&ready, 1, std::exchange(milliseconds, 0)) > 0;) {
        const ssize_t count = ::read(master_.get(), bytes.data(), bytes.size());
        if (count <= 0)
            break;
        output_.append(bytes.data(), static_cast<std::size_t>(count));
        emulate({bytes.data(), static_cast<std::size_t>(count)});
    }
    return output_.size() > before;
}

/// libvterm obeys the repeat sequence, Esc [ n b, but mosh and the Linux console do not. To behave like them,
/// this changes the sequence's last byte to one that means nothing.
void Terminal::emulate(std::string bytes) {
    for (char& byte : bytes) {
        if (byte == 'b' && in_count_)
            byte = 'y';
        in_count_ = (byte == '[' && after_escape_) || (in_count_ && byte >= '0' && byte <= '9');
        after_escape_ = byte == '\x1b';
    }
    vterm_input_write(emulator_.get(), bytes.data(), bytes.size());
}

void Terminal::expect(const std::string& text) {
    if (!eventually([&] { return shows(text) || (pump(5) && shows(text)); }))
        throw Error("the screen never showed \"", text, "\":\n", screen());
}

int Terminal::finish() {
    if (!eventually([&] { return !pump() && process_->status(); }))
        throw Error("the program did not end:\n", screen());
    pump();
    return process_->status().value();
}

std::string Terminal::screen() const {
    int rows = 0;
    int columns = 0;
    vterm_get_size(emulator_.get(), &rows, &columns);
    std::string text;
    for (VTermPos at{}; at.row < std::min(rows, size_.height); ++at.row) {
        for (at.col = 0; at.col < std::min(columns, size_.width); ++at.col) {
            VTermScreenCell cell{};
            vterm_screen_get_cell(vterm_obtain_screen(emulator_.get()), at, &cell);
            text += cell.chars[0] == 0 ? ' ' : static_cast<char>(cell.chars[0]);
        }
        text += '\n';
    }
    return text;
}

Point Terminal::find(const std::string& text) const {
    const std::string all = screen();
    const auto width = static_cast<int>(all.find('\n')) + 1;
    const auto at = static_cast<int>(all.find(text));
    return {at % width, at / width};
}

Point Terminal::cursor() const {
    VTermPos at{};
    vterm_state_get_cursorpos(vterm_obtain_state(emulator_.get()), &at);
    return {at.col, at.row};
}

bool Terminal::mode_is_restored() const {
    termios mode{};
    return ::tcgetattr(master_.get(), &mode) == 0 && mode.c_iflag == first_mode_.c_iflag &&
           mode.c_oflag == first_mode_.c_oflag && mode.c_lflag == first_mode_.c_lflag &&
           std::ranges::equal(mode.c_cc, first_mode_.c_cc);
}

void play_key(Terminal& terminal, const std::string& key, const std::string& result) {
    const auto asks = [&] { return terminal.shows("Press again"); };
    terminal.press(key);
    while (eventually([&] { return terminal.pump(5), terminal.shows(result) || asks(); }) &&
           !terminal.shows(result)) {
        // A key with no meaning clears the question, so that its return can be seen.
        if (terminal.shows("came before")) {
            terminal.type("=");
            eventually([&] { return terminal.pump(5), !asks(); });
            terminal.press(key);
        } else {
            terminal.press(key);
            break;
        }
    }
    terminal.expect(result);
}

void play_actions(Terminal& terminal, const std::vector<std::string>& actions) {
    terminal.expect("turn 0 ");
    for (int turn = 0; const std::string& action : actions) {
        const std::string next = concat("turn ", ++turn, ' ');
        play_key(terminal, keys_for(action), next);
    }
}

} // namespace brough::test
