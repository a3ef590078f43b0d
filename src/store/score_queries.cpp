// Reading the score index. Each query follows an index and stops at a limit.

#include "brough/core/text.hpp"
#include "brough/store/score_index.hpp"

#include <algorithm>

namespace brough::store {
namespace {

using namespace journal;

constexpr int board_rows = 20;
constexpr int groups_shown = 10;
constexpr int rows_per_group = 5;
constexpr int rows_in_depth = 100;

constexpr std::string_view select_runs =
    "SELECT id, game, rules, seed, origin, day, player, opponent, rival, started, ended, "
    "status, turns, score, level, cause, practice FROM runs ";
constexpr std::string_view select_streaks = "SELECT player, gold, wins, alive, last_run FROM streaks ";
constexpr std::string_view by_rank =
    " ORDER BY score DESC, status = 'won' DESC, level * (game = 'dungeon') DESC, turns, ended, id LIMIT ?";

template <typename Value>
Value sound(const std::optional<Value>& value) {
    if (!value)
        throw DamagedDatabase("the score database holds a value that no run can have");
    return *value;
}

Summary run_in(const Statement& row) {
    const auto moment = [&](int column) {
        return Moment{std::chrono::milliseconds{row.big_integer(column)}};
    };
    return {.header = {.mode = sound(named<Mode>(row.text(1))),
                       .rules = row.integer(2),
                       .seed = sound(parse_decimal<Seed>(row.text(3))),
                       .origin = sound(named<Origin>(row.text(4))),
                       .day = row.text(5),
                       .player = row.text(6),
                       .opponent = sound(named<Opponent>(row.text(7))),
                       .rival = row.text(8),
                       .id = row.text(0),
                       .started = moment(9)},
            .standing = {.status = sound(named<Status>(row.text(11))),
                         .turns = row.integer(12),
                         .score = row.integer(13),
                         .level = row.integer(14),
                         .cause = row.text(15)},
            .practice = row.integer(16) != 0,
            .ended = moment(10)};
}

Streak streak_in(const Statement& row) {
    return {.player = row.text(0),
            .gold = row.integer(1),
            .wins = row.integer(2),
            .alive = row.integer(3) != 0,
            .last_run = row.text(4)};
}

Tally tally_in(const Statement& row) {
    return {row.text(0), row.integer(1)};
}

template <typename Row>
std::vector<Row> all(Statement statement, Row (*read)(const Statement&)) {
    std::vector<Row> rows;
    while (statement.next())
        rows.push_back(read(statement));
    return rows;
}

void append(std::vector<Summary>& board, Statement statement) {
    while (statement.next())
        board.push_back(run_in(statement));
}

std::vector<std::string> latest_seeds(Database& database, std::string_view game) {
    std::vector<std::string> seeds;
    Statement runs = database.query("SELECT seed FROM runs INDEXED BY chosen_by_time WHERE game = ? AND "
                                    "origin = 'chosen' AND practice = 0 "
                                    "ORDER BY ended DESC, id DESC LIMIT 500",
                                    game);
    while (length(seeds) < groups_shown && runs.next())
        if (std::ranges::find(seeds, runs.text(0)) == seeds.end())
            seeds.push_back(runs.text(0));
    return seeds;
}

std::vector<std::string> latest_days(Database& database, std::string_view game) {
    std::vector<std::string> days;
    while (length(days) < groups_shown) {
        Statement earlier = database.query("SELECT day FROM runs WHERE game = ? AND origin = 'daily' AND "
                                           "practice = 0 AND day < ? ORDER BY day DESC LIMIT 1",
                                           game, days.empty() ? "~" : days.back());
        if (!earlier.next())
            break;
        days.push_back(earlier.text(0));
    }
    return days;
}

Statistics statistics(Database& database, std::string_view game, const std::string& player) {
    constexpr std::string_view own = " FROM tallies WHERE player = ? AND game = ? AND practice = 0";
    Statement totals = database.query(
        concat("SELECT sum(runs), sum(runs * (status = 'won')), sum(gold)", own), player, game);
    totals.next();
    const auto deaths_by = [&](std::string_view column, std::string_view order) {
        return all(database.query(concat("SELECT ", column, ", sum(runs)", own,
                                         " AND status = 'dead' GROUP BY 1 ORDER BY ", order),
                                  player, game),
                   tally_in);
    };
    const auto last = all(
        database.query(concat(select_streaks,
                              "WHERE player = ? AND game = ? ORDER BY began DESC, first_run DESC LIMIT 1"),
                       player, game),
        streak_in);
    return {.runs = totals.integer(0),
            .wins = totals.integer(1),
            .gold = totals.integer(2),
            .streak = !last.empty() && last[0].alive ? std::optional{last[0]} : std::nullopt,
            .deaths_by_cause = deaths_by("cause", "2 DESC, 1"),
            .deaths_by_level = deaths_by("level", "1")};
}

} // namespace

Scores ScoreIndex::scores(const ScoreQuery& query) {
    const std::string_view game = name(query.mode);
    const std::string ranked =
        concat(select_runs, "WHERE game = ? AND origin = ? AND practice = 0 AND day = ?", by_rank);
    const std::string on_seed =
        concat(select_runs,
               "INDEXED BY runs_by_seed WHERE game = ? AND origin = 'chosen' AND practice = 0 AND seed = ?",
               by_rank);
    Scores scores;
    database_.run_script("BEGIN");
    scores.streaks =
        all(database_.query(
                concat(select_streaks,
                       "WHERE game = ? AND wins > 0 ORDER BY gold DESC, wins DESC, began, first_run LIMIT ?"),
                game, board_rows),
            streak_in);
    append(scores.best, database_.query(ranked, game, "random", "", board_rows));
    for (const std::string& seed :
         query.seed ? std::vector{concat(*query.seed)} : latest_seeds(database_, game))
        append(scores.seeds,
               database_.query(on_seed, game, seed, query.seed ? rows_in_depth : rows_per_group));
    for (const std::string& day : query.day ? std::vector{*query.day} : latest_days(database_, game))
        append(scores.days,
               database_.query(ranked, game, "daily", day, query.day ? rows_in_depth : rows_per_group));
    append(scores.recent,
           database_.query(
               concat(select_runs, "WHERE player = ? AND game = ? ORDER BY ended DESC, id DESC LIMIT ?"),
               query.player, game, board_rows));
    scores.statistics = statistics(database_, game, query.player);
    database_.run_script("COMMIT");
    return scores;
}

std::vector<Summary> ScoreIndex::all_runs() {
    return all(database_.query(concat(select_runs, "ORDER BY ended, id")), run_in);
}

int ScoreIndex::runs_by(const std::string& player) {
    Statement total = database_.query("SELECT sum(runs) FROM tallies WHERE player = ?", player);
    total.next();
    return total.integer(0);
}

} // namespace brough::store
