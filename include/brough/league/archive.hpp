#pragma once

#include "brough/core/setting.hpp"
#include "brough/journal/reader.hpp"
#include "brough/journal/session.hpp"
#include "brough/league/contest.hpp"
#include "brough/league/place.hpp"
#include "brough/league/player.hpp"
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

/// The stored runs, as one player may see and use them. Screens see only this, and `store::Folder` implements
/// it. Every run that leaves it has its players' present names, and a hidden seed if that is still secret.
/// What is not allowed throws Refusal, and what fails throws Error.
class Archive {
public:
    virtual ~Archive() = default;

    // The player

    /// Returns the player whose view this is. Only the first call reads the disk.
    virtual const Player& player() = 0;
    /// Finds a player by their present name, in any letter case.
    virtual Player player_named(const std::string& name) = 0;
    virtual void allow_renaming() = 0;
    virtual void rename(const std::string& name) = 0;
    virtual void keep_options(const std::vector<Setting>& changes) = 0;
    /// Returns the text of the player's progress file.
    virtual std::string progress() = 0;
    virtual void add_progress(std::string_view lines) = 0;

    // Playing

    /// Begins a run of the player's, whose header has its id and its time.
    virtual journal::Session begin(journal::Header header, journal::KeptFrom kept_from) = 0;
    /// Takes up an unfinished run. It fails if the run is damaged, over, or being played.
    virtual journal::Session resume(const std::string& id) = 0;
    /// Lists the player's latest unfinished runs.
    virtual Unfinished unfinished() = 0;
    /// Finds an unfinished run of the player's with the same game and seed.
    virtual std::optional<std::string> unfinished_on_seed(const journal::Header& header) = 0;
    /// Returns the player's streak in the header's game.
    virtual StreakState streak_state(const journal::Header& header) = 0;

    // Single runs

    virtual bool holds(const std::string& id) = 0;
    virtual journal::Run load(const std::string& id) = 0;
    /// Feeds a reader the whole lines that have been added to a journal, and returns whether there were any.
    virtual bool follow(const std::string& id, journal::Reader& reader) = 0;
    /// Brings a run's names up to date, and whether its seed is hidden.
    virtual void refresh(journal::Run& run) = 0;
    /// Returns the header of a stored run with the same seed, name and actions, such as the one that a code
    /// is of.
    virtual std::optional<journal::Header> stored_as(const journal::Run& run) = 0;
    /// Lists the runs that are being played at this moment.
    virtual std::vector<journal::Header> live() = 0;
    virtual bool is_live(const journal::Header& run) = 0;
    /// Returns the id of a run that a player is playing at this moment.
    virtual std::optional<std::string> live_run_of(const std::string& player_id) = 0;

    // Scores

    virtual Scores scores(const ScoreQuery& query) = 0;
    virtual Overview overview() = 0;
    /// Returns when the player began each run that they have played since a time, and when they left it.
    virtual std::vector<journal::Moment> times_played(journal::Moment since) = 0;
    virtual Bulletin bulletin() = 0;
    /// It is refused if the player has finished no run.
    virtual Profile profile(const Player& player) = 0;
    /// Returns a player's rated races, finished or not, in no order.
    virtual std::vector<RatedRace> races(const Player& player) = 0;
    /// Returns where a run stands on its leaderboard, or nothing if it is on none.
    virtual std::optional<Placing> placing(const journal::Summary& run) = 0;
    /// Returns everyone's finished runs on the seed, game, tier and rules of a header, the latest first.
    virtual std::vector<journal::Summary> finished_like(const journal::Header& header) = 0;

    // The coach

    /// Refuses if the player may not have hints, a review or an analysis of a run just now.
    virtual void allow_coach(const journal::Header& /*header*/) {}
    /// Returns a player's latest runs that the coach can learn from, the oldest first.
    virtual std::vector<CoachedRun> coached_runs(const Player& player, int most) = 0;
    /// Returns what the coach has kept about a run, or "".
    virtual std::string assessment(const std::string& id) = 0;
    /// Keeps the coach's assessment of a run. If that fails, nothing is lost but time.
    virtual void keep_assessment(const std::string& id, const std::string& text) = 0;

    /// Returns null unless this is a host.
    virtual Contests* contests() { return nullptr; }
};

} // namespace brough::league
