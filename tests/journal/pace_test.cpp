#include "brough/bot/player.hpp"
#include "brough/journal/pace.hpp"
#include "support/catch.hpp"

using namespace brough;
using namespace brough::journal;

namespace {

Run race_against(const Run& rival) {
    Header header = rival.header();
    header.rival = header.player;
    Run own{header};
    own.add_rival(rival.actions());
    return own;
}

Pace pace_in(const Run& own) {
    return pace_of(own, Trail{own}, Trail{*own.rival()});
}

} // namespace

TEST_CASE("whoever repeats a rival's moves is even with it, and hides its mark", "[journal]") {
    const int tier = GENERATE(0, 1);
    const Run rival = bot::run_of(bot::rival_numbered(3), {.tier = tier, .seed = 7});
    Run own = race_against(rival);
    Trail trail{own};
    const Trail rivals_trail{rival};
    for (const std::string& action : rival.actions()) {
        const Pace pace = pace_of(own, trail, rivals_trail);
        REQUIRE(pace.lead == 0);
        REQUIRE_FALSE(pace.mark);
        REQUIRE(pace.gold < pace.goal_if_won);
        own.play(action);
        trail.add(own.game());
    }
}

TEST_CASE("reaching a goal wins the race, and a grave shows only where and when the rival died",
          "[journal]") {
    const int tier = GENERATE(0, 5);
    int graves = 0;
    for (Seed seed = 1; seed <= 12; ++seed) {
        const Run rival = bot::run_of(bot::rival_numbered(2), {.tier = tier, .seed = seed});
        const Run played = bot::run_of(bot::rival_numbered(4), rival.header());
        const dungeon::Position& end = rival.game().as<dungeon::Game>().position();
        const Trail rivals_trail{rival};
        Run own = race_against(rival);
        for (Trail trail{own}; const std::string& action : played.actions()) {
            own.play(action);
            trail.add(own.game());
            const Pace pace = pace_of(own, trail, rivals_trail);
            if (pace.gold >= pace.goal)
                REQUIRE(verdict_on(own, rival) == Verdict::won);
            if (pace.mark && pace.mark->is_grave) {
                ++graves;
                REQUIRE((end.status == Status::dead && end.level == trail.last().level &&
                         end.player.at == pace.mark->at));
                REQUIRE(trail.turns_on_level() >= rivals_trail.turns_on_level());
            }
        }
        const Pace last = pace_in(own);
        const int needed = own.game().standing().status == Status::won ? last.goal_if_won : last.goal;
        if (own.game().standing().score != rival.game().standing().score)
            CHECK((gold_gathered(own) >= needed) == (verdict_on(own, rival) == Verdict::won));
    }
    CHECK(graves > 0);
}
