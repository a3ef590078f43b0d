#include "brough/ui/online/contest_feed.hpp"

#include <algorithm>

namespace brough::ui {

using namespace std::chrono_literals;

ContestFeed::ContestFeed(const Context& context, league::Contests& contests, const std::string& id)
    : context_(context), contests_(contests), contest_{.id = id} {
    look();
}

void ContestFeed::look() {
    contest_ = contests_.find(contest_.id);
    looked_at_ = context_.venue.now();
    if (contest_.kind == league::Contest::Kind::live)
        standings_ = contests_.standings(contest_);
}

Duration ContestFeed::gap() const {
    return contest_.kind == league::Contest::Kind::live || time_left() < 2min ? 1s : 30s;
}

Duration ContestFeed::time_left() const {
    return contest_.is_void() ? 1h : std::max<Duration>(contest_.closes() - context_.venue.now(), 0s);
}

bool ContestFeed::is_out_of_time() {
    const auto is_late = [&] {
        return !contest_.is_void() && !contest_.takes_moves(std::max(context_.venue.now(), contest_.opens));
    };
    if (is_late())
        contest_ = contests_.find(contest_.id);
    return is_late();
}

} // namespace brough::ui
