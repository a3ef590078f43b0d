// A host's daily gives nothing away while it is open, and stays as it was once it has closed.

#include "brough/engine/service.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/access.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/folder.hpp"
#include "host/hosting.hpp"

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;

namespace {

journal::Header header_of(const SshHost& host, const std::string& id) {
    return journal::read_header(read(store::Layout{host.data()}.journal(id)));
}

} // namespace

TEST_CASE("while a daily is open, its player gets neither its seed nor anything from the coach", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    const std::string ending = run(host.ssh("ada", {"daily"}), "wasdwasdggv\nt\nz\nie\nq").out;
    const std::string id = only_run_id(host);
    const std::string seed = to_text(header_of(host, id).seed);
    CHECK(seed.size() == 32);
    CHECK_THAT(ending,
               has("secret until the daily closes") && has("says nothing about a daily") && !has(seed));
    CHECK_THAT(ending, !has("Review of") && !has("Newt") && !has("Analysis") && !has("way out"));
    CHECK_THAT(ending, has("? help; m menu") && !has("t hint"));

    for (const Words& command : {Words{"replay", id},
                                 {"asciicast", id},
                                 {"ttyrec", id},
                                 {"scores", "--json"},
                                 {"scores", "ada", "--json"},
                                 {"watch", id}}) {
        const Result result = run(host.ssh("ada", command));
        CHECK(result.status == 0);
        CHECK_THAT(result.out, !has(seed));
    }
    for (const Words& command : {Words{"review", id}, {"review", id, "--json"}})
        CHECK_THAT(run(host.ssh("ada", command)).err, has("says nothing about a daily"));
    CHECK_THAT(host.operate({"replay", id, "--export", "asciicast"}).out, has("daily") && !has(seed));
    CHECK_THAT(run(host.ssh("ada", {"journal", id})).err, has("only after it closes"));
    CHECK_THAT(run(host.ssh("ada", {"daily"}), "tt").out,
               has("this run is practice") && has("until it closes") && !has("Hint:") && !has(seed));
}

TEST_CASE("while a daily is open, nobody sees another's run of it, even after giving their own up", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    sign_up(host, "bob");
    const Words daily = GENERATE(Words{"daily"}, Words{"daily", "--gauntlet"});
    const auto first = host.visit("ada", daily);
    first->expect("? help");
    CHECK_THAT(run(host.ssh("ada", daily), "4wasdgg").out, has("brough daily"));
    first->expect("taken your run over");
    const journal::Header header = header_of(host, only_run_id(host));
    const std::string seed = to_text(header.seed);
    run(host.ssh("ada", {"--", "--seed", seed}), "wasdgg");
    run(host.ssh("bob", daily), "gg");

    for (const char* command : {"replay", "review", "watch", "journal", "ttyrec"})
        CHECK_THAT(run(host.ssh("bob", {command, header.id})).err, has("stay sealed"));
    CHECK_THAT(run(host.ssh("bob", {"scores", "--json", "--tier", concat(header.tier)})).out,
               has(R"("seed_text":null)") && !has(seed) && !has(R"("cause":")"));
    for (const char* format : {"--json", "--xlogfile", "--plain"})
        CHECK_THAT(host.operate({"--name", "ada", "scores", format}).out, !has(seed));
}

TEST_CASE("a daily that is finished after it has closed is kept, and is not ranked", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    journal::Header header = league::daily_of(journal::midnight_of("2026-01-02"), false, {"", "ada"});
    header.seed = GameSeed::secret(1, 2);
    store::ContestTable{store::Folder{host.data()}.kept()}.insert_daily(header);
    write(store::Layout{host.data()}.journal(header.id), random_journal(header, 1));
    run({"chown", "-R", "54321:54321", host.data() / "runs"});
    host.operate({"scores", "--rebuild"});

    CHECK_THAT(run(host.ssh("ada", {}), "gg").out,
               has("This daily has closed") && has("not ranked") && has("Seed " + to_text(header.seed)));
    CHECK_THAT(run(host.ssh("ada", {"scores", "--json"})).out, has(R"("days":[])") && has(header.id));
    CHECK(run(host.ssh("ada", {"review", header.id, "--json"})).status == 0);
}

TEST_CASE("a host's daily is ranked for a short grace after its day", "[league]") {
    const journal::Header daily = league::daily_of(journal::midnight_of("2026-01-02"), false);
    const journal::Moment midnight = journal::midnight_of("2026-01-03");
    CHECK_FALSE(is_closed_daily(league::Place::host, daily, midnight + 14min));
    CHECK(is_closed_daily(league::Place::host, daily, midnight + 15min));
    CHECK_FALSE(is_closed_daily(league::Place::home, daily, midnight + 15min));
}

TEST_CASE("a seed that a host has hidden deals the same game at home and in the engine", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    const std::string played = run(host.ssh("ada", {}), "ngg").out;
    const std::string seed = to_text(header_of(host, only_run_id(host)).seed);
    CHECK_THAT(played, has("seed hidden") && has("Seed " + seed));
    REQUIRE(seed.size() == 32);

    const TempFolder home;
    const std::string again = run(test::brough(home.path(), {"--seed", seed})).out;
    const std::size_t map = again.find("Turn 0");
    CHECK_THAT(played, has(again.substr(map, again.find("Spells:") - map)));
    const dungeon::Game game{journal::seed_in(seed)};
    CHECK_THAT(
        engine::Service{}.answer(R"({"new": ")" + seed + "\"}"),
        has(concat(R"("player":{"at":[)", game.position().player.at.x, ',', game.position().player.at.y)));
}
