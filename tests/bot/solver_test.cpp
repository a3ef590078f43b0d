#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/coach/last_chance.hpp"
#include "dungeon/scene.hpp"
#include "support/proofs.hpp"

#include <map>

using namespace brough;
using namespace brough::dungeon;
using bot::Goal;
using bot::Proof;

namespace {

std::string solved(const Position& position, Goal goal, int turns, int nodes = 1'000'000) {
    const auto actions = bot::Solver{goal, nodes}.solutions(position, turns);
    std::string text = actions ? "" : "unknown";
    for (const Action action : actions.value_or(Actions{}))
        text += notation(action);
    return text;
}

/// A second solver, which shares no code with the real one. It finds a turn's outcomes by playing the turn on
/// seed after seed, until many seeds in a row have brought no new outcome.
bool enumerates(const Position& position, Action action, Goal goal, int turns) {
    std::set<std::uint64_t> seen;
    Seed patience = 30;
    for (Seed seed = 0, last_new = 0; seed < last_new + patience; ++seed) {
        Game game{position, seed};
        game.play(action);
        const Position& after = game.position();
        const bool left = after.level != position.level || after.status == Status::won;
        if (after.status == Status::dead || (goal == Goal::clear && (left || game.player_was_hurt())))
            return false;
        if (left || !seen.insert(hash(after)).second || (goal == Goal::clear && after.monsters.empty()))
            continue;
        if (!game.level_was_dealt()) { // A new map has too many outcomes to list.
            last_new = seed;
            patience += 20;
        }
        const auto works = [&](Action next) { return enumerates(after, next, goal, turns - 1); };
        if (turns == 1 ? goal != Goal::survive : std::ranges::none_of(legal_actions(after), works))
            return false;
    }
    return true;
}

Twist any_of(TwistSet twists, Random& random) {
    TwistSet::Iterator twist = twists.begin();
    for (int skipped = random.below(twists.size()); skipped > 0; --skipped)
        ++twist;
    return *twist;
}

/// Makes a random room of about nine tiles, with monsters, spells and twists drawn from a ruleset.
Position small_position(const Ruleset& set, Random& random) {
    const auto monster = [&] {
        return set.monsters[static_cast<std::size_t>(random.below(length(set.monsters)))].glyph;
    };
    std::string cells = concat("@>...", monster());
    cells += random.below(6) == 0 ? '.' : monster();
    cells += ".#"[random.below(2)];
    cells += "..$"[random.below(3)];
    random.shuffle(cells);
    Position position = from_picture(
        concat(cells.substr(0, 3), '\n', cells.substr(3, 3), '\n', cells.substr(6)), {&set, set.first_tier});
    position.player.hp = 1_hp * (1 + random.below(2));
    position.spawn_in = 1 + random.below(6);
    position.score = random.below(3);
    if (const auto spell = static_cast<Spell>(random.below(length(set.spells)));
        position.rules.row(spell).name != "mulligan" && position.rules.row(spell).name != "dig")
        position.player.spells.push_back(spell);
    if (set.has_twists()) {
        position.rules.add(any_of(set.twists.omens(), random));
        position.rules.add(any_of(set.twists.boons(), random));
    }
    return position;
}

void stride(Turn& turn, Direction /*faced_before*/) {
    const Player& player = turn.position().player;
    if (turn.position().free_tiles().contains(player.at + player.facing))
        turn.land_player(player.at + player.facing);
}

bool glare(Turn& turn, const Monster& /*monster*/) {
    turn.drain_player_to(0_hp, turn.weapon());
    return true;
}

/// Returns the first gauntlet with some twists that are unlike any released one. They leave `powers` at the
/// default.
const Ruleset& odd_ruleset() {
    static constexpr std::array omens{TwistRow{.name = "glare", .brief = "", .detail = "", .instead = glare}};
    static constexpr std::array boons{
        TwistRow{.name = "stride", .brief = "", .detail = "", .after_step = stride}};
    static const Ruleset ruleset = [] {
        Ruleset odd = gauntlet1::ruleset();
        odd.twists = TwistTable{{{omens.begin(), omens.end()}, {boons.begin(), boons.end()}}};
        return odd;
    }();
    return ruleset;
}

} // namespace

TEST_CASE("the solver knows the three goals", "[solver]") {
    Scene frail{">..@.B"};
    frail.player.hp = 1_hp;
    CHECK(solved(frail, Goal::escape, 2).empty());
    CHECK(solved(frail, Goal::escape, 3) == "w");
    CHECK(solved(frail, Goal::survive, 9) == "w");
    CHECK(solved(Scene{".@.B", {"power"}}, Goal::clear, 2) == "1");
    CHECK(solved(Scene{".@.B"}, Goal::clear, 8).empty());
}

TEST_CASE("a proof allows for every arrival and every new spell", "[solver]") {
    Scene corridor{"@...>"};
    corridor.player.hp = 1_hp;
    CHECK(solved(corridor, Goal::escape, 4) == "e");
    corridor.spawn_in = 1;
    CHECK(solved(corridor, Goal::escape, 4).empty());
    // Only a dash would be quick enough, and the gold may bring another spell.
    Scene gift = Scene{"@$....>"}.with({"hush"});
    gift.score = 4;
    CHECK(solved(gift, Goal::escape, 2).empty());
    gift.player.spells.push_back(spell_named("dash"));
    CHECK(solved(gift, Goal::escape, 2) == "e");
}

TEST_CASE("the solver assumes nothing about how far a twist can move the player", "[solver]") {
    const Scene striding = Scene{"@.....>"}.with({"stride"}, odd_ruleset());
    CHECK(striding.after("eee").level == 2);
    CHECK(solved(striding, Goal::escape, 3) == "e");
    CHECK(solved(striding, Goal::escape, 2).empty());
}

TEST_CASE("the marks and the solver assume nothing about the harm that a twist can do", "[solver]") {
    Scene glared = Scene{"@.....B"}.with({"glare"}, odd_ruleset());
    glared.player.shield = full_shield;
    CHECK(bot::danger_of(glared, Action::step(Direction::east)) == bot::Danger::lethal);
    CHECK(solved(glared, Goal::survive, 1).empty());
}

TEST_CASE("the solver says unknown rather than guess", "[solver]") {
    const Scene crowd{"J.J..../......./...@.../......./J.....J"};
    CHECK(solved(crowd, Goal::survive, 8, 100) == "unknown");
    const Scene redeal{"@.", {"mulligan"}};
    CHECK(solved(redeal, Goal::survive, 2) == "e1");
    CHECK(solved(redeal, Goal::escape, 5).empty());
    CHECK(bot::Solver{Goal::survive, 1'000'000}.prove(redeal, Action::cast(0), 3) != Proof::proved);
}

TEST_CASE("the solver agrees with plain enumeration on small positions", "[solver][long]") {
    Random random{1};
    std::map<Proof, int> answers;
    for (int count = 0; count < 240; ++count) {
        const Position position = small_position(
            *all_rulesets()[static_cast<std::size_t>(random.below(length(all_rulesets())))], random);
        const auto goal = static_cast<Goal>(count % 3);
        const int turns = 2 + random.below(2);
        bot::Solver solver{goal, 1'500}; // The second solver is too slow for more.
        for (const Action action : legal_actions(position)) {
            INFO(count << ": " << picture(position) << ' ' << notation(action));
            const Proof proof = solver.prove(position, action, turns);
            ++answers[proof];
            if (proof != Proof::unknown)
                CHECK((proof == Proof::proved) == enumerates(position, action, goal, turns));
        }
    }
    CHECK(answers[Proof::proved] > 150);
    CHECK(answers[Proof::refuted] > 150);
    CHECK(answers[Proof::unknown] < 120);
}

TEST_CASE("last chances hold under real chance, and the moves played there do not", "[solver][long]") {
    int proved = 0;
    for (Seed seed = 1; seed <= 8; ++seed) {
        const int tier = seed % 2 == 0 ? 4 : 7;
        const Game game{seed, rules_for(tier)};
        const std::vector<std::string> actions = test::actions_of_run(seed, tier, 0);
        const coach::History history{game, actions};
        const auto chance = coach::find_last_chance(history);
        if (!chance)
            continue;
        ++proved;
        const coach::Move& move = history.on(chance->turn);
        CHECK(move.action != chance->action);
        bot::Solver solver{chance->task.goal, bot::usual_solver_nodes};
        for (Seed luck = 0; luck < 20; ++luck)
            CHECK(test::holds_when_played(solver, move.before, chance->action, chance->task, luck));
    }
    CHECK(proved >= 4);
}
