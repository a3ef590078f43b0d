#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/duel/duel_input.hpp"
#include "brough/ui/duel/heartbeat.hpp"
#include "brough/ui/duel/match.hpp"
#include "brough/ui/online/live_journal.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/duel/duel_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using namespace std::chrono_literals;

/// The screen of the visitor who joins a duel. The other visitor's process runs the game. This screen sends
/// it gestures, and copies its journal into the joiner's own run.
class JoinedDuelScreen final : public Screen {
public:
    JoinedDuelScreen(const Context& context, const league::Waiter& waiter, std::unique_ptr<Link> link)
        : Screen(context), journal_(context.archive, waiter.run), runner_(waiter.player.name),
          link_(std::move(link)), heartbeat_(context.now) {
        link_->send(concat(context.archive.player().id, '\n', duel::notation(context.size)));
        every(16ms, [this] { return keep_up(); });
        every(250ms, [this] { link_->send(duel::notation(this->context().size)); });
    }

    void bind(KeyTable& table) override {
        bind_driving(table, context(), false, [this](const Input& input) { return drive(input); });
        table.show(Command::quit, "quit");
    }

    void on_release(const Input& input) override {
        for (const Gesture gesture : reader_.read_release(input, context()))
            link_->send(to_text(gesture));
    }

    Traits traits() const override {
        return {.real_time = true,
                .stays_on_top = true,
                .needs = session_ ? view::screen_for(session_->run().game()) : view::smallest_screen};
    }

    void on_dismissed() override {
        link_->send(void_line);
        if (session_)
            make_void(*session_, context().venue.now());
    }

    std::optional<Farewell> on_close() override {
        copy_their_journal(); // Both sides must agree on whether a point has been scored.
        if (session_)
            forfeit(*session_, 1, context().venue.now());
        return std::nullopt;
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        const view::Chrome chrome{.keys = hints};
        if (!session_)
            return view::draw_page(grid, {{"duel"}}, {{{"Joining " + runner_ + '.'}}}, chrome);
        view::draw(grid, game(), chrome, {.names = {runner_, "you"}, .aims = {false, true}});
    }

private:
    Next drive(const Input& input) {
        const auto gesture = reader_.read(input, context());
        if (gesture)
            link_->send(to_text(*gesture));
        const bool stops = gesture && session_ && brakes(*gesture, game().arena().tanks[1]);
        return {.guard = stops ? HoldFilter::Guard::gentle : HoldFilter::Guard::none};
    }

    Next keep_up() {
        // Asking before reading ensures that their last lines are not missed.
        const bool gone = link_->broken();
        if (const std::string trouble = copy_their_journal(); !trouble.empty())
            return interrupting(replace(notice_screen(context(), trouble)));
        const bool own_fault = heartbeat_.own_has_stopped(context());
        if (!own_fault && !gone && !journal_.over() && !heartbeat_.other_has_stopped(context().now))
            return stay();
        if (!session_)
            return interrupting(
                replace(notice_screen(context(), "the duel is off: " + runner_ + " has left")));
        if (journal_.over()) // Their journal ended without a last action, so the match was void.
            make_void(*session_, context().venue.now());
        forfeit(*session_, own_fault ? 1 : 0, context().venue.now());
        return interrupting(replace(end_screen(context(), session_)));
    }
    const duel::Game& game() const { return session_->run().game().as<duel::Game>(); }

    /// Copies the new ticks from the other visitor's journal. Returns why that failed, or "" if it did not.
    std::string copy_their_journal() {
        try {
            if (context().archive.holds(journal_.id()))
                journal_.catch_up();
        } catch (const Error& error) {
            return error.what();
        }
        const Run* theirs = journal_.run();
        if (theirs == nullptr)
            return "";
        if (!session_) {
            Header header = theirs->header();
            header.rival_id = header.player_id;
            header.side = 2;
            header.id.clear();
            session_ = std::make_shared<Session>(begin_session(context(), header));
        }
        if (theirs->practice() && !session_->run().over())
            session_->mark_practice();
        for (const Run& own = session_->run(); !own.over() && own.actions().size() < theirs->actions().size();
             heartbeat_.hear(context().now))
            session_->play(theirs->actions()[own.actions().size()], context().venue.now());
        return "";
    }

    LiveJournal journal_;
    std::string runner_;
    std::unique_ptr<Link> link_;
    std::shared_ptr<Session> session_;
    GestureReader reader_{false};
    Heartbeat heartbeat_;
};

} // namespace

ScreenPtr joined_duel_screen(const Context& context, const league::Waiter& waiter,
                             std::unique_ptr<Link> link) {
    return std::make_unique<JoinedDuelScreen>(context, waiter, std::move(link));
}

} // namespace brough::ui
