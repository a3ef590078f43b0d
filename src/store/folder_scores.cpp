// A data folder's scores: keeping the index true to the journals through crashes and damage.

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/folder.hpp"
#include "brough/store/journal_file.hpp"

#include <algorithm>
#include <cerrno>
#include <ctime>

#include <unistd.h>

namespace brough::store {

using namespace journal;

void Folder::use_index(const IndexUser& use, bool refill) {
    const auto attempt = [&] {
        ScoreIndex index{layout_.database(), [this] { return scan_journals(); }, refill};
        use(index);
    };
    try {
        attempt();
    } catch (const DamagedDatabase& damage) {
        const std::string aside =
            concat(layout_.database().string(), ".damaged-", std::time(nullptr), '-', ::getpid());
        if (::rename(layout_.database().c_str(), aside.c_str()) != 0 && errno != ENOENT)
            throw;
        warnings_.push_back(concat(damage.what(), "; it was set aside as ", aside, " and rebuilt"));
        attempt();
    }
}

/// Where the database cannot be used, the boards are worked out from the journals in memory.
void Folder::read_index(const IndexUser& use) {
    try {
        if (is_present(layout_.runs()) || is_present(layout_.database())) {
            recover_crashes();
            return use_index(use);
        }
    } catch (const Error& error) {
        warnings_.push_back(concat(error.what(), "; reading the journals instead"));
    }
    ScoreIndex index{":memory:", [this] { return scan_journals(); }, true};
    use(index);
}

/// Every finished run, oldest first. Unfinished ones get their bookmarks back on the way.
std::vector<Summary> Folder::scan_journals() {
    std::vector<Summary> runs;
    for (const std::string& file : list_folder(layout_.runs())) {
        if (!file.ends_with(Layout::extension))
            continue;
        try {
            const Path path = layout_.runs() / file;
            Summary run = read_run(read_file(path, largest_journal)).summary();
            // A journal under another name is a copy of one that is here, or else gets its own name too.
            const Path home = layout_.journal(run.header.id);
            if (path != home && ::link(path.c_str(), home.c_str()) != 0)
                continue;
            if (run.over())
                runs.push_back(std::move(run));
            else if (!is_present(layout_.bookmark(run.header)))
                place_bookmark(layout_, run.header);
        } catch (const Error& error) {
            warnings_.push_back(concat("left out ", file, ": ", error.what()));
        }
    }
    std::error_code ignored;
    std::filesystem::create_directory(layout_.bookmarks(), ignored);
    std::ranges::stable_sort(runs, {}, &Summary::ended);
    return runs;
}

void Folder::score(const Summary& run) {
    use_index([&](ScoreIndex& index) { index.add(run); });
    discard(layout_.bookmark(run.header));
}

void Folder::recover_crashes() {
    for (const std::string& id : list_folder(layout_.live())) {
        std::unique_ptr<Lock> lock;
        std::optional<Summary> run;
        try {
            lock = is_live(id) ? nullptr : Lock::try_take(layout_.lock(id));
            if (!lock || !holds(id))
                continue;
            if (read_start(layout_.journal(id), 1).empty())
                discard(layout_.journal(id));
            else if (run = own_run(id).summary(); run->over())
                score(*run);
        } catch (const Error& error) {
            warnings_.emplace_back(error.what());
            if (run) // sound, but the database would not take it: try again next time
                lock->leave_trace();
        }
    }
}

Scores Folder::scores(const ScoreQuery& query) {
    Scores scores;
    read_index([&](ScoreIndex& index) { scores = index.scores(query); });
    return scores;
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
    make_folder(layout_.root);
    int count = 0;
    use_index([&](ScoreIndex& index) { count = length(index.all_runs()); }, true);
    return count;
}

} // namespace brough::store
