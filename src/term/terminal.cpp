// ncurses does the drawing. Keys are read by KeyDecoder, which is stricter than getch about broken sequences.

#include "brough/core/text.hpp"
#include "brough/term/consoles.hpp"
#include "brough/term/keyboard.hpp"
#include "brough/term/painter.hpp"
#include "brough/term/receipts.hpp"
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

/// A visitor chooses their terminal's size, so this limits the memory that they can make the game use.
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

class Terminal final : public ui::Console {
public:
    explicit Terminal(const std::string& type) {
        // Some entries state no size, and ncurses would trust any size that the window claims.
        const Size size = window_size();
        ::setenv("LINES", concat(size.height).c_str(), 1);
        ::setenv("COLUMNS", concat(size.width).c_str(), 1);
        if (auto entry = prepare_entry(type)) {
            screen_.reset(newterm(entry->type.c_str(), stdout, stdin));
            keyboard_.learn(std::move(entry->spellings));
        }
        if (screen_)
            prune_entry(); // An old ncurses, or one in a setgid program, has ignored the pruned copy.
    }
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
        idcok(stdscr, false); // Terminals disagree about the background of the cells that a shift uncovers.
        // Until it has left the screen once and come back, ncurses flushes at every cursor movement,
        // which makes a dozen packets of each frame.
        endwin();
        reclaim();
        // While GNU screen reports the mouse, it keeps a lone Esc back until the next key. tmux does not, but
        // may go by the same name, so the terminal is asked which it is.
        may_be_gnu_screen_ = std::string_view{termname()}.starts_with("screen");
        const bool is_remote = std::getenv("SSH_TTY") != nullptr && is_ansi(capability("cup"));
        if (is_remote)
            receipts_.on_asked(now());
        if (may_be_gnu_screen_ || is_remote)
            send(identity_query);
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
        if (on && holds_ == Holds::unknown && capability("cup").starts_with("\x1b[")) {
            holds_ = Holds::asked;
            write([] { send(flags_query); });
        }
        update_key_flags();
    }

    bool reports_holds() const override { return flags_pushed_ && holds_ == Holds::confirmed; }

    bool congested() override {
        if ((spool_ && !spool_->trickle()) || receipts_.is_behind(now()))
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
        ui::Wake wake = keyboard_.wait(deadline);
        for (; wake.key.kind == ui::Key::Kind::identity; wake = keyboard_.wait(deadline)) {
            receipts_.on_answered(now());
            if (wake.key.character == identity_of_tmux && std::exchange(may_be_gnu_screen_, false))
                return {ui::Wake::Cause::deadline}; // The next frame turns the mouse on.
        }
        if (keyboard_.was_continued())
            reclaim();
        else if (wake.cause == ui::Wake::Cause::disturbed)
            measure();
        // Reports that were never asked for come from a terminal whose link dropped during a duel.
        if (wake.key.motion != ui::Key::Motion::unknown && holds_ == Holds::unknown)
            send(all_flags_off);
        if (wake.key.kind != ui::Key::Kind::key_flags)
            return wake;
        if (holds_ == Holds::asked)
            holds_ = Holds::offered;
        else if (holds_ == Holds::offered)
            holds_ = (wake.key.character & needed_flags) == needed_flags ? Holds::confirmed : Holds::refused;
        update_key_flags();
        return {ui::Wake::Cause::deadline};
    }

    bool has_keys() override { return keyboard_.has_keys(); }
    void drop_keys() override { keyboard_.drop_keys(); }

private:
    /// What is known about the terminal's support for the kitty keyboard protocol. A first answer only shows
    /// that it has the protocol. A second, after the flags are set, shows which of them it grants.
    enum class Holds : std::uint8_t { unknown, asked, offered, confirmed, refused };
    static constexpr std::string_view identity_query = "\x1b[>c";
    static constexpr char32_t identity_of_tmux = 'T';
    static constexpr std::string_view flags_query = "\x1b[?u";
    /// Mode 1004 reports a loss of focus.
    static constexpr std::string_view flags_on = "\x1b[>15u\x1b[?1004h";
    static constexpr std::string_view flags_off = "\x1b[?1004l\x1b[<u";
    /// This takes every set of flags off the terminal's stack.
    static constexpr std::string_view all_flags_off = "\x1b[?1004l\x1b[<99u";
    /// These flags ask for releases, and for every key to be reported.
    static constexpr char32_t needed_flags = 2 | 8;

    void measure() {
        size_ = window_size();
        resize_term(size_.height, size_.width);
        redraw();
    }

    void paint(const view::Grid& grid, const ui::Settings& settings) {
        if (const bool mouse = settings.mouse && !may_be_gnu_screen_; mouse_ != mouse) {
            release();
            set_modes(mouse);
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
        const bool has_changed = is_wintouched(stdscr);
        wrefresh(stdscr);
        if (has_changed && receipts_.are_given() && send(identity_query))
            receipts_.on_asked(now());
    }

    void write(const std::function<void()>& writer) {
        if (!spool_)
            return writer();
        spool_->capture(writer);
        spool_->trickle();
    }

    /// Turns the kitty keyboard protocol, which reports held keys, on for a real-time screen and off after
    /// it.
    void update_key_flags() {
        const bool on = spool_ && (holds_ == Holds::offered || holds_ == Holds::confirmed);
        if (std::exchange(flags_pushed_, on) == on)
            return;
        note_way_out();
        write([&] {
            send(concat(on ? flags_on : flags_off, on && holds_ == Holds::offered ? flags_query : ""));
        });
    }

    /// Turns key reports off, and reads any reports and receipts that are on their way so that they do not
    /// reach the shell. The terminal's answer to a query marks the end of the reports.
    void hand_keys_back() {
        const bool was_reporting = flags_pushed_;
        set_real_time(false);
        std::optional<ui::Time> reports_until;
        if (was_reporting && send(flags_query))
            reports_until = now() + std::chrono::milliseconds{700};
        while (const auto deadline = std::max(reports_until, receipts_.owed_until())) {
            const ui::Wake wake = keyboard_.wait(deadline);
            if (wake.cause != ui::Wake::Cause::key || now() >= deadline)
                return;
            if (wake.key.kind == ui::Key::Kind::identity)
                receipts_.on_answered(now());
            else if (wake.key.kind == ui::Key::Kind::key_flags)
                reports_until.reset();
        }
    }

    void note_way_out() const {
        TtyMode::set_rescue_sequence(concat(flags_pushed_ ? flags_off : "",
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
        set_real_time(false); // The next frame turns it on again.
        release();            // Another program may have changed the terminal's modes.
        measure();
        wrefresh(stdscr); // ncurses takes the terminal back, and sets its own tty mode.
        reset_prog_mode();
        keypad(stdscr, true); // This makes the keypad send arrows, and not digits.
        mode_.enter();
    }

    // The order of these three members matters. The signal handlers must be in place before ncurses starts,
    // or it adds its own. The tty mode must be saved before ncurses changes it, and restored after ncurses
    // ends.
    Keyboard keyboard_;
    TtyMode mode_;
    std::unique_ptr<SCREEN, EndScreen> screen_;

    Size size_;
    int colours_ = 0;
    std::optional<Painter> painter_;
    std::optional<Spool> spool_; ///< It is present while a screen runs in real time.
    Receipts receipts_;
    Holds holds_ = Holds::unknown;
    bool flags_pushed_ = false;
    bool may_be_gnu_screen_ = false;
    bool cursor_visible_ = true;
    std::optional<bool> mouse_; ///< While the extra modes are on, this says whether they include the mouse.
};

} // namespace

std::unique_ptr<ui::Console> open_terminal(const std::string& type, bool colour) {
    auto terminal = std::make_unique<Terminal>(type);
    if (!terminal->usable())
        return nullptr;
    terminal->start(colour);
    return terminal;
}

} // namespace brough::term
