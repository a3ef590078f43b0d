#include "brough/bot/dungeon/search.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;

namespace {

/// Returns the keys of the first seed that a quick bot wins on a tier, with a pause wherever a key could be
/// taken for a held one.
std::pair<Seed, std::string> a_win_on(int tier, std::optional<int> version = {}) {
    for (Seed seed = 1;; ++seed) {
        std::string keys;
        dungeon::Game game{seed, dungeon::rules_for(tier, version)};
        while (game.position().status == Status::playing) {
            const dungeon::Action action = bot::suggest(game.position(), 50);
            game.play(action);
            keys += keys_for(notation(action));
        }
        if (game.position().status == Status::won)
            return {seed, keys};
    }
}

std::string a_death_on(int tier, Seed seed) {
    std::string keys;
    Random random{seed};
    for (AnyGame game{{.tier = tier, .seed = seed}}; game.standing().status == Status::playing;) {
        const std::string action = random_action(game, random);
        game.play(action);
        keys += keys_for(action);
    }
    return keys;
}

} // namespace

TEST_CASE("every offer shows the boons, the gold, every omen and what is held, at every size", "[ui][long]") {
    const int version = GENERATE(1, 2);
    const auto [seed, keys] = a_win_on(dungeon::last_tier, version);
    dungeon::Game game{seed, dungeon::rules_for(dungeon::last_tier, version)};
    for (std::size_t turn = 0; turn < keys.size(); ++turn) {
        const dungeon::Position& position = game.position();
        for (int look = 0; look < 3 && !position.offer.empty(); ++look) {
            Player player;
            player.settings.confirm = false;
            player.old_rules = version;
            player.size = look == 0 ? Size{40, 16} : Size{80, 24};
            player.plain = look == 2;
            const std::string screen = player.gauntlet(dungeon::last_tier, seed, keys.substr(0, turn));
            CHECK_THAT(screen,
                       has("4 gold") && has(concat("1 ", position.rules.row(position.offer[0]).name)));
            for (const dungeon::Twist omen : position.prices)
                CHECK_THAT(screen, has(concat(look == 1 ? "omen: " : "but ", position.rules.row(omen).name)));
            if (look == 0 && screen.find("[Tab: more]") != std::string::npos)
                continue;
            for (const dungeon::Twist twist : position.rules.omens() | position.rules.boons)
                CHECK_THAT(screen, has(concat(position.rules.row(twist).name)));
        }
        game.play(bot::suggest(position, 50));
    }
}

TEST_CASE("a held key answers one offer, and then casts nothing", "[ui]") {
    Player player;
    CHECK_THAT(player.gauntlet(1, 1, "1********"), has("turn 1 "));
    CHECK_THAT(player.gauntlet(1, 1, "w"), has("First take a boon"));
    CHECK_THAT(player.gauntlet(1, 1, "x"), has("[>]"));
}

TEST_CASE("a win raises the rank, and is on its tier's boards alone", "[ui]") {
    Player player;
    player.settings.confirm = false;
    CHECK_THAT(player.menu("m"), has("gauntlet") && has("tier 1"));
    const auto [seed, keys] = a_win_on(2);
    CHECK_THAT(player.gauntlet(2, seed, keys), has("You win!") && has(", doubled) in "));
    CHECK_THAT(player.menu("u"), !has("your rank is"));
    player.venue.next_seed = seed;
    CHECK_THAT(player.menu("u2" + keys), has("Your rank rises to 2"));
    player.venue.next_seed = seed;
    CHECK_THAT(player.menu("u2" + keys), has("You win!") && !has("rank rises"));
    CHECK_THAT(player.menu(""), has("tier 3, race "));
    CHECK_THAT(player.menu("u"), has("your rank is 2"));
    CHECK_THAT(player.menu("u\r"), has("tier 3"));
    CHECK_THAT(player.menu("9>>"), has("Gauntlet, tier 2") && has("won"));
    CHECK(player.folder.scores({}).recent.empty());
    CHECK_THAT(player.folder.journal_of(player.folder.scores({.tier = 2}).recent.at(0).header.id),
               has("brough journal 4\n") && has("tier 2\n"));
}

TEST_CASE("a gauntlet is resumed, and is not confused with another tier of its seed", "[ui]") {
    Player player;
    player.gauntlet(4, 1, "4");
    CHECK_THAT(player.menu("c"), has("tier 4") && has("3 gold"));
    CHECK_THAT(player.gauntlet(4, 1, ""), has("c continues it"));
    CHECK_THAT(player.dungeon(1, ""), !has("c continues it"));
}

TEST_CASE("the gauntlet's daily follows the week, and is apart from the classic one", "[ui]") {
    const Moment monday = parse_moment("2026-12-21T23:59:59.000Z").value();
    CHECK(league::daily_of(monday, true).tier == 1);
    CHECK(league::daily_of(monday + std::chrono::days{6}, true).tier == 7);
    Player player;
    player.daily("gg");
    CHECK_THAT(player.daily("4gg", true), !has("practice"));
    CHECK_THAT(player.farewell, has("brough daily gauntlet, tier ") && has("[+x]"));
}

TEST_CASE("a classic win points to the gauntlet", "[ui]") {
    Player player;
    player.settings.confirm = false;
    const Run won = golden("dungeon-won");
    const std::string keys = keys_for(join(won.actions(), ""));
    CHECK_THAT(player.dungeon(won.header().seed, keys), has("u try the gauntlet"));
    CHECK_THAT(player.dungeon(won.header().seed, keys + "u\r"), has("Take a boon"));
}

TEST_CASE("an ending offers to replay the rival's run, and lists its other keys on request", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    player.settings.confirm = false;
    const std::string keys = a_death_on(1, 77) + "~";
    CHECK_THAT(player.gauntlet(1, 77, keys), has("Newt beat you") && has("t watch Newt") && !has("replay"));
    CHECK_THAT(player.gauntlet(1, 77, keys + "\r"), has("i replay") && has("q quit"));
    CHECK_THAT(player.gauntlet(1, 77, keys + "\ri"), has("replay ") && has("ada"));
    CHECK_THAT(player.gauntlet(1, 77, keys + "t"), has("replay ") && has("Newt, seed 77"));
}

TEST_CASE("the lessons on the gauntlet come before a first gauntlet, and not before a first run", "[ui]") {
    Player player;
    CHECK_THAT(player.menu("5" + std::string(8, '\r')),
               has("The Gatehouse") && has("turn 0 ") && !has("lesson"));
    CHECK_THAT(player.menu("u"), has("t gives three lessons"));
    CHECK_THAT(player.menu("ut"), has("lesson 9/11"));
    CHECK_THAT(player.menu("ut\r\r\r"), has("tier 1") && has("Take a boon"));
}
