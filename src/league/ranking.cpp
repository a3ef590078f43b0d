#include "brough/league/ranking.hpp"

#include "brough/core/text.hpp"

namespace brough::league {

using namespace journal;

std::string division(Mode mode) {
    return std::string{name(mode)};
}

std::string division(const Header& header) {
    return division(header.mode);
}

Board board_of(const Summary& run) {
    if (run.practice || !run.over())
        return {};
    switch (run.header.origin) {
    case Origin::chosen: return {Board::Kind::seed, concat(run.header.seed)};
    case Origin::daily: return {Board::Kind::day, run.header.day};
    case Origin::random: break;
    }
    return {Board::Kind::random};
}

std::int64_t merit(const Summary& run) {
    constexpr std::int64_t stages = 16;
    constexpr std::int64_t turns = 1'000'000'000;
    const Standing& standing = run.standing;
    const std::int64_t result = std::int64_t{2} * standing.score + (standing.status == Status::won ? 1 : 0);
    const int depth = row(run.header.mode).has_depth ? standing.stage : 0;
    return (result * stages + depth) * turns - standing.turns;
}

std::string daily_id(std::string_view day, std::string_view player) {
    return concat(day, '-', hex(hash_of(std::string_view{lower(player)}), 12));
}

bool is_ranked_daily(const Header& header) {
    return header.origin == Origin::daily && header.id == daily_id(header.day, header.player);
}

} // namespace brough::league
