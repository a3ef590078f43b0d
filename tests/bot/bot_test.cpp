#include "brough/bot/duel/tank_driver.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/player.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "dungeon/scene.hpp"
#include "support/plays.hpp"
#include "support/tanks.hpp"

using namespace brough;
using namespace brough::dungeon;
using bot::Danger;

namespace {

std::string marks(const Position& position) {
    std::string text;
    for (const bot::Mark& mark : bot::danger_marks(position))
        text += concat(notation(mark.action), ' ', name(mark.danger), ';');
    return text;
}

/// Returns the rounds won by the first of two computer drivers. If the second has no strength, it stands
/// still.
int rounds_won(bot::Strength first, std::optional<bot::Strength> second, int rounds) {
    int won = 0;
    for (int round = 0; round < rounds; ++round) {
        duel::Game game{static_cast<Seed>(round)};
        game.play(Size{9, 5});
        const duel::Side side = round % 2 == 0 ? 0 : 1;
        for (int tick = 0; tick < duel::seconds(180) && game.stage() != duel::Stage::between; ++tick) {
            duel::Tick orders;
            orders[side] = drive(game, side, first);
            if (second)
                orders[duel::other(side)] = drive(game, duel::other(side), *second);
            game.play(orders);
        }
        won += game.score(side) > game.score(duel::other(side)) ? 1 : 0;
    }
    return won;
}

} // namespace

TEST_CASE("danger marks are the worst that chance can bring", "[bot]") {
    CHECK(marks(Scene{".@.B"}) == "e hurt;w safe;");
    CHECK(marks(Scene{".@.J.", {"quake"}}) == "e hurt;w safe;1 lethal;");
    CHECK(marks(Scene{".@.#S"}) == "e safe;w safe;");
    CHECK(marks(Scene{"@.E"}) == "e safe;");
    CHECK(marks(Scene{"@...B", {"woop", "maelstrom", "mulligan"}}) == "e safe;1 hurt;2 safe;3 hurt;");
    Scene frail{"B.@.B/##.##"};
    frail.player.hp = 1_hp;
    CHECK(marks(frail) == "e lethal;s safe;w lethal;");
    CHECK(bot::is_reckless(bot::danger_marks(frail), Action::step(Direction::east)));
    frail.floor.erase({3, 2});
    CHECK_FALSE(bot::is_reckless(bot::danger_marks(frail), Action::step(Direction::east)));
}

TEST_CASE("danger marks follow the twists", "[bot]") {
    CHECK(marks(Scene{".@....T"}.with({"charge"})) == "e hurt;w hurt;");
    CHECK(marks(Scene{".@.B"}.with({"ward"})) == "e safe;w safe;");
    CHECK(marks(Scene{"B.@."}.with({"lunge"})) == "e safe;w safe;");
    Scene frail = Scene{".@.T"}.with({"maul"});
    frail.player.hp = 2_hp;
    CHECK(marks(frail) == "e lethal;w safe;");
    // The jester's blow costs 1, the thorns kill it, and its burst costs another.
    frail = Scene{".@.J"}.with({"thorns", "burst"});
    frail.player.hp = 2_hp;
    frail.monsters[0].hp = 1_hp;
    CHECK(marks(frail) == "e lethal;w safe;");
}

TEST_CASE("no sampled turn is worse than its mark, and warnings come true", "[bot]") {
    Random random{1};
    int too_hopeful = 0;
    int warnings = 0;
    int came_true = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        for (journal::AnyGame game{
                 {.tier = seed % 3 == 0 ? 0 : 1 + static_cast<int>(seed % 10), .seed = seed}};
             game.standing().status == Status::playing;) {
            const Position& position = game.as<Game>().position();
            for (const bot::Mark& mark : bot::danger_marks(position)) {
                Danger worst = Danger::safe;
                for (Seed luck = 0; luck < 5 || (worst < mark.danger && luck < 1000); ++luck) {
                    Game trial{position, luck};
                    trial.play(mark.action);
                    worst = std::max(worst, trial.position().status == Status::dead
                                                ? Danger::lethal
                                                : static_cast<Danger>(trial.player_was_hurt()));
                }
                too_hopeful += worst > mark.danger ? 1 : 0;
                warnings += mark.danger != Danger::safe ? 1 : 0;
                came_true += mark.danger != Danger::safe && worst == mark.danger ? 1 : 0;
            }
            game.play(test::random_action(game, random));
        }
    }
    CHECK(too_hopeful == 0);
    CHECK(warnings > 1000);
    CHECK(100 * came_true >= 99 * warnings);
}

TEST_CASE("the bot finds the one way out, and says why", "[bot]") {
    Scene scene{"BB@S>/##T", {"cross"}};
    scene.player.hp = 1_hp;
    scene.monsters[0].hp = scene.monsters[1].hp = 2_hp;
    CHECK(notation(bot::suggest(scene)) == "1");
    CHECK_THAT(view::hint_of(scene, coach::advise(scene)), has("cast cross. It kills 4 monsters."));
    CHECK_THAT(view::hint_of(Scene{"@$"}, coach::advise(Scene{"@$"})), has("is the only move"));
}

TEST_CASE("the chase's bot wins most runs, and repeats exactly", "[bot]") {
    int wins = 0;
    for (Seed seed = 1; seed <= 3; ++seed) {
        journal::AnyGame game{test::header_for(journal::Mode::chase, seed)};
        CHECK(bot::next_action(game) == bot::next_action(game));
        while (game.standing().status == Status::playing)
            REQUIRE(game.play(bot::next_action(game)));
        wins += game.standing().status == Status::won ? 1 : 0;
    }
    CHECK(wins >= 2);
}

TEST_CASE("a preview shows what is certain and nothing of what is not", "[bot]") {
    CHECK(coach::preview(Scene{"@...B", {"woop"}}, Action::cast(0)).empty());
    CHECK(coach::preview(Scene{"@...B", {"maelstrom"}}, Action::cast(0)).empty());
    CHECK(coach::preview(Scene{"B.@", {"bolt"}}, Action::cast(0)).back().kind == EventKind::death);
}

TEST_CASE("the hard tank beats the easy one, which beats one that stands still", "[tanks][long]") {
    CHECK(rounds_won(bot::Strength::hard, bot::Strength::easy, 200) >= 160);
    CHECK(rounds_won(bot::Strength::normal, bot::Strength::easy, 40) > 20);
    CHECK(rounds_won(bot::Strength::easy, std::nullopt, 40) > 20);
}

TEST_CASE("a slow player who never dodges wins about half its matches against easy", "[tanks][long]") {
    int wins = 0;
    for (Seed seed = 1; seed <= 100; ++seed)
        wins += test::slow_player_beats(bot::Strength::easy, seed) ? 1 : 0;
    CHECK(wins >= 35);
    CHECK(wins <= 65);
}
