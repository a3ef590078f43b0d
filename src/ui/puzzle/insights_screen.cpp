#include "brough/core/unicode.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/runs/insights_view.hpp"

namespace brough::ui {
namespace {

class InsightsScreen final : public Screen {
public:
    InsightsScreen(const Context& context, std::string player)
        : Screen(context), player_(std::move(player)), memory_(context.archive, player_),
          races_(context.archive.races(player_)) {
        work_on();
    }

    Traits traits() const override {
        return {.deadline = job_ ? job_->deadline() : std::nullopt, .busy = job_.has_value()};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::deadline && job_ && job_->poll()) {
            memory_.keep(job_->result());
            work_on();
        }
        return stay();
    }

    Next on_input(Input input) override {
        if (input.command == Command::accept && can_drill())
            return open(drill(context(), memory_.assessed()));
        return input.command == Command::cancel ? close() : pass();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        view::draw_page(grid, {{is_own() ? "insights" : "insights: " + shortened(player_, 16)}},
                        job_ ? progress() : page({frame.size.width, page_rows(frame)}), {.keys = hints()});
    }

    Narration narrate() const override {
        constexpr Size without_table{1000, 6};
        return {.situation = job_ ? "Going through your runs. Esc leaves, and keeps what is done.\n"
                                  : view::text_of(page(without_table)) + tell_keys(hints())};
    }

private:
    void work_on() {
        job_.reset();
        if (const Memory::Work work = memory_.next_work())
            job_.emplace(context(), work);
    }

    bool is_own() const { return folded(player_) == folded(context().settings.name); }
    bool can_drill() const { return !job_ && is_own() && !coach::habits_in(memory_.assessed()).empty(); }
    view::Lines page(Size room) const { return view::insights_page(memory_.assessed(), races_, room); }

    view::Lines progress() const {
        return {
            {{concat("Going through the runs: ", memory_.runs() - memory_.missing(), " of ", memory_.runs(),
                     " are done.")}},
            {{job_ && job_->queued() ? "Waiting for other reviews on this host." : "", view::Ink::warning}},
            {{"You can leave. What is done is kept.", view::Ink::faint}}};
    }

    view::KeyHints hints() const {
        view::KeyHints hints{keys().hint(Command::cancel, "close")};
        if (can_drill())
            hints.insert(hints.begin(), keys().hint(Command::accept, "drill this habit"));
        return hints;
    }

    std::string player_;
    Memory memory_;
    std::vector<league::RatedRace> races_;
    std::optional<Job<coach::Assessment>> job_;
};

} // namespace

ScreenPtr insights_screen(const Context& context, std::string player) {
    return std::make_unique<InsightsScreen>(context, std::move(player));
}

} // namespace brough::ui
