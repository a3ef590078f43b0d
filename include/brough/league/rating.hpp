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

/// What a rating needs to know of one rated race.
struct RatedRace {
    std::string id;
    bool gauntlet;
    int rivals_rating;
    journal::Verdict verdict;
    journal::Moment started;
    std::optional<journal::Moment> ended;
};

/// Returns the rating before a player's first race in one of the two games, and after each that counts. They
/// are taken in the order in which they began, so the order of finishing cannot be played with. An unfinished
/// race counts once another has ended since it began.
std::vector<Rating> rating_history(std::vector<RatedRace> races, bool gauntlet);

/// A change of rating is measured over this many races.
inline constexpr int recent_races = 10;

/// Returns how far a rating has lately moved. A move from an uncertain rating is no sign of progress, and
/// gives nothing.
std::optional<int> recent_change(std::span<const Rating> history);

inline Rating rating_from(std::vector<RatedRace> races, bool gauntlet) {
    return rating_history(std::move(races), gauntlet).back();
}

} // namespace brough::league
