#include "brough/term/keyboard.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

namespace brough::term {
namespace {

using ui::Time;
using ui::Wake;

int milliseconds_until(Time time) {
    if (time == Time::max())
        return -1;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Time::clock::now()).count();
    return static_cast<int>(std::clamp<decltype(+left)>(left, 0, 1'000'000'000));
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
        // Output is watched for nothing but its hanging up.
        std::array<pollfd, 3> watched{
            {{signals_.descriptor(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, 0, 0}}};
        if (::poll(watched.data(), watched.size(), milliseconds_until(until)) < 0)
            continue; // a signal, whose byte is now in the pipe

        if (const auto signal = watched[0].revents != 0 ? signals_.take() : std::nullopt)
            return on_signal(*signal);
        if (watched[2].revents != 0)
            ended_ = true;
        else if (watched[1].revents != 0)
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

void Keyboard::drop_keys() {
    // The bytes are decoded, not flushed, so that half of an arrow is not left to pass for a letter.
    constexpr int most_reads = 256;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    for (int reads = 0; reads < most_reads && !ended_ && ::poll(&input, 1, 0) > 0; ++reads)
        read_input();
    decoder_.drop_keys();
}

} // namespace brough::term
