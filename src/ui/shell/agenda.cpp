#include "brough/ui/shell/agenda.hpp"

#include "brough/core/error.hpp"
#include "brough/ui/shell/screen.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {

struct Task::State {
    Reaction<> action;
    Time due; ///< For a job, this is when to look at it next.
    Agenda::Gap gap{};
    bool awaited = false;
    bool ended = false;
    bool failing = false;

    // The rest are for jobs.
    std::shared_ptr<WorkControl> control{};
    std::function<std::shared_future<void>()> launch{};
    std::shared_future<void> working{};
    Time asked_at{};

    void start() {
        if (launch)
            working = std::exchange(launch, nullptr)();
    }

    bool is_working() const {
        return working.valid() && working.wait_for(Duration{}) == std::future_status::timeout;
    }

    void cancel() {
        ended = true;
        if (control)
            control->cancelled = true;
    }

    Next run_once() {
        ended = true;
        if (control)
            working.get();
        return action();
    }

    Next run_again(Time now) {
        Next next;
        try {
            next = action();
            failing = false;
        } catch (const Error&) {
            constexpr std::chrono::seconds shortest_rest{1};
            due = now + std::max<Duration>(gap(), shortest_rest);
            if (!std::exchange(failing, true))
                throw;
            return next;
        }
        due = now + gap();
        return next;
    }
};

Task& Task::operator=(Task&& other) noexcept {
    cancel();
    state_ = std::move(other.state_);
    return *this;
}

bool Task::pending() const {
    const auto state = state_.lock();
    return state && !state->ended;
}

void Task::cancel() {
    if (const auto state = std::exchange(state_, {}).lock())
        state->cancel();
}

void Task::finish() {
    if (const auto state = state_.lock(); state && !state->ended) {
        state->start();
        state->run_once();
    }
}

bool Task::queued() const {
    return pending() && state_.lock()->control->queued;
}

int Task::percent() const {
    return pending() ? state_.lock()->control->percent.load() : 0;
}

Agenda::~Agenda() {
    for (const auto& task : tasks_)
        task->cancel();
}

Task Agenda::add_timer(Time due, Reaction<> action, Gap gap, bool awaited) {
    std::erase_if(tasks_, [](const auto& task) { return task->ended && !task->is_working(); });
    return Task{tasks_.emplace_back(
        std::make_shared<Task::State>(Task::State{std::move(action), due, std::move(gap), awaited}))};
}

Task Agenda::add_job(Time now, std::function<void(WorkControl&)> work, Reaction<> action, Urgency urgency) {
    Task task = add_timer(now, std::move(action), {}, true);
    Task::State& job = *tasks_.back();
    job.asked_at = now;
    job.control = std::make_shared<WorkControl>();
    job.control->urgent = urgency == Urgency::urgent;
    job.launch = [&venue = venue_, control = job.control, work = std::move(work)] {
        return venue.in_background(*control, [control, work] {
            if (!control->cancelled)
                work(*control);
        });
    };
    return task;
}

std::optional<Time> Agenda::deadline() const {
    std::optional<Time> first;
    for (const auto& task : tasks_)
        if (!task->ended)
            first = std::min(first.value_or(Time::max()), task->due);
    return first;
}

bool Agenda::has_jobs() const {
    return std::ranges::any_of(tasks_, [](const auto& task) { return !task->ended && task->control; });
}

bool Agenda::is_awaited() const {
    return std::ranges::any_of(tasks_, [](const auto& task) { return !task->ended && task->awaited; });
}

/// Starts a job's work if it may, and returns whether that is done.
bool Agenda::poll(Task::State& job, Time now, bool hurried) {
    using namespace std::chrono_literals;
    constexpr Duration longest_gap = 80ms;
    // Polls are frequent at first, so that quick work is shown at once.
    job.due = now + std::clamp<Duration>((now - job.asked_at) / 4, 2ms, longest_gap);
    const auto lingers = [](const auto& task) { return task->ended && task->is_working(); };
    if (hurried || std::ranges::none_of(tasks_, lingers))
        job.start();
    return job.working.valid() &&
           job.working.wait_for(hurried ? longest_gap : Duration{}) == std::future_status::ready;
}

Next Agenda::run_next(Time now, bool hurried) {
    // The list is copied, because an action may change it. The task that has waited longest goes first.
    auto tasks = tasks_;
    tasks.sort([](const auto& one, const auto& other) { return one->due < other->due; });
    for (const auto& task : tasks) {
        if (task->ended)
            continue;
        if (task->control ? poll(*task, now, hurried) : task->due <= now || (hurried && task->awaited))
            return task->gap ? task->run_again(now) : task->run_once();
    }
    return stay();
}

} // namespace brough::ui
