#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/online/contest_feed.hpp"
#include "brough/ui/online/live_journal.hpp"
#include "brough/ui/runs/viewer.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using namespace std::chrono_literals;

class WatchScreen final : public Viewer {
public:
    WatchScreen(const Context& context, std::string id)
        : Viewer(context), journal_(context.archive, std::move(id)) {
        look();
        if (journal_.run() == nullptr)
            throw Refusal("that run has not begun");
        if (league::Contests* contests = context.archive.contests();
            contests != nullptr && !run().header().contest.empty()) {
            ContestFeed& feed = contest_.emplace(context, *contests, run().header().contest);
            update_every([&feed] { return feed.gap(); }, [&feed] { feed.look(); });
        }
        const Duration gap = row(run().header().mode).real_time ? 33ms : 100ms;
        every([this, gap] { return present_ ? gap : 1s; }, [this] { return keep_up(); });
    }

    Traits traits() const override {
        Traits traits = Viewer::traits();
        traits.last_activity = moved_at_;
        return traits;
    }

    void bind(KeyTable& table) override {
        table.add(left_right, "others", [this](const Input& input) {
            return replace(watch_another(context(), journal_.id(), input.command == Command::east));
        });
        table.add(Command::accept, "list", [this] { return replace(lobby_screen(context())); });
        table.add(Command::cancel, "close", close);
    }

    void on_shown() override {
        Viewer::on_shown();
        if (!mark_)
            mark_ = context().venue.watch(run().header());
    }

private:
    const Run& run() const override { return *journal_.run(); }

    view::Chrome chrome() const override {
        return {.corner = "watching " + run().header().player,
                .note = remark(),
                .race = contest_ ? contest_->line(is_small()) : view::Line{}};
    }

    Next keep_up() {
        try {
            look();
            return present_ ? stay() : follow_player();
        } catch (const Error& error) {
            return interrupting(replace(notice_screen(context(), error.what())));
        }
    }

    Next follow_player() {
        const auto next = context().archive.live_run_of(run().header().player_id);
        try {
            return next && next != journal_.id() ? replace(watch_screen(context(), *next)) : stay();
        } catch (const Refusal&) {
            return stay(); // The new run is a daily that this watcher may not see, or has no header yet.
        }
    }

    void look() {
        if (journal_.catch_up())
            moved_at_ = context().now;
        present_ = journal_.run() != nullptr && context().archive.is_live(run().header());
    }

    view::Line remark() const {
        const std::string& player = run().header().player;
        if (run().over())
            return {{concat(player, ": ", view::outcome(run().summary()), '.'), view::Ink::strong}};
        if (present_)
            return {};
        return {{player + " has left the run for now.", view::Ink::strong}};
    }

    LiveJournal journal_;
    std::optional<ContestFeed> contest_;
    bool present_ = false;
    Time moved_at_;
    std::shared_ptr<void> mark_; ///< While this lives, the player counts this process as a watcher.
};

} // namespace

ScreenPtr watch_screen(const Context& context, std::string run) {
    return std::make_unique<WatchScreen>(context, std::move(run));
}

ScreenPtr watch_another(const Context& context, const std::string& current, bool forward) {
    std::vector<Header> runs = context.archive.live();
    if (!forward)
        std::ranges::reverse(runs);
    const auto here = std::ranges::find(runs, current, &Header::id);
    const std::size_t first = here == runs.end() ? 0 : static_cast<std::size_t>(here - runs.begin()) + 1;
    for (std::size_t step = 0; step < runs.size(); ++step) {
        const Header& run = runs[(first + step) % runs.size()];
        try {
            if (run.side == 1)
                return watch_screen(context, run.id);
        } catch (const Refusal&) {
            continue; // That run is sealed.
        }
    }
    return lobby_screen(context);
}

} // namespace brough::ui
