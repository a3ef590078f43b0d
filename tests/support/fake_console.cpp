#include "support/fake_console.hpp"

#include "brough/core/error.hpp"
#include "brough/term/key_decoder.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/playhead.hpp"

namespace brough::test {
namespace {

using namespace std::chrono_literals;
using ui::Wake;

class FakeConsole final : public ui::Console {
public:
    FakeConsole(Player& player, const std::string& script) : player_(player) {
        player.seen.clear();
        player.venue.advance_to(now_);
        term::KeyDecoder decoder;
        ui::Time time{};
        bool at_once = false;
        for (std::size_t index = 0; index < script.size(); ++index) {
            if (script[index] == '~' && !at_once) {
                time += 1000ms;
            } else if (script[index] == '{' || script[index] == '}') {
                at_once = script[index] == '{';
                time += 200ms;
            } else if (script[index] == '*') {
                time += script[index - 1] == '*' ? 33ms : player.repeat_delay;
                script_.push_back({time, script_.back().key});
            } else {
                decoder.feed(script.substr(index, 1), time);
                if (index + 1 == script.size() || (script[index] == '\x1b' && script[index + 1] != '['))
                    decoder.on_silence();
                while (const auto key = decoder.take()) {
                    const bool is_slot = key->character >= '1' && key->character <= '9';
                    if (!at_once)
                        time += is_slot && !player.hasty ? 600ms : 200ms;
                    script_.push_back({time, *key});
                }
            }
        }
        end_ = time + 200ms;
    }

    bool plain() const override { return player_.plain; }
    bool interactive() const override { return true; }
    Size size() const override { return player_.size; }
    ui::Time now() const override { return now_; }
    void show(const view::Grid& grid, const ui::Settings& /*settings*/) override {
        is_in_show_ = grid.playhead != nullptr && grid.playhead->next();
        player_.seen = grid.text();
        if (!grid.fault().empty())
            throw std::logic_error(concat(grid.fault(), ":\n", player_.seen));
    }
    void say(std::string_view text) override { player_.seen += text; }
    bool congested() override { return asked_++ % 3 < player_.congested_frames; }
    bool reports_holds() const override { return player_.reports_holds; }
    bool has_keys() override { return !script_.empty() && script_.front().time <= now_; }
    void drop_keys() override {}

    Wake wait(std::optional<ui::Time> deadline) override {
        if (script_.empty() && is_in_show_) // The last screen is the finished board.
            end_ = std::max(end_, deadline.value() + 1ms);
        const ui::Time next = script_.empty() ? end_ : script_.front().time;
        if (deadline && *deadline < next) {
            now_ = std::max(now_ + 1ms, *deadline);
            player_.venue.advance_to(now_);
            return {Wake::Cause::deadline};
        }
        now_ = std::max(now_, next);
        player_.venue.advance_to(now_);
        if (script_.empty()) {
            at_end();
            return {Wake::Cause::closed};
        }
        if (player_.before_key)
            player_.before_key();
        const ui::Key key = script_.front().key;
        script_.pop_front();
        return {Wake::Cause::key, key};
    }

    std::function<void()> at_end;

private:
    struct Press {
        ui::Time time;
        ui::Key key;
    };

    Player& player_;
    std::deque<Press> script_;
    ui::Time now_{};
    ui::Time end_;
    bool is_in_show_ = false;
    int asked_ = 0;
};

} // namespace

journal::Moment FakeVenue::now() {
    const auto elapsed = std::chrono::floor<journal::Moment::duration>(time.time_since_epoch());
    return (starts_at ? *starts_at + elapsed : LocalVenue::now()) + clock_error;
}

std::shared_future<void> FakeVenue::in_background(WorkControl& control, std::function<void()> work) {
    const auto work_or_fail = [work, failure = job_failure] {
        if (!failure.empty())
            throw Error(failure);
        work();
    };
    jobs.push_back({thinks || control.urgent ? time + job_time : ui::Time::max(), &control, work,
                    uses_threads ? LocalVenue::in_background(control, work_or_fail)
                                 : std::async(std::launch::deferred, work_or_fail).share()});
    advance_to(time);
    return jobs.back().done;
}

void FakeVenue::advance_to(ui::Time now) {
    time = now;
    for (const Job& job : jobs)
        if (job.due <= now)
            job.done.wait();
}

std::string Player::play(const First& first, const std::string& script) {
    FakeConsole console{*this, script};
    ui::App app{console, settings, visitor != nullptr ? *visitor : folder, venue};
    console.at_end = [&] {
        if (at_end)
            at_end(app);
    };
    const ui::App::Outcome outcome = app.run(first(app.context()));
    farewell = outcome.farewell;
    failures = outcome.failures;
    return seen;
}

std::string Player::dungeon(const GameSeed& seed, const std::string& script) {
    return play(
        [&](const ui::Context& context) { return start_run(context, {journal::Mode::dungeon}, seed); },
        script);
}

std::string Player::gauntlet(int tier, const GameSeed& seed, const std::string& script) {
    return play(
        [&](const ui::Context& context) {
            if (!old_rules)
                return start_run(context, {.tier = tier}, seed);
            return retry_run(context,
                             {.header = {.tier = tier, .rules = *old_rules, .seed = seed}, .standing = {}});
        },
        script);
}

std::string Player::daily(const std::string& script, bool gauntlet) {
    return play([&](const ui::Context& context) { return start_daily(context, gauntlet); }, script);
}

std::string Player::menu(const std::string& script) {
    return play(ui::title_screen, script);
}

} // namespace brough::test
