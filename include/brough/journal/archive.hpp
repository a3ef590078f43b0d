#pragma once

#include "brough/journal/scores.hpp"

#include <memory>

namespace brough::journal {

/// Keeps one run's journal, and keeps other processes out of it.
class Recorder {
public:
    virtual ~Recorder() = default;

    /// Appends journal lines, and with `sync` waits for the disk. What cannot be written now is
    /// tried again with the next lines.
    virtual void append(std::string_view lines, bool sync) = 0;
    /// Enters a run whose last line has been appended on the boards.
    virtual void finish(const Summary& summary) = 0;
    /// Why the run is not being saved; empty while it is.
    virtual std::string trouble() const = 0;
};

struct OpenRun {
    Run run;
    std::unique_ptr<Recorder> recorder;
};

struct Unfinished {
    std::vector<Summary> runs;           ///< The last played first.
    std::vector<std::string> complaints; ///< One for each journal that cannot be continued.
};

/// Where runs are kept. Screens see only this; `store::Folder` is the real thing.
class Archive {
public:
    virtual ~Archive() = default;

    /// A recorder for a new run. Nothing is stored before its first lines. Throws Error if it is a
    /// daily that is open in another window.
    virtual std::unique_ptr<Recorder> record(const Header& header) = 0;
    /// Takes up an unfinished run. Throws Error if it is damaged, over, or being played.
    virtual OpenRun resume(const std::string& id) = 0;

    virtual Unfinished unfinished(const std::string& player) = 0;
    /// The id of an unfinished run by the same player of the same game and seed. It reads no journal.
    virtual std::optional<std::string> unfinished_on_seed(const Header& header) = 0;
    /// The runs that are being played at this moment.
    virtual std::vector<Header> live() = 0;
    virtual bool is_live(const std::string& id) = 0;

    virtual bool holds(const std::string& id) = 0;
    /// A journal's text from a byte offset on. Throws Error if it cannot be read.
    virtual std::string read(const std::string& id, std::size_t offset) = 0;
    virtual Scores scores(const ScoreQuery& query) = 0;
};

/// The run with an id. Throws Error, which names it, if it is missing or damaged.
Run load_run(Archive& archive, const std::string& id);

/// The id of the run that a player last touched, finished or not.
std::optional<std::string> last_run(Archive& archive, const std::string& player);
/// The id of a player's last finished run of a game.
std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, Mode mode);

/// Keeps nothing, and gives a reason.
std::unique_ptr<Recorder> no_recorder(std::string reason);

} // namespace brough::journal
