// This file has the shape of the score index, and writes it. The queries are in score_queries.cpp.

#include "brough/store/score_index.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/ranking.hpp"

#include <algorithm>
#include <map>

namespace brough::store {
namespace {

using namespace journal;

constexpr int schema_version = 6;

/// Calls `column` with the name and the value of each part of a run that the index stores.
void for_each_column(auto& run, auto& computer, const auto& column) {
    auto& header = run.header;
    column("id", header.id);
    column("game", header.mode);
    column("tier", header.tier);
    column("rules", header.rules);
    column("seed", header.seed);
    column("origin", header.origin);
    column("day", header.day);
    column("contest", header.contest);
    column("player", header.player);
    column("player_id", header.player_id);
    column("opponent", header.opponent);
    column("rival", header.rival);
    column("rival_id", header.rival_id);
    column("computer", computer.number);
    column("computer_rating", computer.rating);
    column("computer_is_near", computer.is_near);
    column("side", header.side);
    column("started", header.started);
    column("stated_order", header.order);
    column("status", run.standing.status);
    column("turns", run.standing.turns);
    column("score", run.standing.score);
    column("level", run.standing.stage);
    column("cause", run.standing.cause);
    column("conceded", run.standing.conceded);
    column("practice", run.practice);
    column("ended", run.ended);
    column("result", run.race);
}

/// Calls `column` with those, and with what the league module works out from them, for the indexes.
void for_each_written_column(const Summary& run, Moment played, const auto& column) {
    const Computer computer = run.header.computer.value_or(Computer{0, 0});
    const league::Leaderboard board = league::board_of(run);
    for_each_column(run, computer, column);
    column("begun", order_of(run.header));
    column("played", played);
    column("division", league::division(run.header));
    column("board", static_cast<int>(board.kind));
    column("which", board.which);
    column("merit", merit(run.header.mode, run.standing));
    column("on_streak", league::bears_on_streak(run.header));
    column("rank", league::rank_earned(run));
    column("rated", is_rated(run.header));
}

std::vector<std::string_view> column_names() {
    std::vector<std::string_view> names;
    for_each_written_column({}, {},
                            [&](std::string_view name, const auto& /*value*/) { names.push_back(name); });
    return names;
}

// `begun` and `played` order a player's runs. The table `streaks` is derived from `runs`, so that no board
// reads more rows than it shows. The coach's assessments cost seconds to make, so they outlive a refill.
constexpr std::string_view other_tables = R"(
    CREATE INDEX runs_by_rank ON runs (division, board, which, merit DESC, ended, id, player_id);
    CREATE INDEX runs_by_time ON runs (division, board, ended);
    CREATE INDEX runs_by_seed ON runs (seed, status);
    CREATE INDEX latest_runs ON runs (player_id, played, division, status, game, started, ended);
    CREATE INDEX own_ranked_runs ON runs (player_id, division, merit DESC, ended, id, board, status, score, level, cause)
        WHERE board > 0;
    CREATE INDEX ranking_runs ON runs (player_id, rank) WHERE rank > 0;
    CREATE INDEX streak_runs ON runs (player_id, division, begun, ended) WHERE on_streak;
    CREATE INDEX unfinished_runs ON runs (player_id, played) WHERE status = 'playing';
    CREATE INDEX latest_wins ON runs (ended) WHERE status = 'won' AND game = 'dungeon' AND board > 0;
    CREATE INDEX rated_races ON runs (player_id, tier, computer_rating, result, status, started, begun, played, rated)
        WHERE rated;
    CREATE TABLE streaks (
        player_id, division, begun, ended, first_run, gold, wins, alive, last_run,
        PRIMARY KEY (player_id, division, begun, ended, first_run)
    ) WITHOUT ROWID;
    CREATE INDEX streaks_by_rank ON streaks (division, gold DESC, wins DESC, begun, first_run) WHERE wins > 0;
    CREATE TABLE IF NOT EXISTS assessments (run TEXT PRIMARY KEY, assessment TEXT) WITHOUT ROWID;
)";

/// Returns when a run was last played, on the scale of `order_of`.
Moment last_played(const Summary& run) {
    return order_of(run.header) + std::max(run.ended - run.header.started, Moment::duration{});
}

} // namespace

RunReader::RunReader(Statement rows) : rows_(std::move(rows)) {
    const std::vector<std::string> present = rows_.columns();
    for (const std::string_view name : column_names()) {
        const auto found = std::ranges::find(present, name);
        places_.push_back(found == present.end() ? -1 : static_cast<int>(found - present.begin()));
    }
}

std::optional<Summary> RunReader::next() {
    if (!rows_.next())
        return std::nullopt;
    Summary run;
    Computer computer{0, 0};
    auto place = places_.begin();
    for_each_column(run, computer, [&](std::string_view /*name*/, auto& value) {
        if (const int column = *place++; column >= 0)
            rows_.read(column, value);
    });
    if (computer.number > 0)
        run.header.computer = computer;
    return run;
}

bool ScoreIndex::is_current() {
    return database_.version(schema_version) == schema_version;
}

std::vector<Summary> ScoreIndex::runs_of_old_schema() {
    // The first schema did not store an opponent's score, so the rounds that the player did not win stand in.
    static const std::map<int, std::string_view> other_columns{
        {1, ", (game = 'duel') * max(level - score, 0) AS conceded"},
        {3, ""},
        {4, ""},
        {5, ", nullif(verdict, '') AS result"}};
    std::vector<Summary> runs;
    if (const auto others = other_columns.find(database_.version(schema_version));
        others != other_columns.end())
        for (RunReader rows{database_.query(concat("SELECT *", others->second, " FROM runs"))};
             const auto run = rows.next();)
            runs.push_back(*run);
    return runs;
}

void ScoreIndex::refill(const std::function<std::vector<Summary>()>& runs, bool only_if_stale) {
    database_.writing([&] {
        if (is_current() && only_if_stale)
            return;
        const std::vector<Summary> all = runs();
        database_.run_script(concat("DROP TABLE IF EXISTS runs; DROP TABLE IF EXISTS streaks; "
                                    "DROP TABLE IF EXISTS tallies; CREATE TABLE runs (",
                                    join(column_names(), ", "), ", PRIMARY KEY (id)) WITHOUT ROWID;",
                                    other_tables));
        database_.set_version(schema_version);
        // Each player's streaks in each division are counted once. With none stored, that is from the start.
        std::map<std::pair<std::string, std::string>, Header> streaks;
        for (const Summary& run : all) {
            insert(run, last_played(run));
            if (league::bears_on_streak(run.header))
                streaks.try_emplace({run.header.player_id, league::division(run.header)}, run.header);
        }
        for (const auto& [key, header] : streaks)
            recount_streaks(header);
    });
}

void ScoreIndex::put(const Summary& run, Age age) {
    const auto is_known = [&] {
        return database_.first<bool>(
                   "SELECT status != 'playing' OR (status, turns, practice, result) IS (?, ?, ?, ?) "
                   "FROM runs WHERE id = ?",
                   run.standing.status, run.standing.turns, run.practice, run.race, run.header.id) == true;
    };
    if (is_known()) // This takes no lock that would keep others waiting.
        return;
    database_.writing([&] {
        if (is_known())
            return;
        const Moment earliest = age == Age::just_played ? next_order(run.header.player_id) : Moment::min();
        insert(run, std::max(last_played(run), earliest));
        recount_streaks(run.header);
    });
}

void ScoreIndex::erase(const Header& run) {
    database_.writing([&] {
        database_.change("DELETE FROM runs WHERE id = ?", run.id);
        recount_streaks(run);
    });
}

void ScoreIndex::erase(const league::Player& player) {
    database_.writing([&] {
        database_.change("DELETE FROM assessments WHERE run IN (SELECT id FROM runs WHERE player_id = ?)",
                         player.id);
        database_.change("DELETE FROM runs WHERE player_id = ?", player.id);
        database_.change("DELETE FROM streaks WHERE player_id = ?", player.id);
        database_.change("UPDATE runs SET rival = ? WHERE rival_id = ?", league::removed_name, player.id);
    });
}

void ScoreIndex::keep_assessment(const std::string& id, const std::string& text) {
    database_.writing(
        [&] { database_.change("INSERT OR REPLACE INTO assessments VALUES (?, ?)", id, text); });
}

void ScoreIndex::insert(const Summary& run, Moment played) {
    static const std::string sql =
        concat("INSERT OR REPLACE INTO runs VALUES (:", join(column_names(), ", :"), ')');
    Statement insertion = database_.query(sql);
    int index = 0;
    for_each_written_column(
        run, played, [&](std::string_view /*name*/, const auto& value) { insertion.bind(++index, value); });
    insertion.next();
}

/// Counts streaks again from the start of the one before `from`, which is usually the player's last.
void ScoreIndex::recount_streaks(const Header& from) {
    if (!league::bears_on_streak(from))
        return;
    const std::string division = league::division(from);
    Moment begun = Moment::min();
    Moment ended = Moment::min();
    std::string id;
    if (Statement before = database_.query(
            "SELECT begun, ended, first_run FROM streaks WHERE player_id = ? AND division = ? "
            "AND begun < ? ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT 1",
            from.player_id, division, order_of(from));
        before.next())
        before.read_into(begun, ended, id);
    database_.change(
        "DELETE FROM streaks WHERE player_id = ? AND division = ? AND (begun, ended, first_run) >= (?, ?, ?)",
        from.player_id, division, begun, ended, id);
    std::vector<Summary> runs;
    RunReader rows{
        database_.query("SELECT * FROM runs INDEXED BY streak_runs WHERE on_streak AND player_id = ? "
                        "AND division = ? AND (begun, ended, id) >= (?, ?, ?) ORDER BY begun, ended, id",
                        from.player_id, division, begun, ended, id)};
    while (const auto run = rows.next())
        runs.push_back(*run);
    for (const auto& [first, streak] : league::streaks_in(runs))
        database_.change("INSERT INTO streaks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", from.player_id, division,
                         order_of(runs[first].header), runs[first].ended, runs[first].header.id, streak.gold,
                         streak.wins, streak.alive, streak.last_run);
}

} // namespace brough::store
