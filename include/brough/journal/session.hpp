#pragma once

#include "brough/journal/archive.hpp"

namespace brough::journal {

/// A run being played. Every change reaches the journal before the call returns, and so before
/// anything can draw it.
class Session {
public:
    explicit Session(OpenRun open) : run_(std::move(open.run)), recorder_(std::move(open.recorder)) {}

    /// Plays a legal action.
    void play(std::string_view action, Moment now);
    void mark_practice();
    void abandon(Moment now);

    const Run& run() const { return run_; }
    bool begun() const { return !run_.actions().empty(); }
    /// Why the run is not being saved; empty while it is.
    std::string trouble() const { return recorder_->trouble(); }

private:
    void write(const std::string& lines, bool sync);

    Run run_;
    std::unique_ptr<Recorder> recorder_;
    std::string held_; ///< Lines from before the first action: a run with no moves leaves no file.
};

} // namespace brough::journal
