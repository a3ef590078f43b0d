// This file reads the score index. Each query follows an index and stops at a limit.

#include "brough/core/text.hpp"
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

constexpr std::string_view select_streaks = "SELECT player_id, gold, wins, alive, last_run FROM streaks ";
constexpr std::string_view select_races =
    "SELECT player_id, id, tier > 0, computer_rating, result, status != 'playing', started, begun, played "
    "FROM runs INDEXED BY rated_races WHERE rated";
constexpr std::string_view on_a_board =
    "WHERE division = ? AND board = ? AND which = ? ORDER BY merit DESC, ended, id";

constexpr std::string_view latest_finished =
    "INDEXED BY latest_runs WHERE player_id = ? AND status != 'playing' ORDER BY played DESC LIMIT ?";

constexpr int on_random = static_cast<int>(league::Leaderboard::Kind::random);
constexpr int on_seed = static_cast<int>(league::Leaderboard::Kind::seed);
constexpr int on_day = static_cast<int>(league::Leaderboard::Kind::day);

std::vector<std::string> latest_seeds(Database& database, std::string_view division,
                                      const league::Period& period) {
    std::vector<std::string> seeds;
    for (std::string& seed : database.all<std::string>(
             "SELECT which FROM runs INDEXED BY runs_by_time WHERE division = ? AND board = ? AND "
             "ended >= ? AND ended < ? ORDER BY ended DESC, id DESC LIMIT 500",
             division, on_seed, period.start, period.end))
        if (length(seeds) < groups_shown && std::ranges::find(seeds, seed) == seeds.end())
            seeds.push_back(std::move(seed));
    return seeds;
}

std::vector<std::string> latest_days(Database& database, std::string_view division,
                                     const league::Period& period) {
    std::vector<std::string> days;
    while (length(days) < groups_shown) {
        const auto earlier = database.first<std::string>(
            "SELECT which FROM runs WHERE division = ? AND board = ? AND which < ? AND "
            "+started >= ? AND +ended < ? ORDER BY which DESC LIMIT 1",
            division, on_day, days.empty() ? "~" : days.back(), period.start, period.end);
        if (!earlier)
            break;
        days.push_back(*earlier);
    }
    return days;
}

std::map<std::string, std::vector<league::RatedRace>> races_in(Statement rows) {
    std::map<std::string, std::vector<league::RatedRace>> races;
    while (rows.next()) {
        std::string player_id;
        league::RatedRace race{};
        rows.read_into(player_id, race.id, race.gauntlet, race.rivals_rating, race.verdict, race.ended,
                       race.started, race.order, race.last_played);
        races[player_id].push_back(std::move(race));
    }
    return races;
}

int rank_of(Database& database, const league::Player& player) {
    return database.first<int>("SELECT max(rank) FROM runs WHERE player_id = ? AND rank > 0", player.id)
        .value_or(0);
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
                     std::ranges::any_of(league::boards_like(mode, stored_form(*query.seed)), has_seed)))
                    divisions.push_back({mode, tier, rules});
            }
        }
    }
    return divisions;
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

template <typename... Values>
std::vector<Summary> ScoreIndex::select(std::string_view condition, const Values&... values) {
    std::vector<Summary> runs;
    for (RunReader rows{database_.query(concat("SELECT * FROM runs ", condition), values...)};
         auto run = rows.next();)
        if (viewer_.present(*run))
            runs.push_back(std::move(*run));
    return runs;
}

std::vector<league::Streak> ScoreIndex::streaks_in(Statement rows, int most, league::Rows kind) {
    std::vector<league::Streak> streaks;
    std::set<std::string> players;
    while (length(streaks) < most && rows.next()) {
        std::string player_id;
        league::Streak streak;
        rows.read_into(player_id, streak.gold, streak.wins, streak.alive, streak.last_run);
        streak.player = viewer_.name_of(player_id);
        if (players.insert(player_id).second || kind == league::Rows::every_run)
            streaks.push_back(std::move(streak));
    }
    return streaks;
}

std::optional<league::Streak> ScoreIndex::live_streak(const std::string& division) {
    const auto last =
        streaks_in(database_.query(concat(select_streaks, "WHERE player_id = ? AND division = ? "
                                                          "ORDER BY begun DESC, ended DESC, first_run DESC"),
                                   viewer_.player().id, division),
                   1, league::Rows::every_run);
    return !last.empty() && last[0].alive ? std::optional{last[0]} : std::nullopt;
}

std::optional<Summary> ScoreIndex::best_run(const league::Player& player, const std::string& division,
                                            Seeds seeds) {
    const auto best = select("INDEXED BY own_ranked_runs WHERE board > 0 AND player_id = ? AND division = ? "
                             "AND (board != ? OR ?) ORDER BY merit DESC, ended, id LIMIT 1",
                             player.id, division, on_seed, seeds == Seeds::any);
    return best.empty() ? std::nullopt : std::optional{best.front()};
}

league::Statistics ScoreIndex::statistics(const std::string& division) {
    const auto own = [&](std::string_view columns, std::string_view rest) {
        return database_.query(concat("SELECT ", columns,
                                      " FROM runs INDEXED BY own_ranked_runs "
                                      "WHERE board > 0 AND player_id = ? AND division = ? ",
                                      rest),
                               viewer_.player().id, division);
    };
    const auto deaths_by = [&](std::string_view column, std::string_view order) {
        std::vector<league::Count> counts;
        for (Statement rows =
                 own(concat(column, ", count(*)"), concat("AND status = 'dead' GROUP BY 1 ORDER BY ", order));
             rows.next();) {
            league::Count& count = counts.emplace_back();
            rows.read_into(count.label, count.count);
        }
        return counts;
    };
    league::Statistics statistics{.streak = live_streak(division),
                                  .best = best_run(viewer_.player(), division, Seeds::any),
                                  .deaths_by_cause = deaths_by("cause", "2 DESC, 1"),
                                  .deaths_by_level = deaths_by("level", "1")};
    Statement totals = own("count(*), sum(status = 'won'), sum(score)", "");
    totals.next();
    totals.read_into(statistics.runs, statistics.wins, statistics.gold);
    return statistics;
}

league::Scores ScoreIndex::scores(const league::ScoreQuery& query, league::Rows rows) {
    league::Scores scores;
    database_.reading([&] {
        scores = choose_version(database_, query);
        fill_boards(scores, query, rows);
    });
    return scores;
}

void ScoreIndex::fill_boards(league::Scores& scores, const league::ScoreQuery& query, league::Rows rows) {
    const std::string division =
        league::division({.mode = query.mode, .tier = query.tier, .rules = scores.rules});
    const league::Period period = query.period.value_or(league::Period{});
    const auto rank = [&](std::vector<Summary>& list, int kind, const std::string& which, int most) {
        append_best(
            list,
            RunReader{database_.query(concat("SELECT * FROM runs ", on_a_board), division, kind, which)},
            period, query.period ? league::Rows::each_player : rows, most);
    };
    if (!query.period)
        scores.streaks = streaks_in(
            database_.query(concat(select_streaks, "WHERE division = ? AND wins > 0 "
                                                   "ORDER BY gold DESC, wins DESC, begun, first_run"),
                            division),
            board_rows, rows);
    for (const std::string& which : league::boards_like(query.mode, ""))
        rank(scores.best, on_random, which, query.period ? rows_in_depth : board_rows);
    for (const std::string& seed : query.seed ? league::boards_like(query.mode, stored_form(*query.seed))
                                              : latest_seeds(database_, division, period))
        rank(scores.seeds, on_seed, seed, query.period || query.seed ? rows_in_depth : rows_per_group);
    for (const std::string& day :
         query.day ? std::vector{*query.day} : latest_days(database_, division, period))
        rank(scores.days, on_day, day, query.period || query.day ? rows_in_depth : rows_per_group);
    // A board of a sealed seed would give it away.
    std::erase_if(scores.seeds, [](const Summary& run) { return run.header.seed.hidden; });

    scores.player = viewer_.player().name;
    scores.recent =
        select("INDEXED BY latest_runs WHERE player_id = ? AND division = ? AND status != 'playing' "
               "AND started >= ? AND ended < ? ORDER BY played DESC LIMIT ?",
               viewer_.player().id, division, period.start, period.end, board_rows);
    scores.statistics = statistics(division);
    scores.rank = rank_of(database_, viewer_.player());
}

void ScoreIndex::append_best(std::vector<Summary>& list, RunReader board, const league::Period& period,
                             league::Rows rows, int most) {
    std::set<std::string> players;
    for (int listed = 0; auto run = listed < most ? board.next() : std::nullopt;) {
        const bool belongs = period.holds(*run) && (players.insert(run->header.player_id).second ||
                                                    rows == league::Rows::every_run);
        if (belongs && viewer_.present(*run)) {
            list.push_back(std::move(*run));
            ++listed;
        }
    }
}

league::Overview ScoreIndex::overview() {
    const league::Player& player = viewer_.player();
    const std::string classic = league::division({});
    const auto last = select(latest_finished, player.id, 1);
    return {.rank = rank_of(database_, player),
            .last_finished = last.empty() ? std::nullopt : std::optional{last.front().header},
            .has_won = database_
                           .query("SELECT 1 FROM runs INDEXED BY own_ranked_runs "
                                  "WHERE board > 0 AND player_id = ? AND division = ? AND status = 'won'",
                                  player.id, classic)
                           .next(),
            .streak = live_streak(classic)};
}

std::vector<Moment> ScoreIndex::times_played(Moment since) {
    std::vector<Moment> times;
    Statement runs = database_.query(
        "SELECT started, ended FROM runs INDEXED BY latest_runs WHERE player_id = ? AND played >= ?",
        viewer_.player().id, since);
    for (Moment started, ended; runs.next(); times.insert(times.end(), {started, ended}))
        runs.read_into(started, ended);
    return times;
}

league::StreakState ScoreIndex::streak_state(const Header& header) {
    const std::string division = league::division(header);
    return {.streak = live_streak(division),
            .parked = select("INDEXED BY unfinished_runs WHERE status = 'playing' AND player_id = ? "
                             "AND division = ? AND on_streak ORDER BY begun",
                             viewer_.player().id, division)};
}

std::vector<std::string> ScoreIndex::unfinished(int most) {
    return database_.all<std::string>(
        "SELECT id FROM runs INDEXED BY unfinished_runs "
        "WHERE status = 'playing' AND player_id = ? ORDER BY played DESC LIMIT ?",
        viewer_.player().id, most);
}

std::optional<std::string> ScoreIndex::last_run(std::optional<Mode> finished_in) {
    return database_.first<std::string>(
        "SELECT id FROM runs INDEXED BY latest_runs WHERE player_id = ?1 AND "
        "(?2 IS NULL OR (game = ?2 AND status != 'playing')) ORDER BY played DESC LIMIT 1",
        viewer_.player().id, finished_in);
}

Moment ScoreIndex::next_order(const std::string& player_id) {
    return database_
        .first<Moment>("SELECT max(played) + 1 FROM runs INDEXED BY latest_runs WHERE player_id = ?",
                       player_id)
        .value_or(Moment{});
}

std::vector<Summary> ScoreIndex::unfinished_on(const GameSeed& seed) {
    return select("INDEXED BY runs_by_seed WHERE seed = ? AND status = 'playing' AND player_id = ? ORDER BY "
                  "played DESC",
                  seed, viewer_.player().id);
}

std::vector<Summary> ScoreIndex::finished_like(const Header& header) {
    return select("INDEXED BY runs_by_seed WHERE seed = ? AND status != 'playing' AND division = ? ORDER BY "
                  "played DESC",
                  header.seed, league::division(header));
}

league::Bulletin ScoreIndex::bulletin(Moment now) {
    league::Bulletin bulletin;
    bulletin.wins = select("INDEXED BY latest_wins WHERE status = 'won' AND game = 'dungeon' AND board > 0 "
                           "AND ended <= ? ORDER BY ended DESC LIMIT 3",
                           now);
    for (const bool gauntlet : {false, true}) {
        const Header daily = league::daily_of(now, gauntlet);
        std::ranges::move(select(concat(on_a_board, " LIMIT 1"), league::division(daily), on_day, daily.day),
                          std::back_inserter(bulletin.leaders));
    }
    return bulletin;
}

league::Profile ScoreIndex::profile(const league::Player& player) {
    league::Profile profile{player.name, rank_of(database_, player)};
    for (const std::string& division :
         database_.all<std::string>("SELECT DISTINCT division FROM runs INDEXED BY own_ranked_runs WHERE "
                                    "board > 0 AND player_id = ?",
                                    player.id))
        if (const auto best = best_run(player, division, Seeds::not_chosen))
            profile.bests.push_back(*best);
    std::ranges::sort(profile.bests, {}, [](const Summary& run) {
        return std::tuple{run.header.mode, run.header.tier, run.header.rules};
    });
    profile.latest = select(latest_finished, player.id, groups_shown);
    return profile;
}

std::vector<league::CoachedRun> ScoreIndex::coached_runs(const league::Player& player, int most) {
    std::vector<league::CoachedRun> runs;
    for (const Summary& run :
         select("INDEXED BY latest_runs WHERE player_id = ? AND game = 'dungeon' AND status != "
                "'playing' AND NOT practice AND turns > 0 ORDER BY played DESC LIMIT ?",
                player.id, most))
        if (!run.header.seed.hidden)
            runs.push_back({run.header, assessment(run.header.id)});
    std::ranges::reverse(runs);
    return runs;
}

std::string ScoreIndex::assessment(const std::string& id) {
    return database_.first<std::string>("SELECT assessment FROM assessments WHERE run = ?", id).value_or("");
}

std::vector<league::RatedRace> ScoreIndex::races(const league::Player& player) {
    return races_in(database_.query(concat(select_races, " AND player_id = ?"), player.id))[player.id];
}

std::map<std::string, std::vector<league::RatedRace>> ScoreIndex::all_races() {
    return races_in(database_.query(select_races));
}

league::Placing ScoreIndex::placing(const Summary& run, league::Rows rows) {
    const Header& header = run.header;
    const std::int64_t own_merit = merit(header.mode, run.standing);
    const league::Leaderboard board = league::board_of(run);
    const auto others_from = [&](std::int64_t merit) {
        const bool by_player = rows == league::Rows::each_player;
        return database_
            .first<int>(concat("SELECT count(", by_player ? "DISTINCT player_id" : "*",
                               ") FROM runs INDEXED BY runs_by_rank WHERE division = ? AND board = ? AND "
                               "which = ? AND merit >= ? AND ",
                               by_player ? "player_id" : "id", " != ?"),
                        league::division(header), static_cast<int>(board.kind), board.which, merit,
                        by_player ? header.player_id : header.id)
            .value();
    };
    const auto has_own_from = [&](std::int64_t merit) {
        return database_
            .query("SELECT 1 FROM runs INDEXED BY own_ranked_runs WHERE board > 0 AND player_id = ? AND "
                   "division = ? AND merit >= ? AND id != ? AND board != ? LIMIT 1",
                   header.player_id, league::division(header), merit, header.id, on_seed)
            .next();
    };
    constexpr std::int64_t any_merit = std::numeric_limits<std::int64_t>::min();
    const bool is_a_feat =
        board.kind != league::Leaderboard::Kind::seed &&
        (run.standing.status == Status::won || (run.standing.score > 0 && has_own_from(any_merit)));
    const int rank = league::rank_earned(run);
    Statement as_high =
        database_.query("SELECT 1 FROM runs WHERE player_id = ? AND rank > 0 AND rank >= ? AND id != ?",
                        header.player_id, rank, header.id);
    return {others_from(own_merit) + 1, others_from(any_merit) + 1, is_a_feat && !has_own_from(own_merit),
            rank > 0 && !as_high.next()};
}

std::vector<Summary> ScoreIndex::all_runs() {
    return select("WHERE status != 'playing' ORDER BY ended, id");
}

int ScoreIndex::runs_by(const league::Player& player) {
    return database_.first<int>("SELECT count(*) FROM runs WHERE player_id = ?", player.id).value();
}

} // namespace brough::store
