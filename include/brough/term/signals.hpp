#pragma once

#include <csignal>
#include <optional>
#include <utility>
#include <vector>

namespace brough::term {

/// Turns signals into bytes on a pipe, so that one `select` can wait for them and for keys alike.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    ~Signals();

    /// Returns a descriptor that becomes readable when a signal has come.
    int descriptor() const { return read_end_; }
    std::optional<int> take() const;

    /// Stops the job as Ctrl-Z does, and returns when it is continued.
    static void stop_job();

private:
    void handle(int signal, void (*handler)(int));

    int read_end_ = -1;
    std::vector<std::pair<int, struct sigaction>> earlier_;
};

} // namespace brough::term
