#include "brough/ui/shell/app.hpp"

#include "brough/core/error.hpp"
#include "brough/ui/screens.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

/// Keyboards repeat faster than this, and fingers tap more slowly.
constexpr std::chrono::milliseconds repeat_gap{100};

} // namespace

App::App(Console& console, Context& context, std::optional<Duration> idle_limit)
    : console_(console), context_(context), idle_limit_(idle_limit), last_key_at_(console.now()) {
    context_.plain = console.plain();
    context_.interactive = console.interactive();
    refresh_context();
}

void App::run(ScreenPtr first) {
    go(open(std::move(first)));
    while (!screens_.empty()) {
        present();
        wait_and_respond();
        if (std::exchange(context_.brace, false) && context_.interactive) {
            console_.drop_keys();
            braced_ = true;
        }
    }
}

void App::present() {
    if (context_.plain)
        return console_.say(top().narrate());
    if (top().deadline() && console_.congested())
        return; // a slow terminal loses a frame, and gets a later one
    const Time began = console_.now();
    view::Grid grid{context_.size};
    if (fits())
        top().draw(grid);
    else
        view::draw_too_small(grid, top().needs());
    console_.show(grid, context_.settings);
    ++context_.frames;
    context_.frame_cost = console_.now() - began;
}

void App::wait_and_respond() {
    if (!context_.interactive && top().busy())
        return attempt([&] { return top().on_time(); });

    const Time idle_at = idle_limit_ ? last_key_at_ + *idle_limit_ : Time::max();
    const Time deadline = std::min(top().deadline().value_or(Time::max()), idle_at);
    const Wake wake = console_.wait(deadline == Time::max() ? std::nullopt : std::optional{deadline});
    refresh_context();
    switch (wake.cause) {
    case Wake::Cause::key: on_key(wake.key); break;
    case Wake::Cause::disturbed: top().on_hidden(); break;
    case Wake::Cause::closed: screens_.clear(); break;
    case Wake::Cause::taken_over: leave("Another connection has taken your run over.\n"); break;
    case Wake::Cause::deadline:
        if (context_.now >= idle_at)
            leave("You were idle for too long. Any run in progress is kept: connect again to continue it.\n");
        break;
    }
    // Checked after keys too, so that a stream of them cannot stop the clock.
    if (!screens_.empty() && top().deadline().value_or(Time::max()) <= context_.now)
        attempt([&] { return top().on_time(); });
}

void App::on_key(Key key) {
    if (is_held(key))
        return;
    if (key.kind == Key::Kind::interrupt)
        return screens_.clear();
    if (key.kind == Key::Kind::redraw)
        return console_.redraw();
    if (key.kind == Key::Kind::suspend) {
        if (!context_.venue.is_public()) {
            top().on_hidden();
            console_.suspend();
            refresh_context();
        }
        return;
    }
    const Command command = context_.settings.keys.command_for(key);
    const bool muted_click = key.kind == Key::Kind::click && !context_.settings.mouse;
    if (muted_click || (!fits() && command != Command::quit))
        return;
    attempt([&] {
        Next next = top().on_input({key, command});
        return next.move == Next::Move::pass ? on_common_command(command) : std::move(next);
    });
}

/// After a shock, the key that caused it counts again only once it has been let go.
bool App::is_held(Key key) {
    braced_ = braced_ && key == last_key_ && context_.now - last_key_at_ < repeat_gap;
    last_key_ = key;
    last_key_at_ = context_.now;
    return braced_;
}

Next App::on_common_command(Command command) {
    switch (command) {
    case Command::quit: return {Next::Move::quit};
    case Command::menu: return {Next::Move::menu};
    case Command::options: return open(options_screen(context_));
    case Command::help:
        if (!context_.plain)
            return open(help_screen(context_, top().topic()));
        console_.say(help_text(context_.settings.keys, top().topic()));
        return stay();
    default: return stay();
    }
}

/// Whatever a screen cannot do is shown to the player, who can then carry on.
template <typename Step>
void App::attempt(Step step) {
    try {
        go(step());
    } catch (const Error& error) {
        go(open(notice_screen(context_, error.what())));
    }
}

void App::go(Next next) {
    switch (next.move) {
    case Next::Move::stay:
    case Next::Move::pass: return;
    case Next::Move::quit: return screens_.clear();
    case Next::Move::menu:
        screens_.clear();
        next.screen = title_screen(context_);
        break;
    case Next::Move::open:
        if (!screens_.empty())
            top().on_hidden();
        break;
    case Next::Move::replace:
    case Next::Move::close: screens_.pop_back(); break;
    }
    if (next.screen)
        screens_.push_back(std::move(next.screen));
    if (!screens_.empty()) {
        top().forget_narration();
        top().on_shown();
    }
}

void App::leave(std::string farewell) {
    screens_.clear();
    context_.farewell = std::move(farewell);
}

void App::refresh_context() {
    context_.now = console_.now();
    context_.size = console_.size();
}

} // namespace brough::ui
