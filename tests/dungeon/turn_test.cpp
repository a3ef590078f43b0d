#include "brough/dungeon/turn.hpp"
#include "dungeon/scene.hpp"

#include <deque>
#include <map>

using namespace brough;
using namespace brough::dungeon;

TEST_CASE("a wall, an empty slot and a finished run allow no action", "[dungeon]") {
    Game game{Scene{"@.B", {""}}, 1};
    const std::uint64_t before = game.hash();
    for (const char* action : {"n", "w", "s", "1", "2", "0", "", "ee", "E"})
        CHECK_FALSE(game.play(action));
    CHECK(game.hash() == before);
    CHECK(legal_actions(Scene{"@.", {"quake"}}.after("1")).empty());
}

TEST_CASE("gold scores and spawns, and each third adds a slot, up to nine", "[dungeon]") {
    Scene scene{"@$.", {"bolt"}};
    scene.score = GENERATE(0, 2, 26);
    while (scene.score == 26 && !scene.player.spells.full())
        scene.player.spells.push_back(std::nullopt);
    const Position after = scene.after("e");
    CHECK(after.score == scene.score + 1);
    CHECK(after.gold.empty());
    REQUIRE(after.monsters.size() == 1);
    CHECK(after.monsters[0].arriving == 1);
    CHECK(after.player.spells.size() == scene.player.spells.size() + (scene.score == 2 ? 1 : 0));
}

TEST_CASE("the spawn clock speeds up, down to one a turn", "[dungeon]") {
    Scene scene{"@....../......."};
    scene.spawn_in = 2;
    scene.spawn_gap = GENERATE(15, 1);
    CHECK(scene.after("e").monsters.empty());
    const Position after = scene.after("ew");
    REQUIRE(after.monsters.size() == 1);
    CHECK(after.monsters[0].arriving == arrival_turns);
    CHECK(after.spawn_in == scene.spawn_gap);
    CHECK(after.spawn_gap == std::max(scene.spawn_gap - 1, 1));
}

TEST_CASE("the exit heals, refills every slot differently, and lets no monster act", "[dungeon]") {
    Scene scene{"@>B", {"", "", "", "", "", "", "", "", ""}};
    scene.player.power = true;
    const Position after = scene.after("e", GENERATE(1U, 2U, 3U));
    CHECK(after.level == 2);
    CHECK(after.player.hp == 4_hp);
    CHECK(after.player.facing == Direction::west);
    CHECK_FALSE(after.player.power);
    const std::set<std::optional<Spell>> spells{after.player.spells.begin(), after.player.spells.end()};
    CHECK(spells.size() == 9);
    CHECK_FALSE(spells.contains(std::nullopt));
    scene.level = last_level;
    CHECK(scene.after("e").status == Status::won);
}

TEST_CASE("the run ends the moment the player dies", "[dungeon]") {
    Scene scene{"B.../.@.T/..."};
    scene.player.hp = 1_hp;
    const Game game = scene.played("e");
    CHECK(game.standing().cause == "tank");
    CHECK(picture(game.position()) == "B.../..@T/...");
}

TEST_CASE("on a full board, spawns and teleports are skipped", "[dungeon]") {
    Scene scene{"@BBBBBB/BBBBBBB/BBBBBBB/BBBBBBB/BBBBBBB/BBBBBBB/BBBBBB>", {"maelstrom", "woop"}};
    scene.monsters.push_back(
        {.kind = classic::bird, .at = scene.exit, .hp = 3_hp, .arriving = arrival_turns});
    scene.spawn_in = 1;
    const Position after = scene.after("12");
    CHECK(picture(after) == picture(scene));
    CHECK(after.player.hp == 1_hp);
}

TEST_CASE("10,000 seeds meet every rule of a level, on all six", "[dungeon][long]") {
    // This is a plain breadth-first search, so that the generator's bitboard code is not used to check
    // itself.
    const auto walk = [](const Position& position, bool over_exit) {
        std::map<std::pair<int, int>, int> steps{{{position.player.at.x, position.player.at.y}, 0}};
        for (std::deque<Point> queue{position.player.at}; !queue.empty(); queue.pop_front())
            for (const Direction way : directions)
                if (const Point next = queue.front() + way;
                    position.floor.contains(next) && (over_exit || next != position.exit))
                    if (steps
                            .emplace(std::pair{next.x, next.y}, steps[{queue.front().x, queue.front().y}] + 1)
                            .second)
                        queue.push_back(next);
        return steps;
    };
    std::map<MonsterKind, int> kinds;
    int faults = 0;
    for (Seed seed = 0; seed < 10'000; ++seed) {
        Chance chance{seed};
        for (Position level; level.level <= last_level; ++level.level) {
            deal_level(level, chance);
            auto steps = walk(level, true);
            const auto short_of_exit = walk(level, false);
            bool sound =
                !find_fault(level) && level.floor.size() >= 20 && length(steps) == level.floor.size() &&
                steps[{level.exit.x, level.exit.y}] >= 4 && level.monsters.size() == level.level + 1 &&
                level.gold.size() == 3 &&
                (level.monster_tiles() | level.gold | TileSet::of(level.exit) | TileSet::of(level.player.at))
                        .size() == level.level + 6;
            for (const Point gold : level.gold)
                sound = sound && short_of_exit.contains({gold.x, gold.y});
            for (const Monster& monster : level.monsters) {
                sound = sound && manhattan(monster.at, level.player.at) > 1 && monster.arriving == 2 &&
                        monster.hp == Rules{}.row(monster.kind).health;
                ++kinds[monster.kind];
            }
            faults += sound ? 0 : 1;
        }
    }
    CHECK(faults == 0);
    for (const auto& kind : kinds)
        CHECK(std::abs(kind.second * length(classic_rules().monsters) - 270'000) < 6'000);
}

TEST_CASE("a level depends on the seed, not on how the last was played", "[dungeon]") {
    Chance calm{7};
    Chance busy{7};
    Position one;
    Position other;
    deal_level(other, busy);
    deal_level(other, busy);
    classic_rules().dealing.spell(other, busy, 0);
    busy.stream(Stream::monsters).next();
    one.level = other.level = 2;
    deal_level(one, calm);
    deal_level(other, busy);
    CHECK(one == other);
}

TEST_CASE("random play keeps every invariant", "[dungeon]") {
    Random random{1};
    int faults = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        Position start = Game{seed}.position();
        start.player.hp = max_health;
        while (!start.player.spells.full())
            start.player.spells.push_back(static_cast<Spell>(random.below(length(classic_rules().spells))));
        for (Game game{start, seed}; game.position().status == Status::playing;) {
            const Position before = game.position();
            const Actions actions = legal_actions(before);
            game.play(actions[random.below(actions.size())]);
            const Position& after = game.position();
            const bool connected = TileSet::of(after.player.at).spread(after.floor) == after.floor;
            faults +=
                find_fault(after) || !connected || after.score < before.score || after.level < before.level
                    ? 1
                    : 0;
        }
    }
    CHECK(faults == 0);
}

TEST_CASE("a verb takes a copy of a monster, as hooks are given, and ignores one that has gone",
          "[dungeon]") {
    Position position = Scene{"@.B."};
    Chance chance{1};
    Turn turn{position, chance};
    const Monster copy = position.monsters[0];
    turn.heal(copy, 1_hp);
    turn.move(copy, {4, 1});
    turn.heal(copy, 1_hp);
    CHECK(position.monsters[0] == Monster{classic::bird, {4, 1}, 4_hp});
}
