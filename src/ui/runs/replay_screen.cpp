#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/league/access.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/runs/pace.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;

class ReplayScreen final : public Screen {
public:
    ReplayScreen(const Context& context, Run run, int level)
        : Screen(context), timeline_(std::move(run)),
          pace_(header().mode, context.now, context.plain && context.interactive) {
        if (row(header().mode).real_time)
            timeline_.seek(1); // A duel has no maze before its first action.
        for (; level > 1; --level)
            timeline_.next_level();
    }

    Next on_input(Input input) override {
        if (pace_.on_command(input.command, context().now)) {
            if (at_end() && !pace_.paused())
                timeline_.seek(0);
            return stay();
        }
        switch (input.command) {
        case Command::north: timeline_.previous_level(); break;
        case Command::south: timeline_.next_level(); break;
        case Command::west:
        case Command::east:
            pace_.pause();
            timeline_.seek(timeline_.turn() + offset(direction_of(input.command).value()).x);
            break;
        case Command::review: return open(review_screen(context(), timeline_.run()));
        case Command::analyse:
            context().archive.allow_coach(header());
            return open(analysis_screen(context(), study_of(timeline_)));
        case Command::cancel: return close();
        default: return pass();
        }
        return stay();
    }

    Traits traits() const override {
        return {.deadline = pace_.deadline(),
                .busy = !pace_.paused(),
                .needs = view::screen_for(timeline_.game()),
                .position = view::dungeon_position(timeline_.game())};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::deadline)
            timeline_.seek(timeline_.turn() + pace_.take_due(context().now));
        if (cue == Cue::hidden || (cue == Cue::deadline && at_end()))
            pace_.pause();
        return stay();
    }

    void draw(view::Grid& grid) const override {
        view::Chrome chrome{.corner = concat("replay ", timeline_.turn(), '/', timeline_.last_turn(), "  ",
                                             pace_.label(), ", ", shortened(header().player, 12)),
                            .keys = hints()};
        if (at_end() || timeline_.turn() == 0)
            chrome.note = {{caption(), view::Ink::strong}};
        view::draw(grid, header(), timeline_.game(), chrome);
    }

    Narration narrate() const override {
        return {.introduction = tell_keys(hints()),
                .situation =
                    concat(view::narrate(timeline_.game()), at_end() ? harmless(caption()) + '\n' : "")};
    }

private:
    const Header& header() const { return timeline_.run().header(); }
    bool at_end() const { return timeline_.turn() == timeline_.last_turn(); }

    std::string caption() const {
        return concat(header().player, ", ", seed_label(context(), timeline_.run()),
                      at_end() ? ": " + view::outcome(timeline_.run().summary()) : "", '.');
    }

    view::KeyHints hints() const {
        view::KeyHints hints = pace_.hints(keys());
        view::extend(hints, {{"left/right", "step"}, keys().hint(Command::cancel, "close")});
        if (const std::string_view stage = row(header().mode).stage; !stage.empty())
            hints.insert(hints.end() - 1, {"up/down", std::string{stage}});
        if (row(header().mode).has_review && timeline_.run().over() && !is_sealed(context(), header()))
            hints.insert(hints.begin() + 1, keys().hint(Command::analyse, "analyse"));
        return hints;
    }

    Timeline timeline_;
    Pace pace_;
};

} // namespace

ScreenPtr replay_screen(const Context& context, Run run, int level) {
    return std::make_unique<ReplayScreen>(context, std::move(run), level);
}

} // namespace brough::ui
