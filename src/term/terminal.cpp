// ncurses draws; keys are read by KeyDecoder, which is stricter than getch about broken sequences.

#include "brough/core/text.hpp"
#include "brough/term/consoles.hpp"
#include "brough/term/keyboard.hpp"
#include "brough/term/painter.hpp"
#include "brough/term/spool.hpp"
#include "brough/term/terminfo.hpp"
#include "brough/term/tty_mode.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#define NCURSES_NOMACROS
#include <curses.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace brough::term {
namespace {

/// A visitor chooses this size, and memory follows it.
constexpr Size largest_terminal{500, 200};
Size window_size() {
    winsize window{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return {80, 24};
    return {std::min<int>(window.ws_col, largest_terminal.width),
            std::min<int>(window.ws_row, largest_terminal.height)};
}

struct EndScreen {
    void operator()(SCREEN* screen) const {
        endwin();
        delscreen(screen);
    }
};

std::unique_ptr<SCREEN, EndScreen> open_screen(const char* type) {
    // Some entries state no size, and ncurses would trust any that the window claims.
    const Size size = window_size();
    ::setenv("LINES", concat(size.height).c_str(), 1);
    ::setenv("COLUMNS", concat(size.width).c_str(), 1);
    SCREEN* screen = newterm(type, stdout, stdin);
    // A terminal that this machine has not heard of is nearly always a new one that imitates xterm.
    if (screen == nullptr && !has_entry(type))
        for (const char* stand_in : {"xterm-256color", "xterm", "vt100"})
            screen = screen == nullptr ? newterm(stand_in, stdout, stdin) : screen;
    if (screen != nullptr)
        prune_entry();
    return std::unique_ptr<SCREEN, EndScreen>{screen};
}

class Terminal final : public ui::Console {
public:
    explicit Terminal(const char* type) : screen_(open_screen(type)) {}
    Terminal(const Terminal&) = delete;
    ~Terminal() override {
        hand_keys_back();
        release();
        TtyMode::set_rescue_sequence("");
    }

    bool usable() const { return screen_ && !capability("cup").empty(); }

    void start(bool colour) {
        note_way_out();
        if (colour && has_colors() && start_color() == OK && use_default_colors() == OK)
            colours_ = COLORS == 256 ? 256 : std::min(COLORS, 8);
        typeahead(-1);
        keyboard_.learn(entry_spellings());
        // Until it has left the screen once and come back, ncurses flushes at every cursor movement,
        // which makes a dozen packets of each frame.
        endwin();
        reclaim();
    }

    bool plain() const override { return false; }
    bool interactive() const override { return true; }
    Size size() const override { return size_; }

    void show(const view::Grid& grid, const ui::Settings& settings) override {
        write([&] { paint(grid, settings); });
    }

    void set_real_time(bool on) override {
        if (on == spool_.has_value())
            return;
        if (on)
            spool_.emplace();
        else
            spool_.reset();
        // The answer comes among the keys, if it comes at all.
        if (on && holds_offered_)
            report_holds(true);
        else if (on && !std::exchange(asked_, true) && capability("cup").starts_with("\x1b["))
            write([] { send("\x1b[?u"); });
        else if (!on)
            report_holds(false);
    }

    bool reports_holds() const override { return reports_holds_; }

    bool congested() override {
        if (spool_ && !spool_->trickle())
            return true;
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        int queued = 0;
        return ::poll(&output, 1, 0) == 0 || (::ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 512);
    }

    void redraw() override { painter_.reset(); }

    void suspend() override {
        hand_keys_back();
        release();
        endwin();
        mode_.leave();
        Signals::stop_job();
        reclaim();
    }

    ui::Wake wait(std::optional<ui::Time> deadline) override {
        const ui::Wake wake = keyboard_.wait(deadline);
        if (keyboard_.was_continued())
            reclaim();
        else if (wake.cause == ui::Wake::Cause::disturbed)
            measure();
        if (wake.key.kind != ui::Key::Kind::holds_offered)
            return wake;
        holds_offered_ = true;
        report_holds(spool_.has_value());
        return {ui::Wake::Cause::deadline};
    }

    void drop_keys() override { keyboard_.drop_keys(); }

private:
    void measure() {
        size_ = window_size();
        resize_term(size_.height, size_.width);
        redraw();
    }

    void paint(const view::Grid& grid, const ui::Settings& settings) {
        if (mouse_ != settings.mouse) {
            release();
            set_modes(settings.mouse);
        }
        if (!painter_ || painter_->theme() != settings.theme) {
            painter_.emplace(settings.theme, colours_);
            clearok(stdscr, true);
        }
        painter_->paint(grid);
        if (const bool visible = grid.cursor && size_.holds(*grid.cursor);
            std::exchange(cursor_visible_, visible) != visible)
            curs_set(visible ? 1 : 0);
        const Point cursor = cursor_visible_ ? grid.cursor.value() : Point{};
        leaveok(stdscr, !cursor_visible_);
        wmove(stdscr, cursor.y, cursor.x);
        wrefresh(stdscr);
    }

    void write(const std::function<void()>& writer) {
        if (!spool_)
            return writer();
        spool_->capture(writer);
        spool_->trickle();
    }

    /// Pushes or pops the kitty protocol's flags: every key as a report, with its motion and its shifted
    /// form.
    void report_holds(bool on) {
        if (std::exchange(reports_holds_, on) == on)
            return;
        note_way_out();
        write([&] { send(on ? "\x1b[>15u" : "\x1b[<u"); });
    }

    /// Reports that are already on their way must not reach the shell. The answer to a question comes after
    /// them.
    void hand_keys_back() {
        const bool was_reporting = reports_holds_;
        set_real_time(false);
        if (!was_reporting || !send("\x1b[?u"))
            return;
        const ui::Time deadline = now() + std::chrono::milliseconds{700};
        for (ui::Wake wake{ui::Wake::Cause::key}; wake.cause == ui::Wake::Cause::key &&
                                                  wake.key.kind != ui::Key::Kind::holds_offered &&
                                                  now() < deadline;)
            wake = keyboard_.wait(deadline);
    }

    void note_way_out() const {
        TtyMode::set_rescue_sequence(concat(reports_holds_ ? "\x1b[<u" : "",
                                            extra_modes(mouse_.value_or(false)).off, capability("sgr0"),
                                            capability("cnorm"), capability("rmkx"), capability("rmcup")));
    }

    void set_modes(bool mouse) {
        mouse_ = mouse;
        note_way_out();
        send(extra_modes(mouse).on);
    }

    void release() {
        if (const auto mouse = std::exchange(mouse_, std::nullopt))
            send(extra_modes(*mouse).off);
    }

    void reclaim() {
        set_real_time(false); // until the next frame
        release();            // whoever had the terminal meanwhile may have changed its modes
        measure();
        wrefresh(stdscr); // ncurses takes the terminal back, with its own idea of the mode
        reset_prog_mode();
        keypad(stdscr, true); // so that the keypad sends its arrows, not digits
        mode_.enter();
    }

    // In this order: ncurses must find our signal handlers in place, or it adds its own, and the
    // mode must be noted before ncurses changes it and restored after ncurses has let go.
    Keyboard keyboard_;
    TtyMode mode_;
    std::unique_ptr<SCREEN, EndScreen> screen_;

    Size size_;
    int colours_ = 0;
    std::optional<Painter> painter_;
    std::optional<Spool> spool_; ///< While a screen runs in real time.
    bool asked_ = false;         ///< Whether it can report holds.
    bool holds_offered_ = false;
    bool reports_holds_ = false;
    bool cursor_visible_ = true;
    std::optional<bool> mouse_; ///< What the extra modes were set for, while they are.
};

} // namespace

std::unique_ptr<ui::Console> open_terminal(bool colour) {
    auto terminal = std::make_unique<Terminal>(std::getenv("TERM"));
    if (!terminal->usable())
        return nullptr;
    terminal->start(colour);
    return terminal;
}

} // namespace brough::term
