// The club page, rematches, invitations and following a live race. These tests set the host's clock.
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/club_view.hpp"
#include "support/catch.hpp"
#include "support/club.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;

namespace {

/// Plays a challenge, which the first player wins unless it is drawn.
std::string play_challenge(Club& club, const std::string& first, const std::string& second,
                           bool drawn = false) {
    std::string id = club.contests(first).challenge(second, 0).id;
    club.finish(first, id, drawn ? 0 : 1);
    club.finish(second, id, 0);
    return id;
}

std::string schedule(Club& club, const std::string& name) {
    return host::Referee{club.folder}
        .create({.kind = league::Contest::Kind::scheduled, .name = name, .opens = club.now, .length = 1h})
        .id;
}

std::string month_of(Club& club) {
    Words rows;
    for (const auto& [player, tally, place] : club.contests("ada").club().table)
        rows.push_back(concat(place, ' ', player.name, ' ', tally.won, '-', tally.drawn, '-', tally.lost));
    return join(rows, ", ");
}

/// Plays a script as one of the club's visitors.
std::string seen_by(Club& club, const std::string& name, const Player::First& first,
                    const std::string& script) {
    Player player;
    club.admit(player, name);
    return player.play(first, script);
}

Player::First entering(const std::string& id) {
    return [id](const ui::Context& context) { return ui::enter_contest(context, id); };
}

void operate(Club& club, const Words& words) {
    REQUIRE(run(test::brough(club.data.path(), words)).status == 0);
}

} // namespace

TEST_CASE("the month's table counts each race that has ended between two or more, in this month", "[host]") {
    Club club;
    play_challenge(club, "ada", "bob");
    play_challenge(club, "bob", "cy", true);
    CHECK(month_of(club) == "1 ada 1-0-0, 2 cy 0-1-0, 3 bob 0-1-1");

    const std::string live = club.live_race({"ada", "bob", "cy"});
    club.finish("cy", live, 1);
    club.finish("ada", live, 0);
    club.finish("ada", schedule(club, "alone"), 1);
    club.finish("ada", club.contests("ada").challenge("cy", 0).id, 1);
    CHECK(month_of(club) == "1 ada 1-0-0, 2 cy 0-1-0, 3 bob 0-1-1");
    club.finish("bob", live, 0);
    club.pass(league::time_for_a_challenge);
    CHECK(month_of(club) == "1 cy 1-1-0, 2 ada 1-0-1, 3 bob 0-1-2");

    club.pass(journal::midnight_of("2027-04-01") - 30min - club.now);
    const std::string overnight = schedule(club, "overnight");
    club.finish("bob", overnight, 1);
    club.finish("cy", overnight, 0);
    club.pass(1h);
    CHECK(month_of(club) == "1 bob 1-0-0, 2 cy 0-0-1");
}

TEST_CASE("the club drops a struck run and a removed player, and keeps a banned one, as the boards do",
          "[host]") {
    Club club;
    const std::string cup = schedule(club, "cup");
    club.finish("cy", cup, 1);
    club.finish("bob", cup, 0);
    club.pass(1h);
    seen_by(club, "cy", ui::title_screen, "n~gg");
    const auto page = [&] { return view::text_of(view::club_lines(club.contests("ada").club(), club.now)); };
    const std::string before = page();
    CHECK_THAT(before, has("Dungeon ratings\n 1 cy ") && has("cup: 2027-03-01, cy "));
    CHECK(club.contests("ada").club().dungeon.at(0).rating ==
          club.folder.profile(club.as("cy").player()).dungeon);

    operate(club, {"host", "ban", "cy"});
    CHECK(page() == before);

    const std::vector<journal::Summary> runs = club.as("cy").profile(club.as("cy").player()).latest;
    for (const journal::Summary& each : runs)
        club.folder.set_struck(each.header.id, true);
    CHECK_THAT(page(), !has("cy") && has("cup: 2027-03-01, bob "));
    CHECK(month_of(club).empty());
    for (const journal::Summary& each : runs)
        club.folder.set_struck(each.header.id, false);
    CHECK(page() == before);

    operate(club, {"host", "remove", "cy"});
    CHECK_THAT(page(), !has("cy") && has("cup: 2027-03-01, someone "));
    CHECK(month_of(club) == "1 bob 0-0-1");
}

TEST_CASE("the club has no score of an open challenge, or of an unfinished run of a scheduled race",
          "[host]") {
    Club club;
    const std::string challenge = club.contests("ada").challenge("bob", 0).id;
    club.finish("ada", challenge, 2);
    const journal::Session unfinished = club.play("ada", schedule(club, "cup"), 2);
    for (const char* name : {"bob", "cy"}) {
        const league::Club seen = club.contests(name).club();
        REQUIRE(seen.open.size() == 1);
        CHECK((seen.table.empty() && seen.past.empty() && seen.open[0].contest.seed.hidden));
        CHECK_FALSE(seen.open[0].standings.at(0).standing);
        CHECK_FALSE(club.contests(name).standings(club.contests(name).find(challenge)).at(0).standing);
    }
}

TEST_CASE("a ladder puts uncertain ratings last, and a short one still has the viewer's row", "[host]") {
    const auto rung = [](const std::string& name, double value, double deviation) {
        return league::Rung{{name, name}, {value, deviation}};
    };
    const league::Club club{.viewer = {"new", "new"},
                            .dungeon = league::ranked({rung("new", 1900, 300), rung("cy", 1000, 60),
                                                       rung("bob", 1200, 60), rung("ada", 1200, 80)})};
    CHECK_THAT(view::text_of(view::club_columns(club, 3)),
               has(" 1 ada ") && has(" 1 bob ") && has(" 4 new          1900?") && !has("cy"));
}

TEST_CASE("the club page fits any screen, and leads to a race's standings", "[host][ui]") {
    Club club;
    for (int week = 0; week < 22; ++week) {
        const std::string id = schedule(club, concat("a cup with a long name", week));
        for (const char* name : {"ada", "bob", "cy"})
            club.finish(name, id, 0);
        club.pass(1h);
    }
    Player player;
    club.admit(player, "ada");
    CHECK_THAT(player.play(ui::club_screen, ""),
               has("Races this month") && has("long name20  2027-03-02, ada, bob and cy"));
    CHECK_THAT(player.play(ui::club_screen, "\r"), has("Result: a draw"));
    player.size = {40, 16};
    CHECK_THAT(player.play(ui::club_screen, std::string(20, 's')), has("long name2:"));
}

TEST_CASE("one key asks for a rematch of a challenge, and the same key takes it up", "[host][ui]") {
    Club club;
    const std::string id = club.contests("ada").challenge("bob", 0).id;
    CHECK_THAT(seen_by(club, "ada", entering(id), "gg~"), has("n new run"));
    CHECK_THAT(seen_by(club, "bob", entering(id), "gg~n"), has("against ada") && has("withdraw"));
    const auto result = [&](const ui::Context& context) { return ui::contest_screen(context, id); };
    CHECK_THAT(seen_by(club, "ada", result, ""), has("bob wants a rematch: press n."));
    CHECK_THAT(seen_by(club, "ada", result, "~n"), has("that accepts the challenge"));
    CHECK(club.contests("ada").current().size() == 1);
}

TEST_CASE("an ending tells of a challenge and of an open race, even one that comes while it is shown",
          "[host][ui]") {
    Club club;
    const auto seed = [](const ui::Context& context) { return start_run(context, {}, known_seed); };
    CHECK_THAT(seen_by(club, "bob", seed, "gg"), !has("press m"));
    const std::string cup = schedule(club, "cup");
    Player player;
    club.admit(player, "bob");
    player.before_key = [&] {
        if (has("cup is open: press m.").match(player.seen))
            club.contests("ada").challenge("bob", 0);
    };
    CHECK_THAT(player.play(seed, "gg=~~~~~~~~~~~"), has("ada has challenged you") && has("cup is open"));
    CHECK_THAT(seen_by(club, "cy", entering(cup), "gg"), !has("press m"));
}

TEST_CASE("someone who is not in a live race follows its levels and gold, and cannot see its runs",
          "[host][ui]") {
    Club club;
    const std::string id = club.live_race({"ada", "bob"});
    std::optional<journal::Session> ada;
    Player player;
    club.admit(player, "cy");
    player.plain = GENERATE(false, true);
    player.before_key = [&] {
        if (!ada && has("not begun").match(player.seen))
            ada = club.play("ada", id, 1);
    };
    const std::string seen =
        player.play(ui::lobby_screen, "1=" + std::string(player.plain ? 31 : 2, '~') + "\r");
    CHECK_THAT(seen,
               has(concat(ada.value().run().game().standing().score, " gold")) && has("playing level 1"));
    CHECK(player.venue.refusals == 0);
    CHECK_THROWS_WITH(club.as("cy").load(ada.value().run().header().id), has("stay sealed"));
}

TEST_CASE("a host offers no hint or review on a seed where the player has another ranked run", "[host][ui]") {
    Club club;
    const auto seed = [](const ui::Context& context) { return start_run(context, {}, known_seed); };
    CHECK_THAT(seen_by(club, "ada", seed, "a"), has("t hint"));
    CHECK_THAT(seen_by(club, "ada", seed, ""), !has("t hint"));
    CHECK_THAT(seen_by(club, "ada", seed, "t"), has("a ranked run on this seed"));
    CHECK_THAT(seen_by(club, "ada", seed, "agg"), has("You gave up") && !has("v review"));
}
