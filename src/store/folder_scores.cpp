// This file has the parts of Folder that keep the score index true to the journals, through crashes and
// damage.

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/census.hpp"
#include "brough/store/folder.hpp"
#include "brough/store/reserve.hpp"

#include <algorithm>

namespace brough::store {

using namespace journal;
using namespace std::chrono_literals;

namespace {

/// A player is waiting for the ending of their run, and its score can be entered later.
constexpr Database::Patience wait_to_write = 300ms;
constexpr Database::Patience wait_to_read = 2s;
constexpr Database::Patience wait_to_rebuild = 20s;

league::Rows rows_of(const Layout& layout) {
    return layout.is_hosted() ? league::Rows::each_player : league::Rows::every_run;
}

bool is_struck(Database& kept, const std::string& id) {
    return kept.query("SELECT 1 FROM strikes WHERE run = ?", id).next();
}

/// Tells the kept database who has played some runs, and how those in contests ended. Returns the runs that
/// belong in the index.
std::vector<Summary> made_known(std::vector<Summary> runs, const Kept& kept) {
    Players players{kept};
    players.enrol_authors(runs);
    for (Summary& run : runs) {
        players.identify(run.header);
        if (run.header.origin == Origin::contest && run.over())
            ContestTable{kept}.note_result(run);
    }
    std::erase_if(runs, [&](const Summary& run) { return is_struck(*kept, run.header.id); });
    return runs;
}

} // namespace

void Folder::warn(std::string warning) {
    if (std::ranges::find(warnings_, warning) == warnings_.end())
        warnings_.push_back(std::move(warning));
}

void Folder::refill(ScoreIndex& index, bool only_if_stale) {
    const auto all_runs = [&] {
        Census census = take_census(layout_, progress_);
        for (const std::string& unused : census.unused)
            warn("left out " + unused);
        // With no journals, an old index is the only record.
        std::vector<Summary> runs = census.runs.empty() ? index.runs_of_old_schema() : std::move(census.runs);
        const Kept database = kept();
        database->writing([&] {
            runs = made_known(std::move(runs), database);
            database->change("DELETE FROM other_files");
            for (const auto& [id, file] : census.other_files)
                database->change("INSERT INTO other_files VALUES (?, ?)", id, file);
        });
        return runs;
    };
    index.refill(all_runs, only_if_stale);
}

std::shared_ptr<Database> Folder::open_index() {
    if (index_ && index_->stands())
        return index_;
    if (is_unused(layout_))
        return std::make_shared<Database>(Database::in_memory());
    return index_ = std::make_shared<Database>(layout_.index());
}

/// After one wait for a locked index has failed, there is no wait at all for a few seconds.
void Folder::use_index(const std::function<void(ScoreIndex&)>& use, Database::Patience patience) {
    const auto attempt = [&] {
        Viewer shown = viewer();
        const auto database = open_index();
        database->set_patience(std::chrono::steady_clock::now() >= impatient_until_ ? patience : 0ms);
        ScoreIndex index{*database, shown};
        if (!index.is_current()) {
            refill(index, true);
            shown = viewer(); // The player may have been found in the journals.
        }
        use(index);
        database->release_memory();
    };
    try {
        attempt();
    } catch (const BusyDatabase&) {
        if (patience >= wait_to_write)
            impatient_until_ = std::chrono::steady_clock::now() + 5s;
        throw;
    } catch (const DamagedDatabase& damage) {
        kept()->check(); // The damage may be the other database's.
        warn(concat(damage.fault(), "; it was set aside as ", set_aside(layout_.index()).string(),
                    " and rebuilt"));
        attempt();
    }
}

template <typename Query>
auto Folder::ask_index(const Query& query, const std::optional<std::string>& whose) {
    std::invoke_result_t<Query, ScoreIndex&> answer{};
    if (is_unused(layout_))
        return answer; // Making empty tables to ask would double a first start.
    enter_changed_runs(whose ? *whose : player().id);
    use_index([&](ScoreIndex& index) { answer = std::invoke(query, index); }, wait_to_read);
    return answer;
}

void Folder::enter(Summary run, ScoreIndex::Age age) {
    Reserve{layout_.root}.draw_on();
    const Kept database = kept_for_writing();
    for (const Summary& known : made_known({std::move(run)}, database))
        use_index([&](ScoreIndex& index) { index.put(known, age); }, wait_to_write);
}

void Folder::try_to_enter(const Summary& run) {
    try {
        enter(run, ScoreIndex::Age::older);
    } catch (const Error& error) {
        warn(error.what());
    }
}

std::optional<Summary> Folder::summary_if_sound(const std::string& id) {
    const Path file = layout_.journal(id);
    try {
        return summary_of(read_run(read_file(file, largest_journal), "run " + id), file);
    } catch (const Error& error) {
        warn(error.what());
        return std::nullopt;
    }
}

/// A journal is ahead of the index only while it has a lock. This enters the runs whose process has crashed,
/// and the player's own that are open in other windows. A host may have a thousand locks, so there a question
/// about one player tries only that player's.
void Folder::enter_changed_runs(const std::string& whose) {
    const Locks locks = layout_.live();
    const std::string own = '.' + short_id_in(player().id);
    const std::string wanted = whose == everyone || !layout_.is_hosted() ? "" : '.' + short_id_in(whose);
    for (const std::string& name : locks.names()) {
        if (!name.ends_with(wanted))
            continue;
        const std::string id = Layout::run_in(name);
        const bool is_held = locks.holder(name).has_value();
        if (is_held && (!name.ends_with(own) || own_recorder(id)))
            continue;
        const Stamp stamp = stamp_of(layout_.journal(id));
        try {
            if (const auto run = stamp.size > 0 ? summary_if_sound(id) : std::nullopt)
                enter(*run, ScoreIndex::Age::just_played);
            // Releasing the lock removes the trace. The run may have been taken up again meanwhile.
            const auto lock = is_held ? nullptr : locks.take(name);
            if (lock && stamp_of(layout_.journal(id)) != stamp)
                lock->leave_trace();
            else if (lock && stamp.size == 0)
                discard(layout_.journal(id)); // The crash came before its header was written.
        } catch (const Error& error) {
            warn(error.what());
        }
    }
}

std::vector<std::string> Folder::unfinished_ids(int most) {
    return ask_index([&](ScoreIndex& index) { return index.unfinished(most); });
}

std::vector<Summary> Folder::finished_like(const Header& header) {
    return ask_index([&](ScoreIndex& index) { return index.finished_like(header); }, everyone);
}

std::vector<Summary> Folder::unfinished_on(const GameSeed& seed) {
    std::vector<Summary> runs = ask_index([&](ScoreIndex& index) { return index.unfinished_on(seed); });
    std::erase_if(runs, [&](const Summary& run) { return !holds(run.header.id); });
    return runs;
}

std::optional<std::string> Folder::unfinished_on_seed(const Header& header) {
    try {
        for (const Summary& run : unfinished_on(header.seed))
            if (league::course(run.header) == league::course(header))
                return run.header.id;
    } catch (const Error& error) {
        warn(error.what()); // An index that cannot be read must not stop play.
    }
    return std::nullopt;
}

league::StreakState Folder::streak_state(const Header& header) {
    league::StreakState state = ask_index([&](ScoreIndex& index) { return index.streak_state(header); });
    std::erase_if(state.parked, [&](const Summary& run) { return !holds(run.header.id); });
    return state;
}

league::Scores Folder::scores(const league::ScoreQuery& query) {
    league::Scores found; // Even an unused folder is asked, because empty boards name their rules.
    enter_changed_runs(everyone);
    use_index([&](ScoreIndex& index) { found = index.scores(query, rows_of(layout_)); }, wait_to_read);
    return found;
}

league::Overview Folder::overview() {
    return ask_index(&ScoreIndex::overview);
}

std::vector<Moment> Folder::times_played(Moment since) {
    return ask_index([&](ScoreIndex& index) { return index.times_played(since); });
}

league::Bulletin Folder::bulletin() {
    return ask_index([&](ScoreIndex& index) { return index.bulletin(now()); }, everyone);
}

league::Profile Folder::profile(const league::Player& player) {
    league::Profile profile = ask_index([&](ScoreIndex& index) { return index.profile(player); }, player.id);
    if (profile.latest.empty())
        throw Refusal("there is no finished run by ", quote(player.name));
    const std::vector<league::RatedRace> all = races(player);
    profile.dungeon = league::rating_from(all, false, now());
    profile.gauntlet = league::rating_from(all, true, now());
    return profile;
}

std::vector<league::RatedRace> Folder::races(const league::Player& player) {
    return ask_index([&](ScoreIndex& index) { return index.races(player); }, player.id);
}

std::array<std::vector<league::Rung>, 2> Folder::ratings() {
    auto races_of = ask_index(&ScoreIndex::all_races, everyone);
    std::array<std::vector<league::Rung>, 2> ladders;
    for (const league::Player& player : Players{kept()}.all())
        for (const bool gauntlet : {false, true})
            if (const league::Rating rating = league::rating_from(races_of[player.id], gauntlet, now());
                rating.races > 0)
                ladders[gauntlet ? 1 : 0].push_back({player, rating});
    return ladders;
}

std::vector<league::CoachedRun> Folder::coached_runs(const league::Player& player, int most) {
    return ask_index([&](ScoreIndex& index) { return index.coached_runs(player, most); }, player.id);
}

std::string Folder::assessment(const std::string& id) {
    return ask_index([&](ScoreIndex& index) { return index.assessment(id); });
}

void Folder::keep_assessment(const std::string& id, const std::string& text) {
    try {
        use_index([&](ScoreIndex& index) { index.keep_assessment(id, text); }, wait_to_write);
    } catch (const Error& error) {
        warn(error.what());
    }
}

std::optional<league::Placing> Folder::placing(const Summary& run) {
    if (league::board_of(run) == league::Leaderboard{})
        return std::nullopt;
    Summary identified = run;
    Players{kept()}.identify(identified.header);
    return ask_index([&](ScoreIndex& index) { return index.placing(identified, rows_of(layout_)); });
}

std::optional<std::string> Folder::last_run(std::optional<Mode> finished_in) {
    return ask_index([&](ScoreIndex& index) { return index.last_run(finished_in); });
}

std::vector<Summary> Folder::all_runs() {
    return ask_index(&ScoreIndex::all_runs, everyone);
}

int Folder::runs_by(const league::Player& player) {
    return ask_index([&](ScoreIndex& index) { return index.runs_by(player); }, player.id);
}

/// The strike is stored first, and the index is set right even if it was, in case that step was cut short.
bool Folder::set_struck(const std::string& id, bool is_struck) {
    const Kept database = kept_for_writing();
    Summary run = stored_run(id).summary();
    if (!run.over())
        throw Error("run ", id, " is not over, so it is on no board yet");
    Players{database}.identify(run.header);
    const int changes = database->change(
        is_struck ? "INSERT OR IGNORE INTO strikes VALUES (?)" : "DELETE FROM strikes WHERE run = ?", id);
    use_index(
        [&](ScoreIndex& index) {
            is_struck ? index.erase(run.header) : index.put(run, ScoreIndex::Age::older);
        },
        wait_to_rebuild);
    return changes > 0;
}

void Folder::refill_index() {
    index_.reset(); // An open file would keep its room on the disk.
    const auto attempt = [&] {
        Viewer shown = viewer();
        Database database{layout_.index(), wait_to_rebuild};
        ScoreIndex index{database, shown};
        refill(index, false);
    };
    // SQLite keeps a copy of the old tables until the new ones are whole.
    Reserve{layout_.root}.draw_on(static_cast<std::uintmax_t>(stamp_of(layout_.index()).size));
    try {
        attempt();
    } catch (const BusyDatabase&) {
        throw;
    } catch (const FullDisk&) {
        discard(layout_.index());
        attempt();
    } catch (const Error&) {
        check_readable();
        warn(concat(layout_.index().string(), " could not be used; it was set aside as ",
                    set_aside(layout_.index()).string(), " and rebuilt"));
        attempt();
    }
}

int Folder::rebuild() {
    try {
        kept_for_writing()->check();
    } catch (const DamagedDatabase& damage) {
        mend_kept_database(damage);
    }
    refill_index();
    return length(all_runs());
}

} // namespace brough::store
