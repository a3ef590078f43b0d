#pragma once

#include "brough/core/parallel.hpp"
#include "brough/store/lock.hpp"

namespace brough::host {

/// Takes a place in a first-come, first-served queue that processes share, and waits until fewer than
/// `at_once` are ahead, or the work is cancelled. The place is a lock, so one whose process dies counts for
/// nothing. If the queue cannot be used, as on a full disk, there is no wait.
std::unique_ptr<store::Lock> wait_in_queue(const store::Locks& queues, const std::string& queue, int at_once,
                                           WorkControl& control);

} // namespace brough::host
