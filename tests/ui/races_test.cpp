#include "brough/bot/player.hpp"
#include "brough/journal/code.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/board.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

#include <numeric>

using namespace brough;
using namespace brough::test;

namespace {

journal::Run run_like(int rival, Seed seed, int tier = 0) {
    return bot::run_of(bot::rival_numbered(rival), {.tier = tier, .seed = seed});
}

/// Starts a run on a random seed, which the test has chosen, and plays a script.
std::string race_on(Player& player, Seed seed, const std::string& script, int tier = 0) {
    player.settings.confirm = false;
    player.venue.next_seed = seed;
    return player.play([&](const ui::Context& context) { return start_run(context, {.tier = tier}); },
                       script);
}

league::Rating rating_of(Player& player) {
    return league::rating_from(player.folder.races(player.folder.player()), false, player.venue.now());
}

std::string insights_of(Player& player, const std::string& script) {
    return player.play(
        [](const ui::Context& context) { return ui::insights_screen(context, context.archive.player()); },
        script);
}

} // namespace

TEST_CASE("a run on a random seed is a race, with a goal, a gap, a moment of passing and a result", "[ui]") {
    Player player;
    player.plain = true;
    const journal::Run own = run_like(6, 7);
    const journal::Run newt = run_like(2, 7);
    const std::string said = race_on(player, 7, script_of(own) + '~');
    CHECK_THAT(said,
               has(concat("Race: Newt is even with you; ", newt.summary().standing.score + 1,
                          " gold wins the race, even if you die.")) &&
                   has("You pass Newt's total. The race is yours!") && has("; the race is won.") &&
                   has(concat("You beat Newt, ", own.summary().standing.score, " gold to ",
                              newt.summary().standing.score)) &&
                   has(concat("Newt's: ", join(splits_of(newt), ", "))) && has("Your rating is ") &&
                   has(concat("You race ", bot::rival_nearest(rating_of(player).rounded()).name, " next.")));
    CHECK(rating_of(player).value > 1000);
    CHECK_THAT(race_on(player, 8, "~"),
               has(concat("Race: ", bot::rival_nearest(rating_of(player).rounded()).name)) && !has("Newt"));
}

TEST_CASE("a tie is warned of during a race, and explained by its figures at the end", "[ui]") {
    Player player;
    player.plain = true;
    Seed seed = 1;
    while (run_like(2, seed).summary().standing.status != Status::dead)
        ++seed;
    const journal::Run newt = run_like(2, seed);
    const Standing end = newt.summary().standing;
    CHECK_THAT(race_on(player, seed, script_of(newt, newt.actions().size() - 1) + "gg~"),
               has(concat("a tie at ", end.score, " may lose it")) &&
                   has(concat("on equal gold, by lasting ", end.turns, " turns to ", end.turns - 1)));
}

TEST_CASE("a death with enough gold is announced as a race won", "[ui]") {
    for (Seed seed = 1;; ++seed) {
        const journal::Run own = run_like(4, seed, 0);
        if (own.summary().standing.status != Status::dead ||
            verdict_on(own, run_like(2, seed, 0)) != journal::Verdict::won)
            continue;
        Player player;
        CHECK_THAT(race_on(player, seed, script_of(own) + "~~"), has("You died, but won the race."));
        break;
    }
}

TEST_CASE("a run that is given up with enough gold is announced as a race won", "[ui]") {
    const journal::Run own = run_like(6, 7);
    Player player;
    CHECK_THAT(race_on(player, 7, script_of(own, own.actions().size() - 1) + "gg~"),
               has("You stopped, and won the race.") && has("You beat Newt"));
}

TEST_CASE("a race and its ending fit every size of screen", "[ui]") {
    const int tier = GENERATE(0, 5);
    for (const Size size : {Size{40, 16}, Size{80, 24}, Size{116, 38}}) {
        Player player;
        player.size = size;
        CHECK_THAT(race_on(player, 3, "~", tier), has(size.width == 40 ? "goal " : "gold wins the race"));
        CHECK_THAT(race_on(player, 3, script_of(run_like(7, 3, tier)) + '~', tier),
                   has("You beat Newt") && has(tier > 0 ? "Your gauntlet rating is" : "Your rating is") &&
                       has("Enter more"));
    }
}

TEST_CASE("a rival's mark follows its run turn by turn, and can be turned off", "[ui]") {
    Player player;
    player.settings.rival = 3;
    const journal::Run mole = run_like(3, 7);
    REQUIRE(mole.actions()[0] == "s");
    const auto corner_below_start = [&](const std::string& script) {
        const std::string screen = player.dungeon(7, script);
        const Point corner =
            view::Board{player.size}.corner_of(dungeon::Game{7}.position().player.at + Direction::south);
        return split(screen, '\n')
            .at(static_cast<std::size_t>(corner.y))
            .at(static_cast<std::size_t>(corner.x));
    };
    CHECK(corner_below_start("~") == ' ');
    CHECK(corner_below_start("~d") == '@');
    CHECK_THAT(player.dungeon(7, "~d"), has("1 behind Mole") && has("@  Mole's ghost"));
    player.settings.ghost = false;
    CHECK(corner_below_start("~d") == ' ');
    player.size = {40, 16};
    CHECK_THAT(player.dungeon(7, "~d"), has(concat("goal ", mole.summary().standing.score + 1, ", 1 down")));
    player.plain = true;
    CHECK_THAT(player.dungeon(7, "~dx"), has("Race: Mole is 1 ahead; "));
}

TEST_CASE("a race is rated only against a rival near one's rating, and says so at once", "[ui]") {
    Player player;
    player.settings.rival = 8;
    CHECK_THAT(race_on(player, 7, "", 10), has("Not rated: Owl is too far from your rating."));
    CHECK_THAT(race_on(player, 7, "4gg", 10), has("Owl beat you") && !has("Your rating"));
    CHECK_THAT(player.menu(""), has("race Owl (1835), not rated"));
    player.folder.rebuild();
    CHECK(player.folder.races(player.folder.player()).empty());
    player.settings.rival = 1;
    CHECK_THAT(race_on(player, 8, "gg"), has("Your rating"));
}

TEST_CASE("no loss is dodged by giving up, taking a hint, or leaving", "[ui]") {
    const std::string opening = script_of(run_like(6, 7), 3);
    const std::string way_out = GENERATE("gg", "tt", "q");
    Player dodger;
    race_on(dodger, 7, opening + way_out);
    dodger.settings.rival = 1;
    REQUIRE_THAT(race_on(dodger, 11, script_of(run_like(6, 11))), has("You beat Moth"));
    const league::Rating expected = league::after_race(
        league::after_race({}, bot::rival_numbered(2).rating, 0), bot::rival_numbered(1).rating, 1);
    CHECK(rating_of(dodger) == expected);
    dodger.folder.rebuild();
    CHECK(rating_of(dodger) == expected);
}

TEST_CASE("a first map that has been seen cannot be swapped, even by turning the rival off", "[ui]") {
    Player player;
    player.plain = true; // Only plain mode gives the seed during play.
    race_on(player, 7, "q");
    player.settings.rival = 0;
    CHECK_THAT(race_on(player, 8, "~"), has("seed 7") && has("Race: Newt"));
    race_on(player, 8, "gg");
    CHECK_THAT(race_on(player, 8, "~"), has("seed 8") && !has("Race"));
    CHECK(rating_of(player).races == 1);
}

TEST_CASE("a chosen seed and the local daily are races from their first turn, and are not rated", "[ui]") {
    Player player;
    player.settings.confirm = false;
    CHECK_THAT(player.dungeon(7, "~"), has("Newt is careless") && has("gold wins the race"));
    CHECK_THAT(player.dungeon(7, script_of(run_like(1, 7)) + '~'), has("Newt") && !has("rating"));
    const auto daily = [](const ui::Context& context) { return start_daily(context, false); };
    CHECK_THAT(player.play(daily, "~"), has("gold wins the race"));
    CHECK_THAT(player.play(daily, "1gg"), has("Newt beat you"));
    CHECK(player.folder.races(player.folder.player()).empty());
}

TEST_CASE("a run is raced from a row of a board, and from its code", "[ui]") {
    Player player;
    player.settings.confirm = false;
    const std::string script = script_of(run_like(3, 5, 2));
    player.gauntlet(2, 5, script + "~f");
    const std::string code = player.farewell;
    REQUIRE(journal::is_code(code));

    player.become({"bob"});
    const auto board = [](const ui::Context& context) {
        return ui::scores_screen(context, {.seed = 5, .tier = 2});
    };
    CHECK_THAT(player.play(board, "f~"), has("tier 2") && has("ada played these same maps"));
    CHECK_THAT(player.play(ui::code_screen, std::string{trim(code)} + "\r~" + script + '~'),
               has("You drew with ada"));
    CHECK_THAT(player.play(ui::code_screen,
                           '{' + code.substr(0, 30) + '\r' + code.substr(30, code.size() - 31) + "}\r~gg~r~"),
               has("ada played these same maps"));
    CHECK_THAT(player.play(ui::code_screen, code.substr(0, 30) + '\r'), has("cut short"));
    CHECK(player.folder.races(player.folder.player()).empty());
}

TEST_CASE("insights name a habit, and drill it on the player's own positions until those are mastered",
          "[ui][long]") {
    Player player;
    player.settings.rival = 1;
    for (Seed seed = 1; seed <= 6; ++seed)
        race_on(player, seed, script_of(run_like(1, seed)));
    CHECK_THAT(insights_of(player, "~"), has("0 of 6 are done") && has("Esc close"));
    player.venue.thinks = true;
    CHECK_THAT(insights_of(player, "~"),
               has("Worst habit: taking marked blows") && has("Accuracy") && has("Rating"));
    player.venue.thinks = false;
    for (const Size size : {Size{40, 16}, Size{80, 24}}) {
        player.size = size;
        CHECK_THAT(insights_of(player, ""), has("Worst habit") && has("Enter drill"));
    }
    const std::string first = insights_of(player, "\r~");
    CHECK_THAT(first, has("drill: your own level"));
    CHECK(insights_of(player, "\r~n~n~n~n~") != first); // One that is skipped does not come back.
    CHECK(insights_of(player, "\r~t~~~~~\r~n~n~n~") == first);
    CHECK(insights_of(player, "\r~n~") != first);
    CHECK_THAT(insights_of(player, "\r~t~~~~~\r~" + join(std::vector<std::string>(9, "n~"), "")),
               has("drill: "));
    player.folder.rebuild(); // The assessments outlive it.
    CHECK_THAT(insights_of(player, "~"), has("Worst habit"));
}

TEST_CASE("a friend's reply to a code says who won, and begins a rematch", "[ui]") {
    Player player;
    const std::string reply = journal::code_of(run_like(1, 7)) + "\r~";
    CHECK_THAT(player.play(ui::code_screen, reply), has("Moth played") && !has("rematch"));
    race_on(player, 7, script_of(run_like(6, 7)));
    CHECK_THAT(player.play(ui::code_screen, reply), has("You beat Moth") && has("rematch") && has("turn 0"));
}

TEST_CASE("a reply is compared with the run that the friend raced, and any other code with one's best",
          "[ui]") {
    Player player;
    player.settings.confirm = false;
    const auto code_after = [](Player& who, const Player::First& first, const std::string& script) {
        who.play(first, script + "~f");
        return std::string{trim(who.farewell)} + "\r~";
    };
    const auto on_seed = [](const ui::Context& context) { return start_run(context, {}, 7); };
    const std::string lost = code_after(player, on_seed, "dgg");
    const std::string won = code_after(player, on_seed, script_of(run_like(6, 7)));
    const std::string moths = script_of(run_like(1, 7));

    Player namesake; // This friend is on another machine, and is called ada too.
    namesake.settings.confirm = false;
    CHECK_THAT(player.play(ui::code_screen, code_after(namesake, ui::code_screen, won + moths)),
               has("You beat ada"));
    CHECK_THAT(player.play(ui::code_screen, code_after(namesake, ui::code_screen, lost + moths)),
               has("ada beat you"));
    player.plain = true;
    CHECK_THAT(player.play(ui::code_screen, journal::code_of(run_like(1, 7)) + "\r~"),
               has("Against your best run: You beat Moth"));
    CHECK_THAT(player.play(ui::code_screen, won), has("Race: ada") && !has("rematch"));
}

TEST_CASE("an ending says what its own race did to the rating, and apart from that what a left race did",
          "[ui]") {
    const auto change = [](const league::Rating& before, const league::Rating& after) {
        return concat(after.value > before.value ? "(+" : "(", after.rounded() - before.rounded(), ')');
    };
    const league::Rating after_loss = league::after_race({}, bot::rival_numbered(2).rating, 0);
    Player player;
    player.plain = true;
    const journal::Run left = run_like(6, 7);
    race_on(player, 7, script_of(left, 3) + 'q');
    CHECK_THAT(player.farewell, has("This race counts as a loss " + change({}, after_loss)));
    CHECK_THAT(player.menu(""), has("This race counts as a loss " + change({}, after_loss)));

    player.settings.rival = 1;
    const std::string next = race_on(player, 11, script_of(run_like(6, 11)));
    CHECK_THAT(next, has(change(after_loss, rating_of(player)) + ". The race that you left counted too " +
                         change({}, after_loss)));
    CHECK_THAT(player.menu('c' + script_of(left).substr(3)),
               has("You beat Newt") &&
                   has(change({}, league::after_race({}, bot::rival_numbered(2).rating, 1)) +
                       ". That replaces what this race did"));
}

TEST_CASE("no figure of a race is doubled on one side only", "[ui]") {
    Player player;
    player.plain = true;
    player.settings.rival = 10;
    const journal::Run rival = run_like(10, 7'000'001, 1);
    const Standing end = rival.summary().standing;
    REQUIRE(end.status == Status::won);
    CHECK(splits_of(rival).back() == end.score / 2);
    CHECK_THAT(race_on(player, 7'000'001, script_of(rival, rival.actions().size() - 1) + "gg", 1),
               has(concat(end.score / 2 + 1, " gold wins the race if you finish all six levels, else ",
                          end.score + 1)) &&
                   has(concat(end.score, " gold (", end.score / 2, ", doubled) to ")) &&
                   has("; your run ended on level 6"));

    // Between two wins, the level that decided the race is the one with the greatest gain as it was played.
    for (Seed seed = 1, races = 0; races < 2; ++seed) {
        const journal::Run winner = run_like(7, seed, 1);
        const journal::Run loser = run_like(4, seed, 1);
        if (loser.summary().standing.status != Status::won ||
            verdict_on(winner, loser) != journal::Verdict::won ||
            gold_gathered(winner) <= gold_gathered(loser))
            continue;
        ++races;
        std::vector<int> leads = splits_of(winner);
        std::ranges::transform(leads, splits_of(loser), leads.begin(), std::minus{});
        std::adjacent_difference(leads.begin(), leads.end(), leads.begin());
        CHECK(deciding_level(winner, loser) == 1 + std::ranges::max_element(leads) - leads.begin());
    }
}

TEST_CASE("insights show both ratings day by day, and a change only once a rating has settled",
          "[ui][long]") {
    Player player;
    player.settings.rival = 1;
    player.venue.clock_error = std::chrono::hours{-24};
    race_on(player, 1, script_of(run_like(1, 1)));
    const std::string yesterday = to_text(rating_of(player));
    player.venue.clock_error = {};
    race_on(player, 2, script_of(run_like(2, 2)));
    race_on(player, 3, script_of(run_like(1, 3, 1)), 1);
    player.venue.thinks = true;
    CHECK_THAT(insights_of(player, "~"),
               has(concat("Rating ", rating_of(player), " is not settled after 2 races.")) &&
                   has("Gauntlet rating ") &&
                   has(concat("rating  ", pad_left(yesterday, 6), pad_left(to_text(rating_of(player)), 6))));

    std::vector<league::Rating> history(league::recent_races + 1, {.value = 1000, .deviation = 60});
    history.back().value = 1049;
    CHECK(league::recent_change(history) == 49);
    history.front().deviation = 200;
    CHECK_FALSE(league::recent_change(history));
}

TEST_CASE("help on an offer opens at the gauntlet's page", "[ui]") {
    Player player;
    CHECK_THAT(player.gauntlet(1, 3, "?"), has("[gauntlet]"));
    CHECK_THAT(player.gauntlet(1, 3, "1?"), has("[dungeon]"));
    player.plain = true;
    CHECK_THAT(player.gauntlet(1, 4, "??"),
               has("Help: keys.") && has("Help: spells.") && has("Help: gauntlet."));
}
