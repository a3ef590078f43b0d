#include "brough/bot/dungeon/contrast.hpp"

#include "brough/bot/dungeon/facts.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/text.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;
using facts::Comparison;

/// What a fact is about, where that changes the words around it.
enum class Subject : std::uint8_t { other, blow_now, harm_later, waiting };

struct FactRow {
    std::string_view name;
    facts::MaybeFact (*find)(const Comparison&);
    int as_gain; ///< How much the fact tells as the gain of the better action. The highest is chosen.
    int as_cost; ///< How much it tells as the cost of the worse action.
    Subject subject = Subject::other;
};

constexpr std::array fact_rows{
    FactRow{"exit", facts::exit, 99, 60},
    FactRow{"gold left", facts::gold_left, 30, 95},
    FactRow{"blow", facts::blow, 50, 99, Subject::blow_now},
    FactRow{"kill", facts::kill, 95, 40},
    FactRow{"weaker target", facts::weaker_target, 90, 45},
    FactRow{"protection", facts::protection, 85, 15},
    FactRow{"parity", facts::parity, 80, 55, Subject::waiting},
    FactRow{"exit in time", facts::exit_in_time, 78, 14},
    FactRow{"stun", facts::stun, 75, 35},
    FactRow{"spell", facts::spell_effect, 72, 13},
    FactRow{"first blow", facts::first_blow, 70, 20},
    FactRow{"wait", facts::wait, 12, 0, Subject::waiting},
    FactRow{"kill in time", facts::kill_in_time, 65, 12},
    FactRow{"ways out", facts::ways_out, 55, 70},
    FactRow{"crowd", facts::crowd, 52, 58},
    FactRow{"calls", facts::calls, 40, 90},
    FactRow{"trap", facts::trap, 35, 85, Subject::harm_later},
    FactRow{"later blow", facts::later_blow, 32, 75, Subject::harm_later},
    FactRow{"spell spent", facts::spell_spent, 34, 65},
    FactRow{"spell forced", facts::spell_forced, 28, 50},
    FactRow{"room", facts::room, 45, 30},
    FactRow{"proved escape", facts::proved_escape, 26, 0},
    FactRow{"fewer traps", facts::fewer_traps, 25, 0},
    FactRow{"gold", facts::gold_in_reach, 20, 10},
    FactRow{"distance", facts::distance, 10, 5},
};

/// The longest line of play that at least half of the better action's futures begin with.
std::vector<std::string> usual_sequel(const facts::Side& side) {
    std::vector<std::string> longest;
    for (const Future& future : side.futures) {
        for (auto line = future.sequel; line.size() > longest.size(); line.pop_back()) {
            const int alike = side.count([&](const Future& each) {
                return std::ranges::mismatch(line, each.sequel).in1 == line.end();
            });
            if (2 * alike >= length(side.futures))
                longest = line;
        }
    }
    return longest;
}

std::string outcome_of(const Comparison& both) {
    const auto tenths_lost = [](const facts::Side& side) {
        int halves = 0;
        for (const Future& future : side.futures)
            halves += future.health_lost;
        return 5 * halves / length(side.futures);
    };
    const int deaths = both.worse.count(&Future::dies);
    if (deaths >= both.better.count(&Future::dies) + 2)
        return concat("In ", both.worse.futures.size(), " short trials the bot dies ", deaths,
                      " times after your move, and ", both.better.count(&Future::dies), " after the best.");
    if (tenths_lost(both.worse) < tenths_lost(both.better) + 3)
        return "";
    return concat("In short trials the bot loses ", mean_of(tenths_lost(both.worse), 10),
                  " hp after your move, and ", mean_of(tenths_lost(both.better), 10), " after the best.");
}

/// Completes the gain with a warning, if the danger marks warn against the better action too.
std::string despite_mark(const Comparison& both) {
    const TileSet strikers = both.better.threat.certain;
    if (!strikers.empty())
        return concat(", though ", both.name(strikers),
                      strikers.single() ? " still hits you" : " still hit you");
    return both.better.danger > both.worse.danger ? ", though it risks a blow now" : "";
}

} // namespace

Contrast contrast(const Position& position, Action better, Action worse, std::optional<Task> proof) {
    const Comparison both{position, {position, better}, {position, worse}, proof};
    Contrast result{.gain = "does better in the bot's trials, for no one reason that it can name" +
                            despite_mark(both),
                    .sequel = usual_sequel(both.better),
                    .outcome = outcome_of(both)};
    TileSet gain_tiles;
    TileSet cost_tiles;
    for (int best_gain = 0, best_cost = 0; const FactRow& row : fact_rows) {
        const facts::MaybeFact fact = row.find(both);
        if (fact && row.as_gain > best_gain) {
            best_gain = row.as_gain;
            gain_tiles = fact->tiles;
            result.gain_fact = row.name;
            const bool by_waiting = both.only_waits() && row.subject != Subject::waiting;
            result.gain = concat(by_waiting ? "spends a turn without a step, and so " : "", fact->gain,
                                 row.subject == Subject::blow_now ? "" : despite_mark(both));
        }
        if (fact && !fact->cost.empty() && row.as_cost > best_cost) {
            best_cost = row.as_cost;
            cost_tiles = fact->tiles;
            result.cost = fact->cost;
            result.cost_is_harm = row.subject == Subject::blow_now || row.subject == Subject::harm_later;
        }
    }
    result.tiles = gain_tiles | cost_tiles;
    return result;
}

Advice advise(const Position& position) {
    const Choices choices = rank_actions(position);
    const Action best = choices[0].action;
    if (!position.offer.empty())
        return {best,
                {best == refusal ? "is worth more than these boons" : "has done best in runs like this one"}};
    if (choices.size() == 1)
        return {best, {"is the only move"}};
    return {best, contrast(position, best, choices[1].action)};
}

} // namespace brough::bot
