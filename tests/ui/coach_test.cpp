#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/screens.hpp"
#include "dungeon/scene.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

#include <regex>

using namespace brough;
using namespace brough::test;

namespace {

std::string review_of_death(Player& player, const std::string& script) {
    return player.play(
        [](const ui::Context& context) { return ui::review_screen(context, golden("dungeon-dead")); },
        script);
}

std::string studied(const dungeon::Scene& scene, const std::string& script) {
    return Player{}.play(
        [&](const ui::Context& context) {
            return ui::analysis_screen(context, {dungeon::Game{scene, 1}});
        },
        script);
}

} // namespace

TEST_CASE("a review shows the board at once, and can be left while it works", "[ui]") {
    Player player;
    CHECK_THAT(review_of_death(player, "~"), has("Reviewing...") && has("#####"));
    CHECK_THAT(review_of_death(player, "m"), has("learn"));
}

TEST_CASE("a review waits for the ending's analysis, unless another key comes first", "[ui][long]") {
    const auto after_death = [death = golden("dungeon-dead")](const std::string& script) {
        Player player;
        player.settings.confirm = false;
        player.venue.thinks = true;
        player.venue.job_time = std::chrono::seconds{3};
        return player.dungeon(death.header().seed, script_of(death) + script);
    };
    CHECK_THAT(after_death("~v"), has("You died.") && has("Reviewing..."));
    CHECK_THAT(after_death("~v~~~~~~~"), has("turning point"));
    CHECK_THAT(after_death("~vx~~~~~~~"), has("You died.") && !has("Reviewing..."));
}

TEST_CASE("the analysis board marks both moves, plays any, takes it back and stores nothing", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    CHECK_THAT(review_of_death(player, "~"),
               has("Turn 16: turning point") && has("proved") && has("Better:"));
    CHECK_THAT(review_of_death(player, "~v"), has("level 1 ...") && has("1 turn 16  turning point"));
    const std::string opened = review_of_death(player, "~e");
    CHECK_THAT(opened, has("chance") && has("works best") && has("fails yours"));
    CHECK_THAT(review_of_death(player, "~e\r\r"), has("analysis +2") && !has("yours"));
    CHECK(review_of_death(player, "~e\r\r\x7f\x7f\x7f") == opened);
    CHECK(journals_in(player.data.path()).empty());
    player.plain = true;
    CHECK_THAT(review_of_death(player, "~e"),
               has("1. Turn ") && has("; works; best.") && has(": fails; yours."));
}

TEST_CASE("a replay opens the analysis board only on a run that is over", "[ui]") {
    Player player;
    const auto replayed = [&](const journal::Run& run) {
        return player.play([&](const ui::Context& context) { return ui::replay_screen(context, run); },
                           "pde");
    };
    CHECK_THAT(replayed(golden("dungeon-won")), has("chance") && has("next monster in 14"));
    journal::Run unfinished{header_for(journal::Mode::dungeon, known_seed)};
    unfinished.play("e");
    CHECK_THAT(replayed(unfinished), has("not over"));
}

TEST_CASE("look says who is behind a mark, and a preview agrees with its own", "[ui]") {
    using dungeon::Scene;
    CHECK_THAT(studied(Scene{".@.B"}, "xd"), has("If you go east, the bird will hit you."));
    CHECK_THAT(studied(Scene{".@.J."}, "xdd"),
               has("you if you go east. It may move west or east.") && has("*"));
    Scene bomb = Scene{".@J"}.with({"burst"});
    bomb.monsters[0].hp = dungeon::blow;
    CHECK_THAT(studied(bomb, "xd"), has("hurt you") && !has("nobody"));
    Player player;
    player.plain = true;
    CHECK_THAT(player.dungeon(101, "aaaax1"), has(" hit you") && !has("hurt nobody"));
}

TEST_CASE("mulligan says that it leaves you at 1 hp, before and after", "[ui]") {
    const dungeon::Scene scene{"@.", {"mulligan"}};
    CHECK_THAT(studied(scene, "x1"), has("leaves you at 1 hp"));
    CHECK_THAT(studied(scene, "1"), has("Your mulligan leaves you at 1 hp.") && !has("hits you"));
}

TEST_CASE("in the puzzle of a death, every move that lives is right", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    player.settings.confirm = false;
    player.old_rules = 1;
    const std::string death = "21jkkllhjhhkhhjlkjhhhhkkkhlhhhlhlhjjk~z";
    CHECK_THAT(player.gauntlet(3, 4, death + "h~"), has("Stay alive for 3 turns") && !has("That fails"));
    CHECK_THAT(player.gauntlet(3, 4, death + "ll~"), has("You could have lived"));
    CHECK_THAT(player.gauntlet(3, 4, death + "k~"), has("That fails"));
}

TEST_CASE("a review accounts for the blows, and no action that fails has an estimate", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    player.settings.confirm = false;
    player.old_rules = 1;
    const std::string review = "1wddd1sdwddss~v~v";
    CHECK_THAT(player.gauntlet(1, 8002315121498722, review),
               has("turning point") && has("Killed by the bird"));
    CHECK_THAT(player.gauntlet(1, 8002315121498722, review + "y"),
               has("No move was safe") && has("It was avoidable: attacking east on turn") &&
                   has("8 is proved"));
    const std::string analysis = player.dungeon(12, "1jhjjhkjjkhhhkkjljlhlkkjkh~v~e~");
    CHECK_THAT(analysis, has("fails") && !has("% fails"));
}

TEST_CASE("the analysis board repeats the review's estimates", "[ui][long]") {
    Player player;
    player.venue.thinks = true;
    player.settings.confirm = false;
    player.old_rules = 2;
    int estimates = 0;
    for (const char finding : std::string_view{"1234"}) {
        const std::string review =
            concat("12lljll1hjj1hkhkk2jjkjjjkjjjhh1l1llhhll1kkllkkkkkjjhhhlll~v~", finding);
        const std::string screen = player.gauntlet(5, 325, review);
        std::smatch chances;
        if (!std::regex_search(screen, chances, std::regex{"Win chance( [0-9]+%) to( [0-9]+%)"}))
            continue;
        ++estimates;
        CHECK_THAT(player.gauntlet(5, 325, review + "e~"), has(chances.str(1)) && has(chances.str(2)));
    }
    CHECK(estimates > 0);
}

TEST_CASE("a review that has been worked out once opens with no work, even after a rebuild", "[ui][long]") {
    Player player;
    player.settings.confirm = false;
    player.venue.thinks = true;
    const journal::Run model = golden("dungeon-dead");
    player.dungeon(model.header().seed, script_of(model) + "~v~");
    review_of_death(player, "~");
    player.folder.rebuild();
    player.venue.thinks = false;
    const journal::Run stored = player.folder.load(player.folder.last_run(journal::Mode::dungeon).value());
    CHECK_THAT(
        player.play([&](const ui::Context& context) { return ui::review_screen(context, stored); }, ""),
        has("Turn 16: turning point"));
    CHECK_THAT(review_of_death(player, ""), has("Turn 16: turning point")); // This run is from a file.
}
