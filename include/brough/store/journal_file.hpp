#pragma once

#include "brough/journal/archive.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/lock.hpp"

#include <functional>

namespace brough::store {

/// Records a run in its file under `runs/`, holding its lock meanwhile.
class JournalFile final : public journal::Recorder {
public:
    /// Enters a finished run on the boards. Throws Error if it cannot.
    using Scorer = std::function<void(const journal::Summary&)>;

    /// For a new run, whose file is made with its first lines. Its lock is taken then, unless given.
    JournalFile(Layout layout, journal::Header header, Scorer scorer, std::unique_ptr<Lock> lock);
    /// For a run whose journal is sound as far as `intact`. What follows that is a torn line.
    JournalFile(Layout layout, journal::Header header, Scorer scorer, std::unique_ptr<Lock> lock,
                std::string_view intact);

    void append(std::string_view lines, bool sync) override;
    void finish(const journal::Summary& summary) override;
    std::string trouble() const override { return trouble_; }

private:
    void create();
    void flush(bool sync);

    Layout layout_;
    journal::Header header_;
    Scorer scorer_;
    std::unique_ptr<Lock> lock_;
    Descriptor file_;
    std::size_t size_ = 0; ///< Of the whole lines in the file.
    bool ragged_ = false;  ///< The file may hold part of a line beyond that.
    std::string unwritten_;
    std::string trouble_;
};

/// Notes that a run is unfinished.
void place_bookmark(const Layout& layout, const journal::Header& header);

} // namespace brough::store
