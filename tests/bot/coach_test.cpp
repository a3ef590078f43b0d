#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/review.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/threats.hpp"
#include "dungeon/scene.hpp"
#include "support/proofs.hpp"

using namespace brough;
using namespace brough::dungeon;
using Kind = bot::Finding::Kind;

namespace {

constexpr Action east = Action::step(Direction::east);
constexpr Action west = Action::step(Direction::west);
constexpr Action first_spell = Action::cast(0);

std::string effects(const Position& position, Action action = first_spell) {
    return join(phrases_of(bot::effects_of(position, action)), "; ");
}

bot::Review reviewed(const Game& start, const std::vector<std::string>& actions, int cores = 2) {
    Errand errand{.cores = cores};
    return bot::review(start, actions, errand);
}

std::string all_said(const bot::Review& review) {
    std::string text;
    for (const bot::Finding& finding : review.findings)
        text += concat(finding.turn, ' ', finding.why, ' ', finding.gain, '\n');
    return text;
}

} // namespace

TEST_CASE("the coach tells a certain blow from a possible one", "[coach]") {
    CHECK(bot::blows_after(Scene{".@.B"}, east) == "the bird will hit you");
    CHECK(bot::blows_after(Scene{".@.B"}, west).empty());
    CHECK(bot::blows_after(Scene{".@.J."}, east) == "the jester may hit you");
    CHECK(bot::blows_after(Scene{".@..S/##J.."}, east) == "the snake will hit you, and the jester may");
    CHECK(bot::threat_of(Scene{"S..@..S"}, east).certain == TileSet::of({7, 1}));
    CHECK(bot::prospects_of(Scene{"@.#/#.#/#.J."}, {3, 3}).steps ==
          (TileSet::of({2, 3}) | TileSet::of({4, 3})));
    CHECK(bot::prospects_of(Scene{"@...E#"}, {5, 1}).walls.size() == 2);
}

TEST_CASE("the coach says what a spell is sure to do", "[coach]") {
    CHECK(effects(Scene{">..@", {"dash"}}) == "takes the exit");
    CHECK(effects(Scene{"B...@", {"dash"}}) == "hits and stuns the bird; carries you 3 tiles west");
    CHECK(effects(Scene{"@.", {"mulligan"}}) == "deals a new map; leaves you at 1 hp");
    CHECK(effects(Scene{"@.B.S", {"kingmaker"}}) == "makes 2 gold; heals the bird and the snake");
    CHECK(effects(Scene{"@.B.B", {"bravery"}}) == "stuns two birds; shields you for two turns");
    CHECK(effects(Scene{"@.$.>", {"woop"}}) == "moves you where chance likes");
    CHECK(effects(Scene{"@.B..", {"maelstrom"}}) == "scatters the monsters");
    CHECK(effects(Scene{"@.", {"bolt"}}).empty());
    CHECK(bot::reason_for(Scene{">..@", {"dash"}}, first_spell) == "takes the exit");
}

TEST_CASE("a trap is told in terms of the board", "[coach]") {
    CHECK(bot::trap_in(Scene{"S..@..S"}) == "two snakes close both ends of the corridor");
    CHECK(bot::trap_in(Scene{"@.B"}) == "the bird traps you in a dead end");
    CHECK(bot::trap_in(Scene{"@B/T"}) == "the bird and the tank close both ways out of the corner");
    CHECK(bot::trap_in(Scene{".@.B"}).empty());
}

TEST_CASE("a review names the blunder, the better move and the last chance", "[coach]") {
    Scene scene{">..@.B"};
    scene.level = last_level;
    scene.player.hp = 1_hp;
    const bot::Review review = reviewed(Game{scene, 1}, {"w", "w", "e"});
    REQUIRE(review.findings.size() == 2);
    CHECK(review.findings[0].kind == Kind::last_chance);
    CHECK(review.findings[1].kind == Kind::mistake);
    CHECK(all_said(review) == "2 It lets the bird kill you. wins\n2 It lets the bird kill you. wins\n");
    CHECK(review.last_chance.value().action == west);
    CHECK(review.on(2).best.outlook.win == bot::certain);
    CHECK(review.on(2).played.outlook.win == 0);
}

TEST_CASE("gold left for nothing is a mistake, and a rare blow is bad luck", "[coach]") {
    Scene rich{">@$$$$/..$$$$/......"};
    rich.level = last_level;
    rich.player.hp = max_health;
    CHECK_THAT(all_said(reviewed(Game{rich, 1}, {"w"})), has("leaves behind 8 gold"));

    Scene cornered{"##.#/@.J./#..#/#>"};
    cornered.player.hp = 1_hp;
    Seed unlucky = 0;
    while (cornered.after("e", unlucky).status != Status::dead)
        ++unlucky;
    const bot::Review review = reviewed(Game{cornered, unlucky}, {"e"});
    REQUIRE(review.findings.size() == 1);
    CHECK(review.findings[0].kind == Kind::bad_luck);
    CHECK_THAT(review.findings[0].why, has("The jester hit you"));
}

TEST_CASE("a review finds no fault in a sound run, and is the same on any number of cores", "[coach]") {
    CHECK(std::ranges::count(reviewed(Game{2}, test::actions_of_run(2, 0, bot::usual_nodes)).findings,
                             Kind::mistake, &bot::Finding::kind) == 0);
    const Game start{3, rules_for(5, 1)};
    const std::vector<std::string> actions = test::actions_of_run(3, 5, 0);
    const std::string said = all_said(reviewed(start, actions, 1));
    CHECK_FALSE(said.empty());
    CHECK(said == all_said(reviewed(start, actions, 3)));
}

TEST_CASE("an action that is sure to be fatal has no chance, and one that may be has some", "[coach]") {
    Scene scene{".@.B/J.../...>"};
    scene.player.hp = 1_hp;
    const Action east = Action::step(Direction::east);
    CHECK(bot::is_fatal(scene, east));
    CHECK(bot::danger_of(scene, Action::step(Direction::south)) == bot::Danger::lethal);
    CHECK_FALSE(bot::is_fatal(scene, Action::step(Direction::south)));
    for (const int nodes : {1, 100, bot::usual_nodes})
        for (const bot::Choice& choice : bot::rank_actions(scene, nodes))
            CHECK((choice.outlook.win == 0) == (choice.action == east));
}
