#include "brough/ui/shell/app.hpp"

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/ui/menus/menus.hpp"
#include "brough/ui/shell/dialogs.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {

namespace {

/// The time that it takes a person to notice a new screen, with room for a network's delay.
constexpr std::chrono::milliseconds time_to_notice{400};

} // namespace

App::App(Console& console, Settings settings, league::Archive& archive, Venue& venue,
         std::optional<Duration> idle_limit)
    : console_(console), context_{.settings = std::move(settings),
                                  .archive = archive,
                                  .venue = venue,
                                  .plain = console.plain(),
                                  .interactive = console.interactive()},
      idle_limit_(idle_limit), last_active_at_(console.now()) {
    refresh_context();
}

void App::announce(std::string_view text) {
    if (text.empty())
        return;
    tip_.clear();
    for (const std::string_view line : items_in(text, '\n'))
        tip_ += concat(tip_.empty() ? "" : " ", harmless(trim(line)));
    tip_until_ = context_.now + std::chrono::seconds{10};
}

App::Outcome App::run(ScreenPtr first) {
    navigate(Next::Move::open, std::move(first));
    if (console_.has_keys())
        blind_until_ = console_.now() + time_to_notice;
    while (!screens_.empty()) {
        present();
        wait_and_respond();
    }
    const std::string unsaved = retry_unsaved();
    return {unsaved + farewell_, failures_, unsaved.empty()};
}

void App::present() {
    if (context_.plain)
        return narrate();
    const Traits traits = top().traits();
    console_.set_real_time(traits.real_time);
    context_.reports_holds = console_.reports_holds();
    if (traits.deadline && console_.congested())
        return; // A slow terminal skips this frame, and gets a later one.
    const Time began = console_.now();
    view::Grid grid{context_.size};
    if (fits())
        top().draw(grid);
    else
        view::draw_too_small(grid, traits.needs);
    if (!tip_.empty())
        view::draw_tip(grid, tip_);
    console_.show(grid, context_.settings);
    overflow_ = std::move(grid.overflow);
    ++context_.frames;
    context_.last_frame = began;
    context_.frame_cost = console_.now() - began;
}

void App::narrate() {
    const Narration now = top().narrate();
    const auto if_new = [&](std::string Narration::*part) {
        return told_ && (*told_).*part == now.*part ? "" : now.*part;
    };
    console_.say(concat(told_ ? "" : now.introduction, if_new(&Narration::alert),
                        if_new(&Narration::situation), !told_ || reply_due_ ? now.reply : "", tip_,
                        tip_.empty() ? "" : "\n"));
    told_ = now;
    reply_due_ = false;
    tip_.clear();
}

void App::wait_and_respond() {
    const Traits traits = top().traits();
    if (!context_.interactive && traits.busy)
        return pass_time();
    last_active_at_ = std::max(last_active_at_, traits.last_activity);
    const Time idle_at = idle_limit_ ? last_active_at_ + *idle_limit_ : Time::max();
    const Time deadline =
        std::min({traits.deadline.value_or(Time::max()), holds_.deadline().value_or(Time::max()), idle_at});
    Wake wake = console_.wait(deadline == Time::max() ? std::nullopt : std::optional{deadline});
    refresh_context();
    if (wake.cause == Wake::Cause::key && wake.key.motion == Key::Motion::release) {
        if (traits.real_time)
            top().on_input({wake.key, context_.settings.keys.command_for(wake.key)});
        return;
    }
    // Reported repeats are ignored. The press and the release already show how long the key is held.
    if (wake.key.motion == Key::Motion::repeat)
        wake.cause = Wake::Cause::deadline;
    const bool is_key = wake.cause == Wake::Cause::key;
    if (const auto pressed = holds_.release(context_.now, is_key ? std::optional{wake.key} : std::nullopt)) {
        on_key(*pressed);
        if (screens_.empty())
            return;
        present();
    }
    switch (wake.cause) {
    case Wake::Cause::key:
        last_active_at_ = context_.now;
        if (wake.key.kind == Key::Kind::pasted || holds_.admits(wake.key, context_.now))
            on_key(wake.key);
        break;
    case Wake::Cause::disturbed: top().on_cue(Cue::hidden); break;
    case Wake::Cause::closed: close_from(0); break;
    case Wake::Cause::taken_over: leave("Another connection has taken your run over.\n"); break;
    case Wake::Cause::dismissed: dismiss(context_.venue.dismissal(false)); break;
    case Wake::Cause::terminated: dismiss(context_.venue.dismissal(true)); break;
    case Wake::Cause::news: announce(context_.venue.take_notice()); break;
    case Wake::Cause::deadline:
        if (context_.now >= idle_at)
            leave("You were idle for too long. Any run in progress is kept: connect again to continue it.\n");
        break;
    }
    // The deadline is checked after a key too, so that a stream of keys cannot stop the clock.
    if (!screens_.empty() && top().traits().deadline.value_or(Time::max()) <= context_.now)
        pass_time();
}

void App::pass_time() {
    const bool was_busy = top().traits().busy;
    attempt([&] { return top().on_cue(Cue::deadline); });
    // A reply that has not changed was told before the work was done.
    reply_due_ = reply_due_ || (was_busy && !screens_.empty() && !top().traits().busy && told_ &&
                                top().narrate().reply != told_->reply);
}

void App::on_key(Key key) {
    if (context_.now >= tip_until_)
        tip_.clear();
    retry_unsaved();
    if (key.kind == Key::Kind::interrupt)
        return close_from(0);
    if (key.kind == Key::Kind::redraw)
        return console_.redraw();
    if (key.kind == Key::Kind::tab)
        return carry_out(overflow_.empty() || (top().traits().real_time && top().traits().deadline)
                             ? stay()
                             : open(text_screen(context_, "in full", std::exchange(overflow_, {}))));
    if (key.kind == Key::Kind::suspend) {
        if (context_.venue.place() == league::Place::home) {
            top().on_cue(Cue::hidden);
            console_.suspend();
            refresh_context();
        }
        return;
    }
    if (key.kind == Key::Kind::pasted && !top().traits().takes_text)
        return;
    const Command command = context_.settings.keys.command_for(key);
    const Input input =
        last_input_ = {key, command, command == last_input_.command ? last_input_.presses + 1 : 1,
                       holds_.repeating(), context_.interactive && context_.now < blind_until_};
    const bool muted_click = key.kind == Key::Kind::click && !context_.settings.mouse;
    if (muted_click || (!fits() && input.command != Command::quit))
        return;
    reply_due_ = true;
    attempt([&] {
        Next next = top().on_input(input);
        if (next.move == Next::Move::yield) {
            close_from(screens_.size() - 1);
            next = top().on_input(input);
        }
        if (next.move != Next::Move::pass)
            return next;
        Next common = on_common_input(input);
        common.guard = next.guard;
        common.needs_a_look = next.needs_a_look;
        return common;
    });
}

Next App::on_common_input(Input input) {
    switch (input.command) {
    case Command::quit: return {Next::Move::quit};
    case Command::menu: return {Next::Move::menu};
    case Command::options: return open(options_screen(context_));
    case Command::help:
        if (!context_.plain || input.presses > 1)
            return help_on(top().traits().topic);
        console_.say(short_help(context_.settings.keys, top().traits().topic));
        return stay();
    case Command::gauntlet: return help_on(Topic::gauntlet);
    case Command::none: // The usual cause is a keyboard in another layout.
        if (is_letter(input.key.character) && !std::exchange(tip_given_, true))
            tip_ = "That key is not bound. Use the arrows.";
        return stay();
    default: return stay();
    }
}

Next App::help_on(Topic topic) {
    if (!context_.plain)
        return open(help_screen(context_, topic, top().traits()));
    console_.say(help_text(context_.settings.keys, topic, top().traits()));
    return stay();
}

/// Runs a step of a screen. An error is shown as a notice, and the player can then carry on.
template <typename Step>
void App::attempt(Step step) {
    try {
        carry_out(step());
    } catch (const Error& error) {
        if (dynamic_cast<const Refusal*>(&error) != nullptr)
            context_.venue.on_refusal(error.what());
        else if (std::ranges::count(failures_, error.what()) == 0)
            failures_.emplace_back(error.what());
        carry_out(interrupting(open(notice_screen(context_, error.what()))));
    }
}

void App::carry_out(Next next) {
    const bool navigates = next.move != Next::Move::stay && next.move != Next::Move::pass;
    if (context_.interactive)
        holds_.raise(navigates ? std::max(next.guard, HoldFilter::Guard::gentle) : next.guard);
    const std::optional<Settings> before =
        next.settings ? std::optional{std::exchange(context_.settings, *next.settings)} : std::nullopt;
    if (navigates)
        navigate(next.move, std::move(next.screen));
    // A screen that is only uncovered has been seen before.
    if (next.farewell)
        farewell_ = next.farewell->text;
    if (next.needs_a_look || (navigates && next.move != Next::Move::close))
        blind_until_ = console_.now() + time_to_notice;
    if (context_.interactive && next.guard == HoldFilter::Guard::firm)
        console_.drop_keys();
    if (const auto changes = before ? changes_between(*before, context_.settings) : std::vector<Setting>{};
        !changes.empty())
        context_.venue.remember(context_.settings.name, changes);
}

void App::navigate(Next::Move move, ScreenPtr screen) {
    if (move == Next::Move::quit || move == Next::Move::menu)
        close_from(0);
    else if (move != Next::Move::open)
        close_from(screens_.size() - 1);
    else if (!screens_.empty())
        top().on_cue(Cue::hidden);
    if (move == Next::Move::menu)
        screen = title_screen(context_);
    if (screen)
        screens_.push_back(std::move(screen));
    told_.reset();
    if (!screens_.empty())
        top().on_cue(Cue::shown);
}

/// Closes all screens but the lowest `depth`. The farewell of the top screen is the one that is kept.
void App::close_from(std::size_t depth) {
    for (std::size_t index = depth; index < screens_.size(); ++index) {
        if (const auto farewell = screens_[index]->on_cue(Cue::closing).farewell) {
            farewell_ = farewell->text;
            if (farewell->save_again)
                unsaved_.push_back(farewell->save_again);
        }
    }
    screens_.resize(depth);
}

std::string App::retry_unsaved() {
    std::string failures;
    std::erase_if(unsaved_, [&](const auto& save_again) {
        const std::string failure = save_again();
        failures += failures.find(failure) == std::string::npos ? failure : "";
        return failure.empty();
    });
    return failures;
}

void App::leave(std::string_view reason) {
    close_from(0);
    farewell_ = reason;
}

void App::dismiss(const Dismissal& dismissal) {
    if (dismissal.by_host)
        for (const ScreenPtr& screen : screens_)
            screen->on_cue(Cue::dismissed);
    close_from(0);
    if (!dismissal.message.empty())
        farewell_ = dismissal.message + '\n';
}

void App::refresh_context() {
    context_.now = console_.now();
    context_.size = console_.size();
}

} // namespace brough::ui
