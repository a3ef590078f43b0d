#pragma once

#include "brough/league/scores.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// One board, laid out to a width.
struct ScoreTable {
    struct Row {
        Line line;
        std::string run{}; ///< The id of the run behind it, if one is.
        std::string player{};
    };
    std::string name; ///< One word, for a tab.
    std::string title;
    std::vector<Row> rows;
};

/// The width of tables that are printed as text, which no screen has.
inline constexpr int printed_width = 1000;

/// Every board of a game, with the player's statistics last. Ids are listed where they fit.
std::vector<ScoreTable> score_tables(const league::Scores& scores, const league::ScoreQuery& query,
                                     int width);

/// A player's rank, best runs and latest runs.
Lines profile_lines(const league::Profile& profile, int width);

/// A finished run as one of NetHack's lines of tab-separated key=value pairs.
std::string xlog_line(const journal::Summary& run);

} // namespace brough::view
