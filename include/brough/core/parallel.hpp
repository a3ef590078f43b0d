#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace brough {

/// Calls `work` with each number from 0 to `count - 1`, on every core. What it throws is thrown on.
template <typename Work>
void in_parallel(int count, Work work) {
    std::atomic<int> next = 0;
    const auto take_turns = [&] {
        for (int number = next++; number < count; number = next++)
            work(number);
    };
    std::vector<std::future<void>> helpers;
    for (int cores = std::min(static_cast<int>(std::thread::hardware_concurrency()), count); cores > 1;
         --cores)
        helpers.push_back(std::async(std::launch::async, take_turns));
    take_turns();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace brough
