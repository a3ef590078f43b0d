#include "brough/bot/duel/tank_driver.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/duel/duel_input.hpp"
#include "brough/ui/duel/heartbeat.hpp"
#include "brough/ui/duel/match.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/duel/duel_view.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace brough::ui {
namespace {

using namespace duel;
using journal::Opponent;
using view::Ink;
using namespace std::chrono_literals;

/// After a stall longer than this, the duel carries on from where it stopped and does not race to catch up.
constexpr Duration longest_catch_up = 500ms;

class DuelScreen final : public PlayScreen {
public:
    DuelScreen(const Context& context, Opening opening, std::unique_ptr<Link> joiner)
        : PlayScreen(context, std::move(opening)), joiner_(std::move(joiner)), reader_(shared_keyboard()),
          heartbeat_(context.now), meter_from_(context.now) {
        if (against_visitor())
            resume();
    }

    void bind(KeyTable& table) override {
        PlayScreen::bind(table);
        table.add(Command::accept, "go on", [this] { resume(); })
            .when(paused() && shared_keyboard())
            .in_help();
        bind_driving(table, context(), shared_keyboard(),
                     [this](const Input& input) { return drive(input); });
        if (!against_visitor()) {
            table.add(Command::pause, "pause", [this] { paused() ? resume() : pause(); });
            table.add(Command::cancel, "pause", [this] { pause(); }).in_help();
            table.show(Command::help, "help");
        }
        table.add(Command::quit, against_visitor() || context().size.width < 60 ? "quit" : "save and quit",
                  [this] { return ask_to_quit(); });
    }

    void on_release(const Input& input) override {
        for (const Gesture gesture : reader_.read_release(input, context()))
            controls_[gesture.side].take(gesture);
    }

    void on_hidden() override { pause(); }

    void on_dismissed() override {
        if (against_visitor())
            make_void(session(), context().venue.now());
    }

    std::optional<Farewell> on_close() override {
        // A duel with a visitor cannot be continued alone, so leaving it forfeits it.
        if (joiner_)
            forfeit(session(), own_side(), context().venue.now());
        else
            on_dismissed();
        return PlayScreen::on_close();
    }

    Traits traits() const override {
        return {.real_time = true,
                .stays_on_top = against_visitor(),
                .needs = view::screen_for(run().game()),
                .topic = Topic::duel};
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::Chrome around = chrome(hints);
        if (context().settings.debug)
            around.corner = meter_;
        else if (!around.stake.empty())
            around.corner = around.stake;
        if (paused())
            around.panel = grid.size().holds(Size{60, 20}) ? instructions() : brief_instructions();
        view::DuelOverlay overlay{view::duellists(run().header())};
        if (!shared_keyboard())
            overlay.names[own_side()] = "you";
        overlay.aims[1] = shared_keyboard();
        Game shown = game();
        if (shown.round() == 0) // The first maze is dealt by the first key, so this previews it.
            shown.play(view::maze_for(grid.size()));
        view::draw(grid, shown, around, overlay);
    }

private:
    const Game& game() const { return run().game().as<Game>(); }
    Opponent opponent() const { return run().header().opponent; }
    Side own_side() const { return static_cast<Side>(run().header().side - 1); }
    bool shared_keyboard() const { return opponent() == Opponent::keyboard; }
    bool against_visitor() const { return opponent() == Opponent::visitor; }
    bool paused() const { return !clock_.pending(); }

    void pause() {
        if (against_visitor())
            return;
        clock_.cancel();
        for (Controls& controls : controls_)
            controls.let_go();
    }

    void resume() {
        next_tick_ = context().now;
        clock_ = every([this] { return next_tick_ - context().now; }, [this] { return play_due_ticks(); });
    }

    Next play_due_ticks() {
        if (against_visitor())
            check_on_joiner();
        if (run().over())
            return finish();
        read_meter();
        // Ticks follow the clock, not the frames, so a slow terminal cannot change the outcome.
        next_tick_ = std::max(next_tick_, context().now - longest_catch_up);
        for (; next_tick_ <= context().now; next_tick_ += row(journal::Mode::duel).pace)
            if (Next next = play(next_action()); next.move != Next::Move::stay)
                return next;
        return stay();
    }

    view::Lines brief_instructions() const {
        return {{{context().reports_holds ? "Hold keys to drive." : "Tap to go, tap to stop."}},
                {{game().round() == 0 ? "A key starts." : "Paused. A key goes on.", Ink::strong}}};
    }

    view::Lines instructions() const {
        const auto key = [&](Command command) { return keys().key(command); };
        const auto line = [&](const std::string& first, std::string_view second, std::string_view meaning) {
            return view::Line{{in_column(first, 6), Ink::key},
                              {in_column(second, 12), shared_keyboard() ? Ink::orange : Ink::key},
                              {std::string{meaning}}};
        };
        view::Line title{view::tank_sprite(0), {concat(" is your tank; (2) is ", name(opponent()))}};
        if (shared_keyboard())
            title = {view::tank_sprite(0), {"   "}, view::tank_sprite(1)};
        return {
            title,
            line(key(Command::north), "up", "forward"),
            line(key(Command::south), "down", context().reports_holds ? "reverse" : "stop, reverse"),
            line(key(Command::west) + ' ' + key(Command::east), "left right", "turn"),
            line(key(Command::slot1), shared_keyboard() ? key(Command::fire_two) : fire_key(keys()), "fire"),
            {},
            {{context().reports_holds ? "Hold a key to drive or turn."
                                      : "Driving latches: tap to go or stop."}},
            {{game().round() == 0 ? "First to 5. Any of these starts." : "Paused. Any of these goes on.",
              Ink::strong}}};
    }

    Next give_up() override {
        if (!joiner_)
            return PlayScreen::give_up();
        forfeit(session(), own_side(), context().venue.now());
        return finish();
    }

    /// With two people at the keyboard, the key that quits is easy to hit by mistake.
    Next ask_to_quit() {
        if (!shared_keyboard() || paused())
            return quit();
        pause();
        tell(concat("Save and quit? Press ", keys().key(Command::quit), " again."), Ink::harm);
        return interrupting(stay());
    }

    Next drive(const Input& input) {
        const auto gesture = reader_.read(input, context());
        if (!gesture)
            return stay();
        if (paused()) {
            resume();
            if (gesture->kind == Gesture::Kind::tap || gesture->control == Gesture::Control::fire)
                return stay();
        }
        controls_[gesture->side].take(*gesture);
        return {.guard = brakes(*gesture, game().arena().tanks[gesture->side]) ? HoldFilter::Guard::gentle
                                                                               : HoldFilter::Guard::none};
    }

    /// Takes in the other visitor's gestures and terminal size, and ends the match if it cannot go on.
    void check_on_joiner() {
        const journal::Moment now = context().venue.now();
        if (!joiner_) // The match comes from a backup, or from before a crash.
            return make_void(session(), now);
        // Asking before reading ensures that their last line is not missed.
        const bool gone = joiner_->broken();
        while (const auto line = joiner_->receive()) {
            heartbeat_.hear(context().now);
            if (const auto gesture = parse_gesture(*line))
                controls_[1].take(*gesture);
            joiners_size_ = parse_size(*line).value_or(joiners_size_);
            if (line == void_line)
                make_void(session(), now);
        }
        if (heartbeat_.own_has_stopped(context()))
            forfeit(session(), own_side(), now);
        else if (gone || heartbeat_.other_has_stopped(context().now))
            forfeit(session(), other(own_side()), now);
    }

    Orders orders_for(Side side) {
        if (const auto strength = named<bot::Strength>(name(opponent())); strength && side == 1)
            return bot::drive(game(), side, *strength);
        return controls_[side].orders_for(game().arena().tanks[side]);
    }

    std::string next_action() {
        if (game().stage() != Stage::between)
            return notation(Tick{orders_for(0), orders_for(1)});
        return notation(view::maze_for({std::min(context().size.width, joiners_size_.width),
                                        std::min(context().size.height, joiners_size_.height)}));
    }

    void read_meter() {
        const Duration span = context().now - meter_from_;
        if (span < 1s)
            return;
        const auto frames = context().frames - std::exchange(frames_before_, context().frames);
        meter_ = concat((frames * Duration{1s} + span / 2) / span, " fps  ", context().frame_cost / 1us,
                        " us a frame");
        meter_from_ = context().now;
    }

    std::unique_ptr<Link> joiner_;
    Size joiners_size_{1000, 1000};
    std::array<Controls, 2> controls_;
    Time next_tick_;
    Task clock_;
    GestureReader reader_;
    Heartbeat heartbeat_;
    std::string meter_ = "0 fps";
    Time meter_from_;
    int frames_before_ = context().frames;
};

} // namespace

ScreenPtr duel_screen(const Context& context, Opening opening, std::unique_ptr<Link> joiner) {
    if (context.plain)
        throw Refusal("the duel is played in real time and needs a full terminal; the dungeon and the chase "
                      "work in plain lines");
    return std::make_unique<DuelScreen>(context, std::move(opening), std::move(joiner));
}

} // namespace brough::ui
