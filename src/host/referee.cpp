#include "brough/host/referee.hpp"

#include "brough/core/error.hpp"
#include "brough/host/log.hpp"
#include "brough/store/reserve.hpp"

#include <algorithm>
#include <ctime>

#include <fcntl.h>

namespace brough::host {
namespace {

using journal::Moment;
using league::Contest;

/// Returns the same time of day some weeks later, by the host's own clock, so that summer time does not move
/// a race. It counts from the first week, because an hour that is skipped moves the one week that has it.
Moment weeks_after(Moment first, int weeks) {
    const std::time_t seconds = journal::unix_seconds(first);
    std::tm local{};
    ::localtime_r(&seconds, &local);
    local.tm_mday += 7 * weeks;
    local.tm_isdst = -1;
    return Moment{std::chrono::seconds{std::mktime(&local)}};
}

std::string result_for_log(const Contest& contest, std::span<const league::Entry> standings) {
    std::vector<std::string> places;
    for (const league::Entry& entry : standings)
        if (entry.standing)
            places.push_back(concat(entry.place, ':', entry.entrant.player.name, ':', entry.standing->score));
    return concat(name(contest.kind), ' ', contest.name.empty() ? contest.id : contest.name, ' ',
                  contest.is_void() ? "void" : join(places, " "));
}

} // namespace

std::string run_id_in(const Contest& contest, const league::Player& player) {
    return concat(contest.id, '-', journal::short_id_in(player.id));
}

Contest Referee::create(Contest contest) const {
    contest.id = concat(hex(static_cast<std::uint64_t>(journal::unix_milliseconds(folder_.now())), 11), '-',
                        name(contest.kind), '-', hex(store::entropy(), 4));
    contest.seed = store::secret_seed();
    for (league::Entrant& entrant : contest.entrants)
        entrant.run = run_id_in(contest, entrant.player);
    table_.insert(contest);
    return table_.find(contest.id);
}

journal::Summary Referee::run_of(const Contest& contest, const league::Entrant& entrant) const {
    try {
        return folder_.stored_run(entrant.run).summary();
    } catch (const Error&) { // Its header is being written just now, or its journal has been lost.
        return {{.contest = contest.id, .id = entrant.run},
                {contest.has_ended() ? Status::abandoned : Status::playing}};
    }
}

std::vector<league::Entry> Referee::standings(const Contest& contest) const {
    const bool shows_unfinished = contest.has_ended() || contest.kind == Contest::Kind::live;
    // Whoever could see a score first could choose whether to play.
    const bool hides_scores =
        contest.kind == Contest::Kind::challenge
            ? !contest.has_ended() && (contest.own() == nullptr || !contest.own()->begun)
            : contest.kind == Contest::Kind::live && contest.awaits_visitor(folder_.now());
    std::vector<league::Entry> entries = table_.results(contest);
    for (league::Entry& entry : entries) {
        if (hides_scores)
            entry.standing.reset();
        else if (!entry.standing && entry.entrant.begun && shows_unfinished)
            entry.standing = run_of(contest, entry.entrant).standing;
        if (entry.standing) // What killed a player would tell of a level that others have not seen.
            entry.standing->cause.clear();
    }
    return league::ranked(std::move(entries));
}

league::Club Referee::club() const {
    constexpr int most_past = 20;
    auto [dungeon, gauntlet] = folder_.ratings();
    league::Club club{.dungeon = league::ranked(std::move(dungeon)),
                      .gauntlet = league::ranked(std::move(gauntlet)),
                      .month = journal::day_of(folder_.now()).substr(0, 7)};
    club.table = league::ranked(table_.records(journal::midnight_of(club.month + "-01")));
    for (const Contest::Kind kind : {Contest::Kind::live, Contest::Kind::scheduled})
        for (const Contest& contest : table_.open(kind))
            club.open.push_back({contest, standings(contest)});
    for (const Contest& contest : table_.past({}, most_past))
        club.past.push_back({contest, standings(contest)});
    std::ranges::reverse(club.past);
    return club;
}

void Referee::end(const std::string& id, Contest::State state) const {
    Contest contest;
    bool was_open = false;
    table_.writing([&] {
        contest = table_.find(id);
        was_open = !contest.has_ended();
        if (!was_open)
            return;
        contest.state = state;
        table_.update(contest);
        if (contest.is_void())
            return;
        for (const league::Entry& entry : table_.results(contest))
            if (entry.entrant.begun && !entry.standing)
                table_.note_result(run_of(contest, entry.entrant));
        table_.note_forfeit(contest);
        if (contest.weekly_since)
            hold_again(contest);
    });
    if (!was_open || contest.kind == Contest::Kind::daily)
        return;
    const auto entries = contest.is_void() ? std::vector<league::Entry>{} : standings(contest);
    const bool has_winner = !entries.empty() && entries.front().standing && !contest.was_ignored();
    log(folder_.layout().root, "raced", has_winner ? entries.front().entrant.player.name : "-",
        result_for_log(contest, entries));
}

void Referee::hold_again(const Contest& weekly) const {
    const Moment first = weekly.weekly_since.value();
    Contest next{.kind = weekly.kind,
                 .name = weekly.name,
                 .tier = weekly.tier,
                 .length = weekly.length,
                 .weekly_since = first};
    for (int weeks = 1; next.opens <= weekly.opens || next.closes() <= folder_.now(); ++weeks)
        next.opens = weeks_after(first, weeks);
    create(next);
}

void Referee::end_if_played(const Contest& contest) const {
    const auto has_nothing_left = [&](const league::Entry& entry) {
        if (!entry.entrant.begun)
            return folder_.now() >= contest.last_start();
        return entry.standing.has_value();
    };
    if (contest.kind == Contest::Kind::live || contest.kind == Contest::Kind::challenge)
        if (std::ranges::all_of(table_.results(contest), has_nothing_left))
            end(contest.id, Contest::State::played);
}

void Referee::call_off_challenges_of(const league::Player& player) const {
    for (const Contest& contest : table_.open_for(player))
        if (contest.kind == Contest::Kind::challenge)
            end(contest.id, Contest::State::called_off);
}

void Referee::retire(const league::Player& player) const {
    for (const Contest& contest : table_.open_for(player))
        for (const league::Entrant& entrant : contest.entrants)
            if (entrant.player.id == player.id && entrant.begun)
                table_.note_result(run_of(contest, entrant));
}

/// A racer who is still connected ends their own run. If they leave first, it is ended at a later call.
void Referee::close_run(const Contest& contest, const league::Entrant& entrant) const {
    const journal::Summary run = run_of(contest, entrant);
    table_.note_result(run);
    if (run.over() || folder_.is_live(run.header))
        return;
    journal::Session session = folder_.resume(entrant.run);
    session.abandon(std::min(folder_.now(), contest.closes()));
    log_finish(folder_.layout().root, session.run().summary());
}

void Referee::keep_time() const {
    const Moment now = folder_.now();
    for (const Contest& contest : table_.due(now)) {
        if (now >= contest.closes())
            end(contest.id, Contest::State::played);
        else
            end_if_played(contest);
    }
    for (const Contest& contest : table_.with_runs_to_close())
        for (const league::Entrant& entrant : contest.entrants)
            if (entrant.begun && !entrant.closed)
                close_run(contest, entrant);
    const store::Path heartbeat = store::Reserve{folder_.layout().root}.heartbeat();
    store::make_folder(heartbeat.parent_path());
    store::write_all(store::open_file(heartbeat, O_WRONLY | O_CREAT), journal::to_text(now), heartbeat);
}

void Referee::make_up_for_downtime() const {
    constexpr std::chrono::minutes time_to_come_back{1};
    const Moment now = folder_.now();
    const store::Path heartbeat = store::Reserve{folder_.layout().root}.heartbeat();
    const auto last_up =
        journal::parse_moment(store::is_present(heartbeat) ? store::read_start(heartbeat, 64) : "");
    for (const Contest::Kind kind :
         {Contest::Kind::live, Contest::Kind::challenge, Contest::Kind::scheduled}) {
        for (Contest& contest : table_.open(kind)) {
            const Moment lost_from = std::max(contest.opens, last_up.value_or(now));
            if (lost_from < now && lost_from < contest.closes()) {
                contest.extension +=
                    std::chrono::ceil<std::chrono::seconds>(now - lost_from) + time_to_come_back;
                table_.update(contest);
            }
            // Its players may well have played after the backup was made, so neither is given a loss.
            if (!last_up && kind != Contest::Kind::scheduled && now >= contest.closes())
                end(contest.id, Contest::State::called_off);
        }
    }
}

} // namespace brough::host
