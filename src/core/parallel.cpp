#include "brough/core/parallel.hpp"

#include <algorithm>
#include <list>
#include <thread>

namespace brough {

int all_cores() {
    return static_cast<int>(std::thread::hardware_concurrency());
}

Thread::Thread(std::function<void()> work) : task_(std::move(work)), done_(task_.get_future()) {
    // A review needs about 100 KiB when optimised, and musl's default is only 128 KiB.
    constexpr std::size_t stack_size = 2 << 20;
    const auto run = [](void* task) -> void* {
        (*static_cast<std::packaged_task<void()>*>(task))();
        return nullptr;
    };
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, stack_size);
    if (pthread_t handle{}; ::pthread_create(&handle, &attributes, run, &task_) == 0)
        handle_ = handle;
    else
        task_();
    ::pthread_attr_destroy(&attributes);
}

Thread::~Thread() {
    if (handle_)
        ::pthread_join(*handle_, nullptr);
}

void in_parallel(int count, const std::function<void(int)>& work, int cores) {
    std::atomic<int> next = 0;
    const auto take_numbers = [&] {
        for (int number = next++; number < count; number = next++)
            work(number);
    };
    std::list<Thread> helpers;
    for (cores = std::min(cores, count); cores > 1; --cores)
        helpers.emplace_back(take_numbers);
    take_numbers();
    for (const Thread& helper : helpers)
        helper.done().get();
}

} // namespace brough
