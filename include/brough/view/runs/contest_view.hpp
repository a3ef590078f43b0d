// The words for a host's contests and for its front page.
#pragma once

#include "brough/league/contest.hpp"
#include "brough/league/scores.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Gives a length of time roughly, as in "45 s", "12 min", "5 h" or "3 days".
std::string time_span(std::chrono::milliseconds span);

/// Returns "the dungeon", or words such as "tier 3".
std::string course_of(int tier);
inline std::string course_of(const league::Contest& contest) {
    return course_of(contest.tier);
}

/// Names a contest as the visitor sees it: by its name, as "live race", or as "against ada".
std::string title_of(const league::Contest& contest);
/// Says when a contest opens, how long it has left, or how it ended.
std::string timing_of(const league::Contest& contest, journal::Moment now);

/// Says who won a contest, or while it is open, how the visitor stands.
std::string result_of(const league::Contest& contest, std::span<const league::Entry> standings);

/// Names a contest's entrants.
std::string racers_in(const league::Contest& contest);
/// Says that a contest is waiting for the visitor, as in "ada has challenged you".
std::string invitation_to(const league::Contest& contest);

/// Returns a row's place and player.
std::string label_of(const league::Entry& entry);
std::string progress_of(const league::Contest& contest, const league::Entry& entry);

/// Returns the line that is shown during a run: the time left, and in a live race, each other racer's level
/// and gold. The brief form has only the best of them.
Line contest_line(const league::Contest& contest, std::span<const league::Entry> standings,
                  journal::Moment now, bool brief);

/// Says that line in words, for plain mode.
std::string tell_contest(const league::Contest& contest, std::span<const league::Entry> standings,
                         journal::Moment now);

struct FrontPage {
    std::vector<journal::Header> playing;
    league::Bulletin bulletin;
    std::optional<league::Contest> next_race; ///< The scheduled race that is open, or else the next one.
    std::vector<league::Entry> standings;
    std::vector<std::string> results{}; ///< The contests that have just ended, the latest first.
};

/// Returns one line for each kind of news that there is, cut to a width.
Lines front_page(const FrontPage& page, journal::Moment now, int width);

} // namespace brough::view
