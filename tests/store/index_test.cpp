// The score index holds nothing that the journals do not, and can always be rebuilt from them.

#include "brough/journal/reader.hpp"
#include "brough/store/folder.hpp"
#include "brough/store/score_index.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;
using store::Folder;

namespace {

/// Plays the moves of `random_journal` through a folder.
void enter(Folder& folder, const Header& header, int turns = 10'000) {
    Session session = folder.begin(header, KeptFrom::first_action);
    for (const Run run = read_run(random_journal(header, turns)); const std::string& action : run.actions())
        session.play(action, header.started);
}

/// An index in memory, as ada sees it, for results that no journal stands behind.
class Index {
public:
    Index() {
        index_.refill([] { return std::vector<Summary>{}; }, false);
    }

    void add(Summary run) { index_.put(identified(std::move(run)), store::ScoreIndex::Age::older); }
    league::Scores scores(const league::ScoreQuery& query) { return index_.scores(query); }
    league::Placing placing(Summary run) { return index_.placing(identified(std::move(run))); }
    league::Profile profile() { return index_.profile(viewer_.player()); }

private:
    Summary identified(Summary run) {
        run.header.player_id = store::Players{kept_}.enrol(run.header.player).id;
        return run;
    }

    store::Kept kept_ = Folder{TempFolder{}.path()}.kept();
    store::Viewer viewer_{kept_, store::Players{kept_}.enrol("ada"), store::Viewer::Standpoint::home, {}};
    store::Database database_ = store::Database::in_memory();
    store::ScoreIndex index_{database_, viewer_};
};

} // namespace

TEST_CASE("the streaks do not depend on the order of entry", "[store]") {
    std::vector runs{result(1, Status::won, 10),    result(2, Status::won, 12),
                     result(3, Status::dead, 3),    result(4, Status::won, 9),
                     result(5, Status::playing, 0), result(5, Status::abandoned, 2),
                     result(6, Status::won, 5),     result(7, Status::playing, 50),
                     result(8, Status::won, 7),     result(9, Status::dead, 99)};
    runs.back().header.origin = Origin::chosen;
    runs[2].ended -= std::chrono::years{1}; // The clock was set back.
    Random random{GENERATE(range(0U, 20U))};
    Index index;
    while (!runs.empty()) {
        const auto next = runs.begin() + random.below(length(runs));
        index.add(*next);
        runs.erase(next);
    }
    const league::Scores scores = index.scores({});
    CHECK(scores.streaks == std::vector<league::Streak>{{"ada", 25, 2, false, "run-3"},
                                                        {"ada", 11, 1, false, "run-5"},
                                                        {"ada", 7, 1, true, "run-8"},
                                                        {"ada", 5, 1, false, "run-6"}});
    CHECK(scores.statistics.streak == scores.streaks[2]);
    CHECK(scores.statistics.runs == 8);
    CHECK(scores.recent.size() == 8);
    CHECK(scores.best.front().standing.score == 12);
    CHECK(scores.seeds.size() == 1);
}

TEST_CASE("the database is remade exactly: on request, when lost and when damaged", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    for (int number = 0; number < 30; ++number) {
        enter(folder, header_for(Mode::dungeon, static_cast<Seed>(number % 7), 30 - number,
                                 static_cast<Origin>(number % 3)));
    }
    const league::Scores before = folder.scores({});
    REQUIRE(before.statistics.runs == 30);
    write(data / "runs/a copy.brough", read(data / "runs/run-1.brough"));
    SECTION("on request") {
        CHECK(folder.rebuild() == 30);
    }
    SECTION("lost") {
        store::discard(data / "scores.db");
    }
    SECTION("overwritten") {
        write(data / "scores.db", std::string(5000, 'x'));
    }
    SECTION("cut short") {
        std::filesystem::resize_file(data / "scores.db", 6000);
    }
    SECTION("missing a table") {
        store::Database{data / "scores.db"}.run_script("DROP TABLE streaks");
    }
    CHECK(folder.scores({}) == before);
}

TEST_CASE("a damaged database is set aside, and a newer one is left alone", "[store]") {
    const TempFolder data;
    write(data / "runs/run-0.brough", random_journal(header_for(Mode::dungeon, 1)));
    write(data / "scores.db", "not a database, but somebody's file");
    Folder folder{data.path(), {"ada"}};
    CHECK(folder.scores({}).statistics.runs == 1);
    CHECK_THAT(join(store::list_folder(data.path()), " "), has("scores.db.damaged-"));

    store::Database{data / "scores.db"}.run_script("PRAGMA user_version = 99");
    const std::string newer = read(data / "scores.db");
    CHECK_THROWS_WITH(folder.scores({}), has("version 99") && has("upgrade"));
    CHECK(read(data / "scores.db") == newer);
}

TEST_CASE("a rebuild mends any one wrong byte in the database's header", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    enter(folder, header_for(Mode::dungeon, 1));
    const std::string sound = read(data / "scores.db");
    for (const std::size_t at : {0U, 16U, 18U, 19U, 21U, 31U, 47U, 59U, 60U, 61U, 62U, 63U}) {
        std::string bytes = sound;
        bytes[at] = '\xf3';
        write(data / "scores.db", bytes);
        CHECK(folder.rebuild() == 1);
        Folder again{data.path(), {"ada"}};
        CHECK(again.scores({}).statistics.runs == 1);
        CHECK(again.warnings().empty());
    }
}

TEST_CASE("journals restored on their own are found, whatever is played first", "[store]") {
    const TempFolder data;
    write(data / "runs/run-0.brough", random_journal(header_for(Mode::dungeon, 1), 3));
    run(test::brough(data.path(), {"daily"}), "tt"); // A hint keeps a daily on any seed.
    CHECK(Folder{data.path(), {"ada"}}.unfinished().runs.size() == 2);
}

TEST_CASE("of two copies of a run the longer is used, and the other named", "[store]") {
    const TempFolder data;
    const Header header = header_for(Mode::dungeon, 1);
    const std::string copy = "run-0.sync-conflict-20260102-1.brough";
    write(data / "runs/run-0.brough", random_journal(header, 2));
    write(data / ("runs/" + copy), random_journal(header, 4));
    write(data / "runs/stranger.brough", random_journal(header_for(Mode::dungeon, 2), 5));
    write(data / "runs/notes.txt", "");
    Folder folder{data.path(), {"ada"}};
    folder.rebuild();
    CHECK_THAT(join(folder.warnings(), "\n"), has("run-0.brough: " + copy + " continues it") &&
                                                  has("stranger.brough: it has the id") && has("notes.txt"));
    CHECK(folder.unfinished().runs.at(0).standing.turns == 4);
    folder.resume("run-0");
    store::discard(data / ("runs/" + copy));
    CHECK(folder.stored_run("run-0").actions().size() == 4);
}

TEST_CASE("a journal under another name is scored only while it is there", "[store]") {
    const TempFolder data;
    write(data / "runs/from a friend.brough", random_journal(header_for(Mode::dungeon, 1)));
    Folder folder{data.path(), {"ada"}};
    CHECK(folder.rebuild() == 1);
    CHECK(folder.stored_run("run-0").over());
    store::discard(data / "runs/from a friend.brough");
    CHECK(folder.rebuild() == 0);
}

TEST_CASE("a locked index holds up no move, and loses no score", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    enter(folder, header_for(Mode::dungeon, 1));
    {
        store::Database other{data / "scores.db"};
        other.run_script(GENERATE("BEGIN EXCLUSIVE", "BEGIN IMMEDIATE"));
        enter(folder, header_for(Mode::dungeon, 1, 1));
        CHECK(folder.stored_run("run-1").closed());
    }
    CHECK(Folder{data.path()}.all_runs().size() == 2);
    CHECK(store::list_folder(data / "live").empty());
}

TEST_CASE("a period ranks each player's best once, of the runs that it holds whole", "[store]") {
    Index index;
    const auto add = [&](int number, const char* player, int gold, const char* started, const char* ended) {
        journal::Summary run = test::result(number, Status::dead, gold);
        run.header.player = player;
        run.header.started = journal::parse_moment(started).value();
        run.ended = journal::parse_moment(ended).value();
        index.add(run);
    };
    add(1, "ada", 9, "2026-03-06T23:59:00.000Z", "2026-03-07T00:03:00.000Z");
    add(2, "ada", 5, "2026-03-07T00:00:00.000Z", "2026-03-07T00:03:00.000Z");
    add(3, "Ada", 4, "2026-03-08T10:00:00.000Z", "2026-03-08T10:03:00.000Z");
    add(4, "bob", 3, "2026-03-08T23:00:00.000Z", "2026-03-08T23:59:59.999Z");
    add(5, "bob", 8, "2026-03-08T23:00:00.000Z", "2026-03-09T00:00:00.000Z");
    const auto best = index.scores({.period = league::Period::of("2026-03-07", "2026-03-08")}).best;
    REQUIRE(best.size() == 2);
    CHECK(best[0].standing.score == 5);
    CHECK(best[1].standing.score == 3);
    for (int day = 10; day < 25; ++day) {
        journal::Summary daily = test::result(day, Status::dead, 1);
        daily.header.origin = journal::Origin::daily;
        daily.header.day = concat("2026-04-", day);
        daily.header.started = daily.ended =
            journal::parse_moment(daily.header.day + "T12:00:00.000Z").value();
        index.add(daily);
    }
    CHECK(index.scores({.period = league::Period::of("2026-04-10", "2026-04-11")}).days.size() == 2);
}

TEST_CASE("each opponent has a board, ranked by margin, and a keyboard match is on none", "[store]") {
    Index index;
    using enum journal::Opponent;
    for (int number = 0; const auto& [opponent, score, conceded] :
                         {std::tuple{keyboard, 5, 0}, {easy, 7, 6}, {easy, 5, 1}, {hard, 2, 5}}) {
        journal::Summary run = test::result(++number, score > conceded ? Status::won : Status::dead, score);
        run.header.mode = journal::Mode::duel;
        run.header.opponent = opponent;
        run.standing.conceded = conceded;
        index.add(run);
    }
    std::string order;
    for (const journal::Summary& run : index.scores({.mode = journal::Mode::duel}).best)
        order += concat(name(run.header.opponent), ' ', run.standing.score, ' ');
    CHECK(order == "hard 2 easy 5 easy 7 ");
}

TEST_CASE("versions of the rules never share a board, and the newest that has a run is shown", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    const league::ScoreQuery duels{.mode = Mode::duel};
    Header header = header_for(Mode::duel, 1, 0, Origin::random);
    header.rules = 1;
    const auto give_up = [&] { folder.begin(header, KeptFrom::start).abandon(header.started); };
    give_up();
    CHECK(folder.scores(duels).rules == 1);
    header.rules = 2;
    header.id = "newer";
    give_up();
    const league::Scores newer = folder.scores(duels);
    REQUIRE(newer.best.size() == 1);
    CHECK(newer.best[0].header.id == "newer");
    CHECK(newer.other_rules == std::vector{1});
    const auto printed = [&](test::Words words) {
        words.insert(words.begin(), {program(), "--data-dir", data.path(), "scores", "--mode", "duel"});
        return run(words).out;
    };
    CHECK_THAT(printed({}), has("For the older boards, add --rules 1."));
    CHECK_THAT(printed({"--rules", "1", "--json"}), has("run-0") && !has("newer"));
    CHECK_THAT(printed({"--xlogfile"}), has("\trules=1\n") && has("\trules=2\n"));
}

TEST_CASE("the database of 1.1.0 is carried over even when its journals are gone", "[store]") {
    const TempFolder data;
    std::filesystem::copy("tests/golden/1.1.0/data/scores.db", data / "scores.db");
    CHECK(Folder{data.path()}.all_runs().size() ==
          split(trim(read("tests/golden/1.1.0/xlogfile")), '\n').size());
}

TEST_CASE("a personal best is a win, or gold that beats an earlier run of one's own", "[store]") {
    Index index;
    journal::Summary others = result(0, Status::dead, 0);
    others.header.player = "bea";
    index.add(others);
    CHECK_FALSE(index.placing(result(1, Status::dead, 0)).personal_best);
    CHECK_FALSE(index.placing(result(1, Status::dead, 4)).personal_best);
    CHECK(index.placing(result(1, Status::won, 4)).personal_best);
    index.add(result(1, Status::dead, 0));
    journal::Summary deeper = result(2, Status::dead, 0);
    deeper.standing.stage = 2;
    CHECK_FALSE(index.placing(deeper).personal_best);
    CHECK(index.placing(result(2, Status::dead, 1)).personal_best);
}

TEST_CASE("a run on a chosen seed, which can be studied, is nobody's best", "[store]") {
    Index index;
    index.add(result(1, Status::dead, 3));
    Summary studied = result(2, Status::won, 40);
    studied.header.origin = Origin::chosen;
    CHECK_FALSE(index.placing(studied).personal_best);
    index.add(studied);
    CHECK(index.profile().bests.at(0).standing.score == 3);
    CHECK(index.placing(result(3, Status::dead, 4)).personal_best);
}
