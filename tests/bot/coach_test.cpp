#include "brough/bot/dungeon/chances.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/coach/review.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/review_view.hpp"
#include "dungeon/scene.hpp"
#include "support/proofs.hpp"

using namespace brough;
using namespace brough::dungeon;
using Kind = coach::Finding::Kind;

namespace {

constexpr Action east = Action::step(Direction::east);
constexpr Action west = Action::step(Direction::west);
constexpr Action first_spell = Action::cast(0);

std::string effects(const Position& position, Action action = first_spell) {
    std::vector<std::string> phrases;
    for (const coach::Effect& effect : coach::effects_of(position, action))
        phrases.push_back(view::describe(position, effect));
    return join(phrases, "; ");
}

/// A reason, in the words of a review.
struct Said {
    Said(const Position& position, Action better, Action worse)
        : reason(coach::reason_for(position, better, worse)),
          gain(text_of(view::gain_of(reason, position, better))) {
        if (reason.fault)
            cost = text_of(view::words_for(reason.fault->row().holds, *reason.fault, position, worse));
        if (reason.lesson)
            lesson = coach::lessons()[*reason.lesson].words;
    }

    coach::Reason reason;
    std::string gain;
    std::string cost;
    std::string lesson;
};

coach::Analysis reviewed(const Game& start, const std::vector<std::string>& actions, int cores = 2) {
    WorkControl control{.cores = cores};
    return deepened(coach::Analysis{{start, actions}}, coach::Stage::reviewed, control);
}

std::string all_said(const coach::Analysis& review) {
    return view::tell_review(review, "12345");
}

std::string threat_after(const Position& position, Action action) {
    return view::describe(position, coach::threat_of(position, action));
}

std::string trap(const Position& position) {
    return view::describe_trap(position);
}

/// Reviews a run that was played with the keys hjkl and the digits.
coach::Analysis reviewed(int tier, Seed seed, std::string_view keys) {
    std::vector<std::string> actions;
    for (const char key : keys) {
        const std::size_t way = std::string_view{"kljh"}.find(key);
        actions.push_back(concat(way == std::string_view::npos ? key : "nesw"[way]));
    }
    return reviewed(Game{seed, rules_for(tier, 1)}, actions);
}

} // namespace

TEST_CASE("the coach tells a certain blow from a possible one", "[coach]") {
    CHECK(threat_after(Scene{".@.B"}, east) == "the bird will hit you");
    CHECK(threat_after(Scene{".@.B"}, west).empty());
    CHECK(threat_after(Scene{".@.J."}, east) == "the jester may hit you");
    CHECK(threat_after(Scene{".@..S/##J.."}, east) == "the snake will hit you, and the jester may");
    CHECK(coach::threat_of(Scene{"S..@..S"}, east).strikers.certain == TileSet::of({7, 1}));
    CHECK(coach::prospects_of(Scene{"@.#/#.#/#.J."}, {3, 3}).steps ==
          (TileSet::of({2, 3}) | TileSet::of({4, 3})));
    CHECK(coach::prospects_of(Scene{"@...E#"}, {5, 1}).walls.size() == 2);
}

TEST_CASE("the coach says what a spell is sure to do", "[coach]") {
    CHECK(effects(Scene{">..@", {"dash"}}) == "takes the exit");
    CHECK(effects(Scene{"B...@", {"dash"}}) == "hits and stuns the bird; carries you 3 tiles west");
    CHECK(effects(Scene{"@.", {"mulligan"}}) == "deals a new map; leaves you at 1 hp");
    CHECK(effects(Scene{"@.B.S", {"kingmaker"}}) == "makes 2 gold; heals the bird and the snake");
    CHECK(effects(Scene{"@.B.B", {"bravery"}}) == "stuns two birds; shields you for two turns");
    CHECK(effects(Scene{"@.$.>", {"woop"}}) == "moves you to a random tile");
    CHECK(effects(Scene{"@.B..", {"maelstrom"}}) == "scatters the monsters");
    CHECK(effects(Scene{"@.", {"bolt"}}).empty());
    CHECK(Said(Scene{">..@", {"dash"}}, first_spell, Action::step(Direction::west)).gain == "takes the exit");
}

TEST_CASE("the exit that leads to the guardian is not called a win", "[coach]") {
    Position position = Game{1, rules_for(1)}.position();
    position.offer.clear();
    position.level = last_level - 1;
    position.monsters.clear();
    position.player.at = (around(position.exit) & position.floor).nth(0);
    CHECK(effects(position, Action::step(step_between(position.player.at, position.exit).value())) ==
          "takes the exit");
}

TEST_CASE("a trap is told in terms of the board", "[coach]") {
    CHECK(trap(Scene{"S..@..S"}) == "two snakes close both ends of the corridor");
    CHECK(trap(Scene{"@..S"}) == "a snake traps you in a dead end");
    CHECK(
        trap(Scene{"@.B"}).starts_with("a bird traps you in a dead end, and parity gives it the first blow"));
    CHECK(trap(Scene{"@B/T"}) == "a bird and a tank close both ways out of the corner");
    CHECK(trap(Scene{".@.B"}).empty());
}

TEST_CASE("a review names the blunder, the better move and the last chance", "[coach]") {
    Scene scene{">..@.B"};
    scene.level = last_level;
    scene.player.hp = 1_hp;
    const coach::Analysis review = reviewed(Game{scene, 1}, {"w", "w", "e"});
    REQUIRE(review.findings.size() == 1);
    CHECK((review.has_turning_point && review.findings[0].kind == Kind::last_chance));
    CHECK_THAT(all_said(review), has("lets the bird kill you") && has("go west, which wins"));
    CHECK(review.proofs.last_chance.value().action == west);
    CHECK(review.on(2).best.chance == coach::certainty);
    CHECK(review.on(2).played.chance == 0);
}

TEST_CASE("gold left for nothing is a mistake, and a rare blow is bad luck", "[coach]") {
    Scene rich{">@$/$$$"};
    rich.player.hp = max_health;
    rich.level = last_level;
    const coach::Analysis timid = reviewed(Game{rich, 1}, {"w"});
    CHECK_THAT(all_said(timid), has("leaves 4 gold behind"));
    CHECK(waste_in(timid).gold > 20);

    Scene cornered{"##.#/@.J./#..#/#>"};
    cornered.player.hp = 1_hp;
    Seed unlucky = 0;
    while (cornered.after("e", unlucky).status != Status::dead)
        ++unlucky;
    const coach::Analysis review = reviewed(Game{cornered, unlucky}, {"e"});
    REQUIRE(review.findings.size() == 1);
    CHECK(review.findings[0].kind == Kind::bad_luck);
    CHECK_THAT(all_said(review), has("The jester hit you"));
}

TEST_CASE("a review finds no fault in a sound run, and is the same on any number of cores", "[coach][long]") {
    CHECK(std::ranges::count(reviewed(Game{2}, test::actions_of_run(2, 0, bot::usual_nodes)).findings,
                             Kind::mistake, &coach::Finding::kind) == 0);
    const Game start{3, rules_for(5)};
    const std::vector<std::string> actions = test::actions_of_run(3, 5, 0);
    const std::string said = all_said(reviewed(start, actions, 1));
    CHECK_FALSE(said.empty());
    CHECK(said == all_said(reviewed(start, actions, 3)));
}

TEST_CASE("an action that is sure to be fatal has no chance, and one that may be has some", "[coach]") {
    Scene scene{".@.B/J.../...>"};
    scene.player.hp = 1_hp;
    CHECK(bot::is_fatal(scene, east));
    CHECK(bot::danger_of(scene, Action::step(Direction::south)) == bot::Danger::lethal);
    CHECK_FALSE(bot::is_fatal(scene, Action::step(Direction::south)));
    for (const int nodes : {1, 100, bot::usual_nodes})
        for (const bot::Choice& choice : bot::rank_actions(scene, nodes))
            CHECK((choice.outlook.win == 0) == (choice.action == east));
}

TEST_CASE("a reason is true of the better move and false of the other", "[coach]") {
    Scene birds{"B@B"};
    birds.monsters[1].hp = 2_hp;
    const Said weaker{birds, east, west};
    CHECK_THAT(weaker.gain, has("leaves the bird to the east one blow from death"));
    CHECK(weaker.reason.tiles() == TileSet::of({3, 1}));
    CHECK_THAT(Said(birds, west, east).gain, !has("death") && !has("stuns"));
    CHECK_THAT(Said(Scene{"B@S"}, east, west).gain,
               has("kills the snake") && has("though the bird will hit you"));
    CHECK_THAT(Said(Scene{"@SS", {"cross"}}, first_spell, east).gain, has("kills two snakes"));
    CHECK_THAT(Said(Scene{".@.B", {"bolt"}}, first_spell, west).gain, has("the bird must step up to you"));
    CHECK_THAT(Said(Scene{".@$/.../..B"}, west, east).cost, has("gold calls monsters"));
    CHECK(Said(Scene{".@.J./##J."}, west, east).cost == "risks a blow from one of two jesters");
    CHECK_THAT(Said(Scene{".@.", {"cross", "maelstrom"}}, first_spell, Action::cast(1)).cost,
               !has("spends a spell"));
}

TEST_CASE("a lesson is given only where it leads to the better move", "[coach]") {
    CHECK_THAT(Said(Scene{"...@.B"}, west, east).lesson, has("Look for a !"));
    CHECK_THAT(Said(Scene{"..@.B"}, west, east).lesson, !has("Look for a !"));
    CHECK_THAT(Said(Scene{"..@", {"quake"}}, west, first_spell).lesson, has("can hurt you too"));
    CHECK(Said(Scene{".@.B"}, east, west).lesson.empty());
    CHECK_THAT(Said(Scene{".@.B", {"bubble"}}, first_spell, west).lesson, has("a way to wait"));
    CHECK_THAT(Said(Scene{".@.B..E", {"bubble"}}, first_spell, west).lesson, !has("lone"));
    CHECK_THAT(Said(Scene{".@..S", {"bubble"}}, first_spell, west).lesson, !has("two steps"));
    CHECK_THAT(Said(Scene{"B@S"}, east, west).lesson, has("first finish"));
    CHECK_THAT(Said(Scene{"B@S"}, west, east).lesson, !has("first finish"));
}

TEST_CASE("the coach says why a monster beside the player does not strike", "[coach]") {
    const auto respite = [](const Scene& scene, Action better) {
        const coach::Reason reason = coach::reason_for(scene, better, Action::step(Direction::south));
        return view::describe(scene, better, coach::respite_of(reason, scene, better));
    };
    CHECK(respite(Scene{"#E@B/....."}, east) == " The eater would rather eat a wall than attack.");
    CHECK(respite(Scene{"T@B/..."}, east).empty());
    CHECK(respite(Scene{"B@S/...", {"cross"}}, first_spell).empty());
    CHECK(respite(Scene{"B@S/...", {"bravery"}}, first_spell).empty());
    CHECK_THAT(respite(Scene{".T../.@B./...."}.with({"arc"}, gauntlet::ruleset()), east),
               has("also stuns the tank with the help of arc"));
}

TEST_CASE("a lesson on leaving fits what is left behind", "[coach]") {
    CHECK_THAT(Said(Scene{"$.@>"}, west, east).lesson, has("safe to reach"));
    CHECK_THAT(Said(Scene{"$T...@>"}, west, east).lesson, has("worth a fight"));
    Scene hurt{"@>", {"aura"}};
    hurt.player.hp = 2_hp;
    CHECK_THAT(Said(hurt, first_spell, east).cost, has("could still heal you"));
    CHECK_THAT(Said(hurt, first_spell, east).lesson, has("before you leave"));
    hurt.player.hp = 5_hp; // The exit alone brings that to the most.
    CHECK_THAT(Said(hurt, first_spell, east).cost, !has("could still heal you"));
    Scene rich{"T...@>", {"aura", "kingmaker"}};
    rich.player.hp = 2_hp;
    CHECK_THAT(Said(rich, Action::cast(1), east).cost, has("could still make gold"));
}

TEST_CASE("the walk to gold is counted around the exit", "[coach]") {
    const Scene scene{"@>$/..."};
    CHECK(Said(scene, Action::step(Direction::south), east).gain == "heads for gold, 4 steps from you");
    CHECK(coach::walk_to(scene.gold, {1, 2}, scene) == std::vector<Point>{{2, 2}, {3, 2}, {3, 1}});
}

TEST_CASE("a reason lights only what it speaks of", "[coach]") {
    Scene scene{"@.B", {"dig"}};
    scene.player.hp = max_health;
    CHECK(Said(scene, first_spell, east).reason.tiles() == TileSet::of({3, 1}));
}

TEST_CASE("a reason does not hide a deadly risk", "[coach]") {
    CHECK(Said(Scene{".@.", {"quake"}}, east, first_spell).cost == "lets your own quake kill you");
    Scene walled{"S....../@......", {"quake"}};
    walled.player.hp = max_health;
    CHECK_THAT(Said(walled, first_spell, east).gain, has("your own quake will hurt you"));
    Scene weak{".J@S"};
    weak.player.hp = 1_hp;
    CHECK_THAT(Said(weak, east, west).gain, has("though you could still be killed"));
}

TEST_CASE("taking the exit is never faulted for where it leaves the player", "[coach]") {
    const Said reason{Scene{"...#/.@>#/...#/$..#"}, west, east};
    CHECK_THAT(reason.gain, has("gold"));
    CHECK(reason.cost == "takes the exit, and leaves 1 gold behind");
    CHECK(Said(Scene{"...#/.@>#/...#"}, west, east).cost.empty());
}

TEST_CASE("a clearly worse offer is put down to its boon or to its omen", "[coach]") {
    int omens = 0;
    int boons = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Position offered = Game{seed, rules_for(6)}.position();
        const bot::Choices choices = bot::weigh_actions(offered);
        const Action worst = choices.end()[-1].action;
        const std::string gain = view::gain_of_answer(offered, choices[0].action, worst);
        const std::string_view omen = offered.rules.row(offered.prices[worst.slot()]).name;
        CHECK_THAT(gain, has("too close") || has("Omens aside") || has(concat("is the omen: ", omen)));
        omens += gain.find("is the omen") != std::string::npos ? 1 : 0;
        boons += gain.find("Omens aside") != std::string::npos ? 1 : 0;
    }
    CHECK(omens > 0);
    CHECK(boons > 0);
}

TEST_CASE("a quiet move has a reason, and the hint for an offer has figures", "[coach]") {
    CHECK_THAT(Said(Scene{"$..>.../......./......./......./......./......./...@..."}, west, east).gain,
               has("gold"));
    const Position offered = Game{1, rules_for(6, 2)}.position();
    CHECK_THAT(view::hint_of(offered, coach::advise(offered)), has("% to win, against"));
}

TEST_CASE("a spell that echoes is said to come back, and only bubble to copy", "[coach]") {
    CHECK(effects(Scene{"B@", {"bolt"}}.with({"echo"}, gauntlet2::ruleset())) ==
          "kills the bird; comes back to its slot");
    Scene bubble{"@.", {"bubble", "bolt", "bolt"}};
    bubble.player.spells[2].reset();
    CHECK(effects(bubble) == "copies 1 spell");
}

TEST_CASE("a reason names a boon only if its effect needs that boon", "[coach]") {
    const auto gain = [](const std::string& rows, std::string_view spell) {
        const Scene scene = Scene{rows, {spell}}.with({"gust"}, gauntlet2::ruleset());
        return Said(scene, first_spell, west).gain;
    };
    CHECK_THAT(gain(".@B", "power"), has("with the help of gust"));
    CHECK_THAT(gain(".@.B", "cross"), !has("gust"));
}

TEST_CASE("a move that takes a blow at once is never said to keep you unhurt", "[coach][long]") {
    for (Seed seed = 1; seed <= 4; ++seed) {
        Random random{seed};
        for (Game game{seed}; game.position().status == Status::playing && game.position().level < 4;
             game.play(bot::move_of(bot::follower, game.position(), random))) {
            const Position& position = game.position();
            const Actions actions = legal_actions(position);
            if (actions.size() > 1 && !coach::threat_of(position, actions[0]).strikers.certain.empty())
                CHECK_THAT(Said(position, actions[0], actions[1]).gain, !has("unhurt"));
        }
    }
}

TEST_CASE("a death has one turning point, and at most three other findings", "[coach][long]") {
    const auto [tier, seed, keys, turn, words] = GENERATE(table<int, Seed, std::string, int, std::string>({
        {2, 22,
         "3kjkjkjkhhhkklkhjhhhlhjhl1hhklh2jlllhljjjjjjkjkjj21llhlhhhhllkkhhkjjjjjkhhjhkkkjhhllhhjhjjh4klj1lh"
         "k",
         0, ""},
        {1, 8002315121498722, "1klll1jlklljj", 0, ""},
        {0, 13, "ll1jkllllljlllhhjhklllkhjh", 23, "weaker"},
        {0, 12, "1jhjjhkjjkhhhkkjljlhlkkjkh", 25, "lets the bird kill you"},
    }));
    const coach::Analysis review = reviewed(tier, seed, keys);
    REQUIRE(review.has_turning_point);
    CHECK(review.findings.size() <= 4);
    // The runs of the gauntlet are of rules 1, and their turning points move as its network improves.
    CHECK((tier > 0 || review.findings[0].turn == turn));
    CHECK(review.findings[0].best.action != review.findings[0].played.action);
    CHECK(review.findings[0].reason.tells_gain());
    CHECK_THAT(all_said(review), has(words));
}

TEST_CASE("a turn has one better move", "[coach]") {
    const coach::Analysis review =
        reviewed(3, 12, "21hjj1lhlhhkkhk1kkl2k1jhkkkhkhhh3jjlljhk2jjllhjlhklkjklhkljj1");
    const coach::LastChance chance = review.proofs.last_chance.value();
    CHECK(std::ranges::count(review.findings, chance.turn, &coach::Finding::turn) == 1);
    CHECK(review.findings[0].best.action == chance.action);
    CHECK(review.proofs.blows.back().way_out.value().action == chance.action);
}

TEST_CASE("each blow is avoidable, forced, or the price of gold", "[coach]") {
    using Blow = coach::Blow::Kind;
    const auto only_blow = [](const Scene& scene, const std::vector<std::string>& actions) {
        const auto blows = coach::account_for_blows({Game{scene, 1}, actions}, {}).blows;
        REQUIRE(blows.size() == 1);
        return blows[0];
    };
    const coach::Blow needless = only_blow(Scene{"...@.B"}, {"e"});
    CHECK((needless.kind == Blow::avoidable && needless.way_out.value().action == west));
    CHECK(only_blow(Scene{"@.B"}, {"e"}).kind == Blow::forced);
    CHECK(only_blow(Scene{"...@$B"}, {"e"}).kind == Blow::gold);
}

TEST_CASE("a reason names the spikes, the shell or the ward that the worse move meets", "[bot]") {
    const auto compared = [](const Position& position) {
        const Said said{position, west, east};
        return concat(said.cost, ". ", said.lesson);
    };
    Scene spiked = Scene{"..@^"}.with({}, gauntlet2::ruleset());
    spiked.player.hp = 1_hp;
    CHECK_THAT(compared(spiked), has("lets the spikes kill you"));
    CHECK_THAT(compared(Scene{"..@T"}.with({"turtle"}, gauntlet2::ruleset())),
               has("cannot hurt the turtle in its shell. ") && has("only while it rests"));
    Scene bomber = Scene{"..@J"}.with({"bomber"}, gauntlet2::ruleset());
    bomber.monsters[0].hp = 1_hp;
    CHECK_THAT(compared(bomber), has("lets the bomber hurt you"));
    CHECK_THAT(compared(Scene{"..@.B"}.with({"ward"}, gauntlet2::ruleset())), has("risks your ward"));
}

TEST_CASE("the solver sees an escape when the guardian dies as the monsters move", "[bot]") {
    // The colossus stamps on the snake, whose pyre kills the colossus and opens the exit under the player.
    Scene scene = Scene{"@>.TS"}.with({"pyre"}, gauntlet2::ruleset());
    scene.level = last_level;
    scene.rules.guardian = scene.monsters[0].kind;
    scene.monsters[0].guardian = true;
    scene.monsters[0].hp = 1_hp;
    scene.monsters[1].stunned = true;
    scene.marked = TileSet::of(scene.monsters[1].at);
    REQUIRE(scene.after("e").status == Status::won);
    CHECK(bot::Solver{bot::Goal::escape, 1000}.solutions(scene, 1) == Actions{east});
}
