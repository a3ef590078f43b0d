// These tests press every key on each screen, and compare what happens with what the screen lists.

#include "brough/journal/code.hpp"
#include "brough/puzzle/shipped.hpp"
#include "brough/ui/menus/today.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/third_person.hpp"
#include "support/catch.hpp"
#include "support/club.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"
#include "support/puzzles.hpp"

#include <map>
#include <set>

using namespace brough;
using namespace brough::test;

namespace {

/// A screen, reached as the first and only one, or by a script from there.
struct Stop {
    std::string name;
    Player::First first;
    std::string script{};
    bool has_plain_form = true;
    bool is_on_a_host = false;
    bool thinks = false;
};

Stop on_a_host(std::string name, Player::First first, std::string script = {}) {
    return {.name = std::move(name),
            .first = std::move(first),
            .script = std::move(script),
            .is_on_a_host = true};
}

/// Gives ada a challenge that has been played and one that waits, and has cy playing a live race.
journal::Session hold_races(Club& club) {
    const std::string played = club.contests("ada").challenge("bob", 0).id;
    for (const char* name : {"ada", "bob"})
        club.finish(name, played, 0);
    club.contests("cy").challenge("ada", 0);
    const std::string live = club.live_race({"bob", "cy"});
    return club.play("cy", live, 0);
}

std::vector<Stop> tour() {
    using ui::Context;
    const auto run_of = [](journal::Mode mode, int tier = 0) {
        return [=](const Context& context) { return start_run(context, {mode, tier}, known_seed); };
    };
    const auto dungeon = run_of(journal::Mode::dungeon);
    const auto replay = [](const Context& context) {
        return ui::replay_screen(context, golden("dungeon-won"));
    };
    const auto sample = [](const Context& context) { return ui::numbered_puzzle(context, 4); };
    return {
        {"title", ui::title_screen},
        {"gauntlet", ui::gauntlet_screen},
        {"today", ui::today_screen},
        {"race", ui::race_menu},
        {"rivals", ui::rivals_screen},
        {"options", ui::options_screen},
        {"puzzles", ui::puzzle_menu},
        {"themes", ui::theme_menu},
        {"lobby", ui::lobby_screen},
        {"insights",
         [](const Context& context) { return ui::insights_screen(context, context.archive.player()); }},
        {"text", [](const Context& context) { return ui::text_screen(context, "text", {{{"A line."}}}); }},
        {"notice", [](const Context& context) { return ui::notice_screen(context, "a notice"); }},
        {"help", ui::title_screen, "?", false},
        {"side games", ui::title_screen, "8"},
        {"dungeon", dungeon, "a"},
        {"offer", run_of(journal::Mode::dungeon, 1)},
        {"look", dungeon, "x"},
        {"ending", dungeon, "agg"},
        {"scores", dungeon, "aggm81~\rggm9"},
        {"chase", run_of(journal::Mode::chase), "wasd"},
        {"duel", run_of(journal::Mode::duel), "", false},
        {"replay", replay, "ll"},
        {"analysis", replay, "lle\r"},
        {"bot", [](const Context& context) { return ui::bot_screen(context, {.seed = 1}); }, "l"},
        {"puzzle", sample, solution_keys(puzzle::shipped(4)).substr(0, 1)},
        {"solution", sample, "ttt~~~~~~"},
        {.name = "review", .first = dungeon, .script = "adadgg~v~", .thinks = true},
    };
}

std::vector<Stop> tour_of_a_host() {
    return {
        on_a_host("a host's title", ui::title_screen),
        on_a_host("a host's races", ui::race_menu),
        on_a_host("club", ui::club_screen),
        on_a_host("waiting room", ui::race_menu, "4"),
        on_a_host("challenge", ui::race_menu, "7"),
        on_a_host("following", ui::race_menu, "8"),
        on_a_host("result", ui::race_menu, "9"),
        on_a_host("a race's ending", ui::race_menu, "7~\r~gg"),
    };
}

/// Maps the name of each command's key to the bytes that a terminal sends for it.
std::map<std::string, std::string> keyboard() {
    std::map<std::string, std::string> keys{
        {"Enter", "\r"}, {"Esc", "\x1b"}, {"Backspace", "\x7f"}, {"Tab", "\t"}};
    for (const ui::Command command : ui::bindable_commands)
        keys.emplace(ui::Keymap{}.key(command), ui::Keymap{}.key(command));
    return keys;
}

/// What one key does at a stop.
struct Trial {
    Trial(const Stop& stop, bool plain, const std::string& key) {
        std::optional<Club> club;
        std::optional<journal::Session> racing;
        Player player;
        if (stop.is_on_a_host) {
            racing = hold_races(club.emplace());
            club->admit(player, "ada");
        }
        player.plain = plain;
        player.venue.thinks = stop.thinks;
        player.at_end = [&](ui::App& app) {
            goes_on = true;
            offered = app.key_table().key_line();
            listed = app.key_table().in_full();
        };
        player.before_key = [&] { before = player.seen; };
        // A key that nothing uses first clears the note, which any key would.
        after = player.play(stop.first, concat('~', stop.script, "~=~", key, '~'));
        const std::string reply = plain ? after.substr(before.size()) : after;
        is_refused = player.venue.refusals > 0 || !player.failures.empty() ||
                     (has("First take a boon") || has("That slot holds no spell")).match(reply);
    }

    bool works() const { return !is_refused && (!goes_on || after != before); }

    std::string before;
    std::string after;
    bool goes_on = false;
    bool is_refused = false;
    view::KeyHints offered;
    view::KeyHints listed;
};

void check_keys(const std::vector<Stop>& stops, bool plain) {
    for (const Stop& stop : stops) {
        if (plain && !stop.has_plain_form)
            continue;
        const Trial idle{stop, plain, "="};
        std::set<std::string> working;
        for (const auto& [name, bytes] : keyboard()) {
            const Trial trial{stop, plain, bytes};
            if (trial.works())
                working.insert(name);
        }
        INFO(stop.name << (plain ? ", in plain mode" : "") << ":\n" << idle.after);
        std::set<std::string> working_labels;
        for (const view::KeyHint& row : idle.listed)
            for (const std::string_view key : split(row.key, ' '))
                if (working.erase(std::string{key}) > 0)
                    working_labels.insert(row.label);
        INFO("These work, and are not listed: " << join(working, " "));
        if (!(plain && stop.name == "look")) // That passes any other key to the screen under it.
            CHECK(working.empty());
        CHECK(!idle.offered.empty());
        for (const view::KeyHint& row : idle.offered) {
            INFO(row.key << ' ' << row.label);
            CHECK(working_labels.contains(row.label));
        }
    }
}

} // namespace

TEST_CASE("every key that is offered works, and every key that works is listed", "[ui][long]") {
    check_keys(tour(), GENERATE(false, true));
}

TEST_CASE("the keys of a host's screens work as they are listed", "[ui][host][long]") {
    check_keys(tour_of_a_host(), GENERATE(false, true));
}

TEST_CASE("a text that is the only screen takes any key", "[ui]") {
    Player player;
    player.plain = true;
    const auto text = [](const ui::Context& context) {
        return ui::text_screen(context, "player", {{{"ada"}}});
    };
    CHECK_THAT(player.play(text, "jm"), has("new run"));
    CHECK_THAT(player.play(text, "qm"), !has("new run"));
}

TEST_CASE("the help lists the keys of the screen under it that its key line leaves out", "[ui]") {
    Player player;
    player.plain = true;
    const std::string help = player.menu("??");
    CHECK_THAT(help.substr(help.find("Where you are now")), has("play a seed"));
}

TEST_CASE("the menu's row for a new run says when it would go on with a race", "[ui]") {
    Player player;
    player.menu("n");
    player.settings.rival = 0;
    CHECK_THAT(player.menu(""), has("still racing Newt") && !has("no rival"));
    player.menu("1gg");
    CHECK_THAT(player.menu(""), has("no rival"));
}

TEST_CASE("a prompt answers the first Enter, and says when a paste is too long", "[ui]") {
    Player player;
    const auto pasted = [&](const std::string& text, const std::string& more) {
        return player.play(ui::code_screen, concat("{\x1b[200~", text, "\x1b[201~}", more));
    };
    const std::string code = code_of(golden("dungeon-dead"));
    CHECK_THAT(pasted(code.substr(0, 30), "\r"), has("cut short"));
    CHECK_THAT(pasted(std::string(2'000, '.') + code, "\r"), has("turn 0"));
    CHECK_THAT(pasted(std::string(50'000, '.'), ""), has("Only the first 4096 characters"));
}

TEST_CASE("a replay or the bot speaks of who is playing, and only one's own replay says you", "[ui]") {
    Player player;
    player.plain = GENERATE(false, true);
    const journal::Run run = golden(GENERATE("dungeon-won", "chase-won"));
    const auto replay = [&](const ui::Context& context) { return ui::replay_screen(context, run); };
    std::string all;
    player.before_key = [&] { all = (player.plain ? "" : all) + player.seen; };
    const std::string steps(run.actions().size() + 1, 'l');
    player.become({run.header().player, store::Identity::By::login});
    player.play(replay, steps);
    CHECK_THAT(std::exchange(all, ""), has("You take the gold"));
    player.become({"someone", store::Identity::By::login});
    player.play(replay, steps);
    CHECK_THAT(std::exchange(all, ""),
               has(run.header().player + " takes the gold") && !has("You ") && !has("hits you"));
    player.play([&](const ui::Context& context) { return ui::bot_screen(context, run.header()); },
                steps.substr(0, 30));
    CHECK_THAT(all, has("The bot takes the gold") && !has("You "));
}

TEST_CASE("the game's words are retold in the third person", "[view]") {
    CHECK(view::retold("You kill the bird, and hit the tank for 1. It hits you.", "Moth") ==
          "Moth kills the bird, and hits the tank for 1. It hits Moth.");
    CHECK(view::retold("Your spikes kill the bird, and hit you. You have 2 hp.", "ada") ==
          "ada's spikes kill the bird, and hit ada. ada has 2 hp.");
    CHECK(view::retold("You: 3 hp. The dungeon is yours!", "the bot") ==
          "The bot: 3 hp. The dungeon is the bot's!");
}

TEST_CASE("in plain mode, a move after a look does not introduce the run again", "[ui]") {
    Player player;
    player.plain = true;
    const std::string said = player.dungeon(known_seed, "xa");
    CHECK_THAT(said.substr(said.rfind("Keys: ")),
               has("Turn 1,") && !has("brough dungeon") && !has("save and quit"));
}
