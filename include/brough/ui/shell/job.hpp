#pragma once

#include "brough/core/parallel.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Work that a screen runs in the background, so that keys are still answered. Destroying the job cancels the
/// work but does not wait for it, so the work must own everything that it reads.
template <typename Result>
class Job {
public:
    Job(const Context& context, std::function<Result(WorkControl&)> work, bool urgent = false)
        : context_(context), started_(context.now), next_look_(context.now) {
        shared_->control.urgent = urgent;
        working_ = context.venue.in_background(shared_->control, [shared = shared_, work = std::move(work)] {
            shared->result = work(shared->control);
        });
    }

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { shared_->control.cancelled = true; }

    /// Returns the time at which `poll` should next be called.
    std::optional<Time> deadline() const { return done_ ? std::nullopt : std::optional{next_look_}; }

    /// Returns true once, on the call that finds the work done. For a script it blocks briefly, to avoid
    /// spinning.
    bool poll() {
        using std::chrono::milliseconds;
        constexpr milliseconds interval{80};
        // Polls are frequent at first, so that quick work is shown at once.
        next_look_ =
            context_.now + std::clamp<Duration>((context_.now - started_) / 4, milliseconds{2}, interval);
        if (done_ ||
            working_.wait_for(context_.interactive ? Duration{} : interval) != std::future_status::ready)
            return false;
        working_.get();
        done_ = true;
        return true;
    }

    /// Blocks until the work is done, so that the next `poll` finds it so.
    void wait() const { working_.wait(); }

    bool done() const { return done_; }
    bool queued() const { return shared_->control.queued; }
    int percent() const { return shared_->control.percent; }
    /// The job must be done.
    const Result& result() const { return shared_->result.value(); }

private:
    struct Shared {
        WorkControl control;
        std::optional<Result> result;
    };

    const Context& context_;
    Time started_;
    Time next_look_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::shared_future<void> working_;
    bool done_ = false;
};

} // namespace brough::ui
