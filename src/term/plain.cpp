#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/term/consoles.hpp"
#include "brough/term/keyboard.hpp"
#include "brough/term/terminfo.hpp"
#include "brough/term/tty_mode.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <unistd.h>

namespace brough::term {
namespace {

/// True if the keys come from a terminal that can be asked to mark pastes.
bool can_bracket_pastes() {
    const char* variable = std::getenv("TERM");
    const std::string type = variable == nullptr ? "" : variable;
    if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0 || type.empty() || type == "unknown")
        return false;
    const auto entry = prepare_entry(type);
    return entry && entry->is_ansi;
}

class Plain final : public ui::Console {
public:
    Plain() { take_terminal(); }
    Plain(const Plain&) = delete;
    ~Plain() override { mark_pastes(false); }

    bool plain() const override { return true; }
    bool interactive() const override { return ::isatty(STDIN_FILENO) != 0; }
    Size size() const override { return {80, 24}; }

    void say(std::string_view text) override {
        if (text.empty() || send(concat(std::exchange(spoken_, true) ? "\n" : "", text)))
            return;
        // A reader that has gone, or a terminal that has hung up, ends the game without an error.
        if (errno != EPIPE && !on_terminal_)
            throw Error("cannot write the output: ", lower(std::strerror(errno)));
        reader_gone_ = true;
    }

    void suspend() override {
        mark_pastes(false);
        mode_.leave();
        Signals::stop_job();
        take_terminal();
    }

    ui::Wake wait(std::optional<ui::Time> deadline) override {
        if (reader_gone_)
            return {ui::Wake::Cause::closed};
        const ui::Wake wake = keyboard_.wait(deadline);
        if (keyboard_.was_continued())
            take_terminal();
        return wake;
    }

    bool has_keys() override { return keyboard_.has_keys(); }
    void drop_keys() override { keyboard_.drop_keys(); }

private:
    void take_terminal() {
        mode_.enter();
        mark_pastes(true);
    }

    /// A paste that is not marked would be played as keys.
    void mark_pastes(bool on) const {
        if (!brackets_pastes_)
            return;
        TtyMode::set_rescue_sequence(on ? unbracket_pastes : "");
        send(on ? bracket_pastes : unbracket_pastes);
    }

    Keyboard keyboard_;
    TtyMode mode_;
    bool brackets_pastes_ = can_bracket_pastes();
    bool spoken_ = false;
    bool on_terminal_ = ::isatty(STDOUT_FILENO) != 0;
    bool reader_gone_ = false;
};

} // namespace

std::unique_ptr<ui::Console> open_plain() {
    return std::make_unique<Plain>();
}

} // namespace brough::term
