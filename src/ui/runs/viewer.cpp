#include "brough/ui/runs/viewer.hpp"

#include "brough/core/unicode.hpp"
#include "brough/league/archive.hpp"
#include "brough/view/runs/run_view.hpp"
#include "brough/view/runs/third_person.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

constexpr int slowest = -2;
constexpr int fastest = 4;

} // namespace

void Viewer::draw(view::Grid& grid, const view::KeyHints& hints) const {
    view::Chrome around = chrome();
    around.keys = hints;
    around.hero = hero_;
    view::draw(grid, run().header(), game(), around);
}

Narration Viewer::narrate() const {
    return {.introduction = harmless(chrome().corner) + '\n',
            .situation = view::retold(view::narrate(game()), hero_) + view::line_or_nothing(chrome().note)};
}

std::string Viewer::hero() const {
    const std::string& player = run().header().player;
    return folded(player) == folded(context().archive.player().name) ? "" : player;
}

Traits Viewer::traits() const {
    return {.needs = view::screen_for(game()), .position = view::dungeon_position(game())};
}

void PacedViewer::bind_pace(KeyTable& table, const std::function<void()>& resume) {
    const auto play = [this, resume] {
        resume();
        due_ = context().now;
        clock_ = step_after({}, [this] { tick(); });
    };
    if (clock_.pending())
        table.add({Command::pause, Command::accept}, "pause", [this] { pause(); });
    else
        table.add({Command::pause, Command::accept}, "play", play);
    table.add(slower_faster, "speed", [this, play](const Input& input) {
        doublings_ = std::clamp(doublings_ + (input.command == Command::faster ? 1 : -1), slowest, fastest);
        print(concat("Speed ", speed(), ".\n"));
        if (clock_.pending())
            play();
    });
}

void PacedViewer::begin() {
    due_ = context().now + 2 * row(run().header().mode).pace;
    if (!context().plain || !context().interactive)
        clock_ = step_after(due_ - context().now, [this] { tick(); });
}

void PacedViewer::tick() {
    using namespace std::chrono_literals;
    const Duration step =
        Duration{row(run().header().mode).pace} * (1 << -slowest) / (1 << (doublings_ - slowest));
    // The screen wakes at most thirty times a second, and does not race to catch up after a stall.
    const int actions = static_cast<int>(std::max<Duration::rep>(Duration{34ms} / step, 1));
    due_ = std::max(due_ + actions * step, context().now);
    if (advance(actions))
        clock_ = step_after(due_ - context().now, [this] { tick(); });
}

std::string PacedViewer::pace() const {
    if (clock_.pending())
        return speed();
    return doublings_ == 0 ? "paused" : "paused " + speed();
}

std::string PacedViewer::speed() const {
    return doublings_ < 0 ? concat("1/", 1 << -doublings_, 'x') : concat(1 << doublings_, 'x');
}

} // namespace brough::ui
