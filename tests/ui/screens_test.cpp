#include "brough/journal/reader.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;

namespace {

Run only_run(const Player& player) {
    const auto files = journals_in(player.data.path());
    REQUIRE(files.size() == 1);
    return read_run(read(files[0]));
}

} // namespace

TEST_CASE("the title screen sends a newcomer to the lessons, and then offers to continue", "[ui]") {
    Player player;
    CHECK_THAT(player.menu(""), has("New here? Start with \"learn\".") && !has("continue"));
    player.dungeon(known_seed, "dd");
    CHECK_THAT(player.farewell, has("saved"));
    CHECK_THAT(player.menu(""), has("> c  continue") && has("turn 2") && !has("New here"));
    CHECK_THAT(player.menu("\r"), has("turn 2 ") && !has(known_seed_text));
    CHECK_THAT(player.menu("\r?"), has("seed " + known_seed_text));
}

TEST_CASE("a chosen seed starts from turn 0, and offers its unfinished run", "[ui]") {
    Player player;
    player.dungeon(known_seed, "dd");
    CHECK_THAT(player.dungeon(known_seed, ""), has("turn 0 ") && has("c continues it"));
    CHECK_THAT(player.dungeon(known_seed, "c"), has("turn 2 "));
    player.dungeon(known_seed, "a");
    CHECK(journals_in(player.data.path()).size() == 2);
    CHECK_THAT(player.menu("s\r"), has("turn 1") && has("turn 2"));
}

TEST_CASE("the end screen names the killer and the seed, and starts again in one key", "[ui]") {
    Player player;
    player.settings.confirm = false;
    const Run run = golden("dungeon-dead");
    const std::string seed = concat("eed ", run.header().seed);
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + "\r\x1b wasd"),
               has("You died.") && has("Killed by") && has(run.summary().standing.cause) && has(seed));
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + "~r?"), has(seed + '\n'));
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + "~n?"),
               has("This run: seed") && !has(seed + '\n'));
}

TEST_CASE("a reckless action needs a second press, which a held key is not", "[ui]") {
    Player player;
    const Run run = golden("dungeon-dead");
    const std::string last = keys_for(run.actions().back());
    const std::string script = script_of(run, run.actions().size() - 1) + last;
    CHECK_THAT(player.dungeon(run.header().seed, script + "********"),
               has("could kill you. Press again") && has("!!"));
    CHECK_THAT(player.dungeon(run.header().seed, script + "\x1b" + last), has("Press again"));
    CHECK_THAT(player.dungeon(run.header().seed, script + last), has("You died."));
    player.settings.danger = false;
    CHECK_THAT(player.dungeon(run.header().seed, script), !has("!!"));
}

TEST_CASE("giving up and taking a hint each ask first", "[ui]") {
    Player player;
    SECTION("cancelled") {
        player.dungeon(known_seed, "dg\x1bt\x1bg");
        CHECK_FALSE(only_run(player).over());
        CHECK_FALSE(only_run(player).practice());
    }
    SECTION("given up") {
        CHECK_THAT(player.dungeon(known_seed, "dgg"), has("You gave up."));
        CHECK(only_run(player).summary().standing.status == Status::abandoned);
    }
    SECTION("hinted") {
        player.venue.thinks = true;
        CHECK_THAT(player.dungeon(known_seed, "ttdt"), has("Hint: ") && has("practice"));
        CHECK(only_run(player).practice());
    }
}

TEST_CASE("look describes tiles and previews spells without spending a turn", "[ui]") {
    Player player;
    CHECK_THAT(player.dungeon(known_seed, "xwwww"), has("Bird: 3 hp, arriving."));
    CHECK_THAT(player.dungeon(known_seed, "x1"), has("Dash: Slide ahead."));
    CHECK_THAT(player.dungeon(known_seed, "x1d\x1b"), has("turn 0 ") && has("x look"));
}

TEST_CASE("only the first daily is ranked, and it ends in a result to share", "[ui]") {
    Player player;
    player.daily("wasd");
    CHECK_THAT(player.daily(""), !has("turn 0 "));
    CHECK_THAT(player.daily("gg"), has("brough daily 20"));
    CHECK_THAT(player.farewell, has("gold, gave up on level 1\n["));
    CHECK_THAT(player.daily("wasdgg"), has("(practice)"));
    CHECK(player.folder.scores({}).days.size() == 1);
}

TEST_CASE("a hint or giving up spends the daily even before its first move", "[ui]") {
    Player player;
    player.daily(GENERATE("tt", "gg"));
    CHECK_THAT(player.daily(""), has("practice"));
}

TEST_CASE("a replay plays, pauses, steps either way, jumps by level and changes speed", "[ui]") {
    Player player;
    const auto replay = [&](const std::string& script) {
        return player.play(
            [](const ui::Context& context) { return replay_screen(context, golden("dungeon-won")); }, script);
    };
    CHECK_THAT(replay("p~~"), has("replay 0/") && has("paused"));
    CHECK_THAT(replay("pddda"), has("replay 2/"));
    CHECK_THAT(replay("psssw"), has("3/6  The Cistern"));
    CHECK_THAT(replay("~~~~~"), has("replay 16/") && has("1x"));
    CHECK_THAT(replay(">>>>~~~~~"), has("You escape!"));
}

TEST_CASE("a board opens a replay, and a review lets the player take over as practice", "[ui][long]") {
    Player player;
    player.settings.confirm = false;
    player.venue.thinks = true;
    const Run run = golden("dungeon-dead");
    const std::string review = script_of(run) + "v~";
    CHECK_THAT(player.dungeon(run.header().seed, review),
               has("You chose") && has("Better: ") && has("v whole run"));
    CHECK_THAT(player.menu("9"), has("killed by"));
    CHECK_THAT(player.menu("9\r"), has("replay 0/"));
    CHECK_THAT(player.menu("9a"), has("Deaths by cause") && has("####"));
    CHECK_THAT(player.dungeon(run.header().seed, review + "sss\r"), has("practice") && has("x look"));
    CHECK(player.folder.unfinished().runs.at(0).practice);
}

TEST_CASE("keys are rebound in the game, and help shows the keys really bound", "[ui]") {
    Player player;
    Player other;
    CHECK_THAT(other.dungeon(known_seed, "o6\r~x\x1b\x1b?h"), has("none") && has("(you bound its key"));
    CHECK_THAT(player.dungeon(known_seed, "o6\r~u\x1b\x1bU"), has("arrows/uasd") && has("turn 1 "));
    CHECK_THAT(read(player.folder.layout().options(player.folder.player().id)), has(R"(north = [ "u" ])"));
    player.settings.keys.bind(ui::Command::look, U"z");
    CHECK_THAT(player.dungeon(known_seed, "?a"), has("z          look at a tile"));
}

TEST_CASE("the chase shows the plan and its charges before it is committed", "[ui]") {
    Player player;
    const auto chase = [](const ui::Context& context) { return start_run(context, {Mode::chase}, 3); };
    CHECK_THAT(player.play(chase, "ddd\x7f"),
               has("turn 0 ") && has("stride >..") && has("[@]") && has("(h)") && has("15"));
    player.plain = true;
    CHECK_THAT(player.play(chase, "d b"), has("Stride east: safe") && has("Turn 1,") && has("fades in 14") &&
                                              has(", yours, from the west: "));
}

TEST_CASE("a duel sleeps while paused, and a slow terminal does not change its outcome", "[ui]") {
    const auto duel = [](int congested_frames, const std::string& script) {
        Player player;
        player.congested_frames = congested_frames;
        player.play(
            [](const ui::Context& context) {
                return start_run(context, {.mode = Mode::duel, .opponent = Opponent::hard}, 5);
            },
            script);
        return only_run(player).game().hash();
    };
    CHECK(duel(0, "w~~w d ~~a ~~") == duel(2, "w~~w d ~~a ~~"));
    CHECK(duel(0, "w~p") == duel(0, "w~p~~~"));
    CHECK(duel(0, "w~\x1a") == duel(0, "w~\x1a~~~"));
    CHECK(duel(0, "w~") != duel(0, "w~~"));
}

TEST_CASE("two at one keyboard each drive their own tank", "[ui]") {
    Player player;
    player.play(
        [](const ui::Context& context) {
            return start_run(context, {.mode = Mode::duel, .opponent = Opponent::keyboard}, 5);
        },
        "p~~w\x1b[B1-");
    const Run run = only_run(player);
    const duel::Arena& arena = run.game().as<duel::Game>().arena();
    CHECK(arena.tanks[0].gear == 1);
    CHECK(arena.tanks[1].gear == -1);
    CHECK(join(run.actions(), " ").find(".x") != std::string::npos);
}

TEST_CASE("1,000 random games, with wall bumps and cancelled prompts, replay to the same hashes",
          "[replays][long]") {
    Random random{1};
    int turns = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        Player player;
        player.size = {40, 16};
        std::string script = "wasd";
        for (int keys = 0; keys < 60; ++keys)
            script +=
                std::array{"w", "a", "s", "d", "w", "a", "s", "d", "1", "2", "g\x1b", "t\x1b", "x1\x1b"}.at(
                    static_cast<std::size_t>(random.below(13)));
        const std::string last_screen = player.dungeon(seed, script);
        // Reading a journal checks the hash of every turn.
        const Standing standing = only_run(player).summary().standing;
        REQUIRE_THAT(last_screen, has(standing.status == Status::playing
                                          ? concat("gold ", standing.score, "  turn ", standing.turns)
                                          : concat(standing.score, " gold in")));
        turns += standing.turns;
    }
    CHECK(turns > 15'000);
}

TEST_CASE("no keys at any size, plain or not, can break a screen", "[ui]") {
    Random random{GENERATE(range(0U, 12U))};
    Player player;
    player.plain = random.below(4) == 0;
    player.size = {40 + random.below(90), 16 + random.below(25)};
    std::string script;
    for (int keys = 0; keys < 400; ++keys)
        script += std::string_view{
            "wasdwasdwzte1234567xbgg?omcnrip<>-\r\r\x1b\x1b\x7f"}[static_cast<std::size_t>(random.below(39))];
    player.menu(script);
    CHECK_THAT(join(player.failures, "; "), Catch::Matchers::Equals(""));
    CHECK(player.folder.unfinished().complaints.empty());
}

TEST_CASE("a win has its picture, its place and a rival", "[ui][long]") {
    Player player;
    player.settings.confirm = false;
    const Run run = golden("dungeon-won");
    player.settings.rival = 1;
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run)),
               has("You win!") && has("$$$$$") && !has("Place 1 of 1") && has("Moth hurries"));
    player.size = {40, 16};
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + '~'),
               has("Place 2 of 2") && has("Moth") && !has("personal"));
    player.size = {80, 24};
    CHECK_THAT(player.menu("9a"),
               has(concat("Best: ", run.summary().standing.score, " gold on a chosen seed, won")) &&
                   has("rank: none yet"));
}

TEST_CASE("one key shows all earlier messages, and a streak at stake is shown", "[ui]") {
    Player player;
    player.settings.confirm = false;
    const Run run = golden("dungeon-won");
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run, 40)),
               has("You hit the bird for 1.") && !has("You hit the eater"));
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run, 40) + 'y'),
               has("messages") && has("You take the gold.") && has("Level 2. Your spells are new."));
    player.venue.next_seed = run.header().seed.number;
    CHECK_THAT(player.menu('n' + script_of(run) + "~n"), has("streak of 1 at stake"));
}

TEST_CASE("the menu takes a seed, with any spaces around it", "[ui]") {
    Player player;
    CHECK_THAT(player.menu("#  42 \r?"), has("seed 42\n"));
    CHECK_THAT(player.menu("#4x\r"), has("is not a seed"));
    CHECK_THAT(player.menu("us#7\r"), has("tier 2"));
    CHECK_THAT(player.menu("us#7\r?"), has("seed 7\n"));
}
