#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/insights_view.hpp"

namespace brough::ui {
namespace {

class InsightsScreen final : public PageScreen {
public:
    InsightsScreen(const Context& context, league::Player player)
        : PageScreen(context), player_(std::move(player)), memory_(context.archive, player_),
          races_(context.archive.races(player_)) {
        work_on();
    }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table
            .add(Command::accept, "drill this habit",
                 [this] { return open(drill(context(), memory_.assessed())); })
            .when(is_own() && has_enough() && !coach::habits_in(memory_.assessed()).empty());
    }

private:
    void work_on() {
        if (const Memory::Work work = memory_.next_work())
            job_ = spawn(work, [this](const coach::Analysis& analysis) {
                memory_.keep(analysis);
                work_on();
            });
    }

    bool has_enough() const {
        return !job_.pending() || memory_.runs() - memory_.missing() >= coach::recent_runs / 2;
    }

    bool is_own() const { return player_.id == context().archive.player().id; }

    Page page(Size room) const override {
        Page page{.heading = is_own() ? "insights" : "insights: " + shortened(player_.name, 16)};
        if (job_.pending())
            page.above = view::wrap_each(progress(room), room.width);
        // The latest runs are assessed first, so the page is soon right. Speech would repeat it at each
        // change.
        const std::vector<coach::AssessedRun> runs = memory_.assessed();
        if (!job_.pending() || (room.height > 0 && has_enough())) {
            room.height -= length(page.above);
            view::extend(page.above, view::insights_page(runs, races_, context().venue.now(), room));
        }
        return page;
    }

    view::Lines progress(Size room) const {
        const std::string count =
            concat(": ", memory_.runs() - memory_.missing(), " of ", memory_.runs(), " are done");
        if (job_.queued())
            return {{{"Waiting for other reviews on this host.", view::Ink::warning}}};
        return {{{concat("Going through the runs", room.height > 0 ? count : "", ". What is done is kept."),
                  view::Ink::faint}}};
    }

    league::Player player_;
    Memory memory_;
    std::vector<league::RatedRace> races_;
    Task job_;
};

} // namespace

ScreenPtr insights_screen(const Context& context, league::Player player) {
    return std::make_unique<InsightsScreen>(context, std::move(player));
}

} // namespace brough::ui
