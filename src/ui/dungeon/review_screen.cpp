#include "brough/coach/effects.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/puzzle/exercises.hpp"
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
    ReviewScreen(const Context& context, Run run) : Screen(context), timeline_(std::move(run)) {
        job_ = spawn([start = game(), actions = timeline_.run().actions()](
                         WorkControl& control) { return coach::review(start, actions, control); },
                     [this](coach::Review review) { show(std::move(review)); });
        timeline_.seek(timeline_.last_turn());
    }

    Traits traits() const override { return {.position = &game().position()}; }

    void bind(KeyTable& table) override {
        table.add(Command::cancel, "close", close);
        if (!review_)
            return;
        const bool has_two_views = !context().plain && !is_small();
        const bool is_brief = has_two_views && !in_full_;
        const auto to_finding = [this](const Input& input) {
            move_to(findings()[static_cast<std::size_t>(slot_of(input.command).value())].turn);
        };
        table.add(slots(length(findings())), is_brief ? "findings" : "go to", to_finding)
            .when(!findings().empty());
        table.add(Command::review, is_brief ? "chart and details" : "less", [this] { in_full_ = !in_full_; })
            .when(has_two_views);
        table
            .add(Command::messages, "blows",
                 [this] { return open(text_screen(context(), "the blows that you took", blows_)); })
            .when(!blows_.empty())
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
        if (!review_)
            return view::draw(
                grid, game(),
                {.corner = "review", .panel = progress(board.sidebar_size().width), .keys = hints});
        const dungeon::Position& position = game().position();
        view::Chrome chrome{.corner = concat("review, accuracy ", (review().accuracy + 5) / 10, '%'),
                            .quiet = true,
                            .keys = hints};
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
        if (!review_ && !job_.pending())
            return {.situation = "The review has failed.\n"};
        if (!review_)
            return {.situation = job_.queued() ? "Waiting for other reviews on this host. Esc cancels.\n"
                                               : "Reviewing. Esc cancels.\n"};
        return {.alert = summary_, .situation = moved_ ? view::survey(game()) + comment() : ""};
    }

private:
    const dungeon::Game& game() const { return timeline_.game().as<dungeon::Game>(); }
    const coach::Review& review() const { return review_.value(); }
    const std::vector<coach::Finding>& findings() const { return review().findings; }
    void go_to(int turn) { timeline_.seek(std::clamp(turn, review().first_turn, timeline_.last_turn() - 1)); }

    void move_to(int turn) {
        go_to(turn);
        moved_ = true;
    }

    void show(coach::Review found) {
        review_ = std::move(found);
        if (const auto chance = coach::puzzle_among(review().last_chance, review().blows))
            keep_death(context(), timeline_.run(), *chance);
        blows_ = tell_blows();
        summary_ = summarise();
        go_to(findings().empty() ? timeline_.last_turn() : findings().front().turn);
    }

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
    Task job_;
    std::optional<coach::Review> review_;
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
