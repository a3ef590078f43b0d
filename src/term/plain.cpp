#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/term/consoles.hpp"
#include "brough/term/keyboard.hpp"
#include "brough/term/tty_mode.hpp"

#include <cerrno>
#include <cstring>
#include <utility>

#include <unistd.h>

namespace brough::term {
namespace {

class Plain final : public ui::Console {
public:
    Plain() { mode_.enter(); }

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
        mode_.leave();
        Signals::stop_job();
        mode_.enter();
    }

    ui::Wake wait(std::optional<ui::Time> deadline) override {
        if (reader_gone_)
            return {ui::Wake::Cause::closed};
        const ui::Wake wake = keyboard_.wait(deadline);
        if (keyboard_.was_continued())
            mode_.enter();
        return wake;
    }

    bool has_keys() override { return keyboard_.has_keys(); }
    void drop_keys() override { keyboard_.drop_keys(); }

private:
    Keyboard keyboard_;
    TtyMode mode_;
    bool spoken_ = false;
    bool on_terminal_ = ::isatty(STDOUT_FILENO) != 0;
    bool reader_gone_ = false;
};

} // namespace

std::unique_ptr<ui::Console> open_plain() {
    return std::make_unique<Plain>();
}

} // namespace brough::term
