#pragma once

#include "brough/journal/scores.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// One board, laid out to a width.
struct ScoreTable {
    struct Row {
        Line line;
        std::string run{}; ///< The id of the run behind it, if one is.
    };
    std::string name; ///< One word, for a tab.
    std::string title;
    std::vector<Row> rows;
};

/// Every board of a game, with the player's statistics last. Ids are listed where they fit.
std::vector<ScoreTable> score_tables(const journal::Scores& scores, const journal::ScoreQuery& query,
                                     int width);

/// A finished run as one of NetHack's lines of tab-separated key=value pairs.
std::string xlog_line(const journal::Summary& run);

} // namespace brough::view
