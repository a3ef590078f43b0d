#include "brough/ui/online/contest_feed.hpp"

#include "brough/view/runs/contest_view.hpp"

#include <algorithm>

namespace brough::ui {

ContestFeed::ContestFeed(const Context& context, league::Contests& contests, const std::string& id)
    : context_(context), contests_(contests), contest_{.id = id} {
    look();
}

void ContestFeed::look() {
    using namespace std::chrono_literals;
    if (context_.now < next_look_)
        return;
    next_look_ = context_.now + 1s; // This holds if the reading fails.
    contest_ = contests_.find(contest_.id);
    looked_at_ = context_.venue.now();
    const bool is_live = contest_.kind == league::Contest::Kind::live;
    if (is_live)
        standings_ = contests_.standings(contest_);
    const Duration left = std::max<Duration>(contest_.closes() - looked_at_, 0s);
    // Plain mode says the line whenever it changes, so there it changes seldom.
    const Duration gap = (is_live || left < 2min) && !context_.plain ? 1s : 30s;
    next_look_ = context_.now + (contest_.is_void() ? gap : std::min(gap, left));
}

bool ContestFeed::is_out_of_time() {
    const auto is_late = [&] {
        return !contest_.is_void() && !contest_.takes_moves(std::max(context_.venue.now(), contest_.opens));
    };
    if (is_late())
        contest_ = contests_.find(contest_.id);
    return is_late();
}

view::Line ContestFeed::line(bool brief) const {
    if (context_.plain)
        return {{view::tell_contest(contest_, standings_, looked_at_)}};
    return view::contest_line(contest_, standings_, looked_at_, brief);
}

} // namespace brough::ui
