#include "brough/ui/puzzle/queue.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

ScreenPtr set_exercise(const Context& context, Exercise exercise, Queue queue,
                       const std::optional<Queue::Owed>& owed) {
    for (Queue::Owed& each : queue.owed)
        each.wait = std::max(each.wait - 1, 0);
    queue.last = exercise.subject;
    exercise.next = [queue, owed,
                     last_try = progress_of(context).record(queue.last).last_try](const Context& later) {
        Queue others = queue;
        const puzzle::Progress::Record record = progress_of(later).record(queue.last);
        if (const bool was_skipped = !record.solved && record.last_try == last_try;
            owed && record.missed && !was_skipped)
            others.owed.insert(others.owed.begin(), {owed->make, Queue::rest});
        return open_next(later, std::move(others));
    };
    return exercise.puzzle.position.offer.empty() ? puzzle_screen(context, std::move(exercise))
                                                  : offer_drill(context, std::move(exercise));
}

} // namespace

ScreenPtr open_next(const Context& context, Queue queue) {
    for (;;) {
        const auto ready = std::ranges::find(queue.owed, 0, &Queue::Owed::wait);
        if (ready == queue.owed.end())
            return queue.fresh ? set_exercise(context, queue.fresh(context, queue.last), queue, {}) : nullptr;
        const Queue::Owed owed = std::move(*ready);
        queue.owed.erase(ready);
        try {
            return set_exercise(context, owed.make(context), queue, owed);
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace brough::ui
