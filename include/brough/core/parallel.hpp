// Running work on other threads.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>

#include <pthread.h>

namespace brough {

int all_cores();

/// The link between long work and whoever started it. Any thread may use it.
struct WorkControl {
    int cores = all_cores();
    bool urgent = false;                 ///< The work answers a key, so it must not queue behind other work.
    std::atomic<bool> queued = false;    ///< The work is waiting for its turn on a host.
    std::atomic<int> percent = 0;        ///< How far the work has got.
    std::atomic<bool> cancelled = false; ///< The work should end soon, with any result.
};

/// Runs a function on a new thread, and joins it when destroyed. Unlike `std::async`, it asks for a stack
/// that is large enough for a search, and if the system has no thread to give, it runs the function at once.
class Thread {
public:
    explicit Thread(std::function<void()> work);
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;
    ~Thread();

    /// Becomes ready when the function returns, and holds whatever it threw.
    const std::shared_future<void>& done() const { return done_; }

private:
    std::packaged_task<void()> task_;
    std::shared_future<void> done_;
    std::optional<pthread_t> handle_;
};

/// Calls `work` with each number from 0 to `count - 1`, on several cores. Exceptions reach the caller.
void in_parallel(int count, const std::function<void(int)>& work, int cores = all_cores());

} // namespace brough
