#pragma once

#include <functional>
#include <string>

namespace brough::term {

/// Output that is sent only as fast as the terminal takes it. ncurses itself would wait for a terminal that
/// has stopped reading.
class Spool {
public:
    Spool();
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;
    /// Sends the rest, however long that takes.
    ~Spool();

    /// Takes what a function writes to standard output.
    void capture(const std::function<void()>& writer);
    /// Sends what can go at once. True if that was all.
    bool trickle();

private:
    int output_;
    int buffer_ = -1;
    std::string unsent_;
};

} // namespace brough::term
