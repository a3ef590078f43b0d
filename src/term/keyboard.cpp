#include "brough/term/keyboard.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <sys/select.h>
#include <unistd.h>

namespace brough::term {
namespace {

using ui::Time;
using ui::Wake;

/// Waits until one of two descriptors can be read or the time comes, and returns those that can. It returns
/// nothing if a signal interrupts it. It uses `select`, because macOS cannot `poll` /dev/tty.
std::optional<fd_set> wait_to_read(int first, int second, Time until) {
    using std::chrono::microseconds;
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(first, &readable);
    FD_SET(second, &readable);
    const auto left =
        std::max(std::chrono::ceil<microseconds>(until - Time::clock::now()), microseconds{}).count();
    timeval timeout{static_cast<time_t>(left / 1'000'000), static_cast<suseconds_t>(left % 1'000'000)};
    if (::select(std::max(first, second) + 1, &readable, nullptr, nullptr,
                 until == Time::max() ? nullptr : &timeout) < 0)
        return std::nullopt;
    return readable;
}

} // namespace

Wake Keyboard::wait(std::optional<Time> deadline) {
    for (;;) {
        if (const auto key = decoder_.take())
            return {Wake::Cause::key, *key};
        if (ended_)
            return {Wake::Cause::closed};

        const Time silence = decoder_.deadline().value_or(Time::max());
        const Time until = std::min(deadline.value_or(Time::max()), silence);
        const auto readable = wait_to_read(signals_.descriptor(), STDIN_FILENO, until);
        if (!readable)
            continue; // The signal's byte is now in the pipe.
        if (const auto signal = FD_ISSET(signals_.descriptor(), &*readable) ? signals_.take() : std::nullopt)
            return on_signal(*signal);
        if (FD_ISSET(STDIN_FILENO, &*readable))
            read_input();
        else if (until == silence)
            decoder_.on_silence();
        else
            return {Wake::Cause::deadline};
    }
}

Wake Keyboard::on_signal(int signal) {
    switch (signal) {
    case SIGCONT: continued_ = true; [[fallthrough]];
    case SIGWINCH: return {Wake::Cause::disturbed};
    case SIGTSTP: return {Wake::Cause::key, {ui::Key::Kind::suspend}};
    case SIGUSR1: return {Wake::Cause::taken_over};
    case SIGUSR2: return {Wake::Cause::dismissed};
    case SIGTERM: return {Wake::Cause::terminated};
    case SIGURG: return {Wake::Cause::news};
    default: return {Wake::Cause::closed};
    }
}

void Keyboard::read_input() {
    std::array<char, 256> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0)
        decoder_.feed({bytes.data(), static_cast<std::size_t>(count)}, Time::clock::now());
    else
        ended_ = count == 0 || (errno != EINTR && errno != EAGAIN);
    if (ended_)
        decoder_.on_silence();
}

void Keyboard::read_all_waiting() {
    constexpr int most_reads = 256;
    for (int reads = 0; reads < most_reads && !ended_; ++reads) {
        const auto readable = wait_to_read(STDIN_FILENO, STDIN_FILENO, Time::clock::now());
        if (!readable || !FD_ISSET(STDIN_FILENO, &*readable))
            break;
        read_input();
    }
}

bool Keyboard::has_keys() {
    if (!decoder_.has_keys())
        read_all_waiting();
    return decoder_.has_keys();
}

void Keyboard::drop_keys() {
    read_all_waiting(); // A flush could leave half of an arrow to pass for a letter.
    decoder_.drop_keys();
}

} // namespace brough::term
