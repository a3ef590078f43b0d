// A key that was typed before a screen was shown makes no lasting choice on it. In these scripts, keys come a
// fifth of a second apart.

#include "brough/journal/reader.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

using namespace brough;
using namespace brough::test;

namespace {

/// These keys take the first exit of seed 2 on tier 1.
const std::string to_second_offer = "1hhjjkkkklhkkkhhkh";

struct Hasty : Player {
    Hasty() { hasty = true; }
};

} // namespace

TEST_CASE("a key that is meant for the board takes no boon", "[ui]") {
    Hasty player;
    player.old_rules = 2;
    CHECK_THAT(player.gauntlet(1, 2, to_second_offer + "1"),
               has("2/6  ") && has("before you could see the offer"));
    CHECK_THAT(player.gauntlet(1, 2, to_second_offer + "hjhj1"), has("before you could see the offer"));
    CHECK_THAT(player.gauntlet(1, 2, to_second_offer + "~1"), has("You take") && has("2/6  "));
    CHECK_THAT(player.menu("u11"), has("before you could see the offer"));
}

TEST_CASE("a key that is meant for an offer, a menu or the level before casts no spell", "[ui]") {
    Hasty player;
    CHECK_THAT(player.gauntlet(1, 2, "21"), has("turn 1 ") && has("before you could see your spells"));
    CHECK_THAT(player.menu("n1"), has("turn 0 ") && has("before you could see your spells"));
    const journal::Run won = golden("dungeon-won");
    journal::AnyGame game{won.header()};
    while (game.standing().stage == 1)
        game.play(won.actions()[static_cast<std::size_t>(game.standing().turns)]);
    const std::string script = script_of(won, static_cast<std::size_t>(game.standing().turns));
    CHECK_THAT(player.dungeon(won.header().seed, script + "1"), has("before you could see your spells"));
    CHECK_THAT(player.dungeon(won.header().seed, script + "~1"), !has("before you could see"));
}

TEST_CASE("a key that is typed blind starts no run, binds no key and fails no puzzle", "[ui]") {
    Hasty player;
    CHECK_THAT(player.dungeon(known_seed, "aggn"), has("You gave up."));
    CHECK_THAT(player.menu("o6  "), has("Press the new key"));
    player.menu("z1t");
    CHECK_THAT(player.folder.progress(), !has("nudged"));
}

TEST_CASE("keys that are typed while the program starts take no boon", "[pty]") {
    const TempFolder data;
    const std::string gate = data / "gate";
    Terminal terminal{{"sh", "-c", R"(until [ -e "$0" ]; do sleep 0.01; done; exec "$@")", gate, program(),
                       "--data-dir", data.path(), "gauntlet", "--seed", "2"}};
    terminal.type("1");
    terminal.expect("1");
    write(gate, "");
    terminal.expect("before you could see the offer");
}

TEST_CASE("keys that never wait for a show make the same run as with no animation", "[ui]") {
    const journal::Run won = golden("dungeon-won");
    const auto actions_played = [&](bool animation) {
        Player player;
        player.settings.confirm = false;
        player.settings.animation = animation;
        player.dungeon(won.header().seed, script_of(won));
        return journal::read_run(read(journals_in(player.data.path()).at(0))).actions();
    };
    CHECK(actions_played(true) == won.actions());
    CHECK(actions_played(false) == won.actions());
}
