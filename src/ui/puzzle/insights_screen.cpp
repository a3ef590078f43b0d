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
            .when(!job_.pending() && is_own() && !coach::habits_in(memory_.assessed()).empty());
    }

private:
    void work_on() {
        if (const Memory::Work work = memory_.next_work())
            job_ = spawn(work, [this](const coach::Assessment& assessment) {
                memory_.keep(assessment);
                work_on();
            });
    }

    bool is_own() const { return player_.id == context().archive.player().id; }

    Page page(Size room) const override {
        return {.heading = is_own() ? "insights" : "insights: " + shortened(player_.name, 16),
                .above =
                    job_.pending() ? progress(room) : view::insights_page(memory_.assessed(), races_, room)};
    }

    view::Lines progress(Size room) const {
        const std::string count =
            concat(": ", memory_.runs() - memory_.missing(), " of ", memory_.runs(), " are done");
        return {{{concat("Going through the runs", room.height > 0 ? count : "", '.')}},
                {{job_.queued() ? "Waiting for other reviews on this host." : "", view::Ink::warning}},
                {{"You can leave. What is done is kept.", view::Ink::faint}}};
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
