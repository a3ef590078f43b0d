// A data folder's journals. Its scores are in folder_scores.cpp.

#include "brough/store/folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/journal_file.hpp"

#include <algorithm>

#include <sys/stat.h>
#include <unistd.h>

namespace brough::store {
namespace {

using namespace journal;

/// The title screen replays each unfinished run that it lists, so it lists only the latest.
constexpr std::size_t most_unfinished = 20;
constexpr std::size_t longest_header = 1024;

Moment last_written(const Path& path) {
    std::error_code ignored;
    const auto time = std::filesystem::last_write_time(path, ignored);
    return ignored ? Moment{} : std::chrono::floor<Moment::duration>(std::chrono::file_clock::to_sys(time));
}

/// Null if the lock cannot even be made, as on a full disk, which the journal will report.
std::unique_ptr<Lock> take_lock(const Layout& layout, const std::string& id) {
    try {
        make_folder(layout.live());
        if (auto lock = Lock::try_take(layout.lock(id)))
            return lock;
    } catch (const Error&) {
        return nullptr;
    }
    throw Error("that run is being played in another window; quit it there first");
}

/// Why no journal could be made in a folder; empty if it seems that one could.
std::string obstacle(Path folder) {
    while (!is_present(folder) && folder.has_relative_path())
        folder = folder.parent_path();
    try {
        if (::access((folder / ".").c_str(), W_OK) != 0)
            fail("write", folder);
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

std::unique_ptr<Recorder> Folder::record(const Header& header) {
    if (std::string reason = obstacle(layout_.runs()); !reason.empty())
        return no_recorder(std::move(reason));
    // Only a daily's id can be wanted by two windows, which must not both have a go at it.
    return std::make_unique<JournalFile>(
        layout_, header, [this](const Summary& run) { score(run); },
        header.is_ranked_daily() ? take_lock(layout_, header.id) : nullptr);
}

OpenRun Folder::resume(const std::string& id) {
    if (std::string reason = obstacle(layout_.runs()); !reason.empty())
        return {load_run(*this, id), no_recorder(std::move(reason))};
    auto lock = take_lock(layout_, id);
    if (!lock)
        return {load_run(*this, id), no_recorder(concat("cannot write in ", layout_.live().string()))};
    const std::string text = read(id, 0);
    Reader reader;
    reader.feed(text);
    reader.finish();
    const Run& run = *reader.run();
    if (run.over()) {
        try_to_score(run.summary());
        throw Error("that run is already over");
    }
    return {run, std::make_unique<JournalFile>(
                     layout_, run.header(), [this](const Summary& over) { score(over); }, std::move(lock),
                     std::string_view{text}.substr(0, reader.size()))};
}

Unfinished Folder::unfinished(const std::string& player) {
    if (!is_present(layout_.bookmarks()) && is_present(layout_.runs()))
        reindex_journals(); // journals restored on their own
    recover_crashes();
    std::vector<std::pair<Moment, std::string>> latest;
    for (const std::string& bookmark : list_folder(layout_.bookmarks(player)))
        if (const std::string id = Layout::id_in(bookmark); holds(id))
            latest.emplace_back(last_written(layout_.journal(id)), id);
    std::ranges::sort(latest, std::greater{});
    latest.resize(std::min(latest.size(), most_unfinished));

    Unfinished found;
    for (const auto& [written, id] : latest) {
        try {
            Summary run = load_run(*this, id).summary();
            if (run.over()) {
                try_to_score(run);
                continue;
            }
            run.ended = written;
            found.runs.push_back(std::move(run));
        } catch (const Error& error) {
            found.complaints.emplace_back(error.what());
        }
    }
    return found;
}

std::optional<std::string> Folder::unfinished_on_seed(const Header& header) {
    std::optional<std::string> latest;
    for (const std::string& bookmark : list_folder(layout_.bookmarks(header.player))) {
        const std::string id = Layout::id_in(bookmark);
        if (bookmark.starts_with(Layout::bookmark_prefix(header)) && holds(id) &&
            (!latest || last_written(layout_.journal(id)) > last_written(layout_.journal(*latest))))
            latest = id;
    }
    return latest;
}

std::vector<Header> Folder::live() {
    std::vector<Header> headers;
    for (const std::string& id : list_folder(layout_.live())) {
        try {
            if (is_live(id))
                headers.push_back(read_header(read_start(layout_.journal(id), longest_header)));
        } catch (const Error&) {
            continue; // caught between taking its lock and writing its header
        }
    }
    std::ranges::sort(headers, {}, &Header::started);
    return headers;
}

bool Folder::is_live(const std::string& id) {
    return Lock::holder(layout_.lock(id)).has_value();
}

bool Folder::holds(const std::string& id) {
    return is_run_id(id) && is_present(layout_.journal(id));
}

std::string Folder::read(const std::string& id, std::size_t offset) {
    if (!holds(id))
        throw Error("there is no run ", quote(id), "; \"scores\" lists the ids");
    return read_file(layout_.journal(id), largest_journal, offset);
}

Run Folder::own_run(const std::string& id) const {
    return read_run(read_file(layout_.journal(id), largest_journal), "run " + id);
}

int Folder::erase_player(const std::string& player) {
    int erased = 0;
    for (const std::string& file : list_folder(layout_.runs())) {
        try {
            if (lower(read_header(read_start(layout_.runs() / file, longest_header)).player) != lower(player))
                continue;
        } catch (const Error&) {
            continue; // whose it is cannot be told, so it stays
        }
        discard(layout_.runs() / file);
        ++erased;
    }
    std::error_code ignored;
    std::filesystem::remove_all(layout_.bookmarks(player), ignored);
    discard(layout_.preferences(player));
    rebuild();
    return erased;
}

} // namespace brough::store
