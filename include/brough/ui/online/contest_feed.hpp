#pragma once

#include "brough/league/contest.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Follows the contest that a run is part of, for a screen that plays or watches the run.
class ContestFeed {
public:
    ContestFeed(const Context& context, league::Contests& contests, const std::string& id);

    /// Reads the contest again, if it is time to.
    void look();
    Time deadline() const { return next_look_; }
    /// True once the contest takes no more moves. The run must then end where it stands.
    bool is_out_of_time();
    view::Line line(bool brief) const;

private:
    const Context& context_;
    league::Contests& contests_;
    league::Contest contest_;
    std::vector<league::Entry> standings_;
    journal::Moment looked_at_;
    Time next_look_{};
};

} // namespace brough::ui
