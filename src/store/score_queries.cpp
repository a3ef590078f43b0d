// This file reads the score index. Each query follows an index and stops at a limit.

#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/dungeon/limits.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/score_index.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

namespace brough::store {
namespace {

using namespace journal;

constexpr int board_rows = 20;
constexpr int groups_shown = 10;
constexpr int rows_per_group = 5;
constexpr int rows_in_depth = 100;

constexpr std::string_view select_runs =
    "SELECT id, game, rules, seed, origin, day, player, opponent, rival, started, ended, "
    "status, turns, score, level, cause, practice, tier, conceded, side, computer, computer_rating, verdict, "
    "contest FROM runs ";
constexpr std::string_view select_streaks = "SELECT player, gold, wins, alive, last_run FROM streaks ";

constexpr std::string_view on_a_board =
    "WHERE division = ? AND board = ? AND which = ? ORDER BY merit DESC, ended, id";

constexpr int on_random = static_cast<int>(league::Leaderboard::Kind::random);
constexpr int on_seed = static_cast<int>(league::Leaderboard::Kind::seed);
constexpr int on_day = static_cast<int>(league::Leaderboard::Kind::day);

template <typename Value>
Value intact(const std::optional<Value>& value) {
    if (!value)
        throw DamagedDatabase("the score database holds a value that no run can have");
    return *value;
}

Moment moment_in(const Statement& row, int column) {
    return Moment{std::chrono::milliseconds{row.big_integer(column)}};
}

Summary run_in(const Statement& row) {
    return {.header = {.mode = intact(named<Mode>(row.text(1))),
                       .tier = row.integer(17),
                       .rules = row.integer(2),
                       .seed = intact(GameSeed::parse(row.text(3))),
                       .origin = intact(named<Origin>(row.text(4))),
                       .day = row.text(5),
                       .contest = row.text(23),
                       .player = row.text(6),
                       .opponent = intact(named<Opponent>(row.text(7))),
                       .rival = row.text(8),
                       .computer = row.integer(20) == 0
                                       ? std::nullopt
                                       : std::optional{Computer{row.integer(20), row.integer(21)}},
                       .side = row.integer(19),
                       .id = row.text(0),
                       .started = moment_in(row, 9)},
            .standing = {.status = intact(named<Status>(row.text(11))),
                         .turns = row.integer(12),
                         .score = row.integer(13),
                         .stage = row.integer(14),
                         .cause = row.text(15),
                         .conceded = row.integer(18)},
            .practice = row.integer(16) != 0,
            .ended = moment_in(row, 10),
            .race = named<Verdict>(row.text(22))};
}

league::RatedRace race_in(const Statement& row) {
    return {row.text(0),       row.integer(1) > 0, row.integer(2), intact(named<Verdict>(row.text(3))),
            moment_in(row, 4), moment_in(row, 5)};
}

league::Streak streak_in(const Statement& row) {
    return {.player = row.text(0),
            .gold = row.integer(1),
            .wins = row.integer(2),
            .alive = row.integer(3) != 0,
            .last_run = row.text(4)};
}

league::Count count_in(const Statement& row) {
    return {row.text(0), row.integer(1)};
}

template <typename Row>
std::vector<Row> all(Statement statement, Row (*read)(const Statement&)) {
    std::vector<Row> rows;
    while (statement.next())
        rows.push_back(read(statement));
    return rows;
}

std::vector<std::string> latest_seeds(Database& database, std::string_view division,
                                      const league::Period& period) {
    std::vector<std::string> seeds;
    Statement runs =
        database.query("SELECT which FROM runs INDEXED BY runs_by_time WHERE division = ? AND board = ? AND "
                       "ended >= ? AND ended < ? ORDER BY ended DESC, id DESC LIMIT 500",
                       division, on_seed, unix_milliseconds(period.start), unix_milliseconds(period.end));
    while (length(seeds) < groups_shown && runs.next())
        if (std::ranges::find(seeds, runs.text(0)) == seeds.end())
            seeds.push_back(runs.text(0));
    return seeds;
}

std::vector<std::string> latest_days(Database& database, std::string_view division,
                                     const league::Period& period) {
    std::vector<std::string> days;
    while (length(days) < groups_shown) {
        Statement earlier =
            database.query("SELECT which FROM runs WHERE division = ? AND board = ? AND which < ? AND "
                           "+started >= ? AND +ended < ? ORDER BY which DESC LIMIT 1",
                           division, on_day, days.empty() ? "~" : days.back(),
                           unix_milliseconds(period.start), unix_milliseconds(period.end));
        if (!earlier.next())
            break;
        days.push_back(earlier.text(0));
    }
    return days;
}

std::optional<league::Streak> live_streak(Database& database, std::string_view division,
                                          const std::string& player) {
    const auto last = all(
        database.query(concat(select_streaks, "WHERE who = ? AND division = ? "
                                              "ORDER BY started DESC, ended DESC, first_run DESC LIMIT 1"),
                       folded(player), division),
        streak_in);
    return !last.empty() && last[0].alive ? std::optional{last[0]} : std::nullopt;
}

std::optional<Summary> best_run(Database& database, std::string_view division, const std::string& player) {
    Statement best =
        database.query(concat(select_runs, "INDEXED BY own_runs_by_rank WHERE board > 0 AND who = ? "
                                           "AND division = ? ORDER BY merit DESC, ended, id LIMIT 1"),
                       folded(player), division);
    return best.next() ? std::optional{run_in(best)} : std::nullopt;
}

int rank_of(Database& database, const std::string& player) {
    Statement best = database.query("SELECT max(rank) FROM runs WHERE who = ? AND rank > 0", folded(player));
    return best.next() ? best.integer(0) : 0;
}

league::Statistics statistics(Database& database, std::string_view division, const std::string& player) {
    constexpr std::string_view own = " FROM tallies WHERE who = ? AND division = ? AND ranked";
    Statement totals = database.query(
        concat("SELECT sum(runs), sum(runs * (status = 'won')), sum(gold)", own), folded(player), division);
    totals.next();
    const auto deaths_by = [&](std::string_view column, std::string_view order) {
        return all(database.query(concat("SELECT ", column, ", sum(runs)", own,
                                         " AND status = 'dead' GROUP BY 1 ORDER BY ", order),
                                  folded(player), division),
                   count_in);
    };
    return {.runs = totals.integer(0),
            .wins = totals.integer(1),
            .gold = totals.integer(2),
            .streak = live_streak(database, division, player),
            .best = best_run(database, division, player),
            .deaths_by_cause = deaths_by("cause", "2 DESC, 1"),
            .deaths_by_level = deaths_by("level", "1")};
}

/// Lists the divisions that have a run on the query's seed or day, with the newest rules of each game first.
std::vector<league::Division> divisions_for(Database& database, const league::ScoreQuery& query) {
    std::vector<league::Division> divisions;
    if (!query.seed && !query.day)
        return divisions;
    const auto has_runs = [&](const std::string& division, int board, const std::string& which) {
        return database
            .query("SELECT 1 FROM runs WHERE division = ? AND board = ? AND which = ?", division, board,
                   which)
            .next();
    };
    for (const Mode mode : modes) {
        for (int tier = 0; tier <= (row(mode).has_tiers ? dungeon::last_tier : 0); ++tier) {
            for (int rules = newest_rules(mode, tier); rules > 0; --rules) {
                const std::string division = league::division({.mode = mode, .tier = tier, .rules = rules});
                const auto has_seed = [&](const std::string& which) {
                    return has_runs(division, on_seed, which);
                };
                if ((query.day && has_runs(division, on_day, *query.day)) ||
                    (query.seed &&
                     std::ranges::any_of(league::boards_like(mode, concat(*query.seed)), has_seed)))
                    divisions.push_back({mode, tier, rules});
            }
        }
    }
    return divisions;
}

std::vector<league::Streak> best_streaks(Database& database, const std::string& division,
                                         bool repeats_players) {
    std::vector<league::Streak> best;
    std::set<std::string> players;
    Statement streaks = database.query(
        concat(select_streaks,
               "WHERE division = ? AND wins > 0 ORDER BY gold DESC, wins DESC, started, first_run"),
        division);
    while (length(best) < board_rows && streaks.next())
        if (const league::Streak streak = streak_in(streaks);
            players.insert(folded(streak.player)).second || repeats_players)
            best.push_back(streak);
    return best;
}

/// Returns empty leaderboards, with only the version of the rules to show and the other versions that have
/// runs.
league::Scores choose_version(Database& database, const league::ScoreQuery& query) {
    const int newest = newest_rules(query.mode, query.tier);
    league::Scores scores;
    for (int rules = newest; rules > 0; --rules)
        if (database
                .query("SELECT 1 FROM runs WHERE division = ? AND status != 'playing' LIMIT 1",
                       league::division({.mode = query.mode, .tier = query.tier, .rules = rules}))
                .next())
            scores.other_rules.push_back(rules);
    scores.divisions = divisions_for(database, query);
    const auto own = std::ranges::find_if(scores.divisions, [&](const league::Division& each) {
        return each.mode == query.mode && each.tier == query.tier;
    });
    const int usual = scores.other_rules.empty() ? newest : scores.other_rules.front();
    scores.rules = query.rules.value_or(own == scores.divisions.end() ? usual : own->rules);
    std::erase(scores.other_rules, scores.rules);
    return scores;
}

} // namespace

league::Scores ScoreIndex::scores(const league::ScoreQuery& query, league::Rows rows) {
    const bool repeats_players = rows == league::Rows::every_run && !query.period;
    database_.run_script("BEGIN");
    league::Scores scores = choose_version(database_, query);
    const std::string division =
        league::division({.mode = query.mode, .tier = query.tier, .rules = scores.rules});
    const league::Period period = query.period.value_or(league::Period{});
    const auto rank = [&](std::vector<Summary>& list, int kind, const std::string& which, int limit) {
        std::set<std::string> players;
        Statement runs = database_.query(concat(select_runs, on_a_board), division, kind, which);
        for (int left = query.period ? rows_in_depth : limit; left > 0 && runs.next();) {
            const Summary run = run_in(runs);
            if (period.holds(run) && (players.insert(folded(run.header.player)).second || repeats_players)) {
                list.push_back(run);
                --left;
            }
        }
    };
    if (!query.period)
        scores.streaks = best_streaks(database_, division, repeats_players);
    for (const std::string& which : league::boards_like(query.mode, ""))
        rank(scores.best, on_random, which, board_rows);
    for (const std::string& seed : query.seed ? league::boards_like(query.mode, concat(*query.seed))
                                              : latest_seeds(database_, division, period))
        rank(scores.seeds, on_seed, seed, query.seed ? rows_in_depth : rows_per_group);
    for (const std::string& day :
         query.day ? std::vector{*query.day} : latest_days(database_, division, period))
        rank(scores.days, on_day, day, query.day ? rows_in_depth : rows_per_group);
    scores.recent =
        all(database_.query(concat(select_runs,
                                   "WHERE who = ? AND division = ? AND status != 'playing' AND +started "
                                   ">= ? AND ended < ? ORDER BY ended DESC, id DESC LIMIT ?"),
                            folded(query.player), division, unix_milliseconds(period.start),
                            unix_milliseconds(period.end), board_rows),
            run_in);
    scores.statistics = statistics(database_, division, query.player);
    scores.rank = rank_of(database_, query.player);
    database_.run_script("COMMIT");
    return scores;
}

league::Overview ScoreIndex::overview(const std::string& player) {
    const std::string classic = league::division({});
    return {
        .rank = rank_of(database_, player),
        .has_played = runs_by(player) > 0,
        .has_won =
            database_
                .query("SELECT 1 FROM tallies WHERE who = ? AND division = ? AND ranked AND status = 'won'",
                       folded(player), classic)
                .next(),
        .streak = live_streak(database_, classic, player)};
}

league::Bulletin ScoreIndex::bulletin(Moment now) {
    league::Bulletin bulletin;
    bulletin.wins =
        all(database_.query(concat(
                select_runs, "INDEXED BY latest_wins WHERE status = 'won' AND game = 'dungeon' AND board > 0 "
                             "ORDER BY ended DESC LIMIT 3")),
            run_in);
    for (const bool gauntlet : {false, true}) {
        const Header daily = league::daily_of(now, gauntlet, "");
        if (Statement best = database_.query(concat(select_runs, on_a_board, " LIMIT 1"),
                                             league::division(daily), on_day, daily.day);
            best.next())
            bulletin.leaders.push_back(run_in(best));
    }
    return bulletin;
}

std::vector<Summary> ScoreIndex::runs_in(const league::Contest& contest) {
    return all(database_.query(concat(select_runs, on_a_board),
                               league::division({.tier = contest.tier, .rules = contest.rules}),
                               static_cast<int>(league::Leaderboard::Kind::contest), contest.id),
               run_in);
}

league::Profile ScoreIndex::profile(const std::string& player) {
    league::Profile profile{player, rank_of(database_, player)};
    for (Statement divisions =
             database_.query("SELECT DISTINCT division FROM tallies WHERE who = ?", folded(player));
         divisions.next();)
        if (const auto best = best_run(database_, divisions.text(0), player))
            profile.bests.push_back(*best);
    std::ranges::sort(profile.bests, {}, [](const Summary& run) {
        return std::tuple{run.header.mode, run.header.tier, run.header.rules};
    });
    profile.latest = all(
        database_.query(
            concat(select_runs, "WHERE who = ? AND status != 'playing' ORDER BY ended DESC, id DESC LIMIT ?"),
            folded(player), groups_shown),
        run_in);
    if (!profile.latest.empty())
        profile.player = profile.latest.front().header.player;
    return profile;
}

std::vector<league::CoachedRun> ScoreIndex::coached_runs(const std::string& player, int most) {
    std::vector<league::CoachedRun> runs;
    for (const Summary& run :
         all(database_.query(concat(select_runs, "INDEXED BY latest_runs WHERE who = ? AND game = 'dungeon' "
                                                 "AND status != 'playing' AND NOT practice "
                                                 "AND turns > 0 ORDER BY ended DESC, id DESC LIMIT ?"),
                             folded(player), most),
             run_in)) {
        Statement kept = database_.query("SELECT assessment FROM assessments WHERE run = ?", run.header.id);
        runs.push_back({run.header, kept.next() ? kept.text(0) : ""});
    }
    std::ranges::reverse(runs);
    return runs;
}

std::vector<league::RatedRace> ScoreIndex::races(const std::string& player) {
    return all(database_.query("SELECT id, tier, computer_rating, verdict, started, ended FROM runs "
                               "INDEXED BY rated_races WHERE rated AND who = ?",
                               folded(player)),
               race_in);
}

league::Placing ScoreIndex::placing(const Summary& run, league::Rows rows) {
    const std::int64_t own_merit = merit(run.header.mode, run.standing);
    const league::Leaderboard board = league::board_of(run);
    const auto others_from = [&](std::int64_t merit) {
        const bool by_player = rows == league::Rows::each_player;
        const std::string_view column = by_player ? "who" : "id";
        Statement others =
            database_.query(concat("SELECT count(", by_player ? "DISTINCT who" : "*",
                                   ") FROM runs INDEXED BY runs_by_rank WHERE division = ? AND board = ? AND "
                                   "which = ? AND merit >= ? AND ",
                                   column, " != ?"),
                            league::division(run.header), static_cast<int>(board.kind), board.which, merit,
                            by_player ? folded(run.header.player) : run.header.id);
        others.next();
        return others.integer(0);
    };
    const auto has_own_from = [&](std::int64_t merit) {
        return database_
            .query("SELECT 1 FROM runs INDEXED BY own_runs_by_rank WHERE board > 0 AND who = ? AND "
                   "division = ? AND merit >= ? AND id != ? LIMIT 1",
                   folded(run.header.player), league::division(run.header), merit, run.header.id)
            .next();
    };
    constexpr std::int64_t any_merit = std::numeric_limits<std::int64_t>::min();
    const bool is_a_feat =
        run.standing.status == Status::won || (run.standing.score > 0 && has_own_from(any_merit));
    const int rank = league::rank_earned(run);
    Statement as_high =
        database_.query("SELECT 1 FROM runs WHERE who = ? AND rank > 0 AND rank >= ? AND id != ?",
                        folded(run.header.player), rank, run.header.id);
    return {others_from(own_merit) + 1, others_from(any_merit) + 1, is_a_feat && !has_own_from(own_merit),
            rank > 0 && !as_high.next()};
}

league::StreakState ScoreIndex::streak_state(const Header& header) {
    const std::string division = league::division(header);
    Statement latest = database_.query("SELECT max(started) FROM runs INDEXED BY streak_runs "
                                       "WHERE on_streak AND who = ? AND division = ?",
                                       folded(header.player), division);
    latest.next();
    return {.streak = live_streak(database_, division, header.player),
            .latest_start = Moment{Moment::duration{latest.big_integer(0)}}};
}

std::vector<Summary> ScoreIndex::streak_runs(const Header& like, const StreakKey& from) {
    return all(database_.query(
                   concat(select_runs, "INDEXED BY streak_runs WHERE on_streak AND who = ? AND division = ? "
                                       "AND (started, ended, id) >= (?, ?, ?) ORDER BY started, ended, id"),
                   folded(like.player), league::division(like), from.started, from.ended, from.id),
               run_in);
}

std::vector<Summary> ScoreIndex::all_runs() {
    return all(database_.query(concat(select_runs, "WHERE status != 'playing' ORDER BY ended, id")), run_in);
}

std::vector<Summary> ScoreIndex::runs_of_old_schema() {
    // The first schema did not store an opponent's score, so the rounds that the player did not win stand in.
    constexpr std::string_view not_in_first =
        ", 0 AS tier, 1 AS side, (game = 'duel') * max(level - score, 0) AS conceded";
    return all(
        database_.query(concat(
            "WITH runs AS (SELECT *, 0 AS computer, 0 AS computer_rating, '' AS verdict, '' AS contest",
            version() == 1 ? not_in_first : "", " FROM main.runs) ", select_runs)),
        run_in);
}

int ScoreIndex::runs_by(const std::string& player) {
    Statement total = database_.query("SELECT sum(runs) FROM tallies WHERE who = ?", folded(player));
    total.next();
    return total.integer(0);
}

} // namespace brough::store
