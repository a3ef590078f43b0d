// This file writes the score index. The queries that read it are in score_queries.cpp.

#include "brough/store/score_index.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/ranking.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace brough::store {
namespace {

using namespace journal;

constexpr int schema_version = 5;

// The columns `board`, `which`, `merit`, `on_streak` and `rank` are computed by the league module. A player
// is found by `who`, which is their folded name. An unfinished run is stored only if it bears on a streak.
// The tables `tallies` and `streaks` are derived from `runs`, so that no board reads more rows than it shows.
// Seeds are text because SQLite's integers are signed. Times are in milliseconds.
constexpr std::string_view schema = R"(
    DROP TABLE IF EXISTS runs;
    DROP TABLE IF EXISTS tallies;
    DROP TABLE IF EXISTS streaks;
    DROP TABLE IF EXISTS assessments;
    CREATE TABLE assessments (run TEXT PRIMARY KEY, assessment TEXT) WITHOUT ROWID;
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, game TEXT, rules INT, seed TEXT, origin TEXT, day TEXT,
        player TEXT, opponent TEXT, rival TEXT, started INT, ended INT,
        status TEXT, turns INT, score INT, level INT, cause TEXT, practice INT,
        division TEXT, board INT, which TEXT, merit INT, on_streak INT, tier INT, rank INT,
        conceded INT, side INT, who TEXT, computer INT, computer_rating INT, verdict TEXT, rated INT,
        contest TEXT
    ) WITHOUT ROWID;
    CREATE INDEX runs_by_rank ON runs (division, board, which, merit DESC, ended, id, who);
    CREATE INDEX runs_by_time ON runs (division, board, ended);
    CREATE INDEX runs_by_player ON runs (who, division, ended);
    CREATE INDEX own_runs_by_rank ON runs (who, division, merit DESC, ended) WHERE board > 0;
    CREATE INDEX ranking_runs ON runs (who, rank) WHERE rank > 0;
    CREATE INDEX streak_runs ON runs (who, division, started, ended) WHERE on_streak;
    CREATE INDEX latest_runs ON runs (who, ended);
    CREATE INDEX latest_wins ON runs (ended) WHERE status = 'won' AND game = 'dungeon' AND board > 0;
    CREATE INDEX named_rivals ON runs (rival COLLATE NOCASE) WHERE rival != '' AND computer = 0;
    CREATE INDEX rated_races ON runs (who, started, ended, tier, computer_rating, verdict, rated) WHERE rated;
    CREATE TABLE tallies (
        who TEXT, division TEXT, ranked INT, status TEXT, level INT, cause TEXT,
        runs INT, gold INT, PRIMARY KEY (who, division, ranked, status, level, cause)
    ) WITHOUT ROWID;
    CREATE TABLE streaks (
        who TEXT, player TEXT, division TEXT, started INT, ended INT, first_run TEXT,
        gold INT, wins INT, alive INT, last_run TEXT, PRIMARY KEY (who, division, started, ended, first_run)
    ) WITHOUT ROWID;
    CREATE INDEX streaks_by_rank ON streaks (division, gold DESC, wins DESC, started, first_run) WHERE wins > 0;
)";

} // namespace

ScoreIndex::ScoreIndex(Database database, const Source& source, bool refill)
    : database_(std::move(database)) {
    if (version() == schema_version && !refill)
        return;
    // Every write begins IMMEDIATE, because a transaction that reads first cannot wait for another writer.
    database_.run_script("BEGIN IMMEDIATE");
    if (version() != schema_version || refill) {
        std::vector<Summary> runs = source();
        // With no journals, the old database is the only record.
        if (runs.empty() && (version() == 1 || version() >= 3) && !refill)
            runs = runs_of_old_schema();
        database_.run_script(concat(schema, "PRAGMA user_version = ", schema_version));
        insert_all(runs);
    }
    database_.run_script("COMMIT");
}

int ScoreIndex::version() {
    Statement pragma = database_.query("PRAGMA user_version");
    pragma.next();
    if (pragma.integer(0) > schema_version)
        throw Error("the score database is version ", pragma.integer(0),
                    ", newer than this brough knows; upgrade brough or rebuild it");
    return pragma.integer(0);
}

void ScoreIndex::add(const std::vector<Summary>& runs) {
    database_.run_script("BEGIN IMMEDIATE");
    insert_all(runs);
    database_.run_script("COMMIT");
}

void ScoreIndex::rename(const std::string& from, const std::string& to, const std::vector<Summary>& runs) {
    database_.run_script("BEGIN IMMEDIATE");
    for (const std::string_view table : {"runs", "tallies", "streaks"})
        database_.change(concat("DELETE FROM ", table, " WHERE who IN (?, ?)"), folded(from), folded(to));
    database_.change(
        "UPDATE runs SET rival = ? WHERE rival != '' AND computer = 0 AND rival = ? COLLATE NOCASE", to,
        from);
    insert_all(runs);
    database_.run_script("COMMIT");
}

void ScoreIndex::keep_assessment(const std::string& id, const std::string& text) {
    database_.run_script("BEGIN IMMEDIATE");
    database_.change("INSERT OR REPLACE INTO assessments VALUES (?, ?)", id, text);
    database_.run_script("COMMIT");
}

/// Each player's streaks are counted once at the end, from the earliest run that was added.
void ScoreIndex::insert_all(const std::vector<Summary>& runs) {
    // The key is the player and the division.
    std::map<std::pair<std::string, std::string>, const Header*> earliest;
    for (const Summary& run : runs) {
        if (!insert(run) || !league::bears_on_streak(run.header))
            continue;
        const Header*& first = earliest[{folded(run.header.player), league::division(run.header)}];
        if (first == nullptr || run.header.started < first->started)
            first = &run.header;
    }
    for (const auto& [key, first] : earliest)
        recount_streaks(*first);
}

bool ScoreIndex::insert(const Summary& run) {
    const Header& header = run.header;
    const Standing& standing = run.standing;
    const league::Leaderboard board = league::board_of(run);
    const bool on_streak = league::bears_on_streak(header);
    const Computer computer = header.computer.value_or(Computer{0, 0});
    if (!run.over() && !on_streak)
        return false;
    if (run.over())
        database_.change("DELETE FROM runs WHERE id = ? AND status = 'playing'", header.id);
    if (database_.change(
            "INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            header.id, name(header.mode), header.rules, concat(header.seed), name(header.origin), header.day,
            header.player, name(header.opponent), header.rival, unix_milliseconds(header.started),
            unix_milliseconds(run.ended), name(standing.status), standing.turns, standing.score,
            standing.stage, standing.cause, run.practice ? 1 : 0, league::division(header),
            static_cast<int>(board.kind), board.which, merit(header.mode, standing), on_streak ? 1 : 0,
            header.tier, league::rank_earned(run), standing.conceded, header.side, folded(header.player),
            computer.number, computer.rating, run.race ? name(*run.race) : "",
            run.over() && is_rated(header) ? 1 : 0, header.contest) == 0)
        return false;
    if (run.over())
        database_.change("INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7) "
                         "ON CONFLICT (who, division, ranked, status, level, cause) "
                         "DO UPDATE SET runs = runs + 1, gold = gold + ?7",
                         folded(header.player), league::division(header),
                         board == league::Leaderboard{} ? 0 : 1, name(standing.status), standing.stage,
                         standing.cause, standing.score);
    return true;
}

/// Counts streaks again from the start of the one before `from`, which is usually the player's last.
void ScoreIndex::recount_streaks(const Header& from) {
    const std::string division = league::division(from);
    StreakKey start{std::numeric_limits<std::int64_t>::min(), 0};
    if (Statement before =
            database_.query("SELECT started, ended, first_run FROM streaks WHERE who = ? AND division = ? "
                            "AND started < ? ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT 1",
                            folded(from.player), division, unix_milliseconds(from.started));
        before.next())
        start = {before.big_integer(0), before.big_integer(1), before.text(2)};
    database_.change(
        "DELETE FROM streaks WHERE who = ? AND division = ? AND (started, ended, first_run) >= (?, ?, ?)",
        folded(from.player), division, start.started, start.ended, start.id);
    const std::vector<Summary> runs = streak_runs(from, start);
    for (const auto& [first, streak] : league::streaks_in(runs))
        database_.change("INSERT INTO streaks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", folded(streak.player),
                         streak.player, division, unix_milliseconds(runs[first].header.started),
                         unix_milliseconds(runs[first].ended), runs[first].header.id, streak.gold,
                         streak.wins, streak.alive ? 1 : 0, streak.last_run);
}

} // namespace brough::store
