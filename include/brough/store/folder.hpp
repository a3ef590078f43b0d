#pragma once

#include "brough/league/archive.hpp"
#include "brough/store/census.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/machine.hpp"
#include "brough/store/score_index.hpp"

#include <map>

namespace brough::store {

class JournalFile;

/// Says whose view of a data folder to take.
struct Identity {
    enum class By : std::uint8_t {
        name,  ///< It is whoever has this name now.
        login, ///< It is whoever has played under this login, whatever they are called now.
        id,    ///< It is a host's visitor. A guest's id is empty.
    };

    std::string text{};
    By by = By::name;
};

/// A data folder, which any number of processes may share. The constructor does not touch the disk.
class Folder : public league::Archive {
public:
    using Clock = std::function<journal::Moment()>;

    explicit Folder(Path root, Identity identity = {}, Clock clock = system_time)
        : layout_{std::move(root)}, identity_(std::move(identity)), clock_(std::move(clock)) {}

    // These are in folder_players.cpp.
    const league::Player& player() override;
    league::Player player_named(const std::string& name) override;
    void allow_renaming() override;
    void rename(const std::string& name) override;
    void keep_options(const std::vector<Setting>& changes) override;
    std::string progress() override;
    void add_progress(std::string_view lines) override;
    /// Goes on as the view of a host's visitor who has been identified.
    void become(const league::Player& visitor);
    /// Opens the kept database, and first takes in what an earlier release has left. If the folder has never
    /// been used, reading it makes no file.
    Kept kept();
    Kept kept_for_writing();
    /// Deletes the runs and the files of a player who is not playing, and frees their name. Returns how many
    /// runs were theirs.
    int erase(const league::Player& player);

    // These are in folder.cpp.
    journal::Session begin(journal::Header header, journal::KeptFrom kept_from) override;
    journal::Session resume(const std::string& id) override;
    league::Unfinished unfinished() override;
    bool holds(const std::string& id) override;
    journal::Run load(const std::string& id) override;
    bool follow(const std::string& id, journal::Reader& reader) override;
    void refresh(journal::Run& run) override;
    std::optional<journal::Header> stored_as(const journal::Run& run) override;
    std::vector<journal::Header> live() override;
    bool is_live(const journal::Header& run) override;
    std::optional<std::string> live_run_of(const std::string& player_id) override;
    /// Returns a run's journal, with its players' present names. It is refused while the seed is hidden.
    std::string journal_of(const std::string& id);
    /// Returns the id that a run has now. Up to release 2.0.0, a new name gave a player's dailies new ids.
    std::string current_id(std::string id);
    /// Loads a run as it is stored, whoever may see it.
    journal::Run stored_run(const std::string& id);
    /// Throws Error if the folder is there and cannot be read.
    void check_readable() const;

    // These are in folder_scores.cpp.
    std::optional<std::string> unfinished_on_seed(const journal::Header& header) override;
    league::StreakState streak_state(const journal::Header& header) override;
    league::Scores scores(const league::ScoreQuery& query) override;
    league::Overview overview() override;
    std::vector<journal::Moment> times_played(journal::Moment since) override;
    league::Bulletin bulletin() override;
    league::Profile profile(const league::Player& player) override;
    std::vector<league::RatedRace> races(const league::Player& player) override;
    std::optional<league::Placing> placing(const journal::Summary& run) override;
    std::vector<journal::Summary> finished_like(const journal::Header& header) override;
    std::vector<league::CoachedRun> coached_runs(const league::Player& player, int most) override;
    std::string assessment(const std::string& id) override;
    void keep_assessment(const std::string& id, const std::string& text) override;
    /// Returns the id of the run that the player played last, or of the last that they finished in one game.
    std::optional<std::string> last_run(std::optional<journal::Mode> finished_in = {});
    std::vector<journal::Summary> all_runs();
    /// Returns everyone's ratings in the classic dungeon, and then in the gauntlet, in no order.
    std::array<std::vector<league::Rung>, 2> ratings();
    /// Counts a player's runs, finished or not.
    int runs_by(const league::Player& player);
    /// Takes a finished run off every leaderboard, or puts it back. Returns false if that was done already.
    bool set_struck(const std::string& id, bool is_struck);
    /// Mends the kept database if it is damaged, and remakes the index. Returns how many runs are scored.
    int rebuild();
    /// Every journal is read in a rebuild and in a migration. This names what to tell of their progress.
    void report_progress_to(CensusProgress progress) { progress_ = std::move(progress); }

    /// Returns the problems that did not stop anything, such as a journal left out or a database set aside.
    const std::vector<std::string>& warnings() const { return warnings_; }
    const Layout& layout() const { return layout_; }
    journal::Moment now() const { return clock_(); }

protected:
    Viewer viewer();
    /// Makes a header the player's, and has it show what they may see.
    journal::Header as_own(journal::Header header);
    /// Throws Refusal if the player may not see a run's moves.
    virtual void allow_reading(const journal::Header& /*header*/) {}
    /// Called when a run that this process was recording ends.
    virtual void on_finished(const journal::Summary& /*run*/) {}
    /// Called when a run's latest lines cannot be saved, before anything has shown them.
    virtual void on_unsaved(const std::string& /*trouble*/) {}
    /// Lists the player's unfinished runs on a seed, in any game, with the one that was played last first.
    std::vector<journal::Summary> unfinished_on(const GameSeed& seed);

private:
    /// This stands in place of a player's id.
    static constexpr const char* everyone = "*";

    league::Player find_player(const Kept& kept) const;
    /// Returns the player, who from now on has a whole id.
    const league::Player& enrolled_player();
    Kept open_kept_database();
    void take_in(const Kept& kept);
    void mend_kept_database(const DamagedDatabase& damage);

    std::shared_ptr<journal::Recorder> recorder(const journal::Header& header, std::string text,
                                                std::unique_ptr<Lock> lock);
    void complete(journal::Header& header);
    /// Returns the recorder of a run that this process is playing, or null.
    std::shared_ptr<JournalFile> own_recorder(const std::string& id) const;
    Path locate(const std::string& id);
    std::string read(const std::string& id, std::size_t offset = 0);

    std::shared_ptr<Database> open_index();
    /// The index is filled first if need be.
    void use_index(const std::function<void(ScoreIndex&)>& use, Database::Patience patience);
    /// Brings the index up to date with one player's journals, or with everyone's, and returns what `query`
    /// finds in it. By default that player is the folder's own.
    template <typename Query>
    auto ask_index(const Query& query, const std::optional<std::string>& whose = {});
    void refill(ScoreIndex& index, bool only_if_stale);
    void refill_index();
    void enter(journal::Summary run, ScoreIndex::Age age);
    void try_to_enter(const journal::Summary& run);
    std::optional<journal::Summary> summary_if_sound(const std::string& id);
    void enter_changed_runs(const std::string& whose);
    std::vector<std::string> unfinished_ids(int most);
    void warn(std::string warning);

    Layout layout_;
    Identity identity_;
    Clock clock_;
    CensusProgress progress_;
    std::optional<league::Player> player_;
    // Opening a database costs more than most queries, so these stay open.
    Kept kept_;
    std::shared_ptr<Database> index_;
    std::map<std::string, std::weak_ptr<JournalFile>> recorders_; ///< The key is the run's id.
    std::vector<std::string> warnings_;
    /// After a wait for a locked index fails, there is no more waiting until this time.
    std::chrono::steady_clock::time_point impatient_until_;
};

} // namespace brough::store
