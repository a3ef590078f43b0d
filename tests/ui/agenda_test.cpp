// Timers and jobs, on a clock that moves only when a script says so.

#include "brough/core/error.hpp"
#include "brough/ui/menus/today.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;

namespace {

/// A screen that writes down what happens to it. Key 1 starts a timer, 2 a repeating one, 3 a job, and 4
/// cancels the last of those.
class Diary final : public ui::PageScreen {
public:
    Diary(const ui::Context& context, std::string& log, const bool& fails)
        : PageScreen(context), log_(log), fails_(fails) {}

    void bind(ui::KeyTable& table) override {
        using ui::Command;
        PageScreen::bind(table);
        table.add(Command::slot1, "timer", [this] { task_ = after(1500ms, [this] { write('a'); }); });
        table.add(Command::slot2, "repeat", [this] { task_ = every(1s, [this] { write('e'); }); });
        table.add(Command::slot3, "job", [this] {
            task_ = spawn([](const WorkControl& /*control*/) { return 'j'; },
                          [this](char result) { write(result); });
        });
        table.add(Command::slot4, "cancel", [this] { task_.cancel(); });
    }

private:
    ui::Page page(Size /*room*/) const override { return {.heading = "diary"}; }

    void write(char entry) {
        log_ += entry;
        if (fails_)
            throw Error("the ink has run out");
    }

    std::string& log_;
    const bool& fails_;
    ui::Task task_;
};

struct Diarist : Player {
    Diarist() {
        hasty = true;
        venue.thinks = true;
        venue.job_time = 1500ms;
    }

    std::string log_of(const std::string& script) {
        std::string log;
        seen = play([&](const ui::Context& context) { return std::make_unique<Diary>(context, log, fails); },
                    script);
        return log;
    }

    bool fails = false;
    std::string seen;
};

} // namespace

TEST_CASE("a timer or a job acts when its time comes, and not once it is cancelled or replaced", "[ui]") {
    Diarist player;
    CHECK(player.log_of("1~").empty());
    CHECK(player.log_of("1~~~~") == "a");
    CHECK(player.log_of("2~~~") == "eee");
    CHECK(player.log_of("3~").empty());
    CHECK(player.log_of("3~~~~") == "j");
    CHECK(player.log_of("14~~34~~2~4~~") == "e");
    CHECK(player.log_of("1~3~~~") == "j");
}

TEST_CASE("a screen's timers and jobs wait while it is covered, and end with it", "[ui]") {
    Diarist player;
    const std::string key = GENERATE("1", "3");
    CHECK(player.log_of(key + "o~~~").empty());
    CHECK(player.log_of(key + "o~~~\x1b").size() == 1);
    CHECK(player.log_of(key + "m~~~").empty());
    if (key == "3")
        CHECK(player.venue.jobs.back().control->cancelled);
}

TEST_CASE("a job or a repeating timer that fails says so once", "[ui]") {
    Diarist player;
    SECTION("a job") {
        player.venue.job_failure = "the ink has run out";
        CHECK(player.log_of("3~~").empty());
        CHECK_THAT(player.seen, has("The ink has run out."));
        player.log_of("3~~\x1b~~~");
    }
    SECTION("a timer, which goes on trying") {
        player.fails = true;
        CHECK(player.log_of("2~~\x1b~~~").size() > 2);
    }
    CHECK_THAT(player.seen, has("diary"));
    CHECK(player.failures == std::vector<std::string>{"the ink has run out"});
}

TEST_CASE("a late hint waits its turn, and a key takes it back", "[ui]") {
    Player player;
    player.venue.thinks = true;
    player.venue.job_time = 1500ms;
    CHECK_THAT(player.dungeon(1, "jtt~"), !has("Hint: "));
    CHECK_THAT(player.dungeon(1, "jtt~~"), has("Hint: "));
    CHECK(!player.venue.jobs.back().control->urgent);
    player.at_end = [&](ui::App& /*app*/) { CHECK(player.venue.jobs.back().control->cancelled); };
    CHECK_THAT(player.dungeon(1, "jttk~~"), !has("Hint: "));
}

TEST_CASE("a race that ends before its rival's run is known still holds that run", "[ui]") {
    Player player;
    player.settings.rival = 1;
    player.venue.job_time = 1h;
    CHECK_THAT(player.dungeon(known_seed, "dgg"), has("You gave up.") && has("Moth"));
}

TEST_CASE("a review or a puzzle whose job fails can still be used and left", "[ui]") {
    Player player;
    player.venue.thinks = true;
    player.venue.job_failure = "there is no time to think";
    const auto review = [](const ui::Context& context) {
        return ui::review_screen(context, golden("dungeon-dead"));
    };
    CHECK_THAT(player.play(review, "~"), has("There is no time to think."));
    CHECK_THAT(player.play(review, "~\x1b~~ehl"), has("The review has failed."));
    CHECK_THAT(player.menu("5~d~\x1b~~"), has("lesson 1/") && !has("Checking"));
}

TEST_CASE("today says how long is left, and turns at midnight UTC", "[ui]") {
    Player player;
    player.plain = GENERATE(false, true);
    player.venue.starts_at = std::chrono::sys_days{std::chrono::year{2027} / 3 / 4} + 23h + 59min + 50s;
    player.daily("j");
    CHECK_THAT(player.play(ui::today_screen, ""),
               has("2027-03-04") && has("in 1 min") && has("continue on level 1"));
    const std::string turned = player.play(ui::today_screen, std::string(11, '~'));
    CHECK_THAT(turned.substr(turned.rfind("2027-03-0")),
               has("2027-03-05") && has("in 24 h") && !has("continue"));
}

TEST_CASE("a row of today that has gone stale while the computer slept starts nothing", "[ui]") {
    Player player;
    const auto then_sleep = [&](const ui::Context& context) {
        player.before_key = [&] { player.venue.clock_error = 24h; };
        return ui::today_screen(context);
    };
    player.venue.starts_at = std::chrono::sys_days{std::chrono::year{2027} / 3 / 4} + 12h;
    CHECK_THAT(player.play(then_sleep, "1"), has("2027-03-05") && has("not played"));
}
