#include "brough/host/queue.hpp"

#include <algorithm>
#include <thread>

namespace brough::host {

std::unique_ptr<store::Lock> wait_in_queue(const store::Locks& queues, const std::string& queue, int at_once,
                                           WorkControl& control) {
    const std::string ending = '.' + queue;
    const std::string own = store::name_by_arrival() + ending;
    const auto places_ahead = [&] {
        const std::vector<std::string> places = queues.held(ending);
        return static_cast<int>(std::ranges::lower_bound(places, own) - places.begin());
    };
    std::unique_ptr<store::Lock> place;
    try {
        place = queues.take(own);
        for (int ahead = places_ahead(); ahead >= at_once && !control.cancelled; ahead = places_ahead()) {
            control.queued = true;
            std::this_thread::sleep_for(std::chrono::milliseconds{20} * std::min(ahead, 25));
        }
    } catch (const Error&) {
        place.reset();
    }
    control.queued = false;
    return place;
}

} // namespace brough::host
