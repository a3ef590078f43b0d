#pragma once

#include "brough/league/archive.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/lock.hpp"

#include <functional>

namespace brough::store {

/// Records a run in its file under `runs/`, holding its lock meanwhile. It knows the whole text, so it
/// can put back whatever happens to either, unless that would overwrite something else.
class JournalFile final : public journal::Recorder {
public:
    /// Enters a finished run on the boards. Throws Error if it cannot.
    using Scorer = std::function<void(const journal::Summary&)>;

    /// `text` is the journal so far, on disk or not. Nothing is written, and no lock is taken unless one
    /// is given, before the first `append`.
    JournalFile(Layout layout, journal::Header header, std::string text, Scorer scorer,
                std::unique_ptr<Lock> lock);

    void append(std::string_view lines, bool sync) override;
    void finish(const journal::Summary& summary) override;
    std::string trouble() const override { return trouble_; }
    std::string_view text() const override { return text_; }

private:
    void hold_lock();
    void reopen();
    void flush(bool sync);

    Layout layout_;
    journal::Header header_;
    Path path_;
    std::string text_;
    Scorer scorer_;
    std::unique_ptr<Lock> lock_;
    Descriptor file_;
    Stamp written_;                ///< The file, which holds the start of the text, as it was last left.
    std::optional<Stamp> foreign_; ///< A file in its place that holds something else.
    bool scored_ = false;
    std::string trouble_;
};

/// Notes that a run is unfinished.
void place_bookmark(const Layout& layout, const journal::Header& header);

} // namespace brough::store
