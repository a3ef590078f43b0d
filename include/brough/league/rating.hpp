// A player's rating, by Mark Glickman's Glicko-2 system. It is worked out from their races each time.
#pragma once

#include "brough/journal/run.hpp"

#include <span>
#include <string>
#include <vector>

namespace brough::league {

struct Rating {
    double value = 900;
    double deviation = 500;
    double volatility = 0.06;
    int races = 0;

    int rounded() const;
    bool is_uncertain() const { return deviation > 110; }

    friend bool operator==(const Rating&, const Rating&) = default;
};

/// Formats a rating as a whole number, with a `?` while it is uncertain.
std::string to_text(const Rating& rating);

/// One game of a rating period.
struct Encounter {
    double rating; ///< The opponent's rating.
    double deviation;
    double score; ///< It is 1 for a win, a half for a draw and 0 for a loss.
};

/// Returns the rating after one rating period, which must have a game.
Rating after_period(const Rating& before, std::span<const Encounter> games);

/// Returns the rating after a race against a computer rival, which is a rating period of its own.
Rating after_race(const Rating& before, int rivals_rating, double score);

/// Returns a rating after its player has been away. Its deviation grows, up to that of a newcomer.
Rating after_absence(Rating rating, journal::Moment::duration absence);

/// What a rating needs to know of one rated race.
struct RatedRace {
    std::string id;
    bool gauntlet;
    int rivals_rating;
    journal::Verdict verdict{};
    bool ended = false;
    journal::Moment started;
    // These two are on the scale of `journal::order_of`, which a wrong clock does not upset.
    journal::Moment order;
    journal::Moment last_played;
};

/// Returns the rating before a player's first race in one of the two games, and after each that counts. They
/// are taken in the order in which they began, so the order of finishing cannot be played with. An unfinished
/// race counts once another has ended since it began. The last rating has aged until `now`.
std::vector<Rating> rating_history(std::vector<RatedRace> races, bool gauntlet, journal::Moment now);

/// What the end of one race has done to a rating.
struct RatingChange {
    Rating after;
    int by_race = 0;       ///< The change from this race alone.
    int races_left = 0;    ///< The number of unfinished races that have begun to count with it.
    int by_races_left = 0; ///< The change from those.
    bool was_left = false; ///< The race had been counted as it stood, and its change replaces that one.
};

/// `races` are all of a player's, among which the one called `id` has just ended.
RatingChange change_from(const std::vector<RatedRace>& races, const std::string& id);

/// Returns by how much an unfinished race will move the rating, if it is left as it stands.
int change_if_left(std::vector<RatedRace> races, const journal::Summary& run);

/// A change of rating is measured over this many races.
inline constexpr int recent_races = 10;

/// Returns how far a rating has lately moved. A move from an uncertain rating is no sign of progress, and
/// gives nothing.
std::optional<int> recent_change(std::span<const Rating> history);

inline Rating rating_from(std::vector<RatedRace> races, bool gauntlet, journal::Moment now) {
    return rating_history(std::move(races), gauntlet, now).back();
}

} // namespace brough::league
