#pragma once

#include "brough/journal/session.hpp"
#include "brough/league/contest.hpp"
#include "brough/league/place.hpp"
#include "brough/league/scores.hpp"

#include <memory>

namespace brough::league {

struct Unfinished {
    std::vector<journal::Summary> runs;  ///< The run that was played last is first.
    std::vector<std::string> complaints; ///< An error message for each journal that cannot be continued.
};

/// A finished run of the dungeon that was not practice, with what the coach has kept about it.
struct CoachedRun {
    journal::Header header;
    std::string assessment; ///< It is empty until the coach has assessed the run.
};

/// The interface to stored runs. Screens see only this, and `store::Folder` implements it.
class Archive {
public:
    virtual ~Archive() = default;

    /// Returns a recorder for a new run. Nothing is stored until its first lines. Throws Error if the run is
    /// a daily that is open in another window.
    virtual std::shared_ptr<journal::Recorder> record(const journal::Header& header) = 0;
    /// Takes up an unfinished run. Throws Error if it is damaged, over, or being played.
    virtual journal::Session resume(const std::string& id) = 0;

    virtual Unfinished unfinished(const std::string& player) = 0;
    /// Finds an unfinished run with the same player, game and seed, without reading any journal.
    virtual std::optional<std::string> unfinished_on_seed(const journal::Header& header) = 0;
    /// Lists the runs that are being played at this moment.
    virtual std::vector<journal::Header> live() = 0;
    virtual bool is_live(const std::string& id) = 0;
    /// Returns the id of a run that the player is playing at this moment.
    virtual std::optional<std::string> live_run_of(const std::string& player) = 0;

    virtual bool holds(const std::string& id) = 0;
    /// Returns a journal's text from a byte offset on. Throws Error if it cannot be read.
    virtual std::string read(const std::string& id, std::size_t offset) = 0;
    virtual Scores scores(const ScoreQuery& query) = 0;
    virtual Overview overview(const std::string& player) = 0;
    virtual Bulletin bulletin(journal::Moment now) = 0;
    /// Throws Refusal if the player has finished no run.
    virtual Profile profile(const std::string& player) = 0;
    /// Gives all that a player has to a new name. Throws Error, having changed nothing, if they may not have
    /// it.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// Returns null unless this is a host.
    virtual Contests* contests() { return nullptr; }
    /// Returns a player's rated races, finished or not, in no order.
    virtual std::vector<RatedRace> races(const std::string& player) = 0;
    /// Returns a player's latest runs that the coach can learn from, the oldest first.
    virtual std::vector<CoachedRun> coached_runs(const std::string& player, int most) = 0;
    /// Keeps the coach's assessment of a run until the scores are rebuilt. If that fails, nothing is lost but
    /// time.
    virtual void keep_assessment(const std::string& id, const std::string& text) = 0;
    /// Throws Refusal if the player may not have hints, a review or an analysis of a run just now.
    virtual void allow_coach(const journal::Header& /*header*/) {}
    /// Returns the text of a player's progress file. Throws Error if it cannot be read.
    virtual std::string progress(const std::string& player) = 0;
    /// Appends whole lines to a player's progress file. Throws Error if it cannot.
    virtual void add_progress(const std::string& player, std::string_view lines) = 0;

    /// Returns where a run stands on its leaderboard, or nothing if it is on none.
    virtual std::optional<Placing> placing(const journal::Summary& run) = 0;
    /// Returns the streak of the header's player in the header's game.
    virtual StreakState streak_state(const journal::Header& header) = 0;
};

/// True while nobody may have a run's seed, or the coach's help with it.
bool is_sealed(Archive& archive, Place place, const journal::Header& header, journal::Moment now);

/// Loads a run by its id. Throws Error, which names the run, if it is missing or damaged.
journal::Run load_run(Archive& archive, const std::string& id);

/// Returns the id of the run that a player played last, finished or not.
std::optional<std::string> last_run(Archive& archive, const std::string& player);
/// Returns the id of a player's last finished run of a game.
std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, journal::Mode mode);

} // namespace brough::league
