#pragma once

#include "brough/journal/reader.hpp"
#include "brough/league/archive.hpp"

namespace brough::ui {

/// Keeps up with a journal that another process is writing. That process never knows, and so can
/// never be held up.
class LiveJournal {
public:
    LiveJournal(league::Archive& archive, std::string id) : archive_(archive), id_(std::move(id)) {}

    /// Reads what is new, and says whether there was any. Throws Error if the journal is missing or damaged.
    bool catch_up() {
        const std::string text = archive_.read(id_, reader_.size());
        // Whole lines only: a torn one is cut off and written anew when its run is continued.
        const std::string_view lines = std::string_view{text}.substr(0, text.rfind('\n') + 1);
        reader_.feed(lines);
        return !lines.empty();
    }

    const std::string& id() const { return id_; }
    /// Null until the header has been written.
    const journal::Run* run() const { return reader_.run(); }
    bool over() const { return run() != nullptr && run()->over(); }

private:
    league::Archive& archive_;
    std::string id_;
    journal::Reader reader_;
};

} // namespace brough::ui
