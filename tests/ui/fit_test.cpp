// The fake console throws on any frame in which text is cut or covered with no sign. These tests lead it
// through crowded positions on every screen.

#include "brough/bot/dungeon/search.hpp"
#include "brough/dungeon/game.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;

namespace {

/// Returns keys that look at a tile, and then preview a spell.
std::string keys_to_look(Point from, Point to) {
    const Point away = to - from;
    return concat('x', std::string(static_cast<std::size_t>(magnitude(away.x)), away.x < 0 ? 'h' : 'l'),
                  std::string(static_cast<std::size_t>(magnitude(away.y)), away.y < 0 ? 'k' : 'j'), "1x");
}

/// Finds the first seed on which a quick bot reaches level 5. Its keys include a look at a monster now and
/// then.
std::pair<Seed, std::string> a_long_run(const dungeon::Rules& rules) {
    for (Seed seed = 1;; ++seed) {
        std::string keys;
        dungeon::Game game{seed, rules};
        while (game.position().status == Status::playing) {
            const dungeon::Position& position = game.position();
            if (position.level >= 4 && game.standing().turns % 9 == 0 && !position.monsters.empty())
                keys += keys_to_look(position.player.at, position.monsters[0].at) + "uu";
            const dungeon::Action action = bot::suggest(position, 1);
            game.play(action);
            keys += keys_for(notation(action));
        }
        if (game.position().level >= 5)
            return {seed, keys};
    }
}

} // namespace

TEST_CASE("no screen of a long run cuts or covers text without a sign", "[ui][long]") {
    const auto [tier, version] = GENERATE(table<int, int>({{0, 1}, {7, 1}, {3, 2}, {8, 2}, {2, 3}, {10, 3}}));
    const auto [seed, keys] = a_long_run(dungeon::rules_for(tier, version));
    Player player;
    player.settings.confirm = false;
    player.old_rules = version;
    player.size = GENERATE(Size{40, 16}, Size{80, 24}, Size{120, 40});
    const std::string help = "?jljljljljljljl\x1b";
    CHECK_THAT(player.gauntlet(tier, seed, keys + help + "yk\x1bijjjjjjjjjjeh\x1b\x1b"), has("Enter more"));
    CHECK_THAT(player.menu("9>lllll" + std::string(static_cast<std::size_t>(tier), '>') +
                           "lllll\x1buj\x1boj\x1bz\x1b"),
               has("gauntlet"));
    CHECK(player.failures.empty());
}

TEST_CASE("no review or analysis board cuts or covers text without a sign", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    player.size = GENERATE(Size{40, 16}, Size{80, 24}, Size{120, 40});
    player.settings.confirm = false;
    const std::string analysis = player.dungeon(12, "1jhjjhkjjkhhhkkjljlhlkkjkh~v~hhe");
    CHECK_THAT(analysis, has("analysis") && !has("ybest"));
}

TEST_CASE("text that is cut short says so, and Tab shows the whole of it", "[ui]") {
    Player player;
    player.old_rules = 1;
    player.size = {40, 16};
    CHECK_THAT(player.gauntlet(10, 20, "4xllllj"),
               has("Tank: 2 hp") && has("[Tab: more]") && !has("this turn"));
    CHECK_THAT(player.gauntlet(10, 20, "4xllllj\t"), has("Tank: 2 hp") && has("this turn"));
    CHECK_THAT(player.gauntlet(10, 20, "4xllllj\t\x1b"), has("looking"));
    CHECK(player.gauntlet(10, 20, "4\t") == player.gauntlet(10, 20, "4"));
}

TEST_CASE("a crowded sidebar keeps every boon and every spell", "[ui]") {
    Player player;
    player.old_rules = 1;
    player.settings.confirm = false;
    CHECK_THAT(
        player.gauntlet(7, 2, "11jkllljjljjljllkllj3hhh2jkkl4137lllkk3jh45hhh2ll7jhh83ll9jjk16hh2hjjkkklkh3"),
        has("hush") && has("9 woop"));
    CHECK_THAT(player.gauntlet(10, 70, "1"), has("(off)") && !has("gold calls 2"));
}

TEST_CASE("the menu puts playing first, starts a newcomer on the lessons, and is numbered in order", "[ui]") {
    Player player;
    const std::string menu = player.menu("m");
    CHECK((menu.find("Play ") < menu.find("Learn ") && menu.find("Learn ") < menu.find("More")));
    CHECK_THAT(player.menu("\r"), has("lesson 1/"));
    for (const char* row : {"1  new run", "2  gauntlet", "3  today", "4  race", "5  learn", "6  puzzles",
                            "7  insights", "8  side games", "9  scores"})
        CHECK_THAT(menu, has(row));
    player.dungeon(known_seed, "agg");
    CHECK_THAT(player.menu(""), has("> 1  new run"));
}
