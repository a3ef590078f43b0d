#include "brough/ui/runs/pace.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

constexpr int slowest = -2;
constexpr int fastest = 4;

} // namespace

bool Pace::on_command(Command command, Time now) {
    if (command == Command::pause || command == Command::accept)
        paused_ = !paused_;
    else if (command == Command::faster || command == Command::slower)
        doublings_ = std::clamp(doublings_ + (command == Command::faster ? 1 : -1), slowest, fastest);
    else
        return false;
    next_ = now;
    return true;
}

int Pace::take_due(Time now) {
    const Duration step = step_ * (1 << -slowest) / (1 << (doublings_ - slowest));
    // The screen wakes at most thirty times a second, and does not race to catch up after a stall.
    const int due = static_cast<int>(std::max<Duration::rep>(Duration{34ms} / step, 1));
    next_ = std::max(next_ + due * step, now);
    return due;
}

std::string Pace::label() const {
    if (paused_)
        return "paused";
    return doublings_ < 0 ? concat("1/", 1 << -doublings_, 'x') : concat(1 << doublings_, 'x');
}

view::KeyHints Pace::hints(const Keymap& keys) const {
    return {keys.hint(Command::pause, paused_ ? "play" : "pause"),
            {concat(keys.key(Command::slower), ' ', keys.key(Command::faster)), "speed"}};
}

} // namespace brough::ui
