#include "brough/ui/runs/play_screen.hpp"

#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

#include <utility>

namespace brough::ui {
namespace {

constexpr std::chrono::milliseconds flash_time{110};

} // namespace

PlayScreen::PlayScreen(Context& context, journal::Session session)
    : Screen(context), session_(std::move(session)) {
    context.farewell.clear();
    if (!session_.begun() && run().header().origin == journal::Origin::chosen)
        twin_ = context.archive.unfinished_twin(run().header());
    if (twin_)
        tell(concat("Your unfinished run on this seed is kept: ", keys().key(Command::resume),
                    " continues it."),
             view::Ink::good);
    if (!context.greeting.empty())
        tell(std::exchange(context.greeting, {}), view::Ink::good);
}

PlayScreen::~PlayScreen() {
    if (session_.begun() && !run().over() && session_.trouble().empty())
        context().farewell = context().venue.is_public()
                                 ? "Your run is saved. Connect again to continue it.\n"
                                 : "Your run is saved. Run brough to continue it.\n";
}

Next PlayScreen::on_input(Input input) {
    flash_until_.reset();
    note_.clear();
    asked_before_ = std::exchange(asked_, {});
    if (input.command == Command::resume && twin_ && !session_.begun())
        return replace(continue_run(context(), *twin_));
    if (input.command == Command::give_up) {
        on_hidden();
        if (!confirmed(concat("Give this run up? Press ", keys().key(Command::give_up), " again.")))
            return stay();
        abandon();
        return finish();
    }
    return on_game_input(input);
}

Next PlayScreen::on_time() {
    flash_until_.reset();
    return stay();
}

Topic PlayScreen::topic() const {
    return topic_of(run().header().mode);
}

Next PlayScreen::play(std::string_view action) {
    session_.play(action, context().venue.now());
    retell_ = true;
    return run().over() ? finish() : stay();
}

void PlayScreen::abandon() {
    if (!run().over())
        session_.abandon(context().venue.now());
}

Next PlayScreen::finish() {
    context().brace = true;
    return replace(end_screen(context(), run(), session_.trouble()));
}

view::Trim PlayScreen::trim() const {
    const std::string trouble = session_.trouble();
    return {.corner = seed_label(context(), run()),
            .note = note_,
            .alert = trouble.empty() ? "" : "Not saving: " + trouble,
            .keys = hints()};
}

bool PlayScreen::confirmed(const std::string& question) {
    if (question == asked_before_)
        return true;
    asked_ = question;
    tell(question, view::Ink::harm);
    context().brace = true;
    return false;
}

bool PlayScreen::may_hint() {
    if (!run().practice() &&
        !confirmed(concat("A hint makes this run practice: it is not ranked",
                          run().header().origin == journal::Origin::random ? ", and ends any streak" : "",
                          ". Press ", keys().key(Command::hint), " again.")))
        return false;
    session_.mark_practice();
    return true;
}

void PlayScreen::flash() {
    if (context().settings.animation && !context().plain)
        flash_until_ = context().now + flash_time;
}

std::string PlayScreen::situation() const {
    return view::narrate(run().game());
}

std::string PlayScreen::narrate() {
    const view::Trim around = trim();
    std::string text = std::exchange(printout_, {});
    if (std::exchange(introduce_, false))
        text +=
            concat("brough ", name(run().header().mode), ", ", around.corner, ".\n", tell_keys(around.keys));
    if (std::exchange(trouble_told_, around.alert) != around.alert && !around.alert.empty())
        text += printable(around.alert) + ".\n";
    if (std::exchange(retell_, false))
        text += situation();
    return text + view::line_or_nothing(std::exchange(note_, {}));
}

} // namespace brough::ui
