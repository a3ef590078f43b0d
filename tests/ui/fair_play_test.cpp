// A player must not be able to keep a streak by leaving a lost run, or to choose their own random seed.

#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;

namespace {

struct Contender : Player {
    Contender() { settings.confirm = false; }

    /// Starts a random run that turns out to be a golden one, and plays some of it.
    std::string replay(const std::string& name, std::size_t turns = 1000) {
        const Run run = golden(name);
        venue.next_seed = run.header().seed.number;
        return menu('n' + keys_for(join(run.actions(), "").substr(0, turns)));
    }

    int streak() { return folder.scores({}).statistics.streak.value_or(league::Streak{}).wins; }
};

} // namespace

TEST_CASE("a parked run does not protect a streak, and winning it joins the two halves", "[ui]") {
    Contender player;
    player.replay("dungeon-won");
    player.replay("dungeon-won", 5);
    CHECK_THAT(player.replay("dungeon-won", 0), has("Your streak waits on an unfinished run"));
    CHECK_THAT(player.replay("dungeon-won"), has("Streak: 1 win,"));
    player.folder.rebuild();
    CHECK(player.streak() == 1);
    player.menu('c' + keys_for(join(golden("dungeon-won").actions(), "").substr(5)));
    CHECK(player.streak() == 3);
}

TEST_CASE("setting the clock back does not hide a death from a streak", "[ui]") {
    Contender player;
    player.replay("dungeon-won");
    player.venue.clock_error = std::chrono::hours{-48};
    player.replay("dungeon-dead");
    CHECK(player.streak() == 0);
}

TEST_CASE("on a host, a parked run comes first however many others are unfinished", "[ui]") {
    Contender player;
    player.move_to_a_host();
    player.replay("dungeon-dead", 3);
    for (int count = 0; count < 25; ++count)
        player.dungeon(known_seed, "a");
    CHECK_THAT(player.menu("n"), has("counts toward your streak") && has("turn 3 "));
}

TEST_CASE("a first map cannot be swapped on a host, or where a streak is at stake", "[ui]") {
    Contender player;
    if (GENERATE(true, false))
        player.move_to_a_host();
    else
        player.replay("dungeon-won");
    const std::string start = GENERATE("n", "3");
    if (start == "n" || player.venue.where == league::Place::host)
        CHECK(player.menu(start + 'q') == player.menu(start + 'q'));
    player.menu("ngg");
    CHECK(player.folder.scores({}).recent.at(0).standing.status == Status::abandoned);
    CHECK(player.streak() == 0);
}

TEST_CASE("a retry after a hint is practice", "[ui]") {
    Contender player;
    CHECK_THAT(player.dungeon(known_seed, "attggragg"), has("Practice, so not ranked"));
    CHECK(player.folder.scores({}).seeds.empty());
}
