#pragma once

#include "brough/journal/archive.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/lock.hpp"
#include "brough/store/score_index.hpp"

namespace brough::store {

/// A data folder. Making one touches nothing; any number of processes may share it.
class Folder : public journal::Archive {
public:
    explicit Folder(Path root) : layout_{std::move(root)} {}

    std::unique_ptr<journal::Recorder> record(const journal::Header& header) override;
    journal::OpenRun resume(const std::string& id) override;
    journal::Unfinished unfinished(const std::string& player) override;
    std::optional<std::string> unfinished_on_seed(const journal::Header& header) override;
    std::vector<journal::Header> live() override;
    bool is_live(const std::string& id) override;
    bool holds(const std::string& id) override;
    std::string read(const std::string& id, std::size_t offset) override;
    journal::Scores scores(const journal::ScoreQuery& query) override;

    /// The run with an id, whoever may see it. Throws Error, which names it, if it is missing or damaged.
    journal::Run own_run(const std::string& id) const;
    std::vector<journal::Summary> all_runs();
    /// Finished or not.
    int runs_by(const std::string& player);
    /// Remakes the database and the bookmarks from the journals. Returns how many runs are scored.
    int rebuild();
    /// Deletes all of a player's runs and choices. Returns how many runs there were.
    int erase_player(const std::string& player);

    /// What went wrong without stopping anything: a journal left out, a database set aside.
    const std::vector<std::string>& warnings() const { return warnings_; }
    const Layout& layout() const { return layout_; }

private:
    using IndexUser = std::function<void(ScoreIndex&)>;

    void use_index(const IndexUser& use, bool refill = false);
    void read_index(const IndexUser& use);
    std::vector<journal::Summary> reindex_journals();
    void score(const journal::Summary& run);
    /// The same, but a failure is only a warning. Returns whether it worked.
    bool try_to_score(const journal::Summary& run);
    void recover_crashes();

    Layout layout_;
    std::vector<std::string> warnings_;
};

} // namespace brough::store
