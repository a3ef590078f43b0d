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

Session begin(Folder& folder, const Header& header) {
    return folder.begin(header, KeptFrom::first_action);
}

void play(Session& session, int turns) {
    Random random{session.run().actions().size()};
    for (; turns > 0 && !session.run().over(); --turns)
        session.play(random_action(session.run().game(), random), session.run().header().started);
}

/// While this object lives, no file can grow past a size, as if the disk were full.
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
    Folder folder{data / "new", {"ada"}};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    session.mark_practice();
    session.abandon({});
    CHECK(folder.unfinished().runs.empty());
    CHECK(folder.scores({}) == Folder{data / "other", {"ada"}}.scores({}));
    CHECK(store::list_folder(data.path()).empty());
}

TEST_CASE("a run is locked while played, and resumes after a torn or unterminated line", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    {
        Session session = begin(folder, header_for(Mode::dungeon, 1));
        play(session, 3);
        CHECK(folder.live().size() == 1);
        CHECK_THROWS_WITH(folder.resume("run-0"), has("another window"));
    }
    CHECK(folder.live().empty());
    CHECK(Folder{data.path(), {"ADA"}}.unfinished().runs.size() == 1);
    CHECK(Folder{data.path(), {"bob"}}.unfinished().runs.empty());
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
    Folder folder{data.path(), {"ada"}};
    REQUIRE(folder.unfinished().runs.size() == 1);
    const std::string newer = replaced(text, "rules 1", "rules 99");
    write(data / "runs/run-0.brough", newer);
    CHECK_THAT(folder.unfinished().complaints.at(0), has("run run-0") && has("version 99"));
    CHECK_THROWS_WITH(folder.resume("run-0"), has("version 99"));
    CHECK(folder.rebuild() == 0);
    CHECK(read(data / "runs/run-0.brough") == newer);
}

TEST_CASE("a full disk is reported, harms nothing, and is caught up with", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    const rlim_t room = GENERATE(false, true) ? 10 : to_text(session.run().header()).size() + 10;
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
    CHECK(folder.stored_run("run-0").actions().size() == 4);
}

TEST_CASE("a crash between journal and database scores the run once", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    folder.rebuild();
    write(data / "runs/run-0.brough", random_journal(header_for(Mode::dungeon, 1)));
    for (int crashes = 0; crashes < 2; ++crashes) {
        write(data / "live/run-0", "");
        CHECK(folder.scores({}).statistics.runs == 1);
        CHECK(store::list_folder(data / "live").empty());
    }
}

TEST_CASE("whatever happens to a journal, its lock or its folder, the whole run ends up on disk", "[store]") {
    const TempFolder root;
    Folder folder{root / "data", {"ada"}};
    const Path file = folder.layout().journal("run-0");
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    play(session, 1);
    const std::string older = read(file);
    play(session, 1);
    const std::vector<std::function<void()>> mishaps{
        [&] { store::replace_file(file, read(file)); },
        [&] { store::replace_file(file, older); },
        [&] { write(file, "\xef\xbb\xbf" + replaced(read(file), "\n", "\r\n")); },
        [&] { write(file, ""); },
        [&] { store::discard(file); },
        [&] { std::filesystem::rename(file, root / "elsewhere"); },
        [&] { std::filesystem::remove_all(root / "data/live"); },
        [&] { store::discard(root / "data/scores.db"); },
        [&] { std::filesystem::remove_all(root / "data"); },
    };
    mishaps.at(GENERATE(range(0U, 9U)))();
    play(session, GENERATE(0, 2));
    session.save();
    CHECK(session.trouble().empty());
    CHECK(folder.stored_run("run-0").actions() == session.run().actions());
    CHECK(folder.unfinished().runs.size() == 1);
    CHECK(folder.is_live(session.run().header()));
}

TEST_CASE("a different run in a journal's place is left as it is, and that is reported", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    play(session, 2);
    const std::string other =
        GENERATE(random_journal(header_for(Mode::dungeon, 2), 1),
                 random_journal(header_for(Mode::dungeon, 1)), std::string{"a letter\n"});
    write(data / "runs/run-0.brough", other);
    play(session, 2);
    CHECK_THAT(session.trouble(), has("holds something else"));
    CHECK(read(data / "runs/run-0.brough") == other);
    CHECK(read_run(session.unsaved_text()).actions().size() == 4);
}

TEST_CASE("a run that ended on a full disk is saved and scored on leaving", "[store]") {
    const TempFolder data;
    Folder folder{data.path(), {"ada"}};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    {
        const FullDisk full{10};
        play(session, 10'000);
    }
    CHECK_FALSE(session.unsaved_text().empty());
    session.save();
    CHECK(session.unsaved_text().empty());
    CHECK(folder.scores({}).statistics.runs == 1);
}

TEST_CASE("a duel whose journal is full is ended and scored", "[store][long]") {
    const TempFolder data;
    const Header header = header_for(Mode::duel, 1);
    std::string text = random_journal(header, 10);
    text.resize(largest_open_journal - GENERATE(0U, 300U), '\n');
    write(data / "runs/run-0.brough", text);
    Folder folder{data.path(), {"ada"}};
    Session session = folder.resume("run-0");
    play(session, 100);
    CHECK(session.trouble().empty());
    CHECK(folder.stored_run("run-0").closed());
    CHECK(folder.scores({.mode = Mode::duel}).statistics.runs == 1);
}

TEST_CASE("data folders are private", "[store]") {
    const TempFolder root;
    std::filesystem::permissions(root.path(), std::filesystem::perms{0755});
    Folder folder{root / "share/brough", {"ada"}};
    Session session = begin(folder, header_for(Mode::dungeon, 1));
    play(session, 1);
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root.path()})
        if (entry.is_directory())
            CHECK(entry.status().permissions() == std::filesystem::perms::owner_all);
}
