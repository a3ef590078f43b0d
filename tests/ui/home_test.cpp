#include "brough/bot/player.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;

TEST_CASE("a newcomer's menu has the lessons and a first run, and a player's has their rating and next rival",
          "[ui]") {
    Player player;
    CHECK_THAT(player.menu(""), has(">    learn") && has("new run") && has("m whole menu") &&
                                    !has("gauntlet") && !has("scores"));
    CHECK_THAT(player.menu("m"), has("gauntlet") && has("scores"));
    player.menu("ngg");
    CHECK_THAT(player.menu(""), has("race Moth (825); your rating ") && has("insights"));
    CHECK_THAT(player.menu("f1sss\r\x1b"), has("race Newt"));
}

TEST_CASE("today shows the three dailies, the days in a row and one line to paste", "[ui]") {
    Player player;
    player.size = GENERATE(Size{40, 16}, Size{80, 24});
    player.settings.confirm = false;
    for (const int hours : {-72, -24}) {
        player.venue.clock_error = std::chrono::hours{hours};
        player.daily("gg");
    }
    player.venue.clock_error = {};
    CHECK_THAT(player.menu("3"), has("1 day in a row") && has("not played"));
    const journal::Run run = bot::run_of(bot::rival_numbered(6), {.seed = 1});
    player.menu("31~" + script_of(run));
    player.menu("32~4gg");
    player.menu("33~ttt");
    CHECK_THAT(player.menu("3"), has("2 days in a row") && has("place 1 of 1"));
    CHECK_THAT(player.farewell, has(concat(", day 2: dungeon ", run.summary().standing.score, " gold, ")) &&
                                    has("; tier ") && has("; puzzle not solved\n"));
    CHECK_THAT(player.menu("34"), has("[days]") && has("ada"));
}

TEST_CASE("a long row of days is counted whole, whatever was played on each", "[ui]") {
    Player player;
    for (int day = -20; day <= 0; ++day) {
        player.venue.clock_error = std::chrono::days{day};
        player.dungeon(known_seed, "agg");
    }
    CHECK_THAT(player.menu(""), has("21 days in a row"));
}

TEST_CASE("the scores open on what was played last, and skip empty boards", "[ui]") {
    Player player;
    player.dungeon(known_seed, "agg");
    player.gauntlet(7, 1, "4gg");
    CHECK_THAT(player.menu("9"), has("Gauntlet, tier 7") && has("[seeds]") && has("< > tier") &&
                                     !has("streaks") && !has("best "));
    CHECK_THAT(player.menu("9>"), has("Dungeon: "));
    CHECK_THAT(player.menu("9>>"), has("tier 7"));
}

TEST_CASE("a change of name takes a player's runs and rating along, and never merges two players", "[ui]") {
    Player player;
    player.become({"bob"});
    player.dungeon(known_seed, "agg");
    CHECK_THAT(player.menu("o7"), has("set by --name"));
    player.become({"ada", store::Identity::By::login});
    player.menu("ngg~n");
    CHECK_THAT(player.menu("o7Bob\r"), has("is taken"));
    CHECK_THAT(player.menu("co7eve\r"), has("playing as eve") && has("your rating ") && has("continue"));
    player.become({"ada", store::Identity::By::login});
    CHECK(player.folder.player().name == "eve");
    CHECK(player.folder.races(player.folder.player()).size() == 2);
    CHECK_THROWS(player.folder.player_named("ada"));
    const league::Scores renamed = player.folder.scores({});
    player.folder.rebuild();
    CHECK(player.folder.scores({}) == renamed);
}

TEST_CASE("the menu and an ending say so if the scores are locked, and no move is lost", "[ui]") {
    Player player;
    player.plain = true;
    player.dungeon(known_seed, "agg");
    {
        store::Database other{player.data / "scores.db"};
        other.run_script("BEGIN EXCLUSIVE");
        CHECK_THAT(player.dungeon(known_seed, "aagg"),
                   has("You gave up") && has("Saved, but another program has locked"));
        CHECK_THAT(player.menu(""), has("Another program has locked"));
    }
    CHECK(player.folder.all_runs().size() == 2);
}

TEST_CASE("a race between visitors says who won only once it has ended", "[view]") {
    const auto entry = [](const char* player, Status status, int gold) {
        return league::Entry{{.player = {"", player}, .begun = true}, Standing{status, gold, 50, 2}};
    };
    auto entries = league::ranked(
        {entry("ada", Status::dead, 5), entry("bob", Status::playing, 7), entry("cy", Status::dead, 1)});
    league::Contest contest;
    const auto seen_by = [&](const std::string& viewer) {
        for (league::Entry& each : entries)
            each.entrant.is_own = each.entrant.player.name == viewer;
        return view::result_of(contest, entries);
    };
    CHECK(seen_by("ada") == "you are in place 2 of 3, with 1 still to finish");
    contest.state = league::Contest::State::played;
    CHECK(seen_by("ada") == "bob won, and you took place 2 of 3");
    CHECK(seen_by("bob") == "you won");
    CHECK(seen_by("eve") == "bob won");
    CHECK(view::result_of(contest, league::ranked({entries[1], entries[1]})) == "a draw");
    CHECK(view::result_of(contest, {}) == "nobody played");
}

TEST_CASE("the line of a live race has room for seven others, and equal runs share a place", "[view]") {
    std::vector<league::Entry> entries;
    entries.reserve(league::most_live_racers);
    for (int count = 0; count < league::most_live_racers; ++count)
        entries.push_back({{.player = {"", concat("long-name-", count)}, .begun = true, .is_own = count == 6},
                           Standing{Status::dead, 9, 100 + count / 2, 6}});
    entries = league::ranked(entries);
    CHECK((entries[0].place == 1 && entries[1].place == 1 && entries[2].place == 3));
    const league::Contest contest{.length = std::chrono::minutes{15}};
    for (std::size_t racers = 2; racers <= entries.size(); ++racers) {
        const auto line = [&](bool brief) {
            return view::contest_line(contest, std::span{entries}.first(racers), {}, brief);
        };
        CHECK(width_of(line(false)) <= 78);
        CHECK(width_of(line(true)) <= 17);
    }
}
