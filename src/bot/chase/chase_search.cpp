#include "brough/bot/chase/chase_search.hpp"

#include "brough/bot/player.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <vector>

namespace brough::bot {
namespace {

using namespace chase;

constexpr int turns_ahead = 6;
constexpr std::size_t beam_width = 60; ///< With `turns_ahead`, this limits a search to about 7,000 nodes.
constexpr int enough_gold = 8;         ///< With this much gold, the bot plays only to outlast its hunters.

/// Lists the legal strides, keeping one for each length and end tile. Two that share both have the same
/// result.
std::vector<Stride> distinct_strides(const Position& position) {
    std::vector<Stride> strides{Stride{}};
    std::array<TileSet, longest_stride> reached;
    for (std::size_t index = 0; index < strides.size() && !strides[index].full(); ++index) {
        TileSet& seen = reached[static_cast<std::size_t>(strides[index].size())];
        for (const Direction step : directions) {
            Stride longer = strides[index];
            longer.push_back(step);
            if (const auto end = position.end_of(longer); end && !seen.contains(*end)) {
                seen.insert(*end);
                strides.push_back(longer);
            }
        }
    }
    return strides;
}

struct Candidate {
    Position position;
    Stride first;
    int worth = 0;
};

/// Scores one turn of a candidate. Gold counts for more if it comes early, so that the bot does not put it
/// off.
int turn_worth(const Position& before, const Events& events, int turns_left) {
    const int gold = before.score < enough_gold ? 60 + 10 * turns_left : -30;
    return (events.took_gold ? gold : 0) - events.hits() * (1500 / before.hp + 40 * turns_left);
}

int prospects(const Position& position) {
    if (position.status == Status::dead)
        return -10'000;
    if (position.status != Status::playing)
        return position.score < 2 * enough_gold ? -100 : 100;
    const TileSet open = position.floor - position.hunter_tiles();
    const int room = TileSet::of(position.player).spread(open, longest_stride).size();
    const int to_gold = walk_length(position.player, TileSet::of(position.gold), position.floor).value_or(0);
    return 3 * room - (position.score < enough_gold ? 3 * to_gold : 0);
}

} // namespace

Stride suggest(const Position& position) {
    std::vector<Candidate> beam{{.position = position, .first = {}}};
    for (int turn = 0; turn < turns_ahead; ++turn) {
        std::vector<Candidate> candidates;
        for (const Candidate& candidate : beam) {
            if (candidate.position.status != Status::playing) {
                candidates.push_back(candidate);
                continue;
            }
            for (const Stride& stride : distinct_strides(candidate.position)) {
                Candidate& next = candidates.emplace_back(candidate);
                Random imagined{hash_of(candidate.position.score)};
                next.worth += turn_worth(candidate.position, play_stride(next.position, stride, imagined),
                                         turns_ahead - turn);
                if (turn == 0)
                    next.first = stride;
            }
        }
        // Each is a negated score and an index that breaks ties.
        std::vector<std::pair<int, std::size_t>> order;
        order.reserve(candidates.size());
        for (const Candidate& candidate : candidates)
            order.emplace_back(-candidate.worth - prospects(candidate.position), order.size());
        std::ranges::sort(order);
        order.resize(std::min(order.size(), beam_width));
        beam.clear();
        for (const auto& ranked : order)
            beam.push_back(candidates[ranked.second]);
    }
    return beam.front().first;
}

std::string next_chase_action(const journal::AnyGame& game) {
    return chase::notation(suggest(game.as<chase::Game>().position()));
}

} // namespace brough::bot
