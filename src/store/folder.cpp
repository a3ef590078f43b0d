// This file has the parts of Folder that handle journals. Scores are in folder_scores.cpp.

#include "brough/store/folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/census.hpp"
#include "brough/store/journal_file.hpp"
#include "brough/store/players.hpp"

#include <algorithm>
#include <cerrno>

#include <sys/stat.h>
#include <unistd.h>

namespace brough::store {
namespace {

using namespace journal;

/// The title screen replays each unfinished run that it lists, so it lists only the latest.
constexpr std::size_t most_unfinished = 20;

constexpr std::size_t largest_progress = 4 << 20;

Moment last_written(const Path& path) {
    return Moment{std::chrono::floor<Moment::duration>(std::chrono::nanoseconds{stamp_of(path).written})};
}

/// Returns null if the lock file cannot be made, as on a full disk. The journal will report that problem.
std::unique_ptr<Lock> take_lock(const Layout& layout, const std::string& id) {
    try {
        layout.make(layout.live());
        if (auto lock = Lock::try_take(layout.lock(id)))
            return lock;
    } catch (const Error&) {
        return nullptr;
    }
    throw Refusal("that run is being played in another window; quit it there first");
}

} // namespace

std::shared_ptr<Recorder> Folder::recorder(const Header& header, std::string text,
                                           std::unique_ptr<Lock> lock) {
    std::erase_if(recorders_, [](const auto& each) { return each.second.expired(); });
    auto file = std::make_shared<JournalFile>(
        layout_, header, std::move(text),
        JournalFile::Listener{[this](const Summary& run) {
                                  on_finished(run);
                                  score(run);
                              },
                              [this](const std::string& trouble) { on_unsaved(trouble); }},
        std::move(lock));
    recorders_[header.id] = file;
    return file;
}

std::shared_ptr<JournalFile> Folder::unsaved(const std::string& id) const {
    const auto found = recorders_.find(id);
    auto file = found == recorders_.end() ? nullptr : found->second.lock();
    return file && file->is_ahead_of_disk() ? file : nullptr;
}

std::shared_ptr<Recorder> Folder::record(const Header& header) {
    // Such a run is locked at once, because it is the only kind that two windows could both start.
    return recorder(header, to_text(header),
                    league::is_only_attempt(header) ? take_lock(layout_, header.id) : nullptr);
}

Session Folder::resume(const std::string& id) {
    if (const auto file = unsaved(id))
        return {read_run(file->text()), file, KeptFrom::start};
    auto lock = take_lock(layout_, id);
    std::string text = read(id, 0);
    Reader reader;
    reader.feed(text);
    reader.finish();
    const Run& run = *reader.run();
    if (run.over()) {
        try_to_score(run.summary());
        throw Refusal("that run is already over");
    }
    text.resize(reader.size());
    text += text.ends_with('\n') ? "" : "\n";
    return {run, recorder(run.header(), std::move(text), std::move(lock)), KeptFrom::start};
}

std::vector<std::string> Folder::bookmarked(const std::string& player, std::string_view prefix,
                                            std::string_view part) {
    std::vector<std::string> ids;
    try {
        // The journals may have been restored without their bookmarks.
        if (!is_present(layout_.bookmarks_complete()))
            journals()();
        for (const std::string& bookmark : list_folder(layout_.bookmarks(player)))
            if (bookmark.starts_with(prefix) && bookmark.find(part) != std::string::npos &&
                holds(Layout::id_in(bookmark)))
                ids.push_back(Layout::id_in(bookmark));
    } catch (const Error& error) {
        warn(error.what()); // A folder that cannot be read must not stop play.
    }
    return ids;
}

std::vector<Summary> Folder::parked(const Header& like) {
    return parked(like.player, concat(league::course(like), '.'), [&](const Header& header) {
        return league::bears_on_streak(header) && header.rules == like.rules;
    });
}

std::vector<Summary> Folder::parked(const std::string& player, std::string_view prefix,
                                    const std::function<bool(const Header&)>& is_wanted) {
    std::vector<Summary> runs;
    for (const std::string& id : bookmarked(player, prefix)) {
        try {
            if (is_wanted(read_header(read_start(locate_journal(layout_, id), longest_header))))
                runs.push_back(own_run(id).summary());
        } catch (const Error&) {
            continue; // `unfinished` reports the journals that cannot be read.
        }
    }
    std::ranges::sort(runs, {}, [](const Summary& run) { return run.header.started; });
    return runs;
}

league::Unfinished Folder::unfinished(const std::string& player) {
    std::vector<std::pair<Moment, std::string>> latest;
    for (const std::string& id : bookmarked(player, ""))
        if (!unsaved(id))
            latest.emplace_back(last_written(locate_journal(layout_, id)), id);
    std::ranges::sort(latest, std::greater{});
    latest.resize(std::min(latest.size(), most_unfinished));

    league::Unfinished found;
    for (const auto& [id, recorder] : recorders_) {
        const auto file = unsaved(id);
        if (const auto run = file ? std::optional{read_run(file->text()).summary()} : std::nullopt;
            run && !run->over() && folded(run->header.player) == folded(player))
            found.runs.push_back(*run);
    }
    for (const auto& [written, id] : latest) {
        if (stamp_of(locate_journal(layout_, id)).size == 0)
            continue; // A crash came between creating the file and writing its header.
        try {
            Summary run = league::load_run(*this, id).summary();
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
    const std::vector<std::string> ids = bookmarked(header.player, Layout::bookmark_prefix(header));
    const auto latest = std::ranges::max_element(
        ids, {}, [&](const std::string& id) { return last_written(locate_journal(layout_, id)); });
    return latest == ids.end() ? std::nullopt : std::optional{*latest};
}

std::vector<Header> Folder::live() {
    std::vector<Header> headers;
    for (const std::string& id : list_folder(layout_.live())) {
        try {
            if (is_live(id))
                headers.push_back(read_header(read_start(layout_.journal(id), longest_header)));
        } catch (const Error&) {
            continue; // The run has taken its lock, but has not yet written its header.
        }
    }
    std::ranges::sort(headers, {}, &Header::started);
    return headers;
}

bool Folder::is_live(const std::string& id) {
    return Lock::holder(layout_.lock(id)).has_value();
}

std::optional<std::string> Folder::live_run_of(const std::string& player) {
    for (const std::string& id : bookmarked(player, ""))
        if (is_live(id))
            return id;
    return std::nullopt;
}

std::string Folder::current_id(std::string id) {
    constexpr int most_renamings = 100;
    for (int step = 0;
         step < most_renamings && is_run_id(id) && !holds(id) && is_present(layout_.renamed(id)); ++step)
        id = read_start(layout_.renamed(id), longest_header);
    return id;
}

bool Folder::holds(const std::string& id) {
    return unsaved(id) || (is_run_id(id) && is_present(locate_journal(layout_, id)));
}

std::string Folder::read(const std::string& id, std::size_t offset) {
    if (!holds(id))
        throw Error("there is no run ", quote(id), "; \"scores\" lists the ids");
    if (const auto file = unsaved(id))
        return std::string{file->text().substr(std::min(offset, file->text().size()))};
    return read_file(locate_journal(layout_, id), largest_journal, offset);
}

std::string Folder::progress(const std::string& player) {
    std::string text;
    for (const Path& file : layout_.progress_files(player))
        if (is_present(file))
            text += concat(text.empty() ? "" : "\n", without_bom(read_file(file, largest_progress)));
    return text;
}

void Folder::add_progress(const std::string& player, std::string_view lines) {
    const Path path = layout_.progress(player);
    layout_.make(path.parent_path());
    if (static_cast<std::size_t>(stamp_of(path).size) + lines.size() >= largest_progress)
        throw Error(path.string(), " is full: the limit is ", largest_progress >> 20U, " MiB");
    append_lines(path, lines);
}

void Folder::rename(const std::string& from, const std::string& to) {
    if (!is_player_name(to))
        throw Refusal("a name is 1 to ", longest_name, " bytes, with no control character");
    if (live_run_of(from))
        throw Refusal("you have a run open; leave it for the menu first");
    if (folded(to) != folded(from) && (runs_by(to) > 0 || !progress(to).empty()))
        throw Refusal("the name ", harmless(to), " is taken");
    rename_player(*this, from, to);
}

void Folder::check_readable() const {
    for (const Path& folder : {layout_.root, layout_.runs()})
        if (::access((folder / ".").c_str(), R_OK) != 0 && errno != ENOENT)
            fail("read", folder);
}

Run Folder::own_run(const std::string& id) const {
    return read_run(read_file(locate_journal(layout_, id), largest_journal), "run " + id);
}

} // namespace brough::store
