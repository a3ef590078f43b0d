#pragma once

#include "brough/journal/run.hpp"

#include <memory>

namespace brough::journal {

/// Writes one run's journal, and keeps other processes out of it.
class Recorder {
public:
    virtual ~Recorder() = default;

    /// Appends lines to the journal, and waits for the disk if `sync` is set. It also rewrites anything that
    /// failed to be written earlier, or that has since gone from the disk.
    virtual void append(std::string_view lines, bool sync) = 0;
    /// Enters the run on the leaderboards. Its last line must have been appended.
    virtual void finish(const Summary& summary) = 0;
    /// Says why the run is not being saved. It is empty while all is well.
    virtual std::string trouble() const = 0;
    /// Returns the whole journal, as it should be on disk.
    virtual std::string_view text() const = 0;
};

/// Returns a recorder that stores nothing, and gives `reason` as its trouble.
std::shared_ptr<Recorder> no_recorder(std::string reason);

/// Says when a run's journal is first written to disk.
enum class KeptFrom : std::uint8_t {
    start,
    first_entry, ///< The first action, hint or giving up.
    first_action,
};

/// A run being played. Every change reaches the journal before the call returns, and so before
/// anything can draw it.
class Session {
public:
    Session(Run run, std::shared_ptr<Recorder> recorder, KeptFrom kept_from);

    /// Plays a legal action. If the journal is full, the run is given up instead.
    void play(std::string_view action, Moment now);
    void mark_practice();
    void add_rival(const Run& rival);
    void abandon(Moment now);
    /// Syncs the journal to the disk, if the run has one yet.
    void save();

    const Run& run() const { return run_; }
    bool begun() const { return !run_.actions().empty(); }
    bool is_full() const;
    /// Says why the run is not being saved. It is empty while all is well.
    std::string trouble() const { return recorder_->trouble(); }
    /// Returns the journal's text if it should be on disk and is not. Otherwise it is empty.
    std::string_view unsaved_text() const { return kept_ && !trouble().empty() ? recorder_->text() : ""; }

private:
    void write(const std::string& lines, bool sync);

    Run run_;
    std::shared_ptr<Recorder> recorder_;
    KeptFrom kept_from_;
    bool kept_ = false;
    std::string held_; ///< The lines that wait until the run has a journal on disk.
};

} // namespace brough::journal
