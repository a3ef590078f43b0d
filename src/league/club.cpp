#include "brough/league/club.hpp"

#include <algorithm>
#include <tuple>

namespace brough::league {
namespace {

/// Sorts rows with the most merit first. Equal rows share a place, and are in the order of their names.
template <typename Row, typename Merit>
std::vector<Row> placed(std::vector<Row> rows, Merit merit_of) {
    std::ranges::sort(rows, [&](const Row& one, const Row& other) {
        return merit_of(one) == merit_of(other) ? one.player.name < other.player.name
                                                : merit_of(one) > merit_of(other);
    });
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool is_tied = index > 0 && merit_of(rows[index]) == merit_of(rows[index - 1]);
        rows[index].place = is_tied ? rows[index - 1].place : static_cast<int>(index) + 1;
    }
    return rows;
}

} // namespace

std::vector<Rung> ranked(std::vector<Rung> ladder) {
    return placed(std::move(ladder), [](const Rung& row) {
        return std::tuple{!row.rating.is_uncertain(), row.rating.rounded()};
    });
}

std::vector<Record> ranked(std::vector<Record> table) {
    return placed(std::move(table), [](const Record& row) {
        return std::tuple{row.tally.won, row.tally.drawn, -row.tally.lost};
    });
}

} // namespace brough::league
