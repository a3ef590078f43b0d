// Races between a host's visitors, through a real sshd.
#include "brough/bot/player.hpp"
#include "brough/store/folder.hpp"
#include "hosting.hpp"

#include <csignal>

#include <nlohmann/json.hpp>

using namespace brough;
using namespace brough::test;
using league::Contest;

namespace {

/// Reads the latest contest that a player is in, as nobody who plays it could.
Contest contest_of(const SshHost& host, const std::string& player) {
    store::Folder folder{host.data()};
    const std::string id = folder.player_named(player).id;
    const store::Kept kept = folder.kept();
    Contest contest = store::ContestTable{kept, id}.find(
        kept->first<std::string>("SELECT max(contest) FROM entrants WHERE player = ?", id).value());
    contest.seed.hidden = false;
    return contest;
}

/// Returns the keys with which a rival would play a contest.
std::string keys_like(int rival, const Contest& contest) {
    return script_of(bot::run_of(bot::rival_numbered(rival), {.tier = contest.tier, .seed = contest.seed}));
}

std::string says(const SshHost& host, const std::string& visitor, const std::string& keys,
                 const Words& command = {}) {
    const Result result = run(host.ssh(visitor, command), keys);
    return result.out + result.err;
}

nlohmann::json listed_races(const SshHost& host) {
    return nlohmann::json::parse(host.operate({"host", "race", "list", "--json"}).out)["races"];
}

/// Presses a key until the screen shows its result, because a key that comes too soon after a new screen is
/// ignored.
void insist(Terminal& terminal, const std::string& key, const std::string& result) {
    eventually([&] {
        for (int wait = 0; wait < 12 && !terminal.shows(result); ++wait)
            terminal.pump(50);
        if (!terminal.shows(result))
            terminal.press(key);
        return terminal.shows(result);
    });
    terminal.expect(result);
}

void play_one_move(Terminal& terminal, const Contest& contest) {
    terminal.expect("turn 0 ");
    play_actions(terminal, {bot::run_of(bot::rival_numbered(3), {.seed = contest.seed}).actions().front()});
}

} // namespace

TEST_CASE("a live race starts together, survives a dropped link and a restart, and can be watched by those "
          "who finish",
          "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    for (const char* name : {"ada", "bob", "cy"})
        sign_up(host, name);
    auto ada = host.visit("ada");
    ada->expect("playing as ada");
    ada->type("f4");
    ada->expect("Waiting: ada");
    CHECK_THAT(says(host, "cy", "gg", {"--", "--seed", "1"}), has("ada is waiting for a live race"));
    auto bob = host.visit("bob");
    bob->expect("ada is waiting");
    bob->type("\r");
    bob->expect("Waiting: ada, bob");
    insist(*bob, "\r", "Racing: ");
    const Contest contest = contest_of(host, "ada");
    ada->expect("bob L1 0");
    play_one_move(*ada, contest);
    bob->expect("ada L1 ");
    CHECK_THAT(says(host, "cy", "f5"), has("Lately here: ada, bob."));
    CHECK_THAT(ada->screen(), has("seed hidden") && (has(" 9:") || has(" 10:00")));

    ada->hang_up();
    ada = host.visit("ada");
    ada->expect("turn 1 ");
    host.stop();
    host.start();
    CHECK(contest_of(host, "ada").closes() > contest.closes() + std::chrono::seconds{59});

    const std::string adas_run = contest.own()->run;
    for (const char* visitor : {"bob", "cy"})
        CHECK_THAT(says(host, visitor, "", {"watch", adas_run}), has("stay sealed"));
    CHECK_THAT(says(host, "bob", keys_like(3, contest).substr(0, 1) + "ggr\nv"),
               has("secret until the race closes") && has("one try at a race") &&
                   has("says nothing about a race"));
    host.visit("bob", {"watch", adas_run})->expect("ada L1 ");
    CHECK_THAT(says(host, "bob", "", {"watch", adas_run}), has("Turn 1"));
    CHECK_THAT(says(host, "cy", "", {"watch", adas_run}), has("stay sealed"));

    CHECK_THAT(says(host, "ada", keys_like(3, contest).substr(1, 1) + "ggt"),
               has("bob: stopped on level 1 with ") && has("You beat bob") && has("So far: you 1, bob 0."));
    expect_in_log(host, "raced ada live ");
    CHECK_THAT(says(host, "cy", "", {"journal", adas_run}), has(concat("seed ", contest.seed)));
}

TEST_CASE("a challenge waits on the menu, hides what a daily hides, outlasts a restart, and adds to a tally",
          "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    sign_up(host, "ada");
    sign_up(host, "bob");
    CHECK_THAT(says(host, "ada", "f5nobody\nada\nBob\n"),
               has("Nobody here is called") && has("cannot challenge yourself") && has("against bob"));
    const Contest contest = contest_of(host, "ada");
    CHECK_THAT(says(host, "ada", "f5bob\n"), has("a challenge open already"));

    const auto ada = host.visit("ada");
    ada->expect("a challenge, ");
    ada->type("\r");
    ada->expect("start your run");
    insist(*ada, "\r", "turn 0 ");
    play_one_move(*ada, contest);
    ada->hang_up();
    host.stop();
    host.start();
    CHECK_THAT(says(host, "ada", keys_like(3, contest).substr(1) + "gg"),
               has("secret until the race closes"));

    const std::string id = contest.own()->run;
    const std::string seed = to_text(contest.seed);
    for (const char* command : {"replay", "review", "watch", "journal", "ttyrec", "race"})
        CHECK_THAT(says(host, "bob", "", {command, id}), has("stay sealed"));
    for (const Words& command : {Words{"scores", "ada", "--json"},
                                 {"scores", "--json"},
                                 {"insights", "--json"},
                                 {"asciicast", id},
                                 {"journal", "--code", id},
                                 {"race", id},
                                 {"review", id, "--json"}})
        CHECK_THAT(says(host, "ada", "", command),
                   !has(seed) && !has("brough:A") && !has(R"("accuracy")") && !has("ada played these"));
    CHECK_THAT(host.operate({"scores", "--xlogfile"}).out, has(id) && !has(seed));

    host.operate({"host", "rename", "ada", "eve"});
    host.operate({"scores", "--rebuild"});
    CHECK_THAT(says(host, "bob", "\n\nggt"),
               has("against eve") && has("eve beat you") && has("So far: you 0, eve 1."));
    expect_in_log(host, "raced eve challenge ");
}

TEST_CASE("a challenge that is declined cannot be made again, and a ban or a removal calls one off",
          "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    for (const char* name : {"ada", "bob", "cy", "dee"})
        sign_up(host, name);
    says(host, "ada", "f5bob\n");
    CHECK_THAT(says(host, "bob", "\ns\n"), has("decline"));
    CHECK(contest_of(host, "bob").is_void());
    CHECK_THAT(says(host, "ada", "f5bob\n"), has("did not take up your last challenge"));
    CHECK_THAT(says(host, "bob", "f5ada\n"), has("start your run"));

    says(host, "cy", "f5dee\n");
    CHECK_THAT(says(host, "dee", ""), has("against cy"));
    host.operate({"host", GENERATE("ban", "remove"), "cy"});
    CHECK_THAT(says(host, "dee", ""), !has("a challenge") && has("(called off)"));
    CHECK_THAT(says(host, "dee", "f5cy\n"), has("cannot be challenged") || has("Nobody here"));
}

TEST_CASE("a scheduled race gives one try each, outlasts a crash, and ends on time with a line in the log",
          "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    for (const char* name : {"ada", "bob", "cy"})
        sign_up(host, name);
    CHECK_THAT(
        host.operate({"host", "race", "add", "Friday cup", "--at", "now", "--for", "1h", "--every", "week"})
            .out,
        has("every week"));
    CHECK_THAT(host.operate({"host", "race", "add", "friday CUP", "--at", "7pm", "--for", "1h"}).err,
               has("already"));
    CHECK_THAT(says(host, "cy", "\n\ngg"), has("Friday cup") && has("you are in place 1 of 1 so far"));
    Contest contest = contest_of(host, "cy");
    CHECK_THAT(says(host, "cy", "f7"), has("cy") && !has("start your run"));

    says(host, "ada", "\n\n" + keys_like(6, contest) + "gg");
    auto bob = host.visit("bob");
    bob->expect("Race     Friday cup");
    CHECK_THAT(bob->screen(), has("ada ") && has("cy 0"));
    bob->type("\r");
    bob->expect("start your run");
    insist(*bob, "\r", "turn 0 ");
    play_one_move(*bob, contest);
    bob->hang_up();
    CHECK(listed_races(host)[0]["standings"][2]["score"].is_null());

    host.server().signal(SIGKILL);
    host.server().wait();
    REQUIRE(eventually([&] { return run(host.ssh("ada", {"help"})).status != 0; }));
    host.start();
    host.operate({"host", "strike", contest_of(host, "cy").own()->run});
    contest = contest_of(host, "bob");
    REQUIRE(contest.extension > std::chrono::seconds{59});

    // The race is made an old one, with a few seconds to go.
    store::Folder{host.data()}.kept()->change(
        "UPDATE contests SET opens = ? WHERE id = ?",
        store::system_time() - contest.length - contest.extension + std::chrono::seconds{3}, contest.id);
    host.visit("bob")->expect("Time is up.");
    expect_in_log(host, "raced ada scheduled Friday cup 1:ada:");
    const nlohmann::json races = listed_races(host);
    REQUIRE(races.size() == 2);
    CHECK((races[0]["state"] == "ended" && races[1]["state"] == "upcoming" && races[1]["standings"].empty()));
    CHECK((races[0]["standings"].size() == 2 && races[0]["standings"][1]["player"] == "bob" &&
           races[0]["standings"][1]["place"] == 2));

    CHECK(host.operate({"host", "race", "remove", "friday cup"}).status == 0);
    CHECK(listed_races(host).size() == 1);
    CHECK_THAT(host.operate({"host", "race", "remove", "friday cup"}).err, has("no race called"));
}

TEST_CASE(
    "a club's evening has an invitation, a follower, a rematch, and a page for visitors and the operator",
    "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    for (const char* name : {"ada", "bob", "cy"})
        sign_up(host, name);
    host.operate({"host", "race", "add", "cup", "--at", "now", "--for", "1h"});
    says(host, "cy", "ngg");
    says(host, "ada", "f5cy\n");
    host.visit("cy", on_known_seed)->expect("cup is open, and ada has challenged you: press m.");

    const auto ada = host.visit("ada");
    const auto bob = host.visit("bob");
    for (Terminal* racer : {ada.get(), bob.get()}) {
        racer->expect("playing as");
        racer->type("f4");
        racer->expect("Waiting: ada");
    }
    insist(*bob, "\r", "Racing: ");
    const auto cy = host.visit("cy", {"club"});
    cy->expect("live race");
    insist(*cy, "\r", "sealed seed");
    play_one_move(*ada, contest_of(host, "ada"));
    bob->expect("turn 0 ");
    for (Terminal* racer : {bob.get(), ada.get()}) {
        insist(*racer, "g", "Give this run up?");
        racer->press("g");
        racer->expect("n rematch");
        cy->expect("stopped on level 1");
    }
    cy->expect("ada won");
    insist(*ada, "n", "Waiting: ada");
    bob->expect("ada wants a rematch: press n.");
    insist(*bob, "n", "Waiting: ada, bob");

    CHECK_THAT(says(host, "bob", "", {"club"}),
               has(" 1 cy ") && has(" 1 ada             1    0    0") && has("cup: "));
    const auto club = nlohmann::json::parse(host.operate({"host", "club", "--json"}).out);
    CHECK(club == nlohmann::json::parse(run(host.ssh("bob", {"club", "--json"})).out));
    CHECK((club["ladders"]["dungeon"][0]["player"] == "cy" && club["table"][1]["lost"] == 1));
    CHECK((club["open"].size() == 1 && club["open"][0]["name"] == "cup" && club["past"].empty()));
}

TEST_CASE("a visitor races a rival and a pasted code, sees who is playing, and changes their name", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    sign_up(host, "bob");
    CHECK_THAT(says(host, "ada", "nwasdwasdgg"),
               has("Race: Newt") && has("seed hidden") && has("Your rating is"));
    const std::string code{trim(says(host, "ada", "", {"-q", "--", "journal", "--code"}))};
    const auto bob = host.visit("bob", {"race", '"' + code.substr(0, 30), code.substr(30) + '"'});
    bob->expect("ada played these");
    bob->type("wasd");
    const auto ada = host.visit("ada");
    ada->expect("Playing  bob");
    ada->type("x");
    ada->expect("watching bob");
    ada->type("q");
    ada->finish();

    CHECK_THAT(says(host, "ada", "o7bob\nadmin\nAnn\n"),
               has("is taken") && has("is reserved") && has("playing as Ann"));
    CHECK_THAT(says(host, "ada", "", {"scores", "ann", "--json"}),
               has(R"("player":"Ann")") && has(R"("races":1)"));
    CHECK_THAT(says(host, "ada", "o7eve\n"), has("playing as Ann") && has("1 change of name an hour"));
}

TEST_CASE("a rename on a host keeps the visit, the hourly limit and the run to come back to", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{"--max-runs-an-hour", "2"}};
    sign_up(host, "ada");
    says(host, "ada", "dasw", {"--", "--seed", "1"});
    says(host, "ada", "a", on_known_seed);
    CHECK_THAT(says(host, "ada", "o7eve\nn"), has("playing as eve") && has("limit of 2 new runs an hour"));
    expect_in_log(host, "Z left eve");
    CHECK_THAT(says(host, "ada", ""), has("seed " + known_seed_text));
}

TEST_CASE("someone who joins a room is shown its tier, and starts that", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    sign_up(host, "bob");
    const auto ada = host.visit("ada");
    ada->expect("playing as ada");
    ada->type("f>>>4");
    ada->expect("Waiting: ada");
    const auto bob = host.visit("bob");
    bob->expect("ada is waiting, for tier 3");
    bob->type("\r");
    bob->expect("visitors play tier 3");
    insist(*bob, "\r", "Racing: ");
    CHECK(contest_of(host, "bob").tier == 3);
}

TEST_CASE("serve makes its account and its folder, and the other host commands find them", "[ssh]") {
    if (!can_host() || skipped_for(missing_program("useradd")))
        return;
    // The script sees copies of /etc and /var/lib, so the machine's own accounts are never touched.
    const TempFolder root;
    std::filesystem::permissions(root.path(), std::filesystem::perms{0755});
    std::filesystem::copy_file(program(), root / "brough");
    const Result result = run({"unshare", "--mount", "sh", "-ec", R"(
        cd "$ROOT"; cp -a /etc etc; mkdir lib; sed -i '/^play:/d' etc/passwd etc/shadow etc/group etc/gshadow; rm -f etc/ssh/sshrc
        mount --bind etc /etc; mount --bind lib /var/lib; mount -t tmpfs -o mode=755 none /run; mount -t tmpfs none /var/log
        ./brough host serve --port "$PORT" >said 2>log & server=$!
        trap 'kill $server' EXIT
        until grep -q 'Visitors connect' said; do kill -0 $server; sleep 0.1; done
        cat said; id -nu play; ./brough host race add cup --at now --for 1h; ./brough host race list --json)"},
                              "",
                              {"ROOT=" + root.path().string(), "HOME=" + root / "home",
                               concat("PORT=", free_port()), "ASAN_OPTIONS=detect_leaks=0"});
    INFO(result.err);
    CHECK_THAT(result.out, has("Making the system account play") &&
                               has("Making the data folder /var/lib/brough") && has("play@127.0.0.1") &&
                               has("Only this machine") && has("Scheduled cup") && has("-scheduled-"));
}
