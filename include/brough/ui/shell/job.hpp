#pragma once

#include "brough/core/parallel.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Long work that a screen has done in the background, so that keys are still answered. It is called off
/// with the screen. The work must own all that it reads.
template <typename Result>
class Job {
public:
    Job(const Context& context, std::function<Result(Errand&)> work)
        : context_(context), next_look_(context.now),
          working_(context.venue.in_background([this, work = std::move(work)](int cores) {
              errand_.cores = cores;
              result_ = work(errand_);
          })) {}

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { errand_.called_off = true; } // and then `working_` waits

    /// When `poll` is next due.
    std::optional<Time> deadline() const { return done() ? std::nullopt : std::optional{next_look_}; }

    /// True on the call that finds the work done. A script waits here, since it has nothing else to do.
    bool poll() {
        constexpr std::chrono::milliseconds interval{80};
        next_look_ = context_.now + interval;
        if (done() ||
            working_.wait_for(context_.interactive ? Duration{} : interval) != std::future_status::ready)
            return false;
        working_.get();
        return true;
    }

    bool done() const { return !working_.valid(); }
    int percent() const { return errand_.percent; }
    /// Null until it is done.
    const Result* result() const { return done() && result_ ? &*result_ : nullptr; }

private:
    const Context& context_;
    Time next_look_;
    Errand errand_;
    std::optional<Result> result_;
    std::future<void> working_;
};

} // namespace brough::ui
