#pragma once

#include <functional>
#include <string>

namespace brough::term {

/// Buffers output, and sends it only as fast as the terminal takes it. ncurses itself would block on a
/// terminal that has stopped reading.
class Spool {
public:
    Spool();
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;
    /// Sends the rest, however long that takes.
    ~Spool();

    /// Makes the file in memory that spools use. A process must call this before it is confined.
    static void prepare();

    /// Runs a function, and buffers what it writes to standard output.
    void capture(const std::function<void()>& writer);
    /// Sends as much as can go without blocking, and returns true if nothing is left.
    bool trickle();

private:
    int output_;
    int buffer_;
    std::string unsent_;
};

} // namespace brough::term
