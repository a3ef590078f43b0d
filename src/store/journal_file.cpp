#include "brough/store/journal_file.hpp"

#include "brough/core/error.hpp"
#include "brough/journal/reader.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace brough::store {

void place_bookmark(const Layout& layout, const journal::Header& header) {
    make_folder(layout.bookmarks(header.player));
    open_file(layout.bookmark(header), O_WRONLY | O_CREAT);
}

JournalFile::JournalFile(Layout layout, journal::Header header, Scorer scorer, std::unique_ptr<Lock> lock)
    : layout_(std::move(layout)), header_(std::move(header)), scorer_(std::move(scorer)),
      lock_(std::move(lock)), unwritten_(to_text(header_)) {}

JournalFile::JournalFile(Layout layout, journal::Header header, Scorer scorer, std::unique_ptr<Lock> lock,
                         std::string_view intact)
    : layout_(std::move(layout)), header_(std::move(header)), scorer_(std::move(scorer)),
      lock_(std::move(lock)), file_(open_file(layout_.journal(header_.id), O_WRONLY | O_APPEND)),
      size_(intact.size()), ragged_(true), unwritten_(intact.ends_with('\n') ? "" : "\n") {}

void JournalFile::append(std::string_view lines, bool sync) {
    unwritten_ += lines;
    try {
        if (!file_)
            create();
        flush(sync);
        trouble_.clear();
    } catch (const Error& error) {
        trouble_ = error.what();
        if (file_ && size_ == 0) { // not even the header fitted
            discard(layout_.journal(header_.id));
            discard(layout_.bookmark(header_));
            file_ = Descriptor{};
        }
    }
}

void JournalFile::create() {
    make_folder(layout_.runs());
    make_folder(layout_.live());
    if (!lock_)
        lock_ = Lock::try_take(layout_.lock(header_.id));
    if (!lock_ || is_present(layout_.journal(header_.id))) {
        lock_.reset();
        throw Error("this run was already begun in another window");
    }
    place_bookmark(layout_, header_); // first, so that no crash leaves a journal that cannot be found
    file_ = open_file(layout_.journal(header_.id), O_WRONLY | O_APPEND | O_CREAT | O_EXCL);
}

void JournalFile::flush(bool sync) {
    const Path path = layout_.journal(header_.id);
    if (size_ + unwritten_.size() > journal::largest_journal)
        throw Error("the journal has reached its size limit");
    if (ragged_ && ::ftruncate(file_.get(), static_cast<off_t>(size_)) != 0)
        fail("write", path);
    ragged_ = true;
    write_all(file_, unwritten_, path);
    ragged_ = false;
    size_ += unwritten_.size();
    unwritten_.clear();
    if (!sync)
        return;
    if (::fsync(file_.get()) != 0)
        fail("write", path);
    sync_folder(layout_.runs());
}

void JournalFile::finish(const journal::Summary& summary) {
    if (!unwritten_.empty())
        return; // a score needs its journal
    try {
        scorer_(summary);
    } catch (const Error&) {
        lock_->leave_trace(); // the run is safe, and whoever next opens the boards will score it
    }
    lock_.reset();
}

} // namespace brough::store
