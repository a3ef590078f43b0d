#include "brough/host/local_venue.hpp"

#include "brough/core/parallel.hpp"

#include <ctime>

namespace brough::host {

std::chrono::seconds LocalVenue::utc_offset() {
    const std::time_t seconds = journal::unix_seconds(now());
    std::tm local{};
    ::localtime_r(&seconds, &local);
    return std::chrono::seconds{local.tm_gmtoff};
}

GameSeed LocalVenue::daily_seed(const journal::Header& daily) {
    return hash_of(std::string_view{daily.day}) % 1'000'000'000;
}

std::shared_future<void> LocalVenue::in_background(WorkControl& /*control*/, std::function<void()> work) {
    threads_.remove_if([](const Thread& thread) {
        return thread.done().wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    return threads_.emplace_back(std::move(work)).done();
}

} // namespace brough::host
