#pragma once

#include "brough/journal/session.hpp"
#include "brough/league/scores.hpp"

#include <memory>

namespace brough::league {

struct Unfinished {
    std::vector<journal::Summary> runs;  ///< The last played first.
    std::vector<std::string> complaints; ///< One for each journal that cannot be continued.
};

/// Where runs are kept. Screens see only this; `store::Folder` is the real thing.
class Archive {
public:
    virtual ~Archive() = default;

    /// A recorder for a new run. Nothing is stored before its first lines. Throws Error if it is a
    /// daily that is open in another window.
    virtual std::unique_ptr<journal::Recorder> record(const journal::Header& header) = 0;
    /// Takes up an unfinished run. Throws Error if it is damaged, over, or being played.
    virtual journal::Session resume(const std::string& id) = 0;

    virtual Unfinished unfinished(const std::string& player) = 0;
    /// The id of an unfinished run by the same player of the same game and seed. It reads no journal.
    virtual std::optional<std::string> unfinished_on_seed(const journal::Header& header) = 0;
    /// The runs that are being played at this moment.
    virtual std::vector<journal::Header> live() = 0;
    virtual bool is_live(const std::string& id) = 0;
    /// The id of a run that a player is playing at this moment.
    virtual std::optional<std::string> live_run_of(const std::string& player) = 0;

    virtual bool holds(const std::string& id) = 0;
    /// A journal's text from a byte offset on. Throws Error if it cannot be read.
    virtual std::string read(const std::string& id, std::size_t offset) = 0;
    virtual Scores scores(const ScoreQuery& query) = 0;
    virtual Profile profile(const std::string& player) = 0;
    /// Throws Refusal if the player may not have hints, a review or an analysis of a run just now.
    virtual void allow_coach(const journal::Header& /*header*/) {}
    /// The text of a player's progress in puzzles and lessons. Throws Error if it cannot be read.
    virtual std::string progress(const std::string& player) = 0;
    /// Adds whole lines to it. Throws Error if it cannot.
    virtual void add_progress(const std::string& player, std::string_view lines) = 0;

    /// Nothing for a run that is on no board.
    virtual std::optional<Placing> placing(const journal::Summary& run) = 0;
    /// Of the player, and in the game, of a header.
    virtual Form form(const journal::Header& header) = 0;
};

/// The run with an id. Throws Error, which names it, if it is missing or damaged.
journal::Run load_run(Archive& archive, const std::string& id);

/// The id of the run that a player last touched, finished or not.
std::optional<std::string> last_run(Archive& archive, const std::string& player);
/// The id of a player's last finished run of a game.
std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, journal::Mode mode);

} // namespace brough::league
