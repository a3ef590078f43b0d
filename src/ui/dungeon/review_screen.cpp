#include "brough/coach/effects.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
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
        : Screen(context), timeline_(std::move(run)),
          job_(context, [start = game(), actions = timeline_.run().actions()](WorkControl& control) {
              return coach::review(start, actions, control);
          }) {
        timeline_.seek(timeline_.last_turn());
    }

    Traits traits() const override {
        return {.deadline = job_.deadline(), .busy = !job_.done(), .position = &game().position()};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::deadline && job_.poll()) {
            if (const auto chance = coach::puzzle_among(review().last_chance, review().blows))
                keep_death(context(), timeline_.run(), *chance);
            blows_ = tell_blows();
            summary_ = summarise();
            go_to(findings().empty() ? timeline_.last_turn() : findings().front().turn);
        }
        return stay();
    }

    Next on_input(Input input) override {
        if (input.command == Command::cancel)
            return close();
        if (!job_.done())
            return pass();
        if (input.command == Command::accept)
            return replace(take_over(context(), timeline_.run(), timeline_.turn()));
        if (input.command == Command::review) {
            in_full_ = !in_full_;
            return stay();
        }
        if (input.command == Command::analyse)
            return open(analysis_screen(context(), study()));
        if (input.command == Command::messages && !blows_.empty())
            return open(text_screen(context(), "the blows that you took", blows_));
        if (input.command == Command::look)
            return open(look_screen(context(), game(), overlay()));
        if (const auto direction = direction_of(input.command))
            go_to(timeline_.turn() + offset(*direction).x + 10 * offset(*direction).y);
        else if (const auto slot = slot_of(input.command); slot && *slot < length(findings()))
            go_to(findings()[static_cast<std::size_t>(*slot)].turn);
        else
            return pass();
        moved_ = true;
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const view::Board board{grid.size()};
        if (!job_.done())
            return view::draw(grid, game(),
                              {.corner = "review",
                               .panel = progress(board.sidebar_size().width),
                               .keys = {keys().hint(Command::cancel, "close")}});
        const dungeon::Position& position = game().position();
        view::Chrome chrome{.corner = concat("review, accuracy ", (review().accuracy + 5) / 10, '%'),
                            .quiet = true,
                            .keys = hints()};
        // A small sidebar has no room for sentences, so they go under the board there.
        if (in_full_ || board.small()) {
            chrome.note = view::comment_on(review(), position, timeline_.turn());
            chrome.panel = view::review_panel(review(), position, timeline_.turn(), keys().slot_keys(),
                                              board.sidebar_size());
        } else {
            chrome.panel = view::plain_review_panel(review(), position, timeline_.turn(), keys().slot_keys());
        }
        view::draw(grid, game(), chrome, overlay());
        grid.overflow.push_back({{view::grade_of(review()) + '.'}});
    }

    Narration narrate() const override {
        if (!job_.done())
            return {.situation = job_.queued() ? "Waiting for other reviews on this host. Esc cancels.\n"
                                               : "Reviewing. Esc cancels.\n"};
        return {.alert = summary_ + tell_keys(hints()),
                .situation = moved_ ? view::survey(game()) + comment() : ""};
    }

private:
    const dungeon::Game& game() const { return timeline_.game().as<dungeon::Game>(); }
    const coach::Review& review() const { return job_.result(); }
    const std::vector<coach::Finding>& findings() const { return review().findings; }
    void go_to(int turn) { timeline_.seek(std::clamp(turn, review().first_turn, timeline_.last_turn() - 1)); }
    std::string comment() const {
        const coach::Finding* finding = finding_here();
        const std::string_view lesson = finding == nullptr ? "" : finding->reason.lesson;
        return concat(view::text_of(view::comment_on(review(), game().position(), timeline_.turn())),
                      lesson.empty() ? "" : " Next time: ", lesson, '\n');
    }

    const coach::Finding* finding_here() const {
        const auto finding = std::ranges::find(findings(), timeline_.turn(), &coach::Finding::turn);
        return finding == findings().end() ? nullptr : &*finding;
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
        overlay.played = review().on(timeline_.turn()).played.action;
        overlay.advised = better();
        if (const coach::Finding* finding = finding_here())
            overlay.lit = finding->reason.tiles;
        if (overlay.advised && !overlay.advised->is_step() && game().position().offer.empty())
            overlay.preview = coach::preview(game().position(), *overlay.advised);
        return overlay;
    }

    Study study() const {
        Study study = study_of(timeline_);
        study.advised = better();
        if (const coach::Finding* finding = finding_here())
            study.task = finding->proof;
        return study;
    }

    /// Returns every finding as text, for plain mode.
    std::string summarise() {
        std::string text =
            concat("Review of ", counted(timeline_.last_turn(), "turn"), ". ", view::grade_of(review()),
                   ". Chances and gold are estimates.\n", findings().empty() ? "No mistake found.\n" : "");
        for (int slot = 0; const coach::Finding& finding : findings()) {
            go_to(finding.turn);
            text += concat(keys().key(slot_command(slot++)), ". Turn ", finding.turn, ", level ",
                           game().position().level, ", at ", to_text(game().position().player.hp), " hp. ",
                           comment());
        }
        return text + view::text_of(blows_);
    }

    view::Lines tell_blows() {
        view::Lines lines;
        for (const coach::Blow& blow : review().blows) {
            timeline_.seek(blow.way_out ? blow.way_out->turn : blow.turn);
            lines.push_back({{concat("Turn ", blow.shown_turn(), ". "), Ink::strong},
                             {view::reason_of(blow, game().position())}});
        }
        return lines;
    }

    view::KeyHints hints() const {
        const bool has_two_views = !context().plain && !view::Frame::within(context().size).small();
        const bool is_brief = has_two_views && !in_full_;
        view::KeyHints hints;
        if (!findings().empty())
            hints.push_back({keys().slot_range(length(findings())), is_brief ? "findings" : "go to"});
        if (has_two_views)
            hints.push_back(keys().hint(Command::review, is_brief ? "chart and details" : "less"));
        if (!blows_.empty() && !is_brief)
            hints.push_back(keys().hint(Command::messages, "blows"));
        if (!is_brief)
            view::extend(hints,
                         {keys().hint(Command::analyse, "analyse"), keys().hint(Command::accept, "play on")});
        view::extend(hints, {{"left/right", "step"}, keys().hint(Command::cancel, "close")});
        return hints;
    }

    view::Lines progress(int width) const {
        if (job_.queued())
            return view::wrap({{"Waiting for other reviews on this host..."}}, width);
        const auto done = static_cast<std::size_t>(width * job_.percent() / 100);
        return {{{"Reviewing..."}},
                {},
                {{std::string(done, '#'), Ink::good},
                 {std::string(static_cast<std::size_t>(width) - done, '.'), Ink::faint}}};
    }

    Timeline timeline_;
    Job<coach::Review> job_;
    view::Lines blows_;
    std::string summary_;
    bool moved_ = false;
    bool in_full_ = false;
};

} // namespace

ScreenPtr review_screen(const Context& context, Run run) {
    league::allow_review(run);
    context.archive.allow_coach(run.header());
    return std::make_unique<ReviewScreen>(context, std::move(run));
}

} // namespace brough::ui
