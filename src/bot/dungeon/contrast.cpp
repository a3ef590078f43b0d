#include "brough/bot/dungeon/contrast.hpp"

#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/futures.hpp"
#include "brough/bot/dungeon/monster_names.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/threats.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/outcomes.hpp"

#include <algorithm>
#include <tuple>

namespace brough::bot {
namespace {

using namespace dungeon;
using Fact = std::optional<Contrast>;

/// All that is known about one of the two actions.
struct Side {
    Side(const Position& position, Action own)
        : action(own), tile(own.is_step() ? position.player.at + own.direction() : position.player.at),
          target(position.monster_at(tile)), effects(effects_of(position, own)),
          threat(threat_of(position, own)), danger(danger_of(position, own)),
          futures(futures_after(position, own)) {}

    bool walks() const { return action.is_step() && target == nullptr; }

    TileSet monsters_that_it(Effect::Kind kind) const {
        TileSet tiles;
        for (const Effect& effect : effects)
            tiles |= effect.kind == kind ? effect.monsters : TileSet{};
        return tiles;
    }

    template <typename Test>
    int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(futures, test));
    }

    Action action;
    Point tile; ///< The one that it steps toward, or for a spell, the player's own.
    const Monster* target;
    Effects effects;
    Threat threat;
    Danger danger;
    std::vector<Future> futures;
};

/// Something that happens in most futures of one action, and in far fewer of the other's.
struct Tendency {
    const Future* example;
    std::string_view hedge; ///< "usually ", or nothing if it happens in all of them.
};

/// `key` says what happens in a future, or gives an empty string if it is nothing of interest.
template <typename Key>
std::optional<Tendency> tendency(const Side& side, const Side& other, Key key) {
    const auto happens = [&](const Future& future) { return !key(future).empty(); };
    const int all = length(side.futures);
    if (2 * side.count(happens) <= all || 2 * other.count(happens) >= all ||
        3 * (side.count(happens) - other.count(happens)) < all)
        return std::nullopt;
    const auto alike = [&](const Future& future) {
        return happens(future) ? side.count([&](const Future& each) { return key(each) == key(future); }) : 0;
    };
    const Future& commonest = *std::ranges::max_element(side.futures, {}, alike);
    if (3 * alike(commonest) < all)
        return std::nullopt;
    if (alike(commonest) == all)
        return Tendency{&commonest, ""};
    return Tendency{&commonest, 2 * alike(commonest) > all ? "usually " : "often "};
}

/// A key for `tendency` that tells meetings apart by their monsters.
std::string key_of(const Future::Meeting& meeting, bool counts) {
    return counts && meeting.turn > 0 && !meeting.monsters.empty() ? concat(meeting.monsters.bits()) : "";
}

/// "next turn", "2 turns later".
std::string when(int turn) {
    return turn == 2 ? "next turn" : counted(turn - 1, "turn") + " later";
}

/// Each public function is one fact. It gives nothing unless the two actions differ in it.
class Comparison {
public:
    Comparison(const Position& position, Action better, Action worse)
        : position_(position), better_(position, better), worse_(position, worse) {}

    Fact exit() const {
        if (!does(better_.effects, Effect::Kind::leaves) || does(worse_.effects, Effect::Kind::leaves))
            return {};
        return Contrast{better_.effects[0].phrase, "stays on the level, with " + plight(),
                        TileSet::of(position_.exit)};
    }

    Fact gold_left() const {
        const int gold = position_.gold.size() + position_.rules.set->scoring.hoard * position_.hoard.size();
        if (gold == 0 || !does(worse_.effects, Effect::Kind::leaves) ||
            does(better_.effects, Effect::Kind::leaves))
            return {};
        return Contrast{"stays for the gold", concat("leaves ", gold, " gold behind"),
                        position_.gold | position_.hoard};
    }

    Fact blow() const {
        const Threat& threat = worse_.threat;
        const Threat& anyway = better_.threat;
        const bool fatal = is_fatal(position_, worse_.action);
        if (worse_.danger <= better_.danger && (!fatal || is_fatal(position_, better_.action)) &&
            threat.certain.size() <= anyway.certain.size() &&
            threat.possible.size() <= anyway.possible.size())
            return {};
        std::string gain = "keeps you out of reach this turn";
        if (better_.danger != Danger::safe)
            gain = better_.danger < worse_.danger || anyway.possible.empty()
                       ? "cannot get you killed this turn"
                       : fewer_blows();
        const std::string_view verb = fatal ? " kill you" : " hit you";
        if (!threat.certain.empty() && (fatal || threat.certain != anyway.certain))
            return Contrast{gain, concat("lets ", name(threat.certain), verb, by_parity(threat.certain)),
                            threat.certain};
        if (threat.possible.empty())
            return Contrast{gain, fatal ? "kills you" : "costs you hit points", TileSet::of(worse_.tile)};
        return Contrast{gain,
                        threat.unavoidable && anyway.possible.empty()
                            ? concat("lets ", name_any_of(position_, threat.possible), verb)
                            : concat("risks a blow from ",
                                     name_any_of(position_, beyond(threat.possible, anyway.possible))),
                        threat.possible};
    }

    Fact kill() const {
        const TileSet killed =
            better_.monsters_that_it(Effect::Kind::kills) - worse_.monsters_that_it(Effect::Kind::kills);
        if (killed.empty())
            return {};
        return Contrast{
            concat("kills ", name(killed), by_boons(killed).empty() ? " at once" : by_boons(killed)),
            concat("leaves ", name(killed), " alive"), killed};
    }

    Fact weaker_target() const {
        if (better_.target == nullptr || worse_.target == nullptr ||
            better_.target->hp.rounded_up() >= worse_.target->hp.rounded_up())
            return {};
        return Contrast{concat("goes for the weaker monster: ", name(TileSet::of(better_.tile)), " has only ",
                               to_text(better_.target->hp), " hp, and dies sooner"),
                        concat("goes for the stronger monster, with ", to_text(worse_.target->hp), " hp"),
                        TileSet::of(better_.tile)};
    }

    Fact protection() const {
        for (const Effect& effect : better_.effects)
            if ((effect.kind == Effect::Kind::heals_player || effect.kind == Effect::Kind::shields) &&
                !does(worse_.effects, effect.kind))
                return Contrast{effect.phrase + ", so that you can take a blow",
                                concat("leaves you unprotected at ", to_text(position_.player.hp), " hp")};
        return {};
    }

    Fact stun() const {
        const TileSet stunned = better_.monsters_that_it(Effect::Kind::stuns) -
                                worse_.monsters_that_it(Effect::Kind::stuns) -
                                worse_.monsters_that_it(Effect::Kind::kills);
        if (stunned.empty())
            return {};
        const bool wasted = worse_.target != nullptr && !worse_.target->acts_next_turn();
        const std::string idle =
            wasted ? concat(", while ", name(TileSet::of(worse_.tile)), " is resting anyway") : "";
        return Contrast{concat("stuns ", name(stunned), by_boons(stunned),
                               stunned.single() ? ", so that it" : ", so that they",
                               " cannot strike this turn", idle),
                        concat("leaves ", name(stunned), " free to act"), stunned};
    }

    Fact parity() const {
        if (!only_waits() || !worse_.walks())
            return {};
        for (const Monster& monster : position_.monsters)
            if (has_parity(position_, monster) && manhattan(monster.at, position_.player.at) <= 4)
                return Contrast{
                    concat("passes a turn and so changes the parity: ", name(TileSet::of(monster.at)),
                           " must step up to you, and you strike first"),
                    concat("keeps ", name(TileSet::of(monster.at)),
                           " an even number of steps away, so that it would strike first"),
                    TileSet::of(monster.at)};
        return {};
    }

    Fact spell_effect() const {
        const auto effect = std::ranges::find_if(better_.effects, [&](const Effect& each) {
            return std::ranges::count(worse_.effects, each) == 0 && each.kind != Effect::Kind::makes_gold;
        });
        if (better_.action.is_step() || effect == better_.effects.end() || only_waits())
            return {};
        const bool gambles = effect->kind == Effect::Kind::gambles;
        return Contrast{effect->phrase +
                            (gambles ? ": a gamble, but with better odds than you have here" : ""),
                        concat("leaves ", spell_of(better_), " unused"), effect->monsters};
    }

    Fact wait() const {
        if (!only_waits() || !worse_.action.is_step())
            return {};
        return Contrast{"lets you stay where you are while the monsters move", ""};
    }

    Fact calls() const {
        const auto call = std::ranges::find(worse_.effects, Effect::Kind::calls, &Effect::kind);
        if (call == worse_.effects.end() || does(better_.effects, Effect::Kind::calls))
            return {};
        const std::string_view deed =
            position_.hoard.contains(worse_.tile) ? "takes the hoard and " : "takes gold and ";
        return Contrast{"calls no more monsters",
                        concat(worse_.walks() ? deed : "", call->phrase, ", with ", plight()),
                        TileSet::of(worse_.tile)};
    }

    Fact spell_spent() const {
        if (worse_.action.is_step() || (!better_.action.is_step() && spell_of(better_) == spell_of(worse_)))
            return {};
        return Contrast{concat("keeps ", spell_of(worse_), " in hand"),
                        concat("spends ", spell_of(worse_), worse_.effects.empty() ? " for nothing" : "")};
    }

    Fact trap() const {
        const auto found =
            tendency(worse_, better_, [](const Future& future) { return key_of(future.trap, true); });
        if (!found)
            return {};
        const Future& future = *found->example;
        return Contrast{concat(hedge(better_, [](const Future& each) { return each.trap.turn == 0; }),
                               "keeps a safe step open to you"),
                        concat(found->hedge,
                               trap_in(position_) ? "leaves you trapped: " : "leads into a trap: ",
                               when(future.trap.turn + 1), ", ", future.trap_phrase),
                        future.trap.monsters};
    }

    Fact ways_out() const {
        const auto least = [](const Side& side) {
            return std::ranges::min(side.futures, {},
                                    [](const Future& each) { return each.safe_steps.size(); })
                .safe_steps;
        };
        const auto most = [](const Side& side) {
            return std::ranges::max(side.futures, {},
                                    [](const Future& each) { return each.safe_steps.size(); })
                .safe_steps;
        };
        const TileSet kept = least(better_);
        const int left = most(worse_).size();
        if (kept.size() <= left || left > 1 || worse_.danger > better_.danger ||
            does(worse_.effects, Effect::Kind::leaves))
            return {};
        return Contrast{
            concat("leaves you ", kept.single() ? "a safe move" : counted(kept.size(), "safe move"),
                   " next turn"),
            left == 0 ? "leaves you no safe step next turn" : "leaves you only one safe step next turn",
            kept};
    }

    Fact first_blow() const {
        const auto found = tendency(better_, worse_, [](const Future& future) {
            return key_of(future.attack, future.attack.turn == 2 && future.wound.turn == 0);
        });
        if (!found || (!better_.walks() && !only_waits()))
            return {};
        const TileSet monsters = found->example->attack.monsters;
        return Contrast{concat(found->hedge, "ends the turn with ", name(monsters),
                               " beside you, so that you strike first"),
                        "gives up the first blow", monsters};
    }

    Fact kill_in_time() const {
        const auto found = tendency(better_, worse_, [](const Future& future) {
            return key_of(future.kill,
                          future.kill.turn > 1 && future.kill.turn <= 4 && future.wound.turn == 0);
        });
        if (!found)
            return {};
        const Future& future = *found->example;
        return Contrast{concat(found->hedge, "lets you kill ", name(future.kill.monsters), ' ',
                               when(future.kill.turn),
                               future.cast_turn == future.kill.turn ? concat(" with ", future.spell) : "",
                               ", before anything hits you"),
                        "", future.kill.monsters};
    }

    Fact exit_in_time() const {
        const auto found = tendency(better_, worse_, [](const Future& future) {
            return future.exit_turn > 0 ? concat(future.exit_turn) : "";
        });
        if (!found)
            return {};
        const Future& future = *found->example;
        return Contrast{concat(found->hedge, "gets you out by the exit in ",
                               counted(future.exit_turn, "turn"),
                               future.cast_turn > 0 ? concat(", with ", future.spell) : ""),
                        "", TileSet::of(position_.exit)};
    }

    Fact crowd() const {
        const auto found = tendency(worse_, better_, [](const Future& future) {
            return std::string{future.most_near > 1 ? "several" : ""};
        });
        if (!found)
            return {};
        return Contrast{concat(hedge(better_, [](const Future& each) { return each.most_near <= 1; }),
                               "lets you meet the monsters one at a time"),
                        concat(found->hedge, "lets several monsters close on you at once"),
                        found->example->trap.monsters};
    }

    Fact later_blow() const {
        const auto found = tendency(worse_, better_, [](const Future& future) {
            return key_of(future.wound, future.wound.turn > 1);
        });
        if (!found)
            return {};
        const Future::Meeting wound = found->example->wound;
        return Contrast{concat(hedge(better_, [](const Future& each) { return each.wound.turn == 0; }),
                               "keeps you unhurt over the next few turns"),
                        concat(found->hedge, "lets ", name(wound.monsters), " hit you ", when(wound.turn)),
                        wound.monsters};
    }

    Fact spell_forced() const {
        const auto found =
            tendency(worse_, better_, [](const Future& future) { return std::string{future.spell}; });
        if (!found || !better_.action.is_step())
            return {};
        return Contrast{concat("lets you keep ", found->example->spell, " in hand"),
                        concat(found->hedge, "forces you to spend ", found->example->spell, ' ',
                               when(found->example->cast_turn))};
    }

    Fact gold_in_reach() const {
        const auto found = tendency(better_, worse_, [](const Future& future) {
            return future.gold_turn > 0 ? concat(future.gold_turn) : "";
        });
        if (!found)
            return {};
        return Contrast{found->example->gold_turn == 1
                            ? "takes gold"
                            : concat(found->hedge, "reaches gold ", when(found->example->gold_turn)),
                        "passes the gold by", position_.gold | position_.hoard};
    }

    Fact fewer_traps() const {
        const auto is_caught = [](const Future& future) {
            return future.trap.turn > 0 || future.wound.turn > 0;
        };
        const int caught = better_.count(is_caught);
        if (caught + 2 > worse_.count(is_caught))
            return {};
        return Contrast{concat("gets you cornered or hit less often: in ", caught, " of ",
                               better_.futures.size(), " trials, against ", worse_.count(is_caught)),
                        ""};
    }

    Fact room() const {
        const auto ways = [&](const Side& side) {
            return around(stand(side)) & (position_.floor - position_.monster_tiles());
        };
        if (ways(worse_).size() > 2 || ways(better_).size() <= ways(worse_).size())
            return {};
        return Contrast{concat("keeps you on a tile with ", ways(better_).size(), " ways out"),
                        ways(worse_).single() ? "puts you in a dead end"
                                              : "puts you on a tile with only 2 ways out",
                        ways(better_)};
    }

    Fact distance() const {
        const auto steps = [&](const Side& side, TileSet goals) {
            return walk_length(stand(side), goals, position_.floor).value_or(0);
        };
        const TileSet goal = TileSet::of(position_.way_out());
        const std::string_view noun = position_.guardian() == nullptr ? "exit" : "guardian";
        if (steps(better_, goal) < steps(worse_, goal))
            return Contrast{concat(better_.walks() ? "heads for the " : "stays nearer the ", noun),
                            concat("leaves you further from the ", noun, ", with ", plight()), goal};
        const TileSet monsters = position_.monster_tiles();
        if (steps(better_, monsters) <= steps(worse_, monsters))
            return {};
        const TileSet nearest =
            TileSet::of(stand(worse_)).spread(position_.floor, steps(worse_, monsters)) & monsters;
        return Contrast{concat("keeps further from ", name(nearest)),
                        concat("leaves you nearer to ", name(nearest)), nearest};
    }

    /// The longest line that at least half of the better action's futures begin with.
    std::vector<std::string> usual_sequel() const {
        std::vector<std::string> longest;
        for (const Future& future : better_.futures)
            for (auto line = future.sequel; line.size() > longest.size(); line.pop_back())
                if (2 * better_.count([&](const Future& each) {
                        return std::ranges::mismatch(line, each.sequel).in1 == line.end();
                    }) >=
                    length(better_.futures))
                    longest = line;
        return longest;
    }

    std::string outcome() const {
        const auto tenths_lost = [](const Side& side) {
            int halves = 0;
            for (const Future& future : side.futures)
                halves += future.health_lost;
            return 5 * halves / length(side.futures);
        };
        const int deaths = worse_.count(&Future::dies);
        if (deaths >= better_.count(&Future::dies) + 2)
            return concat("In ", worse_.futures.size(), " short trials the bot dies ", deaths,
                          " times after your move, and ", better_.count(&Future::dies), " after the best.");
        if (tenths_lost(worse_) < tenths_lost(better_) + 3)
            return "";
        return concat("In short trials the bot loses ", mean_of(tenths_lost(worse_), 10),
                      " hp after your move, and ", mean_of(tenths_lost(better_), 10), " after the best.");
    }

    /// A spell that only passes the turn needs a word on that, unless the fact is about waiting.
    std::string_view by_waiting(std::string_view fact) const {
        return only_waits() && fact != "wait" && fact != "parity" && !fact.empty()
                   ? "spends a turn without a step, and so "
                   : "";
    }

    /// A better move that the marks warn against needs a word on that.
    std::string despite_mark(std::string_view fact) const {
        const TileSet strikers = better_.threat.certain;
        if (fact == "blow")
            return "";
        if (!strikers.empty())
            return concat(", though ", name(strikers),
                          strikers.single() ? " still hits you" : " still hit you");
        return better_.danger > worse_.danger ? ", though it risks a blow now" : "";
    }

private:
    /// True if the better action is a spell that does nothing to the fight this turn.
    bool only_waits() const {
        return !better_.action.is_step() && std::ranges::all_of(better_.effects, [](const Effect& effect) {
            return effect.kind == Effect::Kind::makes_gold || effect.kind == Effect::Kind::heals_monsters ||
                   effect.kind == Effect::Kind::calls || effect.kind == Effect::Kind::prepares;
        });
    }

    /// Names the boons that kill when the better action is played, or that reach monsters besides its target.
    std::string by_boons(TileSet affected) const {
        Events events;
        Outcomes{position_, better_.action, Foresight::this_turn, &events}.next();
        std::vector<std::string> boons;
        for (const Event& event : events) {
            const bool is_boon = event.what.kind == Actor::Kind::twist && !is_omen(Twist{event.what.index});
            const std::string boon{dungeon::name(event.what, position_)};
            if (is_boon &&
                (event.kind == EventKind::death || !(affected - TileSet::of(better_.tile)).empty()) &&
                std::ranges::count(boons, boon) == 0)
                boons.push_back(boon);
        }
        return boons.empty() ? "" : " with the help of " + listed(boons);
    }

    std::string name(TileSet monsters) const { return name_monsters(position_, monsters); }
    std::string_view spell_of(const Side& side) const { return position_.spell_in(side.action.slot()).name; }
    Point stand(const Side& side) const {
        return side.walks() && position_.floor.contains(side.tile) ? side.tile : position_.player.at;
    }
    static TileSet beyond(TileSet these, TileSet those) {
        return (these - those).empty() ? these : these - those;
    }

    template <typename Test>
    static std::string_view hedge(const Side& side, Test test) {
        return side.count(test) == length(side.futures) ? "" : "usually ";
    }

    std::string plight() const {
        return concat(counted(position_.monsters.size(), "monster"), " about and you at ",
                      to_text(position_.player.hp), " hp");
    }

    std::string_view by_parity(TileSet strikers) const {
        const bool so = strikers.single() && worse_.walks() &&
                        has_parity(position_, *position_.monster_at(strikers.nth(0)));
        return so ? " (parity: from an even number of steps away, it strikes first)" : "";
    }

    std::string fewer_blows() const {
        const Threat& threat = better_.threat;
        return threat.possible.size() < worse_.threat.possible.size()
                   ? concat("lets only ", name(threat.possible), " reach you")
                   : "leaves a chance that the blow never comes";
    }

    const Position& position_;
    Side better_;
    Side worse_;
};

struct FactRow {
    std::string_view name;
    Fact (Comparison::*find)() const;
    int as_gain; ///< How much it tells as the gain of the better action. The highest is chosen.
    int as_cost; ///< Likewise as the cost of the worse.
};

constexpr std::array fact_rows{
    FactRow{"exit", &Comparison::exit, 99, 60},
    FactRow{"gold left", &Comparison::gold_left, 30, 95},
    FactRow{"blow", &Comparison::blow, 50, 99},
    FactRow{"kill", &Comparison::kill, 95, 40},
    FactRow{"weaker target", &Comparison::weaker_target, 90, 45},
    FactRow{"protection", &Comparison::protection, 85, 15},
    FactRow{"parity", &Comparison::parity, 80, 55},
    FactRow{"exit in time", &Comparison::exit_in_time, 78, 14},
    FactRow{"stun", &Comparison::stun, 75, 35},
    FactRow{"spell", &Comparison::spell_effect, 72, 13},
    FactRow{"first blow", &Comparison::first_blow, 70, 20},
    FactRow{"wait", &Comparison::wait, 12, 0},
    FactRow{"kill in time", &Comparison::kill_in_time, 65, 12},
    FactRow{"ways out", &Comparison::ways_out, 55, 70},
    FactRow{"crowd", &Comparison::crowd, 52, 58},
    FactRow{"calls", &Comparison::calls, 40, 90},
    FactRow{"trap", &Comparison::trap, 35, 85},
    FactRow{"later blow", &Comparison::later_blow, 32, 75},
    FactRow{"spell spent", &Comparison::spell_spent, 34, 65},
    FactRow{"spell forced", &Comparison::spell_forced, 28, 50},
    FactRow{"room", &Comparison::room, 45, 30},
    FactRow{"fewer traps", &Comparison::fewer_traps, 25, 0},
    FactRow{"gold", &Comparison::gold_in_reach, 20, 10},
    FactRow{"distance", &Comparison::distance, 10, 5},
};

} // namespace

Contrast contrast(const Position& position, Action better, Action worse) {
    const Comparison comparison{position, better, worse};
    Contrast result{"does better in the bot's trials, for no one reason that it can name", ""};
    TileSet gain_tiles;
    TileSet cost_tiles;
    for (int best_gain = 0, best_cost = 0; const FactRow& row : fact_rows) {
        const Fact fact = (comparison.*row.find)();
        if (fact && row.as_gain > best_gain)
            std::tie(best_gain, result.gain, result.gain_fact, gain_tiles) =
                std::tie(row.as_gain, fact->gain, row.name, fact->tiles);
        if (fact && !fact->cost.empty() && row.as_cost > best_cost)
            std::tie(best_cost, result.cost, result.cost_fact, cost_tiles) =
                std::tie(row.as_cost, fact->cost, row.name, fact->tiles);
    }
    result.gain = concat(comparison.by_waiting(result.gain_fact), result.gain,
                         comparison.despite_mark(result.gain_fact));
    result.outcome = comparison.outcome();
    result.tiles = gain_tiles | cost_tiles;
    result.sequel = comparison.usual_sequel();
    return result;
}

Contrast reason_for(const Position& position, Action action) {
    if (!position.offer.empty())
        return {action == refusal ? "is worth more than these boons" : "has done best in runs like this one",
                ""};
    const Choices choices = rank_actions(position);
    if (choices.size() == 1)
        return {"is the only move", ""};
    return contrast(position, action, choices[choices[0].action == action ? 1 : 0].action);
}

} // namespace brough::bot
