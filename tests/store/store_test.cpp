#include "brough/journal/reader.hpp"
#include "brough/journal/session.hpp"
#include "brough/store/folder.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/plays.hpp"

#include <csignal>

#include <sys/resource.h>

using namespace brough;
using namespace brough::journal;
using namespace brough::test;
using store::Folder;

namespace {

const ScoreQuery ada{.player = "ada"};

Session begin(Folder& folder, const Header& header) {
    return Session{{Run{header}, folder.record(header)}};
}

void play(Session& session, int turns) {
    Random random{session.run().actions().size()};
    for (; turns > 0 && !session.run().over(); --turns)
        session.play(random_action(session.run().game(), random), session.run().header().started);
}

Summary result(int number, Status status, int gold, bool practice = false) {
    const Header header = header_for(Mode::dungeon, 1, number, Origin::random);
    return {.header = header,
            .standing = {.status = status, .score = gold},
            .practice = practice,
            .ended = header.started};
}

/// While it lives, no file can grow past a size, as if the disk were full.
class FullDisk {
public:
    explicit FullDisk(rlim_t size) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{size, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

} // namespace

TEST_CASE("a run with no moves leaves no file", "[store]") {
    const TempFolder data;
    Folder folder{data / "new"};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    session.mark_practice();
    session.abandon({});
    CHECK(folder.unfinished("ada").runs.empty());
    CHECK(folder.scores(ada) == Scores{});
    CHECK(store::list_folder(data.path()).empty());
}

TEST_CASE("a run is locked while played, and resumes after a torn or unterminated line", "[store]") {
    const TempFolder data;
    Folder folder{data.path()};
    {
        Session session = begin(folder, header_for(Mode::dungeon, 1));
        play(session, 3);
        CHECK(folder.live().size() == 1);
        CHECK_THROWS_WITH(folder.resume("run-0"), has("another window"));
    }
    CHECK(folder.live().empty());
    CHECK(folder.unfinished("ADA").runs.size() == 1);
    CHECK(folder.unfinished("bob").runs.empty());
    const auto [cut, turns] = GENERATE(table<std::size_t, std::size_t>({{0, 4}, {1, 4}, {3, 3}}));
    const Path file = folder.layout().journal("run-0");
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - cut);
    Session session{folder.resume("run-0")};
    play(session, 1);
    CHECK(read_run(read(file)).actions().size() == turns);
}

TEST_CASE("a damaged or newer journal is refused by name and left as it is", "[store]") {
    const TempFolder data;
    const std::string text = random_journal(header_for(Mode::dungeon, 1), 3);
    write(data / "runs/run-0.brough", text);
    Folder folder{data.path()};
    REQUIRE(folder.unfinished("ada").runs.size() == 1);
    const std::string newer = replaced(text, "rules 1", "rules 99");
    write(data / "runs/run-0.brough", newer);
    CHECK_THAT(folder.unfinished("ada").complaints.at(0), has("run run-0") && has("version 99"));
    CHECK_THROWS_WITH(folder.resume("run-0"), has("version 99"));
    CHECK(folder.rebuild() == 0);
    CHECK(read(data / "runs/run-0.brough") == newer);
}

TEST_CASE("a full disk is reported, harms nothing, and is caught up with", "[store]") {
    const TempFolder data;
    Folder folder{data.path()};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    const rlim_t room = GENERATE(10U, to_text(header_for(Mode::dungeon, 1)).size() + 10);
    std::string trouble;
    {
        const FullDisk full{room};
        play(session, 1);
        play(session, 2);
        trouble = session.trouble();
    }
    CHECK_THAT(trouble, has("too large"));
    for (const std::string& file : journals_in(data.path()))
        CHECK(read_run(read(file)).actions().size() == 1);
    play(session, 1);
    CHECK(session.trouble().empty());
    CHECK(folder.own_run("run-0").actions().size() == 4);
}

TEST_CASE("a crash between journal and database scores the run once", "[store]") {
    const TempFolder data;
    Folder folder{data.path()};
    folder.rebuild();
    write(data / "runs/run-0.brough", random_journal(header_for(Mode::dungeon, 1)));
    for (int crashes = 0; crashes < 2; ++crashes) {
        write(data / "live/run-0", "");
        CHECK(folder.scores(ada).statistics.runs == 1);
        CHECK(store::list_folder(data / "live").empty());
    }
}

TEST_CASE("streaks add wins, end with a loss, and do not depend on the order of entry", "[store]") {
    std::vector runs{
        result(1, Status::won, 10),       result(2, Status::won, 12),      result(3, Status::dead, 3),
        result(4, Status::won, 9),        result(5, Status::abandoned, 2), result(6, Status::won, 5),
        result(7, Status::won, 50, true), result(8, Status::won, 7),       result(9, Status::dead, 99)};
    runs.back().header.origin = Origin::chosen;
    Random random{GENERATE(range(0U, 20U))};
    for (int left = length(runs); left > 1; --left)
        std::iter_swap(runs.begin() + left - 1, runs.begin() + random.below(left));
    store::ScoreIndex index{":memory:", [&] { return runs; }, true};
    const Scores scores = index.scores(ada);
    CHECK(scores.streaks == std::vector<Streak>{{"ada", 25, 2, false, "run-3"},
                                                {"ada", 11, 1, false, "run-5"},
                                                {"ada", 7, 1, true, "run-8"},
                                                {"ada", 5, 1, false, "run-6"}});
    CHECK(scores.statistics.streak == scores.streaks[2]);
    CHECK(scores.statistics.runs == 8);
    CHECK(scores.best.front().standing.score == 12);
    CHECK(scores.seeds.size() == 1);
}

TEST_CASE("the database is remade exactly: on request, when lost and when damaged", "[store]") {
    const TempFolder data;
    Folder folder{data.path()};
    for (int number = 0; number < 30; ++number) {
        Session session = begin(folder, header_for(Mode::dungeon, static_cast<Seed>(number % 7), 30 - number,
                                                   static_cast<Origin>(number % 3)));
        play(session, 10'000);
    }
    const Scores before = folder.scores(ada);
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
    CHECK(folder.scores(ada) == before);
}

TEST_CASE("a damaged database is set aside, and a newer one is left alone", "[store]") {
    const TempFolder data;
    write(data / "runs/run-0.brough", random_journal(header_for(Mode::dungeon, 1)));
    write(data / "scores.db", "not a database, but somebody's file");
    Folder folder{data.path()};
    CHECK(folder.scores(ada).statistics.runs == 1);
    CHECK_THAT(join(store::list_folder(data.path()), " "), has("scores.db.damaged-"));

    store::Database{data / "scores.db"}.run_script("PRAGMA user_version = 99");
    const std::string newer = read(data / "scores.db");
    CHECK(folder.scores(ada).statistics.runs == 1);
    CHECK_THAT(folder.warnings().back(), has("version 99"));
    CHECK(read(data / "scores.db") == newer);
}

TEST_CASE("the golden database opens whole, and agrees with the golden journals", "[store]") {
    const TempFolder database;
    const TempFolder journals;
    std::filesystem::copy_file("tests/golden/scores.db", database / "scores.db");
    std::filesystem::copy("tests/golden", journals / "runs");
    Folder released{database.path()};
    Folder rebuilt{journals.path()};
    CHECK(released.all_runs().size() == 6);
    CHECK(released.all_runs() == rebuilt.all_runs());
    CHECK(released.scores(ada) == rebuilt.scores(ada));
    CHECK(released.warnings().empty());
}
