#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/league/access.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/runs/viewer.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;

class ReplayScreen final : public PacedViewer {
public:
    ReplayScreen(const Context& context, Run replayed, int level)
        : PacedViewer(context), timeline_(std::move(replayed)), seed_(seed_label(run())),
          has_review_(row(header().mode).has_review && run().over() && !league::is_sealed(header())) {
        if (row(header().mode).real_time)
            timeline_.seek(1); // A duel has no maze before its first action.
        for (; level > 1; --level)
            timeline_.next_level();
        begin();
    }

    void bind(KeyTable& table) override {
        bind_pace(table, [this] {
            if (at_end())
                timeline_.seek(0);
        });
        table.add(Command::analyse, "analyse", [this] { return analyse(); }).refused(!has_review_);
        table.add(Command::review, "review", [this] { return open(review_screen(context(), run())); })
            .refused(!has_review_)
            .in_help();
        table.add(left_right, "step", [this](const Input& input) {
            pause();
            advance(way_of(input.command).x);
        });
        const std::string_view stage = row(header().mode).stage;
        table
            .add(up_down, stage.empty() ? "start or end" : std::string{stage},
                 [this](const Input& input) {
                     input.command == Command::north ? timeline_.previous_level() : timeline_.next_level();
                 })
            .in_help(stage.empty());
        table.add(Command::cancel, "close", close);
    }

    void on_hidden() override { pause(); }

private:
    const Run& run() const override { return timeline_.run(); }
    const AnyGame& game() const override { return timeline_.game(); }
    const Header& header() const { return run().header(); }
    bool at_end() const { return timeline_.turn() == timeline_.last_turn(); }

    bool advance(int actions) override {
        timeline_.seek(timeline_.turn() + actions);
        return !at_end();
    }

    view::Chrome chrome() const override {
        view::Chrome chrome{.corner = concat("replay ", timeline_.turn(), '/', timeline_.last_turn(), "  ",
                                             pace(), ", ", shortened(header().player, 12))};
        if (at_end() || timeline_.turn() == 0)
            chrome.note = {{concat(header().player, ", ", seed_,
                                   at_end() ? ": " + view::outcome(run().summary()) : "", '.'),
                            view::Ink::strong}};
        return chrome;
    }

    Next analyse() const {
        context().archive.allow_coach(header());
        return open(analysis_screen(context(), study_of(timeline_)));
    }

    Timeline timeline_;
    std::string seed_;
    bool has_review_;
};

} // namespace

ScreenPtr replay_screen(const Context& context, Run run, int level) {
    return std::make_unique<ReplayScreen>(context, std::move(run), level);
}

} // namespace brough::ui
