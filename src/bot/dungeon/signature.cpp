// The signature of a ruleset, which shows when the bot's weights were fitted to other rules.

#include "brough/bot/dungeon/fitted.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/dungeon/turn.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;

constexpr int runs_on_a_tier = 40;
constexpr int runs_with_a_twist = 12;
constexpr int longest_run = 300;

/// Chooses a random action. Half of them head for the exit, so that the run sees every level.
Action wander(const Position& position, Random& random) {
    const Actions actions = legal_actions(position);
    const auto steps_after = [&](Action action) {
        const Point tile = tile_of(position, action);
        return walk_length(tile, TileSet::of(position.way_out()), position.floor).value_or(longest_run);
    };
    if (position.offer.empty() && random.below(2) == 0)
        return std::ranges::min(actions, {}, steps_after);
    return actions[random.below(actions.size())];
}

/// Hashes one run of random play. The player is revived after each death, so that the run goes on.
void add_run(Hash& signature, const Game& start, std::optional<Twist> twist, Random& random) {
    Position position = start.position();
    Chance chance = start.chance();
    if (twist) {
        position.rules.add(*twist);
        position.offer.clear();
        position.prices.clear();
    }
    for (int turn = 0; turn < longest_run && !legal_actions(position).empty(); ++turn) {
        Turn{position, chance}.play(wander(position, random));
        signature.add(hash(position));
        if (position.status == Status::dead) {
            position.status = Status::playing;
            position.player.hp = Player{}.hp;
        }
        for (const std::uint16_t feature : features_of(position, {.monsters_next = true}))
            signature.add(feature);
    }
}

} // namespace

std::uint64_t signature_of(const Ruleset& ruleset) {
    Hash signature;
    Random random;
    for (int tier = ruleset.first_tier; ruleset.has_tier(tier); ++tier)
        for (int run = 0; run < runs_on_a_tier; ++run)
            add_run(signature, Game{random.next(), {&ruleset, tier}}, std::nullopt, random);
    for (const Twist twist : ruleset.twists.all())
        for (int run = 0; run < runs_with_a_twist; ++run)
            add_run(signature, Game{random.next(), {&ruleset, ruleset.first_tier}}, twist, random);
    return signature.value();
}

} // namespace brough::bot
