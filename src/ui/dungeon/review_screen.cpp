#include "brough/coach/review.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/review_view.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Context& context, Run run)
        : Screen(context), timeline_(std::move(run)), analysis_(recall(context.archive, timeline_.run())) {
        if (is_ready()) {
            show_first_finding();
            return;
        }
        timeline_.seek(timeline_.last_turn());
        job_ = spawn([known = analysis_](
                         WorkControl& control) { return deepened(known, coach::Stage::reviewed, control); },
                     [this](coach::Analysis analysis) {
                         analysis_ = std::move(analysis);
                         remember(this->context().archive, timeline_.run(), analysis_);
                         show_first_finding();
                     });
    }

    Traits traits() const override { return {.position = &game().position()}; }

    void bind(KeyTable& table) override {
        table.add(Command::cancel, "close", close);
        if (!is_ready())
            return;
        const bool has_two_views = !context().plain && !is_small();
        const bool is_brief = has_two_views && !shows_run_;
        const std::string label = findings().size() == 1 ? "finding" : "findings";
        const auto to_finding = [this](const Input& input) {
            shows_run_ = false;
            move_to(findings()[static_cast<std::size_t>(slot_of(input.command).value())].turn);
        };
        table.add(slots(length(findings())), is_brief ? label : "go to", to_finding)
            .when(!findings().empty());
        table.add(Command::review, is_brief ? "whole run" : "this turn", [this] { shows_run_ = !shows_run_; })
            .when(has_two_views);
        table
            .add(Command::messages, "blows",
                 [this] {
                     return open(
                         text_screen(context(), "the blows that you took", view::blow_list(analysis_)));
                 })
            .when(!analysis_.proofs.blows.empty())
            .in_help(is_brief);
        table.add(Command::analyse, "analyse", [this] { return open(analysis_screen(context(), study())); })
            .in_help(is_brief);
        table
            .add(Command::accept, "play on",
                 [this] { return replace(take_over(context(), timeline_.run(), timeline_.turn())); })
            .in_help(is_brief);
        table.add(Command::look, "look", [this] { return open(look_screen(context(), game(), overlay())); })
            .in_help();
        table.add(left_right, "step",
                  [this](const Input& input) { move_to(timeline_.turn() + way_of(input.command).x); });
        table
            .add(up_down, "ten turns",
                 [this](const Input& input) { move_to(timeline_.turn() + 10 * way_of(input.command).y); })
            .in_help();
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        const view::Board board{grid.size()};
        view::Chrome chrome{.corner = "review", .quiet = is_ready(), .keys = hints};
        if (!is_ready()) {
            chrome.panel = progress(board.sidebar_size().width);
            return view::draw(grid, game(), chrome);
        }
        // A small sidebar has no room for sentences, so they go under the board there.
        if (board.small())
            chrome.note = view::comment_on(analysis_, timeline_.turn()).whole();
        const Size room = board.sidebar_size(chrome);
        chrome.panel = shows_run_ || board.small()
                           ? view::run_panel(analysis_, timeline_.turn(), keys().slot_keys(), room)
                           : view::turn_panel(analysis_, timeline_.turn(), room);
        view::draw(grid, game(), chrome, overlay());
        grid.overflow.push_back({{view::grade_of(analysis_.assessment) + '.'}});
    }

    Narration narrate() const override {
        if (!is_ready() && !job_.pending())
            return {.situation = "The review has failed.\n"};
        if (!is_ready())
            return {.situation = job_.queued() ? "Waiting for other reviews on this host. Esc cancels.\n"
                                               : "Reviewing. Esc cancels.\n"};
        const view::Line comment = view::comment_on(analysis_, timeline_.turn()).whole();
        return {.alert = view::tell_review(analysis_, keys().slot_keys()),
                .situation = moved_ ? view::survey(game()) + view::line_or_nothing(comment) : ""};
    }

private:
    bool is_ready() const { return analysis_.stage == coach::Stage::reviewed; }
    const dungeon::Game& game() const { return timeline_.game().as<dungeon::Game>(); }
    const std::vector<coach::Finding>& findings() const { return analysis_.findings; }
    const coach::Finding* finding_here() const { return analysis_.finding_on(timeline_.turn()); }

    void move_to(int turn) {
        timeline_.seek(std::clamp(turn, analysis_.history.first_turn(), timeline_.last_turn() - 1));
        moved_ = true;
    }

    void show_first_finding() {
        if (const auto chance = analysis_.proofs.puzzle())
            keep_death(context(), timeline_.run(), *chance);
        shows_run_ = findings().empty();
        timeline_.seek(shows_run_ ? analysis_.history.first_turn() : opening_of(analysis_)->turn);
    }

    /// Returns the action that the review prefers on this turn, if it has a finding here.
    std::optional<dungeon::Action> better() const {
        const coach::Finding* finding = finding_here();
        return finding == nullptr || finding->kind == coach::Finding::Kind::bad_luck
                   ? std::nullopt
                   : std::optional{finding->best.action};
    }

    view::DungeonOverlay overlay() const {
        view::DungeonOverlay overlay = overlay_for(context().settings, bot::danger_marks(game().position()));
        if (shows_run_ && !is_small()) // The words that explain the colours are on the other page.
            return overlay;
        overlay.played = analysis_.history.on(timeline_.turn()).action;
        overlay.advised = better();
        if (!overlay.advised || !game().position().offer.empty())
            return overlay;
        overlay.lit = finding_here()->reason.tiles();
        overlay.starred = route_of(*finding_here(), game().position());
        if (!overlay.advised->is_step())
            std::ranges::copy_if(
                coach::preview(game().position(), *overlay.advised), std::back_inserter(overlay.preview),
                [](const dungeon::Event& event) { return event.kind == dungeon::EventKind::ray; });
        return overlay;
    }

    Study study() const {
        Study study = study_of(timeline_);
        study.advised = better();
        if (const coach::Finding* finding = finding_here())
            study.task = finding->proof;
        return study;
    }

    view::Lines progress(int width) const {
        if (!job_.pending())
            return {{{"The review has failed."}}};
        if (job_.queued())
            return view::wrap({{"Waiting for other reviews on this host..."}}, width);
        const auto done = static_cast<std::size_t>(width * job_.percent() / 100);
        return {{{"Reviewing..."}},
                {},
                {{std::string(done, '#'), Ink::good},
                 {std::string(static_cast<std::size_t>(width) - done, '.'), Ink::faint}}};
    }

    Timeline timeline_;
    coach::Analysis analysis_;
    Task job_;
    bool moved_ = false;
    bool shows_run_ = false;
};

} // namespace

ScreenPtr review_screen(const Context& context, Run run) {
    league::allow_review(run);
    context.archive.allow_coach(run.header());
    return std::make_unique<ReviewScreen>(context, std::move(run));
}

} // namespace brough::ui
