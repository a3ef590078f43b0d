#pragma once

#include "brough/league/scores.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// One leaderboard, laid out to a width.
struct ScoreTable {
    struct Row {
        Line line;
        std::string run{}; ///< The id of the row's run, if it has one.
        std::string player{};
    };
    std::string name; ///< A single word for the table's tab.
    std::string title;
    std::vector<Row> rows;
    bool is_empty = false; ///< Its only row then says so.
};

/// The width that stands for printed output. No screen is this wide.
inline constexpr int printed_width = 1000;

/// Lays out every leaderboard of a game, and then the player's statistics. Run ids are shown where they fit.
std::vector<ScoreTable> score_tables(const league::Scores& scores, const league::ScoreQuery& query,
                                     int width);

/// Lists a player's rank, best runs and latest runs.
Lines profile_lines(const league::Profile& profile, int width);

/// Formats a finished run as a line of NetHack's xlogfile, with tab-separated key=value pairs.
std::string xlog_line(const journal::Summary& run);

} // namespace brough::view
