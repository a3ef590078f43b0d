#include "brough/store/kept.hpp"

#include "brough/store/reserve.hpp"

#include <algorithm>

#include <unistd.h>

namespace brough::store {
namespace {

// A player who has been removed keeps their row, with no name, so that their id is never given out again.
// `merit` is NULL until an entrant has a result, and a forfeit has a merit but no status. A result is
// final when time is up, but its run is `closed` only once its journal has been ended too.
constexpr std::string_view kept_schema = R"(
    CREATE TABLE players (number INTEGER PRIMARY KEY, id TEXT UNIQUE, name TEXT, folded TEXT UNIQUE);
    CREATE TABLE logins (login TEXT PRIMARY KEY, player TEXT) WITHOUT ROWID;
    CREATE TABLE other_files (run TEXT PRIMARY KEY, file TEXT) WITHOUT ROWID;
    CREATE TABLE old_ids (old TEXT PRIMARY KEY, run TEXT) WITHOUT ROWID;
    CREATE TABLE strikes (run TEXT PRIMARY KEY) WITHOUT ROWID;

    CREATE TABLE keys (key TEXT PRIMARY KEY, player TEXT) WITHOUT ROWID;
    CREATE INDEX keys_by_player ON keys (player);
    CREATE TABLE bans (key TEXT PRIMARY KEY, name TEXT) WITHOUT ROWID;
    CREATE TABLE codes (player TEXT PRIMARY KEY, code TEXT, key TEXT, issued INT) WITHOUT ROWID;
    CREATE TABLE guesses (key TEXT, made INT);
    CREATE TABLE rates (subject TEXT PRIMARY KEY, full_at INT) WITHOUT ROWID;

    CREATE TABLE contests (
        id TEXT PRIMARY KEY, kind TEXT, name TEXT, tier INT, rules INT, seed TEXT,
        opens INT, length INT, extension INT, weekly_since INT, state TEXT
    ) WITHOUT ROWID;
    CREATE INDEX contests_by_state ON contests (state, kind, opens);
    CREATE TABLE entrants (
        number INTEGER PRIMARY KEY, contest TEXT, player TEXT, run TEXT, begun INT,
        status TEXT, turns INT, score INT, level INT, merit INT, closed INT, UNIQUE (contest, player)
    );
    CREATE INDEX entrants_by_player ON entrants (player, contest);
    CREATE INDEX entrants_in_play ON entrants (contest) WHERE begun AND closed IS NOT TRUE;
)";

/// Most tables hold a row or two, and each takes a page of a player's memory once it has been used.
Database with_small_pages(Database database) {
    database.run_script("PRAGMA page_size = 1024"); // It changes only a database that has no tables yet.
    return database;
}

/// Copies a database to a draft beside `path`, and has `publish` give the draft that name.
void copy_database(Database& from, const Path& path, int (*publish)(const char*, const char*)) {
    const Path draft = concat(path.string(), ".new", ::getpid());
    const std::unique_ptr<const Path, void (*)(const Path*)> remover{
        &draft, [](const Path* file) { discard(*file); }};
    discard(draft);
    Database copy{draft};
    from.copy_to(copy);
    if (publish(draft.c_str(), path.c_str()) != 0 && errno != EEXIST)
        fail("write", path);
}

} // namespace

bool is_unused(const Layout& layout) {
    const std::array signs{layout.kept_database(), layout.whole_copy(), layout.index(),
                           layout.runs() / ".",    layout.players(),    layout.root / "keys",
                           layout.root / "bans"};
    return std::ranges::none_of(signs, is_present);
}

Database open_kept(const Path& path) {
    return with_small_pages(Database{path, std::chrono::seconds{3}});
}

Database empty_kept() {
    Database database = with_small_pages(Database::in_memory());
    make_kept_tables(database);
    return database;
}

void make_kept_tables(Database& database) {
    database.run_script(std::string{kept_schema});
}

void make_whole_copy(Database& kept, const Layout& layout) {
    Reserve{layout.root}.draw_on(static_cast<std::uintmax_t>(stamp_of(layout.kept_database()).size));
    copy_database(kept, layout.whole_copy(), ::rename);
}

bool recover_from_copy(const Layout& layout) {
    if (!is_present(layout.whole_copy()))
        return false;
    Reserve{layout.root}.draw_on(static_cast<std::uintmax_t>(stamp_of(layout.whole_copy()).size));
    Database copy = open_kept(layout.whole_copy());
    copy_database(copy, layout.kept_database(), ::link); // Another process may have been quicker.
    return true;
}

} // namespace brough::store
