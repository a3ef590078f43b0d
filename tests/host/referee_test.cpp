// A race between visitors is fair, and its result is final. These tests set the host's clock.
#include "brough/bot/player.hpp"
#include "brough/host/public_venue.hpp"
#include "brough/journal/code.hpp"
#include "brough/league/ranking.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "host/hosting.hpp"
#include "support/club.hpp"

#include <cstdlib>
#include <ctime>

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;
using league::Contest;

namespace {

/// Sets the time zone of this process for its lifetime.
class TimeZone {
public:
    explicit TimeZone(const char* rules) {
        ::setenv("TZ", rules, 1);
        ::tzset();
    }
    TimeZone(const TimeZone&) = delete;
    ~TimeZone() {
        ::unsetenv("TZ");
        ::tzset();
    }
};

} // namespace

TEST_CASE("no score of a challenge is shown before one's own run has begun", "[host]") {
    Club club;
    const std::string id = club.contests("ada").challenge("bob", 0).id;
    const auto [first, second] = GENERATE(table<std::string, std::string>({{"ada", "bob"}, {"bob", "ada"}}));
    club.finish(first, id, 2);
    const auto scores_seen_by = [&](const std::string& name) {
        const Contest contest = club.contests(name).find(id);
        return std::ranges::count_if(club.contests(name).standings(contest), &league::Entry::is_over);
    };
    CHECK(scores_seen_by(second) == 0);
    for (const std::string& name : {second, std::string{"cy"}})
        CHECK_THROWS_WITH(club.as(name).profile(club.as(first).player()), has("no finished run"));
    CHECK(scores_seen_by(first) == 1);

    const journal::Session begun = club.play(second, id, 0);
    CHECK(scores_seen_by(second) == 1);
    CHECK_THROWS_WITH(club.contests(second).back_out(id), has("too late"));
}

TEST_CASE("whoever makes or accepts a challenge and never plays has lost it", "[host]") {
    Club club;
    const std::string unplayed = club.contests("ada").challenge("bob", 0).id;
    club.finish("bob", unplayed, 1);
    CHECK_THROWS_WITH(club.contests("ada").back_out(unplayed), has("too late"));
    club.pass(league::time_for_a_challenge);
    CHECK(club.result("ada", unplayed) == "you lost, as you never played");
    CHECK(club.result("bob", unplayed) == "you won, as ada never played");
    CHECK(club.tally("ada", "bob") == "0-0-1");

    const std::string accepted = club.contests("ada").challenge("bob", 0).id;
    club.finish("ada", accepted, 1);
    club.play("bob", accepted, 0);
    club.pass(league::time_for_a_challenge);
    CHECK(club.tally("ada", "bob") == "1-0-1");

    const std::string ignored = club.contests("ada").challenge("bob", 0).id;
    club.finish("ada", ignored, 1);
    club.pass(league::time_for_a_challenge);
    CHECK(club.result("ada", ignored) == "not taken up");
    CHECK(club.tally("bob", "ada") == "1-0-1");
    CHECK_THROWS_WITH(club.contests("ada").challenge("bob", 0), has("did not take up"));
}

TEST_CASE("a maker can withdraw a challenge that nobody has begun", "[host]") {
    Club club;
    const std::string id = club.contests("ada").challenge("bob", 0).id;
    const journal::Header late = club.contests("bob").header_for(id);
    CHECK_THROWS(club.contests("cy").back_out(id));
    club.contests("ada").back_out(id);
    CHECK(club.result("bob", id) == "withdrawn");
    CHECK_THROWS_WITH(club.as("bob").begin(late, journal::KeptFrom::start), has("race is over"));
    CHECK_THROWS_WITH(club.contests("ada").challenge("bob", 0), has("an hour after"));
    club.pass(1h);
    CHECK_NOTHROW(club.contests("ada").challenge("bob", 0));
    CHECK(club.tally("ada", "bob") == "0-0-0");
}

TEST_CASE("a winner who is removed becomes someone, and has still won", "[host]") {
    Club club;
    const std::string id = club.contests("ada").challenge("bob", 0).id;
    club.finish("ada", id, 2);
    club.finish("bob", id, 0);
    REQUIRE(club.result("bob", id) == "ada won");
    run(test::brough(club.data.path(), {"host", "remove", "ada"}));
    club.folder.rebuild();
    CHECK(club.result("bob", id) == "someone won");
    CHECK(view::title_of(club.contests("bob").find(id)) == "against someone");
}

TEST_CASE("a racer who is away when time is up has their run ended, and the result stands", "[host]") {
    Club club;
    const std::string id = club.live_race({"ada", "bob", "cy"});
    club.finish("ada", id, 0);
    const std::string away = club.play("bob", id, 1).run().header().id;
    std::optional<journal::Session> slow = club.play("cy", id, 0);
    club.pass(league::time_for_a_live_race(0) + 2s);
    CHECK(club.as("ada").load(away).summary().ended == club.contests("ada").find(id).closes());
    CHECK(club.as("bob").unfinished().runs.empty());
    CHECK(club.result("ada", id) == "bob won, and you took place 2 of 3");

    const journal::Header header = slow->run().header();
    for (const journal::Run model = bot::run_of(bot::rival_numbered(3), {.seed = header.seed});
         const std::string& action : std::span{model.actions()}.first(2))
        slow->play(action, club.now);
    slow.reset();
    club.pass(3s);
    CHECK(club.as("ada").load(header.id).over());
    CHECK(club.result("ada", id) == "bob won, and you took place 2 of 3");
}

TEST_CASE("neither a race that was left nor a racer who leaves in the countdown holds the others up",
          "[host]") {
    Club club;
    const std::string left = club.live_race({"ada", "bob"});
    club.play("ada", left, 1);
    club.finish("bob", left, 1);

    const std::string id = club.live_race({"ada", "bob", "cy"});
    REQUIRE(id != left);
    REQUIRE(club.contests("ada").find(id).entrants.size() == 3);
    club.finish("ada", id, 1);
    club.finish("bob", id, 0);
    const std::string run = club.contests("ada").find(id).own()->run;
    CHECK(club.as("ada").load(run).header().seed.hidden);
    club.pass(10s);
    CHECK_FALSE(club.as("cy").load(run).header().seed.hidden);
    CHECK_THROWS_WITH(club.contests("cy").header_for(id), has("race is over"));
    CHECK(club.tally("ada", "cy") == "0-0-0");
}

TEST_CASE("a weekly race is held every week, at its own time of day", "[host]") {
    const TimeZone new_york{"EST5EDT,M3.2.0,M11.1.0"};
    Club club;
    const std::chrono::seconds length =
        GENERATE(std::chrono::seconds{2h}, std::chrono::seconds{std::chrono::days{7}});
    const journal::Moment first = journal::midnight_of("2027-03-07") + 7h + 30min;
    const host::Referee referee{club.folder};
    referee.create({.kind = Contest::Kind::scheduled,
                    .name = "cup",
                    .opens = first,
                    .length = length,
                    .weekly_since = first});
    Words openings;
    while (openings.size() < 4) {
        const Contest open = referee.table().open(Contest::Kind::scheduled).at(0);
        openings.push_back(journal::to_text(open.opens).substr(5, 11));
        club.pass(open.closes() + 3s - club.now);
    }
    // There is no 02:30 on 14 March, so only that week's race moves.
    CHECK((openings[1] == "03-14T07:30" || openings[1] == "03-14T06:30"));
    openings.erase(openings.begin() + 1);
    CHECK(openings == Words{"03-07T07:30", "03-21T06:30", "03-28T06:30"});
}

TEST_CASE("nothing that leaves the archive has a sealed seed, until the daily closes", "[host]") {
    Club club;
    host::PublicFolder& ada = club.as("ada");
    journal::Header daily = league::daily_of(club.now, false, ada.player());
    daily.seed = host::PublicVenue{ada, ""}.daily_seed(daily);
    daily.started = club.now;
    const std::string digits = stored_form(daily.seed);
    journal::Session session = ada.begin(daily, journal::KeptFrom::start);
    session.play(bot::run_of(bot::rival_numbered(3), {.seed = daily.seed}).actions().front(), club.now);
    CHECK(to_text(session.run().header().seed) == "hidden");
    CHECK(club.as("bob").live().at(0).seed == GameSeed{});
    session.abandon(club.now);

    const auto all_that_is_shown = [&](store::Folder& folder) {
        journal::Reader reader;
        folder.follow(daily.id, reader);
        return concat(folder.load(daily.id).header().seed, reader.run()->header().seed,
                      stored_form(folder.all_runs().at(0).header.seed),
                      stored_form(folder.scores({}).days.at(0).header.seed));
    };
    club.now += 12h + league::daily_grace - 1ms;
    CHECK(all_that_is_shown(ada) == "hiddenhidden00");
    CHECK(all_that_is_shown(club.folder) == "hiddenhidden00");
    CHECK_THROWS_WITH(all_that_is_shown(club.as("bob")), has("stay sealed"));
    CHECK_THROWS_WITH(ada.journal_of(daily.id), has("only after it closes"));
    CHECK_THROWS_WITH(journal::code_of(ada.load(daily.id)), has("still secret"));
    CHECK(ada.coached_runs(ada.player(), 5).empty());
    club.now += 1ms;
    CHECK(all_that_is_shown(club.as("bob")) == digits + digits + digits + digits);
}
