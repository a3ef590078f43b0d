// What is ranked where, and in what order.
#pragma once

#include "brough/journal/run.hpp"

namespace brough::league {

/// Runs of different divisions share no board, streak or statistic.
std::string division(journal::Mode mode);
std::string division(const journal::Header& header);

/// The runs of a division that are compared with each other.
struct Board {
    enum class Kind : std::uint8_t { none, random, seed, day };

    Kind kind = Kind::none;
    std::string which{}; ///< The seed or the day.

    friend bool operator==(const Board&, const Board&) = default;
};

Board board_of(const journal::Summary& run);

/// Higher is better. Of two runs with the same, the one that ended first is.
std::int64_t merit(const journal::Summary& run);

/// The id of a player's ranked attempt at a daily. Being fixed, it can be taken only once.
std::string daily_id(std::string_view day, std::string_view player);
bool is_ranked_daily(const journal::Header& header);

} // namespace brough::league
