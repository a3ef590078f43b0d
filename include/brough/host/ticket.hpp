#pragma once

#include "brough/core/parallel.hpp"
#include "brough/store/file.hpp"

namespace brough::host {

/// A place in a first-come, first-served queue that processes share.
///
/// The queue is a folder. Each ticket is a locked file there, named after its time of arrival, so the ticket
/// of a process that dies counts for nothing.
class Ticket {
public:
    /// Waits until fewer than `at_once` earlier tickets are left, or the work is cancelled. If the queue
    /// cannot be used, as on a full disk, it does not wait.
    Ticket(const store::Path& queue, int at_once, WorkControl& control);
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() { store::discard(path_); }

private:
    int tickets_ahead() const;

    store::Path path_;
    store::Descriptor lock_;
};

} // namespace brough::host
