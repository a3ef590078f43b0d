#include "brough/host/local_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/parallel.hpp"
#include "brough/store/settings_file.hpp"

#include <sys/random.h>
#include <unistd.h>

namespace brough::host {

journal::Moment LocalVenue::now() {
    return std::chrono::floor<journal::Moment::duration>(std::chrono::system_clock::now());
}

std::uint64_t LocalVenue::entropy() {
    std::uint64_t bits = 0;
    if (::getentropy(&bits, sizeof bits) != 0)
        throw Error("the system has no random numbers to give");
    return bits;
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

void LocalVenue::remember(const std::string& player, const std::vector<Setting>& changes) {
    const store::Path path = layout_.preferences(player);
    layout_.make(path.parent_path());
    store::update_settings(path, changes);
}

} // namespace brough::host
