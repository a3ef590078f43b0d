#include "brough/journal/session.hpp"

#include <utility>

namespace brough::journal {

void Session::play(std::string_view action, Moment now) {
    const int level = run_.game().standing().level;
    std::string lines = run_.play(action);
    if (run_.over())
        lines += run_.end(now);
    write(lines, run_.over() || run_.game().standing().level != level);
}

void Session::mark_practice() {
    if (!run_.practice())
        write(run_.mark_practice(), false);
}

void Session::abandon(Moment now) {
    write(run_.end(now), true);
}

void Session::write(const std::string& lines, bool sync) {
    held_ += lines;
    // A hint or a giving up spends the day's attempt even before its first move.
    if (!begun() && !run_.header().is_ranked_daily())
        return;
    recorder_->append(std::exchange(held_, {}), sync);
    if (run_.closed())
        recorder_->finish(run_.summary());
}

} // namespace brough::journal
