#include "brough/term/signals.hpp"

#include "brough/core/error.hpp"
#include "brough/term/tty_mode.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

namespace brough::term {
namespace {

int write_end = -1; // It is global so that a signal handler can reach it.

void forward(int signal) {
    const int saved = errno;
    const auto byte = static_cast<unsigned char>(signal);
    [[maybe_unused]] const ssize_t written = ::write(write_end, &byte, 1);
    errno = saved;
}

/// Forwards a signal that should end the process, and sets an alarm that kills it a second later. A process
/// that is stuck writing to a frozen terminal would otherwise never end. The journal is safe at every
/// instant.
void forward_with_deadline(int signal) {
    forward(signal);
    ::alarm(1);
}

void die(int signal) {
    TtyMode::rescue();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

Signals::Signals() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0 || ends[0] >= FD_SETSIZE)
        throw Error("cannot make a pipe: too many open files");
    for (const int end : ends)
        ::fcntl(end, F_SETFL, O_NONBLOCK);
    read_end_ = ends[0];
    write_end = ends[1];
    for (const int signal : {SIGWINCH, SIGTSTP, SIGCONT, SIGURG})
        handle(signal, forward);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
        handle(signal, forward_with_deadline);
    for (const int signal : {SIGALRM, SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL})
        handle(signal, die);
    handle(SIGPIPE, SIG_IGN);
}

Signals::~Signals() {
    ::alarm(0);
    for (const auto& [signal, action] : earlier_)
        ::sigaction(signal, &action, nullptr);
    ::close(read_end_);
    ::close(std::exchange(write_end, -1));
}

void Signals::handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    auto& earlier = earlier_.emplace_back();
    earlier.first = signal;
    ::sigaction(signal, &action, &earlier.second);
}

std::optional<int> Signals::take() const {
    unsigned char byte = 0;
    return ::read(read_end_, &byte, 1) == 1 ? std::optional<int>{byte} : std::nullopt;
}

void Signals::stop_job() {
    std::signal(SIGTSTP, SIG_DFL);
    ::kill(0, SIGTSTP);
    std::signal(SIGTSTP, forward);
}

} // namespace brough::term
