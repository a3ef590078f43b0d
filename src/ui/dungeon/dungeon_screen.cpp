#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/contrast.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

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
        if (run().actions().empty() && game().position().offer.empty() && chrome().note.empty())
            tell("Reach the exit, with all the gold you dare. Move into a monster to hit it.");
    }

    void draw(view::Grid& grid) const override { view::draw(grid, game(), chrome(), overlay()); }
    Traits traits() const override {
        Traits traits = PlayScreen::traits();
        if (hint_ && !hint_->done()) {
            traits.busy = true;
            traits.deadline = hint_->deadline();
        }
        return traits;
    }

    Next on_cue(Cue cue) override {
        was_covered_ = was_covered_ || cue == Cue::hidden;
        if (cue == Cue::deadline && hint_ && hint_->poll())
            tell(concat("Hint: ", describe(game().position(), hint_->result().action), ". It ",
                        hint_->result().reason.gain, '.'),
                 view::Ink::good);
        return PlayScreen::on_cue(cue);
    }

private:
    const Game& game() const { return run().game().as<Game>(); }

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
        view::extend(hints,
                     {keys().hint(Command::help, "help"), keys().hint(Command::hint, "hint"),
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
        const bool asks =
            context().settings.confirm && context().interactive && bot::is_reckless(marks_, action);
        if (asks && !confirmed(concat(capitalised(describe_doing(game().position(), action)),
                                      " could kill you. Press again to risk it.")))
            return stay();
        const bool answers_offer = !game().position().offer.empty();
        has_acted_ = true;
        was_covered_ = false;
        Next next = play(notation(action));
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
