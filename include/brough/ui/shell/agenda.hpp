#pragma once

#include "brough/ui/shell/next.hpp"
#include "brough/ui/shell/venue.hpp"

#include <list>

namespace brough::ui {

/// An urgent job is one that the game cannot go on without. On a host, any other waits its turn.
enum class Urgency : std::uint8_t { can_wait, urgent };

/// Refers to a timer or a job, if it has not ended. A task goes on when its handle is dropped, but it is
/// cancelled when the handle is given another.
class Task {
public:
    Task() = default;
    Task(Task&&) = default;
    Task& operator=(Task&& other) noexcept;

    /// True until the task is cancelled or its action is called for the last time.
    bool pending() const;
    /// Makes sure that the action is not called again, and asks a job's work to stop.
    void cancel();
    /// Waits for a pending job, and calls its action now. The action must stay on its screen.
    void finish();

    /// True while a job waits for its turn on a host.
    bool queued() const;
    int percent() const;

private:
    friend class Agenda;
    struct State;
    explicit Task(const std::shared_ptr<State>& state) : state_(state) {}

    std::weak_ptr<State> state_;
};

/// One screen's timers and jobs. The App runs them while that screen is on top, and they end with it.
class Agenda {
public:
    using Gap = std::function<Duration()>;

    explicit Agenda(Venue& venue) : venue_(venue) {}
    Agenda(const Agenda&) = delete;
    Agenda& operator=(const Agenda&) = delete;
    ~Agenda();

    /// With a gap, the timer repeats. If it is awaited, a script's next key waits until it has ended.
    Task add_timer(Time due, Reaction<> action, Gap gap = {}, bool awaited = false);
    /// The work starts once the work of every cancelled job has stopped, so a held key cannot pile up
    /// threads.
    Task add_job(Time now, std::function<void(WorkControl&)> work, Reaction<> action, Urgency urgency);

    /// Returns the time at which `run_next` should be called. With none, the process can sleep until a key.
    std::optional<Time> deadline() const;
    bool has_jobs() const;
    /// True while there is a job or an awaited timer.
    bool is_awaited() const;

    /// Calls the first action that is due, if any is. If the caller has nothing else to wait for, it can set
    /// `hurried`, so that an awaited timer is due at once, and a job is waited for briefly. A failure is
    /// thrown once: a job ends with it, and a repeating timer keeps quiet until it has worked again.
    Next run_next(Time now, bool hurried);

private:
    bool poll(Task::State& job, Time now, bool hurried);

    Venue& venue_;
    std::list<std::shared_ptr<Task::State>> tasks_;
};

} // namespace brough::ui
