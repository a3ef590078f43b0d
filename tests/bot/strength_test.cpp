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
        Game game{static_cast<Seed>(number), rules_for(tier, 1)};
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
    results.foreseen_wins = static_cast<int>(estimates / bot::certain);
    return results;
}

} // namespace

// With no search it seldom wins the sixth tier, so this catches a broken search as well as a bad fit.
TEST_CASE("at a twentieth of its effort the bot is still strong, and knows which tier is harder",
          "[bot][long]") {
    const Results classic = play_quickly(0, 40);
    CHECK(classic.wins >= 36);
    CHECK(classic.score >= 19 * 40);
    const Results hard = play_quickly(6, 60);
    CHECK(hard.wins >= 27);
    CHECK(classic.foreseen_wins >= 36);
    CHECK((hard.foreseen_wins >= 42 && hard.foreseen_wins <= 56)); // At full effort the bot wins about 52.
}

TEST_CASE("a level that has just been dealt is judged without a look at it", "[bot]") {
    std::set<std::int64_t> estimates;
    for (Seed seed = 0; seed < 20; ++seed) {
        Position position = Scene{"@>", {"bolt"}}.with({"crowd"});
        Chance chance{seed};
        const bot::TurnStage stage = bot::play_own_part(position, Action::step(Direction::east), chance);
        estimates.insert(evaluate(bot::fitted_network(position.rules), position, stage).win);
    }
    CHECK(estimates.size() == 1);
}

TEST_CASE("each ruleset has weights that were fitted to it as it stands", "[bot][long]") {
    for (const Ruleset* set : all_rulesets()) {
        INFO(set->mode << " " << set->version << ": run make tune, or if it is released, undo the change");
        const bot::Fit& fit = bot::fit_for({set, set->first_tier});
        CHECK(hex(bot::signature_of(*set), 16) == hex(fit.signature, 16));
        CHECK(fit.weights.size() == bot::Network::weight_count(*set));
        CHECK(fit.weights.size_bytes() < 200'000);
    }
}

TEST_CASE("a ruleset's signature changes when any one of its twists stops acting", "[signature][long]") {
    for (const Ruleset* set : all_rulesets()) {
        const std::uint64_t signature = bot::signature_of(*set);
        for (const Twist idle : set->twists.all()) {
            std::array<std::vector<TwistRow>, 2> rows;
            for (const Twist twist : set->twists.all()) {
                TwistRow& row = rows[is_omen(twist) ? 0 : 1].emplace_back(set->twists[twist]);
                if (twist == idle)
                    std::apply([&](auto... hook) { ((row.*hook = nullptr), ...); }, hooks);
            }
            Ruleset changed = *set;
            changed.twists = {{rows[0]}, {rows[1]}};
            INFO(set->twists[idle].name);
            CHECK(bot::signature_of(changed) != signature);
        }
    }
}
