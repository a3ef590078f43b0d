#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/player.hpp"
#include "brough/core/text.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/online/contest_feed.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/runs/pace_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace dungeon;

/// The screen for a run of the dungeon. It waits in the BeforePlayerAction phase, and each legal key plays a
/// turn.
class DungeonScreen final : public PlayScreen {
public:
    DungeonScreen(const Context& context, Opening opening)
        : PlayScreen(context, std::move(opening)), marks_(bot::danger_marks(game().position())),
          trail_(run()) {
        if (league::Contests* contests = context.archive.contests();
            contests != nullptr && !run().header().contest.empty())
            follow_contest(*contests);
        if (run().rival() != nullptr)
            rivals_trail_.emplace(*run().rival());
        else if (const auto computer = run().header().computer)
            find_rival(bot::rival_numbered(computer->number));
        if (run().actions().empty() && game().position().offer.empty() && note().empty())
            tell("Reach the exit, with all the gold you dare. Move into a monster to hit it.");
    }

    void bind(KeyTable& table) override {
        PlayScreen::bind(table);
        bind_board(table, {*this, game(), [this] { return overlay(); },
                           [this](Action action) { return act(action); }});
        const bool has_offer = !game().position().offer.empty();
        table.at(Command::slot1).lasting(true, has_offer ? "the offer" : "your spells");
        if (has_offer) // A player who is still walking has not yet noticed it.
            table
                .add(arrows, "move",
                     [this](const Input& input) {
                         allows(*this, game().position(), Action::step(direction_of(input.command).value()));
                         return Next{.needs_a_look = input.blind};
                     })
                .refused();
        table.show(Command::gauntlet, "omens").in_help(!game().position().rules.set->has_twists());
        table.show(Command::help, "help");
        bind_hint(table, [this] { find_hint(); });
        table.show(Command::give_up, "give up").when(contest_.has_value());
        table.show(Command::menu, "menu");
        table.show(Command::quit, "save and quit");
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::Chrome around = chrome(hints);
        if (hinting_.queued())
            around.note = {{"Your hint is waiting for other reviews on this host."}};
        view::draw(grid, game(), around, overlay());
    }

    Traits traits() const override {
        Traits traits = PlayScreen::traits();
        // Plain mode has no tabs, and its help on the dungeon includes the gauntlet's page.
        if (!game().position().offer.empty() && !context().plain)
            traits.topic = Topic::gauntlet;
        return traits;
    }

    void on_hidden() override { was_covered_ = true; }

    void on_key() override {
        PlayScreen::on_key();
        hinting_.cancel();
        hint_.reset();
    }

private:
    const Game& game() const { return run().game().as<Game>(); }

    void follow_contest(league::Contests& contests) {
        ContestFeed& feed = contest_.emplace(context(), contests, run().header().contest);
        update_every([&feed] { return feed.gap(); }, [&feed] { feed.look(); });
        every([&feed] { return feed.time_left(); },
              [this, &feed] { return feed.is_out_of_time() ? give_up() : stay(); });
    }

    /// Works the rival's run out, and puts it in the journal. The race must not end before that, because
    /// nothing can then be added.
    void find_rival(const bot::Rival& rival) {
        finding_rival_ =
            spawn([&rival, header = run().header()](
                      const WorkControl& control) { return bot::run_of(rival, header, control); },
                  [this](const journal::Run& found) {
                      session().add_rival(found);
                      rivals_trail_.emplace(found);
                  },
                  Urgency::urgent);
    }

    void find_hint() {
        hinting_ = spawn([position = game().position()](
                             const WorkControl& control) { return coach::advise(position, control); },
                         [this](const coach::Advice& advice) {
                             hint_ = advice;
                             tell(view::hint_of(game().position(), advice), view::Ink::good);
                         });
    }

    std::optional<journal::Pace> pace() const {
        return rivals_trail_ ? std::optional{pace_of(run(), trail_, *rivals_trail_)} : std::nullopt;
    }

    view::Line race_line() const override {
        const bool brief = is_small();
        if (contest_)
            return contest_->line(brief);
        const auto now = pace();
        return now ? view::pace_line(*now, brief) : view::Line{};
    }

    std::string race_in_words() const override {
        return contest_ ? contest_->in_words() : PlayScreen::race_in_words();
    }

    Next give_up() override {
        finding_rival_.finish();
        return PlayScreen::give_up();
    }

    view::DungeonOverlay overlay() const {
        view::DungeonOverlay overlay = overlay_for(context().settings, marks_);
        if (hint_) {
            overlay.advised = hint_->action;
            overlay.lit = hint_->reason.tiles();
        }
        overlay.in_full = !has_acted_;
        overlay.pace = pace();
        if (overlay.pace && !context().settings.ghost)
            overlay.pace->mark.reset();
        return overlay;
    }

    std::string situation() const override { return was_covered_ ? "" : view::narrate(game(), overlay()); }

    Next act(Action action) {
        if (!allows(*this, game().position(), action))
            return stay();
        if (contest_ && contest_->is_out_of_time())
            return give_up();
        const bool asks =
            context().settings.confirm && context().interactive && bot::is_reckless(marks_, action);
        if (asks && !confirmed(concat(capitalised(describe_doing(game().position(), action)),
                                      " could kill you. Press again to risk it.")))
            return interrupting(stay());
        const bool answers_offer = !game().position().offer.empty();
        has_acted_ = true;
        was_covered_ = false;
        if (Game ahead = game();
            finding_rival_.pending() && ahead.play(action) && ahead.position().status != Status::playing)
            finding_rival_.finish();
        const auto before = pace();
        Next next = play(notation(action));
        trail_.add(run().game());
        if (const std::string news = before ? view::news_of_passing(*before, pace().value()) : "";
            !news.empty())
            tell(news, view::Ink::good);
        if (answers_offer || game().level_was_dealt()) {
            next.guard = std::max(next.guard, HoldFilter::Guard::gentle);
            next.needs_a_look = true;
        }
        marks_ = bot::danger_marks(game().position());
        return interrupting(std::move(next), game().player_was_hurt());
    }

    bot::Marks marks_;
    journal::Trail trail_;
    Task hinting_;
    std::optional<coach::Advice> hint_;
    Task finding_rival_;
    std::optional<journal::Trail> rivals_trail_;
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
