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
        ScoreIndex index{layout_.database(), [this] { return reindex_journals(); }, refill};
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
    ScoreIndex index{":memory:", [this] { return reindex_journals(); }, true};
    use(index);
}

/// Every finished run, oldest first. Unfinished ones get their bookmarks back on the way.
std::vector<Summary> Folder::reindex_journals() {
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

bool Folder::try_to_score(const Summary& run) {
    try {
        score(run);
        return true;
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
        return false;
    }
}

/// Scoring twice is harmless, so each lock is taken only for an instant, to remove its file.
void Folder::recover_crashes() {
    for (const std::string& id : list_folder(layout_.live())) {
        const Path journal = layout_.journal(id);
        try {
            if (is_live(id))
                continue;
            const bool written = holds(id) && !read_start(journal, 1).empty();
            if (const auto run = written ? std::optional{own_run(id).summary()} : std::nullopt;
                run && run->over() && !try_to_score(*run))
                continue;
            if (const auto lock = Lock::try_take(layout_.lock(id));
                lock && holds(id) && read_start(journal, 1).empty())
                discard(journal);
        } catch (const Error& error) {
            warnings_.emplace_back(error.what());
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
