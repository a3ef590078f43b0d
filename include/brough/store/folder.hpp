#pragma once

#include "brough/league/archive.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/lock.hpp"
#include "brough/store/score_index.hpp"

#include <map>

namespace brough::store {

class JournalFile;

/// A data folder, which any number of processes may share. The constructor does not touch the disk.
class Folder : public league::Archive {
public:
    explicit Folder(Path root) : layout_{std::move(root)} {}

    std::shared_ptr<journal::Recorder> record(const journal::Header& header) override;
    journal::Session resume(const std::string& id) override;
    league::Unfinished unfinished(const std::string& player) override;
    std::optional<std::string> unfinished_on_seed(const journal::Header& header) override;
    std::vector<journal::Header> live() override;
    bool is_live(const std::string& id) override;
    std::optional<std::string> live_run_of(const std::string& player) override;
    bool holds(const std::string& id) override;
    std::string read(const std::string& id, std::size_t offset) override;
    league::Scores scores(const league::ScoreQuery& query) override;
    league::Overview overview(const std::string& player) override;
    league::Bulletin bulletin(journal::Moment now) override;
    league::Profile profile(const std::string& player) override;
    void rename(const std::string& from, const std::string& to) override;
    std::vector<league::RatedRace> races(const std::string& player) override;
    std::optional<league::Placing> placing(const journal::Summary& run) override;
    league::StreakState streak_state(const journal::Header& header) override;
    std::vector<league::CoachedRun> coached_runs(const std::string& player, int most) override;
    void keep_assessment(const std::string& id, const std::string& text) override;
    std::string progress(const std::string& player) override;
    void add_progress(const std::string& player, std::string_view lines) override;

    /// Throws Error if the folder is there and cannot be read.
    void check_readable() const;
    /// Loads a run without checking who may see it. Throws Error, which names the run, if it is missing or
    /// damaged.
    journal::Run own_run(const std::string& id) const;
    /// Returns the id that a run has now. Renaming a player changes the ids of their dailies.
    std::string current_id(std::string id);
    /// Takes a finished run off every leaderboard, for as long as its file in `struck/` exists.
    void strike(const std::string& id);
    std::vector<journal::Summary> all_runs();
    /// Returns the runs of a contest that are finished and have not been struck.
    std::vector<journal::Summary> runs_in(const league::Contest& contest);
    /// Brings the database and the bookmarks up to date with the journals of a player who has been renamed.
    void rescore(const std::string& from, const std::string& to, const std::vector<std::string>& ids);
    /// Counts a player's runs, finished or not.
    int runs_by(const std::string& player);
    /// Remakes the database and the bookmarks from the journals. Returns how many runs are scored.
    int rebuild();

    /// Returns the problems that did not stop anything, such as a journal left out or a database set aside.
    const std::vector<std::string>& warnings() const { return warnings_; }
    const Layout& layout() const { return layout_; }

protected:
    /// Returns the ids of a player's unfinished runs whose bookmarks begin with `prefix` and contain `part`.
    std::vector<std::string> bookmarked(const std::string& player, std::string_view prefix,
                                        std::string_view part = {});
    /// Called when a run that this process was recording ends.
    virtual void on_finished(const journal::Summary& /*run*/) {}
    /// Called when a run's latest lines cannot be saved, before anything has shown them.
    virtual void on_unsaved(const std::string& /*trouble*/) {}

private:
    using IndexUser = std::function<void(ScoreIndex&)>;

    std::shared_ptr<journal::Recorder> recorder(const journal::Header& header, std::string text,
                                                std::unique_ptr<Lock> lock);
    /// Returns the recorder of a run that this process has played and could not save, or null. Its text takes
    /// the place of the file.
    std::shared_ptr<JournalFile> unsaved(const std::string& id) const;
    /// Returns the unfinished runs that bear on the same streak as `like`, oldest first.
    std::vector<journal::Summary> parked(const journal::Header& like);
    /// Returns a player's unfinished runs whose bookmarks begin with `prefix` and whose headers are wanted.
    std::vector<journal::Summary> parked(const std::string& player, std::string_view prefix,
                                         const std::function<bool(const journal::Header&)>& is_wanted);

    void use_index(const IndexUser& use);
    void read_index(const IndexUser& use);
    ScoreIndex::Source journals();
    void set_database_aside(const Error& why);
    void score(const journal::Summary& run);
    /// Scores a run, and turns any failure into a warning.
    void try_to_score(const journal::Summary& run);
    /// Returns the runs that are over, but whose process crashed or failed before it had scored them.
    std::vector<journal::Summary> unscored();
    void recover_crashes();
    void warn(std::string warning);

    Layout layout_;
    std::map<std::string, std::weak_ptr<JournalFile>> recorders_; ///< The key is the run's id.
    std::vector<std::string> warnings_;
    /// After a wait for a locked database fails, there is no more waiting until this time.
    std::chrono::steady_clock::time_point impatient_until_;
};

} // namespace brough::store
