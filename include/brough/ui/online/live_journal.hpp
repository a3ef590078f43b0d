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
    bool catch_up() { return archive_.follow(id_, reader_); }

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
