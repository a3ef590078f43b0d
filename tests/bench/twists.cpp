// Measures whether each omen and boon of the newest gauntlet matters, and whether the choice among them does.
// `twists RUNS SEED` changes the bot's runs and the first seed.

#include "bench/runs.hpp"
#include "brough/bot/dungeon/danger.hpp"

#include <cstdio>
#include <map>
#include <utility>

namespace {

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

constexpr int tier = 8;
constexpr int lower_tier = 3;

using Means = std::map<std::string, Mean>;

void print(const char* title, const Means& means) {
    std::printf("%s:", title);
    for (const auto& [name, mean] : means)
        std::printf(" %s %.1f%% (%d)", name.c_str(), mean.percent(), mean.count);
    std::puts("");
    std::fflush(stdout);
}

std::string name_of(Twist twist, const Position& position) {
    return std::string{position.rules.row(twist).name};
}

bool marks_differ(const Position& one, const Position& other) {
    return !std::ranges::equal(bot::danger_marks(one), bot::danger_marks(other), {}, &bot::Mark::danger,
                               &bot::Mark::danger);
}

/// The search seeds its samples with a hash of the position, so any change at all can tip a close choice. The
/// control measures how often that happens. It changes only the score, in a way that has no effect on play.
void report_omens(const Records& records) {
    constexpr int every = 4; // Each sample takes several searches, so most turns are skipped.
    Means marks;
    Means marks_or_move;
    for (const Record& record : records) {
        record.replay([&](const Position& position, Action action, const Game& game) {
            if (!position.offer.empty() || game.standing().turns % every != 0)
                return;
            Position control = position;
            control.score += position.numbers().gold_per_slot;
            marks_or_move["(control)"].add(bot::suggest(control) != action ? 1 : 0);
            for (const Twist omen : position.rules.omens()) {
                const auto kind = position.rules.row(omen).monster;
                if (kind && std::ranges::none_of(position.monsters, [&](const Monster& each) {
                        return each.kind == kind && !each.guardian;
                    }))
                    continue;
                Position without = position;
                for (TwistSet& omens : without.rules.awake)
                    omens.erase(omen);
                const bool differ = marks_differ(position, without);
                marks[name_of(omen, position)].add(differ ? 1 : 0);
                marks_or_move[name_of(omen, position)].add(differ || bot::suggest(without) != action ? 1 : 0);
            }
        });
    }
    print("Turns on which taking an omen away changes the marks", marks);
    print("Turns on which it changes the marks or the bot's move", marks_or_move);
}

void report_picks(const Records& records) {
    Means picks;
    for (const Record& record : records)
        record.replay([&](const Position& position, Action action, const Game& /*game*/) {
            for (int slot = 0; slot < position.offer.size(); ++slot)
                picks[name_of(position.offer[slot], position)].add(action == Action::cast(slot) ? 1 : 0);
            if (!position.offer.empty())
                picks["(gold)"].add(action == refusal ? 1 : 0);
        });
    print("Taken, of the times offered", picks);
}

void report_triggers(const Records& records) {
    Means acted;
    for (const Record& record : records) {
        TwistSet held_for_two_levels;
        TwistSet seen;
        TwistSet held_before;
        record.replay([&](const Position& position, Action /*action*/, const Game& game) {
            for (const Event& event : game.events())
                if (event.kind == EventKind::twist)
                    seen.insert(Twist{event.what.index});
            if (game.position().level > position.level || game.position().status == Status::won)
                held_for_two_levels = std::exchange(held_before, position.rules.boons);
        });
        for (const Twist boon : held_for_two_levels)
            acted[name_of(boon, record.end)].add(seen.contains(boon) ? 1 : 0);
    }
    print("Runs in which a boon acts, of those that hold it for two whole levels", acted);
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int runs = argument(arguments, 1, 200);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    const Rules rules = rules_for(tier);
    Records records = play_runs(rules, bot_with(bot::usual_nodes), runs, seed);
    const Records at_random = play_runs(
        rules,
        [](const Position& position, Random& random) {
            return position.offer.empty() ? bot::suggest(position)
                                          : Action::cast(random.below(boons_offered + 1));
        },
        runs, seed);
    std::printf("twists: %d runs from seed %s\nOn tier %d the bot wins %.1f%% by its own choices, and %.1f%% "
                "by random ones.\n",
                runs, concat(seed).c_str(), tier, win_percent(records), win_percent(at_random));
    report_omens({at_random.begin(), at_random.begin() + runs / 2});
    const Records lower =
        play_runs(rules_for(lower_tier, rules.set->version), bot_with(bot::usual_nodes), runs, seed);
    records.insert(records.end(), lower.begin(), lower.end());
    report_picks(records);
    records.insert(records.end(), at_random.begin(), at_random.end());
    report_triggers(records);
}
