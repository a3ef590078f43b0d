#include "brough/store/contest_table.hpp"

#include "brough/league/access.hpp"
#include "brough/store/players.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace brough::store {
namespace {

using league::Contest;

constexpr std::string_view has_entered = "id IN (SELECT contest FROM entrants WHERE player = ?)";

std::string id_of_daily(const journal::Header& daily) {
    return concat(daily.day, daily.tier > 0 ? "-gauntlet" : "");
}

} // namespace

template <typename... Values>
std::vector<Contest> ContestTable::select(std::string_view condition, const Values&... values) const {
    std::vector<Contest> contests;
    Statement rows = kept_->query(
        concat("SELECT id, kind, name, tier, rules, seed, opens, length, extension, weekly_since, state "
               "FROM contests WHERE ",
               condition),
        values...);
    while (rows.next()) {
        Contest& each = contests.emplace_back();
        rows.read_into(each.id, each.kind, each.name, each.tier, each.rules, each.seed, each.opens,
                       each.length, each.extension, each.weekly_since, each.state);
        each.seed.hidden = !each.has_ended();
        Statement entrants =
            kept_->query("SELECT player, coalesce(name, ?), run, begun, closed, player = ? FROM entrants "
                         "JOIN players ON id = player WHERE contest = ? ORDER BY entrants.number",
                         league::removed_name, viewer_, each.id);
        while (entrants.next()) {
            league::Entrant& entrant = each.entrants.emplace_back();
            entrants.read_into(entrant.player.id, entrant.player.name, entrant.run, entrant.begun,
                               entrant.closed, entrant.is_own);
        }
    }
    std::ranges::stable_sort(contests, {}, &Contest::opens);
    return contests;
}

Contest ContestTable::find(const std::string& id) const {
    std::vector<Contest> found = select("id = ?", id);
    if (found.empty())
        throw Refusal("this host has no race ", quote(id));
    return std::move(found.front());
}

std::vector<Contest> ContestTable::open(Contest::Kind kind) const {
    return select("state = 'open' AND kind = ?", kind);
}

std::vector<Contest> ContestTable::open_for(const league::Player& player) const {
    return select(concat("+state = 'open' AND ", has_entered), player.id);
}

std::vector<Contest> ContestTable::due(journal::Moment now) const {
    return select("state = 'open' AND (opens + 1000 * (length + extension) <= ? OR kind = 'live' OR "
                  "(kind = 'challenge' AND NOT EXISTS "
                  "(SELECT 1 FROM entrants WHERE contest = id AND status IS NULL)))",
                  now);
}

std::vector<Contest> ContestTable::past(const league::Player& player, int most) const {
    return select(concat("(state = 'played' AND kind = 'scheduled') OR (+state != 'open' AND "
                         "kind != 'scheduled' AND ",
                         has_entered, ") ORDER BY opens DESC LIMIT ?"),
                  player.id, most);
}

std::vector<Contest> ContestTable::challenges_between(const league::Player& one, const league::Player& other,
                                                      journal::Moment since) const {
    return select(concat("kind = 'challenge' AND (+state = 'open' OR opens >= ?) AND ", has_entered, " AND ",
                         has_entered),
                  since, one.id, other.id);
}

league::Tally ContestTable::tally(const league::Player& one, const league::Player& other) const {
    Statement totals = kept_->query(
        "SELECT sum(one.merit > other.merit), sum(one.merit = other.merit), sum(one.merit < other.merit) "
        "FROM entrants AS one CROSS JOIN entrants AS other USING (contest) CROSS JOIN contests ON id = "
        "contest "
        "WHERE one.player = ? AND other.player = ? AND state = 'played' AND kind != 'scheduled' "
        "AND one.run NOT IN strikes AND other.run NOT IN strikes",
        one.id, other.id);
    league::Tally tally;
    totals.next();
    totals.read_into(tally.won, tally.drawn, tally.lost);
    return tally;
}

std::vector<league::Record> ContestTable::records(journal::Moment since) const {
    struct Result {
        std::string player;
        std::int64_t merit = 0;
    };
    std::map<std::string, std::vector<Result>> contests;
    Statement rows = kept_->query(
        "SELECT id, player, merit FROM contests CROSS JOIN entrants ON contest = id WHERE state = 'played' "
        "AND opens + (kind = 'scheduled') * 1000 * (length + extension) >= ? "
        "AND merit NOT NULL AND run NOT IN strikes",
        since);
    while (rows.next()) {
        std::string contest;
        Result result;
        rows.read_into(contest, result.player, result.merit);
        contests[contest].push_back(std::move(result));
    }
    std::map<std::string, league::Tally> tallies;
    for (const auto& [contest, results] : contests) {
        if (results.size() < 2)
            continue;
        const std::int64_t best = std::ranges::max_element(results, {}, &Result::merit)->merit;
        const bool is_shared = std::ranges::count(results, best, &Result::merit) > 1;
        for (const auto& [player, merit] : results) {
            league::Tally& tally = tallies[player];
            int& firsts = is_shared ? tally.drawn : tally.won;
            ++(merit == best ? firsts : tally.lost);
        }
    }
    std::vector<league::Record> records;
    for (const league::Player& player : Players{kept_}.all())
        if (const auto tally = tallies.find(player.id); tally != tallies.end())
            records.push_back({player, tally->second});
    return records;
}

std::vector<league::Entry> ContestTable::results(const Contest& contest) const {
    std::vector<league::Entry> entries;
    Statement rows = kept_->query("SELECT player, status, turns, score, level FROM entrants "
                                  "WHERE contest = ? AND run NOT IN strikes ORDER BY number",
                                  contest.id);
    // The entrants are in the same order as the rows.
    for (auto entrant = contest.entrants.begin(); rows.next();) {
        std::string player;
        std::optional<Status> status;
        Standing standing;
        rows.read_into(player, status, standing.turns, standing.score, standing.stage);
        standing.status = status.value_or(Status::playing);
        entrant = std::find_if(entrant, contest.entrants.end(),
                               [&](const league::Entrant& each) { return each.player.id == player; });
        if (entrant != contest.entrants.end())
            entries.push_back({*entrant, status ? std::optional{standing} : std::nullopt});
    }
    return entries;
}

std::vector<Contest> ContestTable::with_runs_to_close() const {
    return select(
        "+state = 'played' AND id IN (SELECT contest FROM entrants WHERE begun AND closed IS NOT TRUE)");
}

void ContestTable::insert(const Contest& contest) const {
    writing([&] {
        if (kept_->change("INSERT OR IGNORE INTO contests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          contest.id, contest.kind, contest.name, contest.tier, contest.rules, contest.seed,
                          contest.opens, contest.length, contest.extension, contest.weekly_since,
                          contest.state) == 0)
            return;
        for (const league::Entrant& entrant : contest.entrants)
            kept_->change("INSERT OR IGNORE INTO entrants (contest, player, run, begun) VALUES (?, ?, ?, ?)",
                          contest.id, entrant.player.id, entrant.run, entrant.begun);
    });
}

void ContestTable::update(const Contest& contest) const {
    kept_->change("UPDATE contests SET state = ?, extension = ? WHERE id = ?", contest.state,
                  contest.extension, contest.id);
}

void ContestTable::note_start(const journal::Header& run) const {
    kept_->change("INSERT INTO entrants (contest, player, run, begun) VALUES (?, ?, ?, TRUE) "
                  "ON CONFLICT (contest, player) DO UPDATE SET begun = TRUE",
                  run.contest, run.player_id, run.id);
}

void ContestTable::note_result(const journal::Summary& run) const {
    const Standing& result = run.standing;
    writing([&] {
        kept_->change(
            "UPDATE entrants SET begun = TRUE, status = ?, turns = ?, score = ?, level = ?, merit = ? "
            "WHERE contest = ? AND run = ? AND status IS NULL",
            run.over() ? result.status : Status::abandoned, result.turns, result.score, result.stage,
            merit(journal::Mode::dungeon, result), run.header.contest, run.header.id);
        kept_->change("UPDATE entrants SET closed = TRUE WHERE contest = ? AND run = ? AND ?",
                      run.header.contest, run.header.id, run.over());
    });
}

void ContestTable::note_forfeit(const Contest& contest) const {
    if (contest.kind == Contest::Kind::challenge && contest.entrants.back().begun)
        kept_->change("UPDATE entrants SET merit = ? WHERE contest = ? AND NOT begun",
                      std::numeric_limits<std::int64_t>::min(), contest.id);
}

std::optional<GameSeed> ContestTable::seed_of(const journal::Header& daily) const {
    return kept_->first<GameSeed>("SELECT seed FROM contests WHERE id = ?", id_of_daily(daily));
}

void ContestTable::insert_daily(const journal::Header& daily) const {
    insert({.id = id_of_daily(daily),
            .kind = Contest::Kind::daily,
            .tier = daily.tier,
            .seed = daily.seed,
            .opens = journal::midnight_of(daily.day),
            .length = std::chrono::days{1} + league::daily_grace});
}

/// A contest stays sealed until it is ended, because it may be given more time after the host has been down.
std::vector<ContestTable::Seal> ContestTable::seals(journal::Moment now) const {
    std::vector<Seal> seals;
    Statement rows =
        kept_->query("SELECT seed, kind = 'challenge' AND NOT EXISTS "
                     "(SELECT 1 FROM entrants WHERE contest = id AND player = ? AND begun) "
                     "FROM contests WHERE state = 'open' AND (kind != 'daily' OR opens + 1000 * length > ?)",
                     viewer_, now);
    while (rows.next()) {
        Seal& seal = seals.emplace_back();
        rows.read_into(seal.seed, seal.hides_scores);
    }
    return seals;
}

} // namespace brough::store
