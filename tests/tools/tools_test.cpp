// Small seeded runs of the programs behind `make tune` and `make puzzles`.
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/mine/collection.hpp"
#include "brough/mine/prospecting.hpp"
#include "brough/tune/fitting.hpp"
#include "brough/tune/self_play.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

using namespace brough;
using namespace brough::test;

TEST_CASE("self-play teaches a random network to get further, and repeats from its seed", "[tools][long]") {
    const dungeon::Ruleset& rules = dungeon::classic_rules();
    const auto train = [&](int rounds) {
        Random random{1};
        tune::Trainer trainer{bot::inputs_of(rules).count(), random};
        for (int round = 0; round < rounds; ++round) {
            const auto weights = trainer.rounded_weights();
            for (int run = 0; run < 50; ++run)
                for (const tune::Sample& sample :
                     tune::self_play(rules, bot::Network{weights}, 1, Random{random.next()}).samples)
                    trainer.learn(sample, 0.02F);
        }
        return trainer.rounded_weights();
    };
    const auto gold_taken = [&](const std::vector<std::int16_t>& weights) {
        int gold = 0;
        for (Seed seed = 0; seed < 200; ++seed)
            gold += tune::self_play(rules, bot::Network{weights}, 1, Random{seed}).end.score;
        return gold;
    };
    CHECK(train(3) == train(3));
    CHECK(gold_taken(train(150)) > 3 * gold_taken(train(0)));
}

TEST_CASE("a fit is written with every group of inputs, by name", "[tools][long]") {
    const std::string source = tune::fit_from_nothing(dungeon::classic_rules(), 1);
    const bot::Inputs& inputs = bot::inputs_of(dungeon::classic_rules());
    for (const auto& [name, size] : inputs.groups())
        CHECK_THAT(source, has(concat("{\"", name, "\", ", size, "}")));
    const std::string weights = source.substr(source.find("weights{"));
    CHECK(std::cmp_equal(std::ranges::count(weights, ','), bot::fit_for({}).weights.values().size()));
}

TEST_CASE("mining finds puzzles that can be proved, and takes each only once", "[tools][long]") {
    mine::Collection collection;
    int found = 0;
    for (Seed seed = 1; seed <= 12; ++seed) {
        for (const auto& [level, each] : mine::puzzles_in_run(seed)) {
            INFO(encode(each.puzzle));
            CHECK(fault_in(each.puzzle).empty());
            CHECK_FALSE(each.puzzle.notes.idea.empty());
            CHECK(puzzle::decode(encode(each.puzzle)).position == each.puzzle.position);
            collection.add(each, seed);
            CHECK_FALSE(collection.wants(each, seed + 100));
            ++found;
        }
    }
    CHECK(found >= 3);
}
