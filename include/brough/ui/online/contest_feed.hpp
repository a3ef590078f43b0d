#pragma once

#include "brough/ui/shell/screen.hpp"
#include "brough/view/runs/contest_view.hpp"

namespace brough::ui {

/// Follows the contest that a run is part of, for a screen that plays or watches the run.
class ContestFeed {
public:
    ContestFeed(const Context& context, league::Contests& contests, const std::string& id);

    /// Reads the contest again.
    void look();
    /// Returns how soon it is worth reading again.
    Duration gap() const;
    /// Returns how long there is until `is_out_of_time` may become true.
    Duration time_left() const;
    /// True once the contest takes no more moves. The run must then end where it stands.
    bool is_out_of_time();
    view::Line line(bool brief) const { return view::contest_line(contest_, standings_, looked_at_, brief); }
    std::string in_words() const { return view::tell_contest(contest_, standings_, looked_at_); }

private:
    const Context& context_;
    league::Contests& contests_;
    league::Contest contest_;
    std::vector<league::Entry> standings_;
    journal::Moment looked_at_;
};

} // namespace brough::ui
