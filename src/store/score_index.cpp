// Writing the score index. Reading it is in score_queries.cpp.

#include "brough/store/score_index.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

namespace brough::store {
namespace {

using namespace journal;

constexpr int schema_version = 1;

// `tallies` and `streaks` follow from `runs`. They are kept so that no board reads more rows than
// it shows. Seeds are text because SQLite's integers are signed; times are in milliseconds.
constexpr std::string_view schema = R"(
    DROP TABLE IF EXISTS runs;
    DROP TABLE IF EXISTS tallies;
    DROP TABLE IF EXISTS streaks;
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, game TEXT, rules INT, seed TEXT, origin TEXT, day TEXT,
        player TEXT COLLATE NOCASE, opponent TEXT, rival TEXT, started INT, ended INT,
        status TEXT, turns INT, score INT, level INT, cause TEXT, practice INT
    ) WITHOUT ROWID;
    CREATE INDEX runs_by_rank ON runs (game, origin, practice, day, score DESC, status = 'won' DESC, level * (game = 'dungeon') DESC, turns, ended);
    CREATE INDEX runs_by_seed ON runs (game, seed, score DESC, status = 'won' DESC, level * (game = 'dungeon') DESC, turns, ended)
        WHERE origin = 'chosen' AND practice = 0;
    CREATE INDEX chosen_by_time ON runs (game, ended) WHERE origin = 'chosen' AND practice = 0;
    CREATE INDEX runs_by_player ON runs (player, game, ended);
    CREATE INDEX streak_runs ON runs (player, game, ended) WHERE origin = 'random';
    CREATE TABLE tallies (
        player TEXT COLLATE NOCASE, game TEXT, practice INT, status TEXT, level INT, cause TEXT,
        runs INT, gold INT, PRIMARY KEY (player, game, practice, status, level, cause)
    ) WITHOUT ROWID;
    CREATE TABLE streaks (
        player TEXT COLLATE NOCASE, game TEXT, began INT, first_run TEXT,
        gold INT, wins INT, alive INT, last_run TEXT, PRIMARY KEY (player, game, began, first_run)
    ) WITHOUT ROWID;
    CREATE INDEX streaks_by_rank ON streaks (game, gold DESC, wins DESC, began, first_run) WHERE wins > 0;
)";

std::int64_t milliseconds(Moment moment) {
    return moment.time_since_epoch().count();
}

/// Where a run comes in the order that streaks follow.
struct Place {
    std::int64_t ended = 0;
    std::string id;
};

} // namespace

ScoreIndex::ScoreIndex(const Path& path, const Source& source, bool refill) : database_(path) {
    if (version() != 0 && !refill)
        return;
    // IMMEDIATE, here and below: a transaction that reads first fails at once if another writes.
    database_.run_script("BEGIN IMMEDIATE");
    if (version() == 0 || refill) {
        database_.run_script(concat(schema, "PRAGMA user_version = ", schema_version));
        for (const Summary& run : source())
            insert(run);
    }
    database_.run_script("COMMIT");
}

int ScoreIndex::version() {
    Statement pragma = database_.query("PRAGMA user_version");
    pragma.next();
    if (pragma.integer(0) > schema_version)
        throw Error("the score database is version ", pragma.integer(0),
                    ", newer than this brough knows; upgrade brough");
    return pragma.integer(0);
}

void ScoreIndex::add(const Summary& run) {
    database_.run_script("BEGIN IMMEDIATE");
    insert(run);
    database_.run_script("COMMIT");
}

void ScoreIndex::insert(const Summary& run) {
    const Header& header = run.header;
    const Standing& standing = run.standing;
    if (database_.change(
            "INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            header.id, name(header.mode), header.rules, concat(header.seed), name(header.origin), header.day,
            header.player, name(header.opponent), header.rival, milliseconds(header.started),
            milliseconds(run.ended), name(standing.status), standing.turns, standing.score, standing.level,
            standing.cause, run.practice ? 1 : 0) == 0)
        return;
    database_.change("INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7) "
                     "ON CONFLICT (player, game, practice, status, level, cause) "
                     "DO UPDATE SET runs = runs + 1, gold = gold + ?7",
                     lower(header.player), name(header.mode), run.practice ? 1 : 0, name(standing.status),
                     standing.level, standing.cause, standing.score);
    if (header.origin == Origin::random && header.mode != Mode::duel)
        recount_streaks(run);
}

/// Counts again from the start of the streak before a run, which is usually the player's last.
void ScoreIndex::recount_streaks(const Summary& from) {
    const std::string& player = from.header.player;
    const std::string_view game = name(from.header.mode);
    Place start{milliseconds(from.ended), from.header.id};
    if (Statement before = database_.query("SELECT began, first_run FROM streaks WHERE player = ? AND game = "
                                           "? AND (began, first_run) < (?, ?) "
                                           "ORDER BY began DESC, first_run DESC LIMIT 1",
                                           player, game, start.ended, start.id);
        before.next())
        start = {before.big_integer(0), before.text(1)};
    database_.change("DELETE FROM streaks WHERE player = ? AND game = ? AND (began, first_run) >= (?, ?)",
                     player, game, start.ended, start.id);

    Statement runs = database_.query(
        "SELECT ended, id, player, score, status = 'won', practice FROM runs INDEXED BY streak_runs "
        "WHERE origin = 'random' AND player = ? AND game = ? AND (ended, id) >= (?, ?) ORDER BY ended, id",
        player, game, start.ended, start.id);
    Streak streak;
    const auto store = [&] {
        database_.change("INSERT INTO streaks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", streak.player, game,
                         start.ended, start.id, streak.gold, streak.wins, streak.alive ? 1 : 0,
                         streak.last_run);
    };
    while (runs.next()) {
        if (!streak.alive) {
            start = {runs.big_integer(0), runs.text(1)};
            streak = {.player = runs.text(2), .last_run = start.id};
        }
        // Practice adds nothing but ends the streak, or a hint would be a way out of any loss.
        const bool ranked = runs.integer(5) == 0;
        streak.alive = ranked && runs.integer(4) != 0;
        streak.wins += streak.alive ? 1 : 0;
        if (ranked) {
            streak.gold += runs.integer(3);
            streak.last_run = runs.text(1);
        }
        if (!streak.alive)
            store();
    }
    if (streak.alive)
        store();
}

} // namespace brough::store
