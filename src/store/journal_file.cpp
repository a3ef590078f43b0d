#include "brough/store/journal_file.hpp"

#include "brough/core/error.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/census.hpp"
#include "brough/store/reserve.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace brough::store {
namespace {

/// Says why a journal could not be made in a folder. It is empty if the folder seems writable.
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

/// True if `journal` holds everything in `copy`, ignoring differences such as line endings.
bool is_earlier_copy(std::string_view copy, std::string_view journal) {
    try {
        return journal::read_run(journal).continues(journal::read_run(copy));
    } catch (const Error&) {
        return false;
    }
}

} // namespace

JournalFile::JournalFile(Layout layout, journal::Header header, std::string text, Listener listener,
                         std::unique_ptr<Lock> lock)
    : layout_(std::move(layout)), header_(std::move(header)), path_(layout_.journal(header_.id)),
      text_(std::move(text)), listener_(std::move(listener)), lock_(std::move(lock)),
      trouble_(obstacle(layout_.runs())) {}

JournalFile::~JournalFile() {
    if (appended_ && lock_ && is_present(path_))
        index(
            [&] { return summary_of(journal::read_run(read_file(path_, journal::largest_journal)), path_); });
}

void JournalFile::append(std::string_view lines, bool sync) {
    if (is_indexed_)
        return;
    if (text_.empty()) {
        listener_.complete(header_);
        text_ = to_text(header_);
    }
    text_ += lines;
    appended_ = true;
    save(sync);
    if (trouble_.empty())
        return;
    Reserve{layout_.root}.draw_on();
    save(sync);
    if (!trouble_.empty())
        listener_.on_trouble(trouble_);
}

void JournalFile::save(bool sync) {
    try {
        hold_lock();
        if (!file_ || sync_failed_ || stamp_of(path_) != written_)
            reopen();
        flush(sync);
        trouble_.clear();
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void JournalFile::hold_lock() {
    if (lock_ && lock_->stands())
        return;
    lock_.reset();
    layout_.make_root();
    lock_ = layout_.live().take(Layout::lock_of(header_));
    if (!lock_)
        throw Error("this run is being played in another window");
}

void JournalFile::reopen() {
    file_ = Descriptor{};
    const Stamp found = stamp_of(path_);
    if (found != foreign_ && found.size > 0) {
        const std::string there = read_file(path_, journal::largest_journal);
        if (!text_.starts_with(there) && !is_earlier_copy(there, text_))
            foreign_ = found;
        else if (sync_failed_ || !text_.starts_with(there))
            replace_file(path_, text_);
    }
    if (found == foreign_)
        throw Error(path_.string(), " now holds something else, and is left as it is");

    layout_.make(layout_.runs());
    file_ = open_file(path_, O_WRONLY | O_APPEND | O_CREAT);
    written_ = stamp_of(file_);
    sync_failed_ = false;
}

void JournalFile::flush(bool sync) {
    try {
        write_all(
            file_,
            std::string_view{text_}.substr(std::min(text_.size(), static_cast<std::size_t>(written_.size))),
            path_);
    } catch (const Error&) {
        written_ = stamp_of(file_);
        // A file with half a header is removed.
        if (static_cast<std::size_t>(written_.size) < to_text(header_).size())
            discard(path_);
        throw;
    }
    written_ = stamp_of(file_);
    if (!sync)
        return;
    sync_failed_ = ::fsync(file_.get()) != 0;
    if (sync_failed_)
        fail("write", path_);
    sync_folder(layout_.runs());
}

void JournalFile::finish(const journal::Summary& summary) {
    if (!trouble_.empty())
        return; // A run is scored only once its journal is safe.
    index([&] {
        journal::Summary stored = summary;
        stored.header = header_;
        return stored;
    });
}

void JournalFile::index(const std::function<journal::Summary()>& summary) {
    if (std::exchange(is_indexed_, true))
        return;
    try {
        listener_.index(summary());
    } catch (const Error&) {
        // The trace tells the next process that reads the index to enter this run.
        lock_->leave_trace();
    }
    lock_.reset();
}

} // namespace brough::store
