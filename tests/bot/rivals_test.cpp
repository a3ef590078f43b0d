#include "brough/bot/dungeon/chances.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/shuffle.hpp"
#include "brough/bot/player.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

TEST_CASE("the rivals are numbered in order of rating", "[bot]") {
    for (int number = 0, rating = 0; const bot::Rival& rival : bot::rivals()) {
        CHECK(rival.number == ++number);
        CHECK(rival.rating > std::exchange(rating, rival.rating));
        CHECK(&bot::rival_nearest(rival.rating + 10) == &rival);
    }
    CHECK(bot::rival_nearest(-500).number == 1);
    CHECK_THROWS_WITH(bot::rival_numbered(11), has("no rival 11"));
}

TEST_CASE("no rival risks death while it has a safer move, or paces up and down on an empty board",
          "[bot][long]") {
    const int tier = GENERATE(0, 5);
    for (const bot::Rival& rival : bot::rivals().first(9)) {
        for (Seed seed = 1; seed <= 6; ++seed) {
            Game game{seed, rules_for(tier)};
            for (int reversals = 0;
                 game.position().status == Status::playing && game.standing().turns < 400;) {
                const Position& position = game.position();
                const Action action = rival.move(position);
                INFO(rival.name << " on seed " << seed << ", turn " << game.standing().turns);
                REQUIRE_FALSE(is_reckless(bot::danger_marks(position), action));
                const bool turns_back =
                    action.is_step() && offset(action.direction()) == offset(position.player.facing) * -1;
                reversals =
                    turns_back && position.monsters.empty() && position.spikes.empty() ? reversals + 1 : 0;
                REQUIRE(reversals < 3);
                game.play(action);
            }
        }
    }
}

TEST_CASE("each rival beats the one three places below it in most races", "[bot][long]") {
    for (int number = 4; number <= 8; ++number) {
        int wins = 0;
        for (Seed seed = 1; seed <= 40; ++seed)
            wins += verdict_on(bot::run_of(bot::rival_numbered(number), {.seed = seed}),
                               bot::run_of(bot::rival_numbered(number - 3), {.seed = seed})) ==
                            journal::Verdict::won
                        ? 1
                        : 0;
        CHECK(wins >= 26);
    }
}

TEST_CASE("a person's chances start near the middle, and fall with each hit point", "[bot]") {
    Position position = Game{1}.position();
    const std::int64_t at_start = bot::chances_in(position).win;
    CHECK(at_start > bot::outlook_unit * 35 / 100);
    CHECK(at_start < bot::outlook_unit * 65 / 100);
    position.level = 4;
    const std::int64_t healthy = bot::chances_in(position).win;
    position.player.hp = 1_hp;
    CHECK(bot::chances_in(position).win < healthy - bot::outlook_unit / 10);
}

TEST_CASE("no rival dithers until it gives up in the classic dungeon", "[bot][long]") {
    for (const int number : {5, 6, 8})
        for (Seed seed = 1; seed <= 60; ++seed)
            CHECK(bot::run_of(bot::rival_numbered(number), {.seed = seed}).game().standing().status !=
                  Status::playing);
}

TEST_CASE("a rival that adders have shut in takes a bite to get past them", "[bot][long]") {
    const auto [number, tier, seed] = GENERATE(table<int, int, Seed>({{4, 1, 23}, {6, 1, 14}, {4, 5, 17}}));
    CHECK(bot::run_of(bot::rival_numbered(number), {.tier = tier, .seed = seed}).summary().standing.status !=
          Status::abandoned);
}

TEST_CASE("a weak rival reaches level 4 without a long shuffle, even on the highest tier", "[bot][long]") {
    const int tier = GENERATE(0, 1, 10);
    for (Seed seed = 7'000'040; seed < 7'000'050; ++seed) {
        for (const bot::Rival& rival : bot::rivals().first(5)) {
            INFO(rival.name << " on seed " << seed << " of tier " << tier);
            const journal::Run run = bot::run_of(rival, {.tier = tier, .seed = seed});
            CHECK(run.game().standing().stage >= 4);
            CHECK(run.game().standing().status != Status::playing);
            Game game{seed, rules_for(tier)};
            for (bot::Shuffle shuffle; const std::string& action : run.actions()) {
                REQUIRE(game.play(action));
                shuffle.note(game.before(), parse_action(action).value(), game.position());
                REQUIRE(shuffle.steps() < bot::Shuffle::too_long);
            }
        }
    }
}

TEST_CASE("steps back and forth are a shuffle, and a step to a new tile ends it", "[bot]") {
    Game game{7};
    bot::Shuffle shuffle;
    const auto walk = [&](std::initializer_list<Direction> steps) {
        for (const Direction step : steps) {
            REQUIRE(game.play(Action::step(step)));
            shuffle.note(game.before(), Action::step(step), game.position());
        }
        return shuffle.steps();
    };
    CHECK(walk({Direction::east, Direction::west, Direction::east}) == 2);
    CHECK(walk({Direction::east}) == 0);
}

TEST_CASE("each rival's taste names real boons, and one with no thought takes its favourite", "[bot]") {
    const Rules rules = rules_for(1);
    for (const bot::Rival& rival : bot::rivals())
        for (const std::string_view name : split(rival.taste, ' '))
            CHECK(std::ranges::count(rules.set->twists.rows().boons, name, &TwistRow::name) == 1);

    const bot::Rival& mole = bot::rival_numbered(3);
    int offered = 0;
    int taken = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        const Position start = Game{seed, rules}.position();
        for (int slot = 0; slot < start.offer.size(); ++slot) {
            if (mole.taste.starts_with(start.rules.row(start.offer[slot]).name)) {
                ++offered;
                taken +=
                    bot::run_of(mole, {.tier = 1, .seed = seed}).actions()[0] == notation(Action::cast(slot))
                        ? 1
                        : 0;
            }
        }
    }
    CHECK(offered > 0);
    CHECK(taken == offered);
}
