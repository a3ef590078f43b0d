#include "brough/ui/runs/play_screen.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/access.hpp"
#include "brough/league/streaks.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

#include <utility>

namespace brough::ui {

bool is_coach_allowed(const Context& context, const journal::Header& run) {
    try {
        context.archive.allow_coach(run);
        return true;
    } catch (const Error&) {
        return false; // The player is told why if they ask all the same.
    }
}

PlayScreen::PlayScreen(const Context& context, Opening opening)
    : Screen(context), session_(std::make_shared<journal::Session>(std::move(opening.session))),
      resumable_(std::move(opening.resumable)), has_coach_(is_coach_allowed(context, run().header())) {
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

void PlayScreen::bind(KeyTable& table) {
    table
        .add(Command::resume, "continue the unfinished run",
             [this] { return replace(continue_run(context(), resumable_.value())); })
        .when(resumable_ && !session_->begun())
        .in_help();
    table
        .add(Command::messages, "messages",
             [this] { return open(messages_screen(context(), view::message_log(run()))); })
        .when(!row(run().header().mode).real_time)
        .in_help();
    const auto ask_to_give_up = [this] {
        on_hidden();
        const bool is_sure =
            confirmed(concat("Give this run up? Press ", keys().key(Command::give_up), " again."));
        return is_sure ? give_up() : interrupting(stay());
    };
    table.add(Command::give_up, "give up", ask_to_give_up).in_help();
}

Binding& PlayScreen::bind_hint(KeyTable& table, const std::function<void()>& give) {
    const auto ask_for_hint = [this, give] {
        if (!may_hint())
            return interrupting(stay());
        give();
        return stay();
    };
    return table.add(Command::hint, "hint", ask_for_hint).refused(!has_coach_);
}

void PlayScreen::on_key() {
    asked_before_ = std::exchange(asked_, {});
}

std::optional<Farewell> PlayScreen::on_close() {
    return finished_ ? Farewell{} : close_session(context(), session_);
}

Traits PlayScreen::traits() const {
    return {.topic = topic_of(run().header().mode),
            .position = view::dungeon_position(run().game()),
            .run = &run()};
}

Next PlayScreen::play(std::string_view action) {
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

view::Chrome PlayScreen::chrome(const view::KeyHints& hints) const {
    const std::string trouble = session_->trouble();
    const int watchers = context().watchers;
    std::vector<std::string> stakes;
    if (watchers > 0)
        stakes.push_back(concat(watchers, " watching"));
    if (streak_ && streak_->wins > 0 && !run().practice())
        stakes.push_back(concat("streak of ", streak_->wins, " at stake"));
    // The seed itself is in the help and on the ending.
    const bool is_shared = run().header().origin == journal::Origin::daily || run().header().seed.hidden;
    const std::string practice = run().practice() ? "practice" : "";
    return {.corner = is_shared ? seed_label(run()) : practice,
            .note = note(),
            .alert = trouble.empty() ? "" : "Not saving: " + trouble,
            .keys = hints,
            .stake = join(stakes, ", "),
            .race = race_line()};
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

std::string PlayScreen::situation() const {
    return view::narrate(run().game());
}

Narration PlayScreen::narrate() const {
    const view::Chrome around = chrome();
    const std::string race = race_in_words();
    return {.introduction = concat("brough ",
                                   run().header().tier > 0 ? concat("gauntlet, tier ", run().header().tier)
                                                           : concat(name(run().header().mode)),
                                   ", ", seed_label(run()), ".\n"),
            .alert = concat(around.stake.empty() ? "" : capitalised(around.stake) + ".\n",
                            race.empty() ? "" : race + ".\n",
                            around.alert.empty() ? "" : harmless(around.alert) + ".\n"),
            .situation = situation()};
}

} // namespace brough::ui
