#include "brough/dungeon/turn.hpp"
#include "dungeon/scene.hpp"

#include <map>

using namespace brough;
using namespace brough::dungeon;

namespace {

/// A run whose player is healed before each turn, so that random play reaches every level.
class SturdyRun {
public:
    SturdyRun(Seed seed, int tier)
        : position(Game{seed, rules_for(tier, 1)}.position()),
          chance_(Game{seed, rules_for(tier, 1)}.chance()) {}

    void play(Action action) {
        position.player.hp = position.numbers().most_health;
        Turn{position, chance_}.play(action);
        ++turns_;
    }

    /// A player who cannot die may be penned in for ever, so the turns are limited.
    bool going() const { return position.status == Status::playing && turns_ < 400; }

    /// Chooses a random action, which usually leads toward the exit.
    Action wander(Random& random) const {
        const Actions actions = legal_actions(position);
        const auto steps_from = [&](Point tile) {
            return walk_length(tile, TileSet::of(position.exit), position.floor).value_or(99);
        };
        for (const Action action : actions)
            if (action.is_step() &&
                steps_from(position.player.at + action.direction()) < steps_from(position.player.at) &&
                random.below(2) == 0)
                return action;
        return actions[random.below(actions.size())];
    }

    Position position;

private:
    Chance chance_;
    int turns_ = 0;
};

} // namespace

TEST_CASE("a seed spends exactly its tier's budget, on omens that wake as the run goes on", "[dungeon]") {
    std::set<std::uint64_t> mixes;
    TwistSet seen;
    for (int tier = 1; tier <= last_tier; ++tier) {
        for (Seed seed = 0; seed < 30; ++seed) {
            const Rules rules = Game{seed, rules_for(tier, 1)}.position().rules;
            int weight = 0;
            for (const Twist omen : rules.omens())
                weight += rules.row(omen).weight;
            CHECK(weight == gauntlet1::budget_of(tier));
            CHECK_FALSE(rules.omens_on(1).empty());
            CHECK((tier == 1 || rules.omens_on(1) != rules.omens()));
            mixes.insert(rules.omens().bits());
            seen = seen | rules.omens();
        }
        CHECK(gauntlet1::budget_of(tier) > gauntlet1::budget_of(tier - 1));
    }
    CHECK(mixes.size() > 270);
    CHECK(seen.size() == length(gauntlet1::omens()));
}

TEST_CASE("an offer must be answered, and no monster moves meanwhile", "[dungeon]") {
    const Game start{1, rules_for(3, 1)};
    CHECK(legal_actions(start.position()) ==
          Actions{Action::cast(0), Action::cast(1), Action::cast(2), refusal});
    Game game = start;
    CHECK_FALSE(game.play("n"));
    SECTION("with a boon") {
        REQUIRE(game.play("2"));
        CHECK(game.position().rules.boons.contains(start.position().offer[1]));
        CHECK(game.position().score == 0);
    }
    SECTION("with the gold") {
        REQUIRE(game.play("4"));
        CHECK(game.position().rules.boons.empty());
        CHECK(game.position().score == 3);
    }
    CHECK(game.position().offer.empty());
    CHECK(game.position().monsters == start.position().monsters);
}

TEST_CASE("a hoard scores three and calls three, and a win doubles the gold", "[dungeon]") {
    Scene scene = Scene{"@$>/..../...."}.with({});
    std::swap(scene.gold, scene.hoard);
    scene.level = last_level;
    CHECK(scene.after("e").score == 3);
    CHECK(scene.after("e").monsters.size() == 3);
    scene.score = 4;
    scene.player.at = {2, 1};
    CHECK(scene.after("e").score == 8);
}

TEST_CASE("two who play one seed and tier differently meet the same luck", "[dungeon]") {
    int compared = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        std::map<std::string, std::string> luck;
        const auto meet = [&](const std::string& what, const std::string& value) {
            const auto [known, is_new] = luck.emplace(what, value);
            compared += is_new ? 0 : 1;
            REQUIRE(known->second == value);
        };
        for (Seed player = 0; player < 3; ++player) {
            Random random{player};
            int slots = 0;
            for (SturdyRun run{seed, 1 + static_cast<int>(seed % 10)}; run.going();
                 run.play(run.wander(random))) {
                const Position& now = run.position;
                if (!now.offer.empty()) {
                    slots = 0;
                    meet(concat("floor ", now.level), join(map_rows(now), ""));
                    meet(concat("map ", now.level, ' ', now.numbers().monsters_spared),
                         concat(join(picture_rows(now), ""), now.twists().bits() - now.rules.boons.bits()));
                    meet(concat("offer ", now.level, ' ', now.rules.boons.bits()),
                         concat(now.rules.row(now.offer[0]).name, now.rules.row(now.offer[1]).name,
                                now.rules.row(now.offer[2]).name));
                }
                for (; slots < now.player.spells.size(); ++slots)
                    if (now.player.spells[slots]) // Venom may have taken the new spell at once.
                        meet(concat("slot ", now.level, ' ', slots), concat(now.spell_in(slots).name));
            }
        }
    }
    CHECK(compared > 500);
}

TEST_CASE("under any mix of twists, play is sound, has a legal action, and runs out of gold", "[dungeon]") {
    Random random{1};
    for (Seed seed = 0; seed < 400; ++seed) {
        SturdyRun run{seed, 1 + static_cast<int>(seed % 10)};
        for (const Twist twist : run.position.rules.set->twists.boons())
            if (random.below(3) == 0 && std::ranges::count(run.position.offer, twist) == 0)
                run.position.rules.boons.insert(twist);
        while (run.going()) {
            const Position before = run.position;
            REQUIRE_FALSE(legal_actions(before).empty());
            const Action action = run.wander(random);
            run.play(action);
            REQUIRE(find_fault(run.position).value_or("sound") == "sound");
            if (run.position.level != before.level)
                continue;
            // New gold uses up a slot, or a twist's one use, and neither comes back on its level.
            REQUIRE((before.spent - run.position.spent).empty());
            if (!(run.position.gold - before.gold).empty())
                REQUIRE((action.is_step() ? run.position.spent != before.spent
                                          : !run.position.player.spells[action.slot()]));
        }
    }
}

TEST_CASE("a player with every boon can still be killed", "[dungeon]") {
    Scene scene = Scene{"@....../......./......./......."}.with({});
    scene.rules.boons = scene.rules.set->twists.boons();
    Game game{scene, 1};
    for (int turn = 0; turn < 2000 && game.position().status == Status::playing; ++turn)
        game.play(game.position().player.at.x == 1 ? "e" : "w");
    CHECK(game.position().status == Status::dead);
}
