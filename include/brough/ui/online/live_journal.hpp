#pragma once

#include "brough/journal/reader.hpp"
#include "brough/league/archive.hpp"

namespace brough::ui {

/// Follows a journal that another process is writing. The writer does not know, so a reader cannot slow it
/// down.
class LiveJournal {
public:
    LiveJournal(league::Archive& archive, std::string id) : archive_(archive), id_(std::move(id)) {}

    /// Reads any new lines, and returns whether there were some. Throws Error if the journal is missing or
    /// damaged.
    bool catch_up() {
        const std::string text = archive_.read(id_, reader_.size());
        // Only whole lines are read, because a torn line is cut off and written again when its run is
        // continued.
        const std::string_view lines = std::string_view{text}.substr(0, text.rfind('\n') + 1);
        reader_.feed(lines);
        return !lines.empty();
    }

    const std::string& id() const { return id_; }
    /// Returns null until the header has been written.
    const journal::Run* run() const { return reader_.run(); }
    bool over() const { return run() != nullptr && run()->over(); }

private:
    league::Archive& archive_;
    std::string id_;
    journal::Reader reader_;
};

} // namespace brough::ui
