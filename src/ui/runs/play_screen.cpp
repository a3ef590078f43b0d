#include "brough/ui/runs/play_screen.hpp"

#include "brough/core/text.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/access.hpp"
#include "brough/league/streaks.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

#include <utility>

namespace brough::ui {
namespace {

constexpr std::chrono::milliseconds flash_time{110};
constexpr std::size_t messages_kept = 12;

} // namespace

PlayScreen::PlayScreen(const Context& context, Opening opening)
    : Screen(context), session_(std::make_shared<journal::Session>(std::move(opening.session))),
      resumable_(std::move(opening.resumable)) {
    if (!opening.greeting.empty())
        tell(opening.greeting, view::Ink::good);
    if (league::bears_on_streak(run().header()))
        streak_ = context.archive.streak_state(run().header()).streak;
    unrank_if_late();
}

void PlayScreen::unrank_if_late() {
    if (run().practice() ||
        !league::is_closed_daily(context().venue.place(), run().header(), context().venue.now()))
        return;
    session_->mark_practice();
    tell("This daily has closed. You can finish the run, but it is not ranked.", view::Ink::warning);
}

Next PlayScreen::on_input(Input input) {
    flash_until_.reset();
    note_.clear();
    printout_.clear();
    asked_before_ = std::exchange(asked_, {});
    if (input.command == Command::resume && resumable_ && !session_->begun())
        return replace(continue_run(context(), *resumable_));
    if (input.command == Command::messages && !row(run().header().mode).real_time)
        return open(messages_screen(context(), view::message_log(run())));
    if (input.command == Command::give_up) {
        on_cue(Cue::hidden);
        if (!confirmed(concat("Give this run up? Press ", keys().key(Command::give_up), " again.")))
            return interrupting(stay());
        return give_up();
    }
    Next next = on_game_input(input);
    return interrupting(std::move(next), !asked_.empty());
}

Next PlayScreen::on_cue(Cue cue) {
    if (cue == Cue::closing)
        return {.farewell = finished_ ? Farewell{} : close_session(context(), session_)};
    if (cue == Cue::deadline)
        flash_until_.reset();
    return stay();
}

Traits PlayScreen::traits() const {
    return {.deadline = flash_until_,
            .topic = topic_of(run().header().mode),
            .position = view::dungeon_position(run().game())};
}

Next PlayScreen::play(std::string_view action) {
    // A repeated message is kept only once, so that it does not crowd the screen.
    if (const std::string last = view::text_of(view::news(run().game())); !last.empty()) {
        std::erase_if(earlier_, [&](const view::Line& line) { return line[0].text == last; });
        earlier_.push_back({{last, view::Ink::faint}});
    }
    if (earlier_.size() > messages_kept)
        earlier_.erase(earlier_.begin());
    unrank_if_late();
    session_->play(action, context().venue.now());
    return run().over() ? finish() : stay();
}

Next PlayScreen::give_up() {
    unrank_if_late();
    session_->abandon(context().venue.now());
    return finish();
}

Next PlayScreen::finish() {
    finished_ = true;
    return interrupting(replace(end_screen(context(), session_)));
}

view::Chrome PlayScreen::chrome() const {
    const std::string trouble = session_->trouble();
    const int watchers = context().venue.watchers();
    std::vector<std::string> stakes;
    if (watchers > 0)
        stakes.push_back(concat(watchers, " watching"));
    if (streak_ && streak_->wins > 0 && !run().practice())
        stakes.push_back(concat("streak of ", streak_->wins, " at stake"));
    return {.corner = seed_label(context(), run()),
            .note = note_,
            .alert = trouble.empty() ? "" : "Not saving: " + trouble,
            .keys = hints(),
            .stake = join(stakes, ", "),
            .race = race_line(),
            .earlier = earlier_};
}

bool PlayScreen::confirmed(const std::string& question) {
    if (question == asked_before_)
        return true;
    asked_ = question;
    tell(question, view::Ink::harm);
    return false;
}

bool PlayScreen::may_hint() {
    context().archive.allow_coach(run().header());
    if (!run().practice() &&
        !confirmed(
            concat("A hint makes this run practice: it is not ranked",
                   league::bears_on_streak(run().header())
                       ? concat(", and ends ", is_rated(run().header()) ? "the race and " : "", "any streak")
                       : "",
                   ". Press ", keys().key(Command::hint), " again.")))
        return false;
    session_->mark_practice();
    return true;
}

void PlayScreen::flash() {
    if (context().settings.animation && !context().plain)
        flash_until_ = context().now + flash_time;
}

std::string PlayScreen::situation() const {
    return view::narrate(run().game());
}

Narration PlayScreen::narrate() const {
    const view::Chrome around = chrome();
    return {.introduction = concat("brough ",
                                   run().header().tier > 0 ? concat("gauntlet, tier ", run().header().tier)
                                                           : concat(name(run().header().mode)),
                                   ", ", around.corner, ".\n", tell_keys(around.keys)),
            .alert = concat(around.stake.empty() ? "" : capitalised(around.stake) + ".\n",
                            around.race.empty() ? "" : view::text_of(around.race) + ".\n",
                            around.alert.empty() ? "" : harmless(around.alert) + ".\n"),
            .situation = situation(),
            .reply = printout_ + view::line_or_nothing(note_)};
}

} // namespace brough::ui
