#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/player.hpp"
#include "brough/coach/contrast.hpp"
#include "brough/core/text.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/online/contest_feed.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/runs/race_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace dungeon;

/// The screen for a run of the dungeon. It waits in the BeforePlayerAction phase, and each legal key plays a
/// turn.
class DungeonScreen final : public PlayScreen {
public:
    DungeonScreen(const Context& context, Opening opening)
        : PlayScreen(context, std::move(opening)), marks_(bot::danger_marks(game().position())) {
        if (league::Contests* contests = context.archive.contests();
            contests != nullptr && !run().header().contest.empty())
            contest_.emplace(context, *contests, run().header().contest);
        if (run().rival() != nullptr)
            rivals_splits_ = splits_of(*run().rival());
        else if (const auto computer = run().header().computer)
            rival_.emplace(
                context,
                [rival = &bot::rival_numbered(computer->number), header = run().header()](
                    const WorkControl& control) { return bot::run_of(*rival, header, control); },
                true);
        if (run().actions().empty() && game().position().offer.empty() && chrome().note.empty())
            tell("Reach the exit, with all the gold you dare. Move into a monster to hit it.");
    }

    void draw(view::Grid& grid) const override { view::draw(grid, game(), chrome(), overlay()); }
    Traits traits() const override {
        Traits traits = PlayScreen::traits();
        // Plain mode has no tabs, and its help on the dungeon includes the gauntlet's page.
        if (!game().position().offer.empty() && !context().plain)
            traits.topic = Topic::gauntlet;
        if (hint_ && !hint_->done()) {
            traits.busy = true;
            traits.deadline = hint_->deadline();
        } else if (rival_ || contest_) {
            traits.busy = rival_.has_value();
            traits.deadline = std::min(rival_ ? rival_->deadline().value() : contest_.value().deadline(),
                                       traits.deadline.value_or(Time::max()));
        }
        return traits;
    }

    Next on_cue(Cue cue) override {
        was_covered_ = was_covered_ || cue == Cue::hidden;
        if (cue == Cue::deadline)
            look_for_rival();
        if (cue == Cue::deadline && contest_) {
            contest_->look();
            if (contest_->is_out_of_time())
                return give_up();
        }
        if (cue == Cue::deadline && hint_ && hint_->poll())
            tell(concat("Hint: ", describe(game().position(), hint_->result().action), ". It ",
                        hint_->result().reason.gain, '.'),
                 view::Ink::good);
        return PlayScreen::on_cue(cue);
    }

private:
    const Game& game() const { return run().game().as<Game>(); }

    /// Puts the rival's run in the journal, if it has been worked out.
    void look_for_rival() {
        if (!rival_ || !rival_->poll())
            return;
        const journal::Run& rival = rival_->result();
        session().add_rival(rival);
        rivals_splits_ = splits_of(rival);
        rival_.reset();
    }

    /// A race must not end before the rival's run is in its journal, because nothing can be added after that.
    void wait_for_rival() {
        if (rival_)
            rival_->wait();
        look_for_rival();
    }

    view::Line race_line() const override {
        const bool brief = !context().plain && view::Frame::within(context().size).small();
        if (contest_)
            return contest_->line(brief);
        return run().rival() == nullptr
                   ? view::Line{}
                   : view::rivals_pace(*run().rival(), rivals_splits_, game().position().level, brief);
    }

    Next give_up() override {
        wait_for_rival();
        return PlayScreen::give_up();
    }

    view::DungeonOverlay overlay() const {
        view::DungeonOverlay overlay = overlay_for(context().settings, marks_);
        overlay.flash = flashing();
        if (hint_ && hint_->done()) {
            overlay.advised = hint_->result().action;
            overlay.lit = hint_->result().reason.tiles;
        }
        overlay.in_full = !has_acted_;
        return overlay;
    }

    view::KeyHints hints() const override {
        view::KeyHints hints = dungeon_hints(context(), game().position());
        if (game().position().rules.set->has_twists() && game().position().offer.empty())
            hints.push_back(keys().hint(Command::gauntlet, "omens"));
        view::extend(
            hints, {keys().hint(Command::help, "help"),
                    contest_ ? keys().hint(Command::give_up, "give up") : keys().hint(Command::hint, "hint"),
                    keys().hint(Command::menu, "menu"), keys().hint(Command::quit, "save and quit")});
        return hints;
    }

    std::string situation() const override { return was_covered_ ? "" : view::narrate(game(), overlay()); }

    Next on_game_input(Input input) override {
        hint_.reset();
        if (input.command == Command::hint)
            return hint();
        Intent intent = interpret(context(), input, game(), overlay());
        if (input.blind && intent.action && !intent.action->is_step()) {
            tell(concat("That key came before you could see ",
                        game().position().offer.empty() ? "your spells" : "the offer",
                        ". Press again if you mean it."),
                 view::Ink::warning);
            return stay();
        }
        if (intent.action)
            return act(*intent.action);
        if (intent.screen)
            return open(std::move(intent.screen));
        print(intent.answer.printout);
        if (!intent.answer.remark.empty())
            tell(intent.answer.remark);
        // A player who is still walking has not yet noticed the offer.
        return {.move = Next::Move::pass,
                .needs_a_look =
                    input.blind && !game().position().offer.empty() && direction_of(input.command)};
    }

    Next act(Action action) {
        if (contest_ && contest_->is_out_of_time())
            return give_up();
        const bool asks =
            context().settings.confirm && context().interactive && bot::is_reckless(marks_, action);
        if (asks && !confirmed(concat(capitalised(describe_doing(game().position(), action)),
                                      " could kill you. Press again to risk it.")))
            return stay();
        const bool answers_offer = !game().position().offer.empty();
        has_acted_ = true;
        was_covered_ = false;
        const int level = game().position().level;
        if (Game ahead = game(); rival_ && ahead.play(action) && ahead.position().status != Status::playing)
            wait_for_rival();
        Next next = play(notation(action));
        if (game().position().level > level && run().rival() != nullptr) {
            const view::Span split = view::split_at_exit(*run().rival(), rivals_splits_, game().standing());
            tell(split.text, split.ink);
        }
        if (answers_offer || game().level_was_dealt()) {
            next.guard = std::max(next.guard, HoldFilter::Guard::gentle);
            next.needs_a_look = true;
        }
        marks_ = bot::danger_marks(game().position());

        if (has(game().events(), EventKind::hit) || has(game().events(), EventKind::cast))
            flash();
        return interrupting(std::move(next), game().player_was_hurt());
    }

    Next hint() {
        const auto find = [position = game().position()](const WorkControl& /*control*/) {
            return coach::advise(position);
        };
        if (may_hint())
            hint_.emplace(context(), find, true);
        return stay();
    }

    bot::Marks marks_;
    std::optional<Job<coach::Advice>> hint_;
    std::optional<Job<journal::Run>> rival_; ///< It is set only while the rival's run is being worked out.
    std::vector<int> rivals_splits_;
    std::optional<ContestFeed> contest_;
    bool has_acted_ = false;
    /// True if another screen has covered this one since the last turn. Plain mode must not repeat the news
    /// then.
    bool was_covered_ = false;
};

} // namespace

ScreenPtr dungeon_screen(const Context& context, Opening opening) {
    return std::make_unique<DungeonScreen>(context, std::move(opening));
}

} // namespace brough::ui
