// This file has the parts of Folder that handle journals.

#include "brough/store/folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/census.hpp"
#include "brough/store/journal_file.hpp"

#include <algorithm>
#include <cerrno>

#include <unistd.h>

namespace brough::store {
namespace {

using namespace journal;

/// Each unfinished run that is listed is replayed, so only the latest are.
constexpr int most_unfinished = 20;

/// Returns null if the lock file cannot be made, as on a full disk. The journal will report that problem.
std::unique_ptr<Lock> take_lock(const Layout& layout, const Header& run) {
    try {
        layout.make_root();
        if (auto lock = layout.live().take(Layout::lock_of(run)))
            return lock;
    } catch (const Error&) {
        return nullptr;
    }
    throw Refusal("that run is being played in another window; quit it there first");
}

} // namespace

Header Folder::as_own(Header header) {
    header.player = player().name;
    header.player_id = player().id;
    header.order = {};
    if (!layout_.is_hosted() && is_unused(layout_))
        return header; // It has no names and no secrets, and asking would nearly double a first start.
    try {
        viewer().present(header, false);
    } catch (const Error& error) {
        if (layout_.is_hosted())
            throw;
        warn(error.what()); // At home there are no secrets, and play goes on.
    }
    return header;
}

Session Folder::begin(Header header, KeptFrom kept_from) {
    header = as_own(std::move(header));
    // Such a run is locked at once, because it is the only kind that two windows could both start.
    auto lock = league::is_only_attempt(header) ? take_lock(layout_, header) : nullptr;
    return {Run{header}, recorder(header, "", std::move(lock)), kept_from};
}

/// This waits until there is a move to save, so that a run with none leaves no file and reads no scores.
void Folder::complete(Header& header) {
    try {
        header.player_id = enrolled_player().id;
        kept()->release_memory();
        if (is_present(layout_.runs()))
            use_index([&](ScoreIndex& index) { header.order = index.next_order(header.player_id); },
                      std::chrono::milliseconds{20});
    } catch (const Error& error) {
        warn(
            error
                .what()); // A short id and the clock nearly always serve as well, and the move must not wait.
    }
    if (header.order <= header.started)
        header.order = {};
}

std::shared_ptr<Recorder> Folder::recorder(const Header& header, std::string text,
                                           std::unique_ptr<Lock> lock) {
    std::erase_if(recorders_, [](const auto& each) { return each.second.expired(); });
    JournalFile::Listener listener{.complete = [this](Header& begun) { complete(begun); },
                                   .index =
                                       [this](const Summary& run) {
                                           if (run.over())
                                               on_finished(run);
                                           enter(run, ScoreIndex::Age::just_played);
                                       },
                                   .on_trouble = [this](const std::string& trouble) { on_unsaved(trouble); }};
    auto file =
        std::make_shared<JournalFile>(layout_, header, std::move(text), std::move(listener), std::move(lock));
    recorders_[header.id] = file;
    return file;
}

std::shared_ptr<JournalFile> Folder::own_recorder(const std::string& id) const {
    const auto found = recorders_.find(id);
    auto file = found == recorders_.end() ? nullptr : found->second.lock();
    return file && file->has_begun() ? file : nullptr;
}

Session Folder::resume(const std::string& id) {
    if (const auto file = own_recorder(id); file && file->is_ahead_of_disk())
        return {load(id), file, KeptFrom::start};
    auto lock = take_lock(layout_, read_header(read(id)));
    std::string text = read(id);
    Reader reader;
    reader.feed(text);
    reader.finish();
    Run run = *reader.run();
    if (run.over()) {
        try_to_enter(run.summary());
        throw Refusal("that run is already over");
    }
    text.resize(reader.size());
    text += text.ends_with('\n') ? "" : "\n";
    auto file = recorder(run.header(), std::move(text), std::move(lock));
    refresh(run);
    Session session{std::move(run), std::move(file), KeptFrom::start};
    if (session.trouble().empty() && locate(id) != layout_.journal(id)) // It now has its proper name.
        kept_for_writing()->change("DELETE FROM other_files WHERE run = ?", id);
    return session;
}

league::Unfinished Folder::unfinished() {
    league::Unfinished found;
    Viewer shown = viewer();
    std::vector<std::string> ids;
    for (const auto& [id, recorder] : recorders_)
        if (own_recorder(id))
            ids.push_back(id);
    for (std::string& id : unfinished_ids(most_unfinished))
        if (!own_recorder(id) && holds(id))
            ids.push_back(std::move(id));
    for (const std::string& id : ids) {
        try {
            Summary run = summary_of(stored_run(id), locate(id));
            if (run.over() && !own_recorder(id))
                try_to_enter(run);
            else if (!run.over() && shown.present(run))
                found.runs.push_back(std::move(run));
        } catch (const Error& error) {
            found.complaints.emplace_back(error.what());
        }
    }
    return found;
}

std::vector<Header> Folder::live() {
    std::vector<Header> headers;
    Viewer shown = viewer();
    for (const std::string& lock : layout_.live().names()) {
        try {
            if (!layout_.live().holder(lock))
                continue;
            Summary run{read_header(read_start(layout_.journal(Layout::run_in(lock)), longest_header)), {}};
            shown.present(run);
            headers.push_back(std::move(run.header));
        } catch (const Error&) {
            continue; // The run has taken its lock, but has not yet written its header.
        }
    }
    std::ranges::sort(headers, {}, &Header::started);
    return headers;
}

bool Folder::is_live(const Header& run) {
    return layout_.live().holder(Layout::lock_of(run)).has_value();
}

std::optional<std::string> Folder::live_run_of(const std::string& player_id) {
    for (const std::string& lock : layout_.live().names())
        if (lock.ends_with('.' + short_id_in(player_id)) && layout_.live().holder(lock))
            return Layout::run_in(lock);
    return std::nullopt;
}

std::string Folder::current_id(std::string id) {
    constexpr int most_renamings = 100;
    for (int step = 0; step < most_renamings && !holds(id); ++step)
        id = kept()->first<std::string>("SELECT run FROM old_ids WHERE old = ?", id).value_or(id);
    return id;
}

Path Folder::locate(const std::string& id) {
    if (const auto file = kept()->first<std::string>("SELECT file FROM other_files WHERE run = ?", id))
        if (Path other = layout_.runs() / Path{*file}.filename(); is_present(other))
            return other;
    return layout_.journal(id);
}

bool Folder::holds(const std::string& id) {
    return own_recorder(id) || (is_run_id(id) && (is_present(layout_.journal(id)) || is_present(locate(id))));
}

std::string Folder::read(const std::string& id, std::size_t offset) {
    if (const auto file = own_recorder(id); file && file->is_ahead_of_disk())
        return std::string{file->text().substr(std::min(offset, file->text().size()))};
    if (!holds(id))
        throw Error("there is no run ", quote(id), "; \"scores\" lists the ids");
    // A run that is being followed is in play, and so is under its proper name.
    const bool is_home = offset > 0 && is_present(layout_.journal(id));
    return read_file(is_home ? layout_.journal(id) : locate(id), largest_journal, offset);
}

Run Folder::stored_run(const std::string& id) {
    return read_run(read(id), "run " + id);
}

Run Folder::load(const std::string& id) {
    Run run = stored_run(id);
    refresh(run);
    allow_reading(run.header());
    return run;
}

void Folder::refresh(Run& run) {
    viewer().present(run);
}

bool Folder::follow(const std::string& id, Reader& reader) {
    const std::string text = read(id, reader.size());
    // Only whole lines are read, because a torn line is cut off and written again when its run is continued.
    const std::string_view lines = std::string_view{text}.substr(0, text.rfind('\n') + 1);
    if (reader.run() != nullptr) {
        reader.feed(lines);
        if (!lines.empty() && reader.run()->over())
            refresh(*reader.run());
        return !lines.empty();
    }
    Reader first = reader; // The caller gets nothing until it is known that they may.
    first.feed(lines);
    if (first.run() != nullptr) {
        refresh(*first.run());
        allow_reading(first.run()->header());
        reader = std::move(first);
    }
    return reader.run() != nullptr;
}

std::string Folder::journal_of(const std::string& id) {
    const Header header = load(id).header();
    if (header.seed.hidden)
        throw Refusal("a journal holds its seed, so a ",
                      header.origin == Origin::random
                          ? "run can be fetched only after it ends"
                          : concat(name(header.origin), " can be fetched only after it closes"));
    return with_names(read(id), header);
}

std::optional<Header> Folder::stored_as(const Run& run) {
    for (const Summary& each : finished_like(run.header())) {
        try {
            if (each.standing.turns != length(run.actions()))
                continue;
            const Run stored = stored_run(each.header.id);
            const std::string& name = run.header().player;
            if (stored.actions() == run.actions() &&
                (name == each.header.player || name == stored.header().player))
                return each.header;
        } catch (const Error&) {
            continue; // A damaged journal is of no run.
        }
    }
    return std::nullopt;
}

void Folder::check_readable() const {
    for (const Path& folder : {layout_.root, layout_.runs()})
        if (::access((folder / ".").c_str(), R_OK) != 0 && errno != ENOENT)
            fail("read", folder);
}

} // namespace brough::store
