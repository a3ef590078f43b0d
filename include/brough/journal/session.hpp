#pragma once

#include "brough/journal/run.hpp"

#include <memory>

namespace brough::journal {

/// Keeps one run's journal, and keeps other processes out of it.
class Recorder {
public:
    virtual ~Recorder() = default;

    /// Appends journal lines, if any, and with `sync` waits for the disk. It also makes good whatever
    /// could not be written before, or has since gone from the disk.
    virtual void append(std::string_view lines, bool sync) = 0;
    /// Enters a run whose last line has been appended on the boards.
    virtual void finish(const Summary& summary) = 0;
    /// Why the run is not being saved; empty while it is.
    virtual std::string trouble() const = 0;
    /// The whole journal, as it should be on disk.
    virtual std::string_view text() const = 0;
};

/// Keeps nothing, and gives a reason.
std::unique_ptr<Recorder> no_recorder(std::string reason);

/// When a run first leaves a journal.
enum class KeptFrom : std::uint8_t {
    start,
    first_entry, ///< An action, a hint or a giving up.
    first_action,
};

/// A run being played. Every change reaches the journal before the call returns, and so before
/// anything can draw it.
class Session {
public:
    Session(Run run, std::unique_ptr<Recorder> recorder, KeptFrom kept_from);

    /// Plays a legal action. If the journal is full, the run is given up instead.
    void play(std::string_view action, Moment now);
    void mark_practice();
    void abandon(Moment now);
    /// Makes sure of the journal, as before leaving.
    void save();

    const Run& run() const { return run_; }
    bool begun() const { return !run_.actions().empty(); }
    bool is_full() const;
    /// Why the run is not being saved; empty while it is.
    std::string trouble() const { return recorder_->trouble(); }
    /// The journal's text if it is due on disk and not there; otherwise empty.
    std::string_view unsaved_text() const { return kept_ && !trouble().empty() ? recorder_->text() : ""; }

private:
    void write(const std::string& lines, bool sync);

    Run run_;
    std::unique_ptr<Recorder> recorder_;
    KeptFrom kept_from_;
    bool kept_ = false;
    std::string held_; ///< Lines from before it was kept.
};

} // namespace brough::journal
