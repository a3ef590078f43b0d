#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace brough {

inline int all_cores() {
    return static_cast<int>(std::thread::hardware_concurrency());
}

/// How long work is to be done, and how far it has got. Any thread may touch it.
struct Errand {
    int cores = all_cores();
    bool urgent = false; ///< It answers a key, so it must not wait its turn behind other work.
    std::atomic<int> percent = 0;
    std::atomic<bool> called_off = false; ///< The work should then end soon, with any result.
};

/// Calls `work` with each number from 0 to `count - 1`, on several cores. What it throws is thrown on.
template <typename Work>
void in_parallel(int count, Work work, int cores = all_cores()) {
    std::atomic<int> next = 0;
    const auto take_turns = [&] {
        for (int number = next++; number < count; number = next++)
            work(number);
    };
    std::vector<std::future<void>> helpers;
    for (cores = std::min(cores, count); cores > 1; --cores)
        helpers.push_back(std::async(std::launch::async, take_turns));
    take_turns();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace brough
