#include "brough/bot/dungeon/solver.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

/// Makes a scene in which the picture's first monster is the guardian.
Scene guarded(const std::string& rows, std::initializer_list<std::string_view> spells = {}) {
    return Scene{rows, spells}.with({}, gauntlet2::ruleset()).crowned(7_hp);
}

/// Calls `visit` with the start of each level, before its offer is answered at random.
template <typename Visit>
void each_level(Seed seed, int tier, Visit visit) {
    const Game start{seed, rules_for(tier, 2)};
    Position position = start.position();
    Chance chance = start.chance();
    for (Random random{seed};;) {
        visit(position);
        Turn{position, chance}.play(Action::cast(random.below(boons_offered + 1)));
        if (position.level == last_level)
            return;
        Turn{position, chance}.land_player(position.exit);
    }
}

} // namespace

TEST_CASE("each guardian marks its own pattern", "[dungeon]") {
    CHECK(marks_on(guarded("@....B").after("e")) == ":@:.B.");
    CHECK(marks_on(guarded("@..S.#./###./###.").after("e")) == ":@:S:#./###:/###:");
    CHECK(marks_on(guarded("@.../..T./....").after("e")) == ".@::/.:T:/.:::");
    CHECK(marks_on(guarded("@.#E").after("e")) == ".@:E");
    CHECK(marks_on(guarded("@.J.#.T").after("e")) == ".@J:#T:");
}

TEST_CASE("a guardian strikes only what it has marked, and then rests", "[dungeon]") {
    const Scene scene = guarded("@.T/..#");
    CHECK(scene.result("e") == ".@T/.. 3 T7");
    CHECK(scene.result("ee") == ".@T/.. 1 T6z");
    CHECK(scene.result("ew") == "@.T/.. 3 T7z");
    CHECK(scene.result("ewe") == ".@T/.. 3 T7");
    CHECK(guarded("@.T/###S").result("ew") == "@.T/###. 3 T7z");
}

TEST_CASE("no omen changes a guardian, and nothing stuns or pushes it", "[dungeon]") {
    Scene scene = guarded("@T..");
    for (const char* name : {"turtle", "shove", "flash"})
        scene.rules.add(scene.rules.set->twist_named(name).value());
    CHECK(scene.result("e") == "@T.. 3 T6");
    CHECK_FALSE(scene.after("e").marked.empty());
}

TEST_CASE("the last exit is shut until the guardian dies", "[dungeon]") {
    const Scene scene = guarded("T>@", {"bolt"});
    CHECK(scene.after("w").status == Status::playing);
    Scene weak = scene;
    weak.monsters[0].hp = 1_hp;
    CHECK(weak.after("1w").status == Status::won);
    CHECK(weak.after("ww").status == Status::won);
}

TEST_CASE("a mulligan neither heals nor revives the guardian, and brings back no gold", "[dungeon]") {
    Scene scene = guarded("T@$", {"bolt", "mulligan"});
    const Position again = scene.after("12");
    REQUIRE(again.guardian() != nullptr);
    CHECK(again.guardian()->hp == 3_hp);
    CHECK((again.gold.size() == 1 && again.hoard.empty()));
    scene.monsters[0].hp = 1_hp;
    CHECK(scene.after("12").guardian() == nullptr);
}

TEST_CASE("spells and boons make at most 4 gold on a level", "[dungeon]") {
    const Scene scene = Scene{"@.#B#B/##B#B#B", {"kingmaker", "alchemy"}}.with({}, gauntlet2::ruleset());
    CHECK(scene.after("1").gold.size() == 4);
    CHECK(scene.after("12").gold.size() == 4);
}

TEST_CASE("the exit keeps the spells in hand, and fills the empty slots", "[dungeon]") {
    const Position next = Scene{"@>", {"power", "dig"}}.with({}, gauntlet2::ruleset()).after("1e");
    CHECK(next.player.spells_held() == 2);
    CHECK(next.player.spells[1] == spell_named("dig"));
}

TEST_CASE("a run gains at most one omen a level, from three on the first tier to six on the last",
          "[dungeon]") {
    constexpr std::array omens_of_tier{3, 4, 4, 4, 4, 5, 5, 5, 6, 6};
    for (int tier = 1; const int omens : omens_of_tier) {
        for (Seed seed = 0; seed < 30; ++seed) {
            int priced = 0;
            each_level(seed, tier, [&](const Position& position) {
                CHECK(position.rules.omens().size() == priced);
                priced += position.prices.empty() ? 0 : 1;
            });
            CHECK(priced == omens);
        }
        ++tier;
    }
}

TEST_CASE("every answer to an offer is sound, can act, and cancels nothing", "[dungeon]") {
    const auto clash = [](const TwistRow& one, const TwistRow& other) {
        return std::ranges::count(items_in(one.clashes, ' '), other.name) > 0 ||
               (one.monster && one.monster == other.monster && &one != &other);
    };
    for (Seed seed = 0; seed < 300; ++seed) {
        each_level(seed, last_tier, [&](const Position& position) {
            REQUIRE(find_fault(position) == std::nullopt);
            REQUIRE(position.offer.full());
            for (const Action action : legal_actions(position)) {
                Game game{position, seed};
                game.play(action);
                const Rules& rules = game.position().rules;
                bool sound = true;
                for (const Twist twist : game.position().twists()) {
                    bool fed = rules.row(twist).needs == Verb::none;
                    for (const Twist other : game.position().twists()) {
                        sound = sound && !clash(rules.row(twist), rules.row(other));
                        fed = fed || rules.row(other).gives == rules.row(twist).needs;
                    }
                    sound = sound && fed;
                }
                CHECK(sound);
            }
        });
    }
}

TEST_CASE("every level is connected, and keeps its hoard and its exit away from the start", "[dungeon]") {
    std::set<std::optional<MonsterKind>> guardians;
    for (Seed seed = 0; seed < 200; ++seed) {
        each_level(seed, 1, [&](const Position& position) {
            const TileSet start = TileSet::of(position.player.at);
            CHECK(start.spread(position.floor) == position.floor);
            CHECK((start.spread(position.floor, 3) & (position.hoard | TileSet::of(position.exit))).empty());
            CHECK((position.guardian() != nullptr) == (position.level == last_level));
            guardians.insert(position.rules.guardian);
        });
    }
    CHECK(guardians.size() == 5);
}

TEST_CASE("on the first tier, every start can be played unhurt for three turns", "[dungeon]") {
    for (Seed seed = 1; seed <= 1000; ++seed) {
        Position position = Game{seed, rules_for(1, 2)}.position();
        position.offer.clear();
        position.player.hp = 1_hp; // With so little health, surviving means being unhurt.
        INFO("seed " << seed);
        CHECK(bot::Solver{bot::Goal::survive, 100'000}.prove(position, 3) == bot::Proof::proved);
    }
}

TEST_CASE("quake deals 1 for each wall", "[dungeon]") {
    const Position after = Scene{"B../..@./...", {"quake"}}.with({}, gauntlet2::ruleset()).after("1");
    CHECK((after.monsters[0].hp == 1_hp && after.player.hp == 3_hp));
}
