// This file has the parts of Folder that keep the score index true to the journals, through crashes and
// damage.

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/race.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/census.hpp"
#include "brough/store/folder.hpp"
#include "brough/store/journal_file.hpp"
#include "brough/store/reserve.hpp"

#include <algorithm>
#include <cerrno>
#include <ctime>

#include <unistd.h>

namespace brough::store {

using namespace journal;
using namespace std::chrono_literals;

namespace {

league::Rows rows_of(const Layout& layout) {
    return layout.is_hosted() ? league::Rows::each_player : league::Rows::every_run;
}

} // namespace

void Folder::warn(std::string warning) {
    if (std::ranges::find(warnings_, warning) == warnings_.end())
        warnings_.push_back(std::move(warning));
}

ScoreIndex::Source Folder::journals() {
    return [this] {
        Census census = take_census(layout_);
        for (const std::string& unused : census.unused)
            warn("left out " + unused);
        const std::vector<std::string> struck = list_folder(layout_.struck());
        std::erase_if(census.runs,
                      [&](const Summary& run) { return std::ranges::binary_search(struck, run.header.id); });
        return std::move(census.runs);
    };
}

void Folder::set_database_aside(const Error& why) {
    const std::string aside =
        concat(layout_.database().string(), ".damaged-", std::time(nullptr), '-', ::getpid());
    if (::rename(layout_.database().c_str(), aside.c_str()) == 0)
        warn(concat(why.what(), "; it was set aside as ", aside, " and rebuilt"));
    else if (errno != ENOENT)
        throw Error(why.what());
}

/// A player may be waiting, so the wait for a locked database is short. After one failure, there is no wait
/// at all for a few seconds.
void Folder::use_index(const IndexUser& use) {
    const auto attempt = [&] {
        const bool patient = std::chrono::steady_clock::now() >= impatient_until_;
        ScoreIndex index{Database{layout_.database(), patient ? 300ms : 0ms}, journals(), false};
        use(index);
    };
    try {
        attempt();
    } catch (const BusyDatabase&) {
        impatient_until_ = std::chrono::steady_clock::now() + 5s;
        throw;
    } catch (const DamagedDatabase& damage) {
        set_database_aside(damage);
        attempt();
    }
}

/// If SQLite cannot use the database where it lies, the file's bytes are loaded into a database in memory. If
/// that fails too, an index is built in memory from the journals.
void Folder::read_index(const IndexUser& use) {
    const auto use_copy = [&](std::string_view bytes) {
        ScoreIndex index{Database::in_memory(bytes), journals(), false};
        index.add(unscored());
        use(index);
    };
    if (!is_present(layout_.runs() / ".") && !is_present(layout_.database())) {
        ScoreIndex empty{Database::in_memory(), [] { return std::vector<Summary>{}; }, false};
        return use(empty);
    }
    try {
        recover_crashes();
        return use_index(use);
    } catch (const Error& error) {
        warn(error.what());
    }
    try {
        use_copy(read_file(layout_.database(), 1U << 30U));
    } catch (const Error&) {
        use_copy("");
    }
}

void Folder::score(const Summary& run) {
    std::vector<Summary> runs =
        league::bears_on_streak(run.header) ? parked(run.header) : std::vector<Summary>{};
    runs.push_back(run);
    Reserve{layout_.root}.draw_on();
    use_index([&](ScoreIndex& index) { index.add(runs); });
    discard(layout_.bookmark(run.header));
}

void Folder::try_to_score(const Summary& run) {
    try {
        score(run);
    } catch (const Error& error) {
        warn(error.what());
    }
}

std::vector<Summary> Folder::unscored() {
    std::vector<Summary> runs;
    for (const std::string& id : list_folder(layout_.live())) {
        try {
            if (!is_live(id) && stamp_of(layout_.journal(id)).size > 0)
                runs.push_back(own_run(id).summary());
        } catch (const Error& error) {
            warn(error.what());
        }
    }
    std::erase_if(runs, [](const Summary& run) { return !run.over(); });
    return runs;
}

/// Scores the runs of crashed processes and removes their lock files. Scoring twice is harmless, so it needs
/// no lock.
void Folder::recover_crashes() {
    std::vector<std::string> dead = list_folder(layout_.live());
    std::erase_if(dead, [&](const std::string& id) { return is_live(id); });
    if (dead.empty())
        return;
    for (const Summary& run : unscored())
        score(run);
    for (const std::string& id : dead)
        if (const auto lock = Lock::try_take(layout_.lock(id));
            lock && stamp_of(layout_.journal(id)).size == 0)
            discard(layout_.journal(id));
}

league::StreakState Folder::streak_state(const Header& header) {
    std::vector<Summary> runs = parked(header);
    league::StreakState state;
    read_index([&](ScoreIndex& index) { state = index.streak_state(header); });
    if (!runs.empty())
        state.latest_start = std::max(state.latest_start, runs.back().header.started);
    std::erase_if(runs, [](const Summary& run) { return run.over(); });
    state.parked = std::move(runs);
    return state;
}

league::Scores Folder::scores(const league::ScoreQuery& query) {
    league::Scores scores;
    read_index([&](ScoreIndex& index) { scores = index.scores(query, rows_of(layout_)); });
    return scores;
}

league::Overview Folder::overview(const std::string& player) {
    league::Overview overview;
    read_index([&](ScoreIndex& index) { overview = index.overview(player); });
    return overview;
}

league::Bulletin Folder::bulletin(Moment now) {
    league::Bulletin bulletin;
    read_index([&](ScoreIndex& index) { bulletin = index.bulletin(now); });
    return bulletin;
}

std::vector<Summary> Folder::runs_in(const league::Contest& contest) {
    std::vector<Summary> runs;
    read_index([&](ScoreIndex& index) { runs = index.runs_in(contest); });
    return runs;
}

/// A visitor can ask for this, so it must not replay everyone else's runs, as a rebuild would.
void Folder::rescore(const std::string& from, const std::string& to, const std::vector<std::string>& ids) {
    std::vector<Summary> runs;
    for (const std::string& id : ids) {
        try {
            if (const Summary run = own_run(id).summary(); !is_present(layout_.struck() / id))
                runs.push_back(run);
        } catch (const Error& error) {
            warn(error.what());
        }
    }
    for (const Summary& run : runs)
        if (!run.over())
            place_bookmark(layout_, run.header);
    try {
        layout_.make(layout_.root);
        ScoreIndex{Database{layout_.database(), 20s}, journals(), false}.rename(from, to, runs);
    } catch (const Error&) {
        rebuild();
    }
}

league::Profile Folder::profile(const std::string& player) {
    league::Profile profile;
    read_index([&](ScoreIndex& index) { profile = index.profile(player); });
    if (profile.latest.empty())
        throw Refusal("there is no finished run by ", quote(player));
    const std::vector<league::RatedRace> all = races(player);
    profile.dungeon = league::rating_from(all, false);
    profile.gauntlet = league::rating_from(all, true);
    return profile;
}

/// An unfinished race is read from its journal, because its verdict changes as it is played.
std::vector<league::RatedRace> Folder::races(const std::string& player) {
    const std::vector<Summary> unfinished = parked(player, "", is_rated);
    std::vector<league::RatedRace> races;
    read_index([&](ScoreIndex& index) { races = index.races(player); });
    for (const Summary& run : unfinished)
        if (const Header& header = run.header;
            std::ranges::count(races, header.id, &league::RatedRace::id) == 0)
            races.push_back({header.id, header.tier > 0, header.computer.value().rating, run.race.value(),
                             header.started, run.over() ? std::optional{run.ended} : std::nullopt});
    return races;
}

std::vector<league::CoachedRun> Folder::coached_runs(const std::string& player, int most) {
    std::vector<league::CoachedRun> runs;
    read_index([&](ScoreIndex& index) { runs = index.coached_runs(player, most); });
    return runs;
}

void Folder::keep_assessment(const std::string& id, const std::string& text) {
    try {
        use_index([&](ScoreIndex& index) { index.keep_assessment(id, text); });
    } catch (const Error& error) {
        warn(error.what());
    }
}

void Folder::strike(const std::string& id) {
    if (!league::load_run(*this, id).over())
        throw Error("run ", id, " is not over, so it is on no board yet");
    recover_crashes(); // Otherwise a run whose game crashed before scoring it could come back.
    layout_.make(layout_.struck());
    replace_file(layout_.struck() / id, "");
    rebuild();
}

std::optional<league::Placing> Folder::placing(const Summary& run) {
    std::optional<league::Placing> placing;
    if (league::board_of(run) != league::Leaderboard{})
        read_index([&](ScoreIndex& index) { placing = index.placing(run, rows_of(layout_)); });
    return placing;
}

std::vector<Summary> Folder::all_runs() {
    std::vector<Summary> runs;
    read_index([&](ScoreIndex& index) { runs = index.all_runs(); });
    return runs;
}

int Folder::runs_by(const std::string& player) {
    int finished = 0;
    read_index([&](ScoreIndex& index) { finished = index.runs_by(player); });
    return finished + length(list_folder(layout_.bookmarks(player)));
}

int Folder::rebuild() {
    layout_.make(layout_.root);
    const auto refill = [&] {
        return length(ScoreIndex{Database{layout_.database(), 20s}, journals(), true}.all_runs());
    };
    // SQLite keeps a copy of the old tables until the new ones are whole.
    Reserve{layout_.root}.draw_on(static_cast<std::uintmax_t>(stamp_of(layout_.database()).size));
    try {
        return refill();
    } catch (const BusyDatabase&) {
        throw;
    } catch (const FullDisk&) {
        discard(layout_.database());
        return refill();
    } catch (const Error& error) {
        check_readable();
        set_database_aside(error);
        return refill();
    }
}

} // namespace brough::store
