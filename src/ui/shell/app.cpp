#include "brough/ui/shell/app.hpp"

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/menus/menus.hpp"
#include "brough/ui/shell/dialogs.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {

namespace {

/// The time that it takes a person to notice a new screen, with room for a network's delay.
constexpr std::chrono::milliseconds time_to_notice{400};
constexpr std::chrono::milliseconds slowest_frame_of_a_show{25};
constexpr std::chrono::milliseconds time_between_tries{25};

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
    context_.watchers = context_.venue.watchers();
    navigate(Next::Move::open, std::move(first));
    if (console_.has_keys())
        blind_until_ = console_.now() + time_to_notice;
    while (!screens_.empty()) {
        if (!is_pasting_ || !console_.has_keys()) // A paste is shown once, when all of it is in.
            present();
        wait_and_respond();
    }
    const std::string unsaved = retry_unsaved();
    return {unsaved + farewell_, failures_, unsaved.empty()};
}

KeyTable App::key_table() {
    KeyTable table{context_.settings.keys};
    const Traits traits = top().traits();
    if (!traits.yields || screens_.size() == 1) {
        const bool may_cover = !traits.stays_on_top;
        table.add(Command::help, "help", [this](const Input& input) { return help(input); })
            .when(may_cover)
            .in_help();
        table.add(Command::gauntlet, "omens and boons", [this] { return help_on(Topic::gauntlet); })
            .when(may_cover)
            .in_help();
        table.add(Command::options, "options", [this] { return open(options_screen(context_)); })
            .when(may_cover)
            .in_help();
        table.add(Command::menu, "menu", to_menu).in_help();
        table.add(Command::quit, "quit", quit).in_help();
    }
    const auto show_overflow = [this] {
        return overflow_.empty() ? stay()
                                 : open(text_screen(context_, "in full", std::exchange(overflow_, {})));
    };
    table.add(Command::more, "in full", show_overflow).when(!traits.stays_on_top).in_help();
    top().bind(table);
    if (table.most_shown && !context_.plain)
        table
            .add(Command::accept, "more",
                 [this, all = table.key_line()] { return open(keys_screen(context_, all)); })
            .lasting();
    return table;
}

void App::present() {
    if (context_.plain)
        return narrate();
    const Traits traits = top().traits();
    console_.set_real_time(traits.real_time);
    context_.reports_holds = console_.reports_holds();
    const Time began = console_.now();
    if (console_.congested()) { // A slow terminal skips this frame, and gets a later one.
        retry_frame_at_ = began + time_between_tries;
        return playhead_.skip();
    }
    // A slow link or a busy machine loses the rest of a show, and gets the finished board.
    const Duration lateness = playhead_.next() ? began - Time{*playhead_.next()} : Duration{};
    const bool is_behind = std::exchange(retry_frame_at_, {}) ||
                           std::max(context_.frame_cost, lateness) > slowest_frame_of_a_show;
    playhead_.begin_frame(std::chrono::floor<view::Playhead::Duration>(began.time_since_epoch()),
                          context_.settings.animation && !is_behind);
    view::Grid grid{context_.size};
    grid.playhead = &playhead_;
    const KeyTable table = key_table();
    view::KeyHints hints = table.key_line();
    if (table.most_shown && hints.size() > *table.most_shown)
        hints.erase(hints.begin() + static_cast<std::ptrdiff_t>(*table.most_shown), hints.end() - 1);
    if (fits())
        top().draw(grid, hints);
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
    // The keys follow an introduction. Otherwise they come last, once no job can change them.
    std::string text = told_ || now.introduction.empty() ? "" : now.introduction + tell_new_keys();
    text += if_new(&Narration::alert) + if_new(&Narration::situation);
    text += top().agenda_.has_jobs() ? "" : tell_new_keys();
    text += std::exchange(top().printout_, {});
    if (const std::string note = view::line_or_nothing(top().note_); std::exchange(note_told_, note) != note)
        text += note;
    console_.say(tip_.empty() ? text : concat(text, tip_, '\n'));
    told_ = now;
    tip_.clear();
}

std::string App::tell_new_keys() {
    std::vector<std::string> keys;
    for (const view::KeyHint& hint : key_table().key_line())
        if (const auto [told, is_new] = keys_told_.insert(concat(hint.key, ' ', hint.label)); is_new)
            keys.push_back(*told);
    return keys.empty() ? "" : concat("Keys: ", join(keys, "; "), ".\n");
}

void App::wait_and_respond() {
    if (!context_.interactive && top().agenda_.is_awaited())
        return pass_time(true);
    const Traits traits = top().traits();
    last_active_at_ = std::max(last_active_at_, traits.last_activity);
    const Time idle_at = idle_limit_ ? last_active_at_ + *idle_limit_ : Time::max();
    const auto next_shot = playhead_.next();
    const Time deadline = std::min(
        {top().agenda_.deadline().value_or(Time::max()), holds_.deadline().value_or(Time::max()), idle_at,
         retry_frame_at_.value_or(Time::max()), next_shot ? Time{*next_shot} : Time::max()});
    Wake wake = console_.wait(deadline == Time::max() ? std::nullopt : std::optional{deadline});
    refresh_context();
    if (wake.cause == Wake::Cause::key && wake.key.motion == Key::Motion::release) {
        if (traits.real_time)
            top().on_release({wake.key, context_.settings.keys.command_for(wake.key)});
        return;
    }
    // Reported repeats are ignored. The press and the release already show how long the key is held.
    if (wake.key.motion == Key::Motion::repeat)
        wake.cause = Wake::Cause::deadline;
    const bool is_key = wake.cause == Wake::Cause::key;
    is_pasting_ = is_key && wake.key.kind == Key::Kind::pasted;
    if (const auto pressed = holds_.release(context_.now, is_key ? std::optional{wake.key} : std::nullopt)) {
        on_key(*pressed);
        if (screens_.empty())
            return;
        present();
    }
    switch (wake.cause) {
    case Wake::Cause::key:
        last_active_at_ = context_.now;
        if (is_pasting_ || holds_.admits(wake.key, context_.now))
            on_key(wake.key);
        break;
    case Wake::Cause::disturbed: top().on_hidden(); break;
    case Wake::Cause::closed: close_from(0); break;
    case Wake::Cause::taken_over: leave("Another connection has taken your run over.\n"); break;
    case Wake::Cause::dismissed: dismiss(context_.venue.dismissal(false)); break;
    case Wake::Cause::terminated: dismiss(context_.venue.dismissal(true)); break;
    case Wake::Cause::news:
        announce(context_.venue.take_notice());
        context_.watchers = context_.venue.watchers();
        break;
    case Wake::Cause::deadline:
        if (context_.now >= idle_at)
            leave("You were idle for too long. Any run in progress is kept: connect again to continue it.\n");
        break;
    }
    // The deadline is checked after a key too, so that a stream of keys cannot stop the clock.
    if (!screens_.empty() && top().agenda_.deadline().value_or(Time::max()) <= context_.now)
        pass_time(false);
}

void App::pass_time(bool hurried) {
    attempt([&] { return top().agenda_.run_next(context_.now, hurried); });
}

void App::on_key(Key key) {
    playhead_.skip();
    const bool takes_text = top().traits().takes_text;
    if (key.kind == Key::Kind::pasted && !takes_text)
        return;
    if (context_.now >= tip_until_)
        tip_.clear();
    retry_unsaved();
    if (context_.watchers > 0) // A watcher whose process was killed could not say that they had left.
        context_.watchers = context_.venue.watchers();
    if (key.kind == Key::Kind::interrupt)
        return close_from(0);
    if (key.kind == Key::Kind::redraw)
        return console_.redraw();
    if (key.kind == Key::Kind::suspend) {
        if (context_.venue.place() == league::Place::home) {
            top().on_hidden();
            console_.suspend();
            refresh_context();
        }
        return;
    }
    const bool is_text = key.kind == Key::Kind::pasted || key.kind == Key::Kind::character;
    const Command command = is_text && takes_text ? Command::text : context_.settings.keys.command_for(key);
    last_input_ = {.key = key,
                   .command = command,
                   .presses = command == last_input_.command ? last_input_.presses + 1 : 1,
                   .held = holds_.repeating(),
                   .blind = context_.interactive && context_.now < blind_until_,
                   .followed = takes_text && command == Command::accept && console_.has_keys()};
    const bool muted_click = command == Command::click && !context_.settings.mouse;
    if (!muted_click && (fits() || command == Command::quit))
        attempt([&] { return dispatch(last_input_); });
}

Next App::dispatch(Input input) {
    if (input.command != Command::more) { // Tab shows the rest of what is there, so that must stay.
        note_told_.clear();
        top().note_.clear();
        top().on_key();
    }
    top().printout_.clear();
    if (const KeyTable table = key_table(); table.has(input.command))
        return table.press(top(), input);
    if (top().traits().yields && screens_.size() > 1) {
        close_from(screens_.size() - 1);
        tell_new_keys(); // The player has just used one, so plain mode need not say them again.
        return dispatch(input);
    }
    // The usual cause is a keyboard in another layout.
    if (input.command == Command::none && is_letter(input.key.character) && !std::exchange(tip_given_, true))
        tip_ = "That key is not bound. Use the arrows.";
    return stay();
}

Next App::help(const Input& input) {
    if (!context_.plain || input.presses > 1)
        return help_on(top().traits().topic);
    console_.say(short_help(context_.settings.keys, top().traits().topic));
    return stay();
}

Next App::help_on(Topic topic) {
    const view::KeyHints keys = key_table().in_full();
    if (!context_.plain)
        return open(help_screen(context_, topic, top().traits(), keys));
    console_.say(help_text(context_.settings.keys, topic, top().traits(), keys));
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
    const bool navigates = next.move != Next::Move::stay;
    if (context_.interactive)
        holds_.raise(navigates ? std::max(next.guard, HoldFilter::Guard::gentle) : next.guard);
    const std::optional<Settings> before =
        next.settings ? std::optional{std::exchange(context_.settings, *next.settings)} : std::nullopt;
    if (navigates)
        navigate(next.move, std::move(next.screen));
    if (!next.farewell.empty())
        farewell_ = next.farewell;
    // A screen that is only uncovered has been seen before.
    if (next.needs_a_look || (navigates && next.move != Next::Move::close))
        blind_until_ = console_.now() + time_to_notice;
    if (context_.interactive && next.guard == HoldFilter::Guard::firm)
        console_.drop_keys();
    if (const auto changes = before ? changes_between(*before, context_.settings) : std::vector<Setting>{};
        !changes.empty())
        context_.archive.keep_options(changes);
}

void App::navigate(Next::Move move, ScreenPtr screen) {
    if (move == Next::Move::quit || move == Next::Move::menu)
        close_from(0);
    else if (move != Next::Move::open)
        close_from(screens_.size() - 1);
    else if (!screens_.empty())
        top().on_hidden();
    if (move == Next::Move::menu)
        screen = title_screen(context_);
    if (screen)
        screens_.push_back(std::move(screen));
    told_.reset();
    keys_told_.clear();
    note_told_.clear();
    if (!screens_.empty())
        top().on_shown();
}

/// Closes all screens but the lowest `depth`. The farewell of the top screen is the one that is kept.
void App::close_from(std::size_t depth) {
    for (std::size_t index = depth; index < screens_.size(); ++index) {
        if (const auto farewell = screens_[index]->on_close()) {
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
            screen->on_dismissed();
    close_from(0);
    if (!dismissal.message.empty())
        farewell_ = dismissal.message + '\n';
}

void App::refresh_context() {
    context_.now = console_.now();
    context_.size = console_.size();
}

} // namespace brough::ui
