#pragma once

#include "brough/journal/session.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/lock.hpp"

#include <functional>

namespace brough::store {

/// Records a run in its file under `runs/`, and holds the run's lock. It keeps the whole text in memory, so
/// it can restore a file or a lock that is deleted. It never overwrites a file that holds something else.
class JournalFile final : public journal::Recorder {
public:
    struct Listener {
        /// Fills in the rest of a new run's header, just before it is first written.
        std::function<void(journal::Header&)> complete;
        /// Enters a run in the index, once it has ended or been left. Throws Error if it cannot.
        std::function<void(const journal::Summary&)> index;
        /// Hears why some lines could not be saved.
        std::function<void(const std::string&)> on_trouble;
    };

    /// `text` is the journal so far, which is empty for a new run. Before the first `append`, nothing is
    /// written and no lock is taken, unless one is passed in.
    JournalFile(Layout layout, journal::Header header, std::string text, Listener listener,
                std::unique_ptr<Lock> lock);
    JournalFile(const JournalFile&) = delete;
    ~JournalFile() override;

    void append(std::string_view lines, bool sync) override;
    void finish(const journal::Summary& summary) override;
    std::string trouble() const override { return trouble_; }
    std::string_view text() const override { return text_; }

    bool has_begun() const { return appended_; }
    /// True if the last attempt to write failed.
    bool is_ahead_of_disk() const { return appended_ && !trouble_.empty(); }

private:
    /// Writes whatever is not yet on disk, and sets `trouble_`.
    void save(bool sync);
    void index(const std::function<journal::Summary()>& summary);
    void hold_lock();
    void reopen();
    void flush(bool sync);

    Layout layout_;
    journal::Header header_;
    Path path_;
    std::string text_;
    Listener listener_;
    std::unique_ptr<Lock> lock_;
    Descriptor file_;
    Stamp written_;                ///< The stamp of the file after this object last wrote to it.
    std::optional<Stamp> foreign_; ///< The stamp of a file at the journal's path that holds something else.
    bool appended_ = false;
    bool sync_failed_ =
        false; ///< The kernel may have dropped what it could not write, so the file must be written anew.
    bool is_indexed_ = false;
    std::string trouble_;
};

} // namespace brough::store
