#include "brough/bot/dungeon/fitted.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

struct Results {
    int wins = 0;
    int score = 0;
    int foreseen_wins = 0; ///< This is the sum of the bot's estimates on the first turn of each run.
};

Results play_quickly(int tier, int runs) {
    std::vector<std::pair<Position, std::int64_t>> ends(static_cast<std::size_t>(runs));
    in_parallel(runs, [&](int number) {
        Game game{static_cast<Seed>(number), rules_for(tier)};
        const std::int64_t estimate = bot::rank_actions(game.position())[0].outlook.win;
        while (game.position().status == Status::playing)
            game.play(bot::suggest(game.position(), 200));
        ends[static_cast<std::size_t>(number)] = {game.position(), estimate};
    });
    Results results;
    std::int64_t estimates = 0;
    for (const auto& [end, estimate] : ends) {
        results.wins += end.status == Status::won ? 1 : 0;
        results.score += end.score;
        estimates += estimate;
    }
    results.foreseen_wins = static_cast<int>(estimates / bot::outlook_unit);
    return results;
}

} // namespace

// With no search it seldom wins the ninth tier, so this catches a broken search as well as a bad fit.
TEST_CASE("at a twentieth of its effort the bot is still strong, and knows which tier is harder",
          "[bot][long]") {
    const Results classic = play_quickly(0, 40);
    CHECK(classic.wins >= 36);
    CHECK(classic.score >= 19 * 40);
    const Results hard = play_quickly(9, 60);
    CHECK(hard.wins >= 15);
    CHECK(classic.foreseen_wins >= 36);
    CHECK((hard.foreseen_wins >= hard.wins - 6 && hard.foreseen_wins < 60));
}

TEST_CASE("a level that has just been dealt is judged without a look at it", "[bot]") {
    std::set<std::int64_t> estimates;
    for (Seed seed = 0; seed < 20; ++seed) {
        Position position = Scene{"@>", {"bolt"}}.with({"crowd"});
        Chance chance{seed};
        const bot::TurnStage stage = bot::play_own_part(position, Action::step(Direction::east), chance);
        estimates.insert(evaluate(bot::fit_for(position.rules).network(), position, stage).win);
    }
    CHECK(estimates.size() == 1);
}

TEST_CASE("stored weights are found by name, and an input that was never fitted counts as nothing", "[bot]") {
    constexpr std::size_t row = bot::Network::first_layer;
    std::vector<std::int16_t> stored(4 * row + bot::Network::later_weights, 9);
    for (std::size_t index = 0; index < 4 * row; ++index)
        stored[index] = static_cast<std::int16_t>(1 + index / row);
    const std::array groups{bot::StoredGroup{"retired", 1}, bot::StoredGroup{"kept", 2},
                            bot::StoredGroup{"resized", 1}};
    const std::array inputs{bot::InputGroup{"new", 1}, bot::InputGroup{"resized", 2},
                            bot::InputGroup{"kept", 2}};
    const bot::Weights arranged{inputs, groups, stored};
    const std::span weights = arranged.values();
    REQUIRE(weights.size() == 5 * row + bot::Network::later_weights);
    for (std::size_t index = 0; const int weight : {0, 0, 0, 2, 3, 9})
        CHECK(weights[row * index++] == weight);

    const std::array unchanged{bot::InputGroup{"retired", 1}, bot::InputGroup{"kept", 2},
                               bot::InputGroup{"resized", 1}};
    CHECK(bot::Weights{unchanged, groups, stored}.values().data() == stored.data());
}

TEST_CASE("the versions of a mode share the inputs of a name, and only older versions have one of their own",
          "[bot]") {
    const auto input_of = [](int version, std::string_view name) {
        const Ruleset& set = *rules_for(1, version).set;
        return bot::inputs_of(set).twists[static_cast<std::size_t>(set.twist_named(name).value())];
    };
    CHECK(input_of(1, "ward") == input_of(2, "ward"));
    CHECK(input_of(1, "thorns") != input_of(2, "ward"));
    CHECK(bot::inputs_of(*rules_for(1, 1).set).older_rules);
    CHECK_FALSE(bot::inputs_of(*rules_for(1).set).older_rules);
}
