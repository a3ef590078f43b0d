#include "brough/coach/motifs.hpp"

namespace brough::coach {
namespace {

using namespace dungeon;
using bot::Danger;

constexpr int always = 100;

Evidence exactly(bool holds, TileSet tiles = {}, int amount = 0) {
    return holds ? Evidence{always, tiles, amount} : Evidence{};
}

/// Tests each future. A test returns nothing if the motif fails there, and otherwise the monsters that it is
/// about. The evidence names those monsters that have a part in most of the futures in which it holds.
template <typename Test>
Evidence sampled(const Futures& futures, Test test) {
    std::vector<TileSet> found;
    for (const Future& future : futures)
        if (const std::optional<TileSet> monsters = test(future))
            found.push_back(*monsters);
    Evidence evidence{always * length(found) / length(futures)};
    for (const Point tile : TileSet::inner())
        if (3 * std::ranges::count_if(found, [&](TileSet each) { return each.contains(tile); }) >
            2 * length(found))
            evidence.tiles.insert(tile);
    return evidence;
}

std::optional<TileSet> only_if(bool holds, TileSet monsters = {}) {
    return holds ? std::optional{monsters} : std::nullopt;
}

/// Returns the starting tiles of those monsters at the end of a future that pass a test, if there are any.
template <typename Test>
std::optional<TileSet> monsters_at_end(const Future& future, Test test) {
    std::optional<TileSet> origins;
    for (const Monster& monster : future.end.monsters)
        if (!future.leaves && future.end.status == Status::playing && test(monster))
            origins = origins.value_or(TileSet{}) | future.origins.at(monster.at);
    return origins;
}

/// Holds if a move shortens the walk to the nearest of some goals. It names that goal, and the walk's length.
Evidence heads_for(TileSet goals, const Candidate& move) {
    const Point start = move.position.player.at;
    const std::vector<Point> now = walk_to(goals, start, move.position);
    const std::vector<Point> then = walk_to(goals, move.destination().value_or(start), move.position);
    if (then.empty() || then.size() >= now.size())
        return {};
    return {always, TileSet::of(then.back()), length(then) + 1};
}

bool walks_away_from(TileSet tiles, const Candidate& move) {
    const auto steps = [&](Point from) { return walk_length(from, tiles, move.position.floor); };
    return move.destination() && steps(move.destination().value()) > steps(move.position.player.at);
}

/// Returns the free tiles beside the one that a move walks to.
std::optional<TileSet> ways_out(const Candidate& move) {
    const auto tile = move.destination();
    if (!tile)
        return std::nullopt;
    return around(*tile) & (move.position.floor - move.position.monster_tiles());
}

/// Names what may hurt the player this turn. If `surely`, it prefers what is sure to.
Evidence harm_of(const Candidate& move, bool surely) {
    const Threat threat = threat_of(move.position, move.action);
    const Culprits& strikers = threat.strikers;
    for (const Hazard& hazard : threat.hazards)
        if (!hazard.warded && (strikers.possible.empty() || (hazard.certain && strikers.certain.empty())))
            return {.share = always, .cause = hazard.cause};
    if (surely && !strikers.certain.empty())
        return {always, strikers.certain};
    return {.share = always, .tiles = strikers.possible, .is_one_of = true};
}

// These are the faults.

Evidence shell(const Candidate& move) {
    using enum Effect::Kind;
    const TileSet target = TileSet::of(tile_of(move.position, move.action));
    const auto is_felt = [&](const Effect& effect) {
        return effect.is_any({wins, exits}) ||
               (effect.is_any({kills, hits_and_stuns, hits}) && !(effect.monsters & target).empty());
    };
    return exactly(target_of(move.position, move.action) != nullptr &&
                       std::ranges::none_of(move.effects, is_felt),
                   target);
}

Evidence fatal(const Candidate& move) {
    return move.danger == Danger::lethal && bot::is_fatal(move.position, move.action) ? harm_of(move, true)
                                                                                      : Evidence{};
}

Evidence struck(const Candidate& move) {
    if (move.danger == Danger::safe)
        return {};
    const Threat threat = threat_of(move.position, move.action);
    const auto is_sure = [](const Hazard& hazard) { return hazard.certain && !hazard.warded; };
    return threat.strikers.unavoidable || std::ranges::any_of(threat.hazards, is_sure) ? harm_of(move, true)
                                                                                       : Evidence{};
}

template <Danger Least>
Evidence marked(const Candidate& move) {
    return move.danger >= Least ? harm_of(move, false) : Evidence{};
}

Evidence spends_ward(const Candidate& move) {
    return exactly(threat_of(move.position, move.action).may_spend_ward());
}

Evidence leaves_gold(const Candidate& move) {
    const Position& position = move.position;
    const int gold = position.gold.size() + position.rules.set->scoring.hoard * position.hoard.size();
    return exactly(move.leaves() && gold > 0, position.treasure(), gold);
}

/// The move takes the exit, though a spell in hand would have an effect.
template <Effect::Kind Kind>
Evidence leaves_uncast(const Candidate& move) {
    const auto is_of_use = [&](Action action) {
        return !action.is_step() && find_effect(effects_of(move.position, action), {Kind}) != nullptr;
    };
    return exactly(move.does({Effect::Kind::exits}) &&
                   std::ranges::any_of(legal_actions(move.position), is_of_use));
}

/// A spell's healing is worth nothing if the exit would bring the player to full health without it.
Evidence leaves_unhealed(const Candidate& move) {
    const Numbers numbers = move.position.numbers();
    return move.position.player.hp + numbers.exit_heals < numbers.most_health
               ? leaves_uncast<Effect::Kind::heals_player>(move)
               : Evidence{};
}

Evidence grabs_gold(const Candidate& move) {
    const TileSet tile = TileSet::of(tile_of(move.position, move.action));
    return exactly(move.destination() && !(tile & move.position.treasure()).empty(), tile);
}

/// After a walk, a monster will have the first blow, and the player is not yet mobbed.
Evidence loses_parity(const Candidate& move) {
    if (!move.destination())
        return {};
    return sampled(move.next(), [](const Future& future) {
        const auto chasers = monsters_at_end(future, [&](const Monster& monster) {
            return has_parity(future.end, monster) && future.end.within_walk(2).contains(monster.at);
        });
        return chasers && trap_in(future.end).size() < 2 ? chasers : std::nullopt;
    });
}

Evidence cornered(const Candidate& move) {
    return sampled(move.next(), [](const Future& future) {
        const TileSet hunters = trap_in(future.end);
        return future.end.status == Status::dead ? future.strikers
                                                 : monsters_at_end(future, [&](const Monster& monster) {
                                                       return hunters.contains(monster.at);
                                                   });
    });
}

Evidence dead_end(const Candidate& move) {
    const Position& position = move.position;
    const auto tile = move.destination();
    return exactly(tile && (around(*tile) & position.floor).single() &&
                   !(position.within_walk(4) & position.monster_tiles()).empty());
}

Evidence caught(const Candidate& move) {
    return sampled(move.later(),
                   [](const Future& future) { return only_if(future.is_hurt, future.strikers); });
}

Evidence dies(const Candidate& move) {
    return sampled(move.later(),
                   [](const Future& future) { return only_if(future.end.status == Status::dead); });
}

Evidence chases_gold(const Candidate& move) {
    return exactly(heads_for(move.position.treasure(), move).share > 0 &&
                   walks_away_from(TileSet::of(move.position.way_out()), move));
}

Evidence spends_spell(const Candidate& move) {
    if (move.action.is_step())
        return {};
    return {.share = always, .cause = move.position.player.spells[move.action.slot()].value()};
}

Evidence only_wounds(const Candidate& move) {
    using enum Effect::Kind;
    return exactly(target_of(move.position, move.action) != nullptr && move.does({hits, hits_and_stuns}) &&
                       !move.does({kills}),
                   TileSet::of(tile_of(move.position, move.action)));
}

Evidence only_runs(const Candidate& move) {
    const TileSet near = move.position.within_walk(2) & move.position.monster_tiles();
    return exactly(walks_away_from(near, move), near);
}

// These are the merits.

template <Effect::Kind... Kinds>
Evidence has_effect(const Candidate& move) {
    const Effect* effect = find_effect(move.effects, {Kinds...});
    if (effect == nullptr)
        return {};
    return {.share = always, .tiles = effect->monsters, .amount = effect->amount, .effect = effect->kind};
}

/// A monster steps up to the player, and does no harm.
Evidence first_blow(const Candidate& move) {
    const TileSet beside = around(move.position.player.at);
    return sampled(move.next(), [&](const Future& future) {
        return monsters_at_end(future, [&](const Monster& monster) {
            const TileSet origin = future.origins.at(monster.at) - beside - TileSet::of(monster.at);
            return !future.is_hurt && !origin.empty() && !monster.guardian &&
                   around(future.end.player.at).contains(monster.at) &&
                   bot::danger_of(future.end,
                                  Action::step(step_between(future.end.player.at, monster.at).value())) ==
                       Danger::safe;
        });
    });
}

Evidence waits_for_first_blow(const Candidate& move) {
    return move.stays_in_place() ? first_blow(move) : Evidence{};
}

Evidence nearly_kills(const Candidate& move) {
    const Monster* target = target_of(move.position, move.action);
    const bool is_hit = move.does({Effect::Kind::hits, Effect::Kind::hits_and_stuns});
    return exactly(target != nullptr && !target->guardian && is_hit && target->hp.rounded_up() == 2,
                   TileSet::of(tile_of(move.position, move.action)));
}

Evidence opens_way(const Candidate& move) {
    const TileSet walls =
        (around(move.position.player.at) & move.next().front().end.floor) - move.position.floor;
    const bool is_hunted = !(move.position.within_walk(3) & move.position.monster_tiles()).empty();
    return exactly(is_hunted && move.does({Effect::Kind::opens_walls}) && !walls.empty(), walls);
}

Evidence waits(const Candidate& move) {
    return exactly(move.stays_in_place());
}

Evidence kills_in_time(const Candidate& move) {
    return sampled(move.later(),
                   [](const Future& future) { return only_if(!future.killed.empty(), future.killed); });
}

Evidence leaves_in_time(const Candidate& move) {
    return sampled(move.later(), [](const Future& future) { return only_if(future.leaves); });
}

Evidence reaches_gold(const Candidate& move) {
    return sampled(move.later(), [](const Future& future) { return only_if(future.takes_gold); });
}

Evidence has_room(const Candidate& move) {
    const TileSet ways = ways_out(move).value_or(TileSet{});
    return exactly(ways.size() > 2, ways, ways.size());
}

/// The move walks away from the nearest monsters.
Evidence retreats(const Candidate& move) {
    const Position& position = move.position;
    const int steps = walk_length(position.player.at, position.monster_tiles(), position.floor).value_or(0);
    const TileSet near = position.within_walk(std::min(steps, 4)) & position.monster_tiles();
    return exactly(walks_away_from(near, move), near);
}

Evidence nears_gold(const Candidate& move) {
    return heads_for(move.position.treasure(), move);
}

Evidence nears_way_out(const Candidate& move) {
    return heads_for(TileSet::of(move.position.way_out()), move);
}

} // namespace

Candidate::Candidate(const Position& from, Action own)
    : position(from), action(own), effects(effects_of(from, own)), danger(bot::danger_of(from, own)) {}

const Futures& Candidate::next() const {
    if (next_.empty())
        next_ = futures_after(position, action, one_turn);
    return next_;
}

const Futures& Candidate::later() const {
    if (later_.empty())
        later_ = futures_after(position, action, six_turns);
    return later_;
}

bool Candidate::stays_in_place() const {
    using enum Effect::Kind;
    return !does({wins, exits, deals_again, carries, teleports}) &&
           (!action.is_step() || landing_of(position, action.direction()) == position.player.at);
}

std::optional<Point> Candidate::destination() const {
    if (!action.is_step() || leaves() || stays_in_place())
        return std::nullopt;
    return landing_of(position, action.direction());
}

std::vector<Point> walk_to(TileSet goals, Point from, const Position& position) {
    const TileSet open = (position.floor - TileSet::of(position.exit)) | goals;
    std::vector<Point> walk;
    for (int steps = walk_length(from, goals, open).value_or(0); steps > 0; --steps)
        from = walk.emplace_back((around(from) & goals.spread(open, steps - 1)).nth(0));
    return walk;
}

std::span<const MotifRow> motifs() {
    using enum MotifRow::Side;
    using enum Effect::Kind;
    constexpr bool far = true;
    // clang-format off
    static constexpr std::array rows{
        MotifRow{"shell", fault, shell, "cannot hurt {them} in its shell"},
        MotifRow{"fatal", fault, fatal, "lets {them} kill you", "", Habit::marks},
        MotifRow{"struck", fault, struck, "lets {them} hurt you", "", Habit::marks},
        MotifRow{"marked", fault, marked<Danger::hurt>, "risks a blow from {them}", "keeps you unhurt this turn",
                 Habit::marks},
        MotifRow{"deadly", fault, marked<Danger::lethal>, "risks death from {them}",
                 "cannot get you killed this turn", Habit::marks},
        MotifRow{"ward", fault, spends_ward, "risks your ward", "keeps your ward"},
        MotifRow{"gold left", fault, leaves_gold, "takes the exit, and leaves [{amount} gold] behind",
                 "keeps you on the level, so that you can fetch gold"},
        MotifRow{"unhealed", fault, leaves_unhealed, "takes the exit while a spell could still heal you"},
        MotifRow{"gold unmade", fault, leaves_uncast<makes_gold>, "takes the exit while a spell could still make gold"},
        MotifRow{"gold taken", fault, grabs_gold, "takes [gold], and gold calls monsters", "leaves the gold for now",
                 Habit::greed},
        MotifRow{"parity", fault, loses_parity,
                 "{usually}lets {them} follow you, just out of your reach", "",
                 Habit::parity},
        MotifRow{"cornered", fault, cornered, "{usually}lets {them} corner you: next turn, no step or attack is safe",
                 "{usually}leaves you a safe move next turn", Habit::cornered},
        MotifRow{"dead end", fault, dead_end, "leads into a dead end"},
        MotifRow{"caught", fault, caught, "{usually}lets {them} hit you within six turns", "", {}, far},
        MotifRow{"odds of death", risk, dies, "", "cuts your odds of dying within six turns from {odds}", {}, far},
        MotifRow{"odds of harm", risk, caught, "", "cuts your odds of a blow within six turns from {odds}", {}, far},
        MotifRow{"gold chased", fault, chases_gold, "heads for gold, and away from the {way out}", "", Habit::greed},
        MotifRow{"spell spent", fault, spends_spell, "spends a spell that you may need later", "keeps {cause} for later"},
        MotifRow{"wounds", fault, only_wounds, "only wounds {them}"},
        MotifRow{"runs", fault, only_runs, "only runs from {them}"},

        MotifRow{"exit", merit, has_effect<wins, exits>, "{effect}"},
        MotifRow{"kill", merit, has_effect<kills>, "{effect}"},
        MotifRow{"stun", merit, has_effect<hits_and_stuns, stuns>, "{effect}"},
        MotifRow{"shield", merit, has_effect<shields>, "{effect}"},
        MotifRow{"escape", merit, has_effect<deals_again, scatters, teleports, carries>, "{effect}"},
        MotifRow{"waiting", merit, waits_for_first_blow,
                 "passes a turn, so that {them} {usually}must step up to you and you strike first", "", Habit::parity},
        MotifRow{"first blow", merit, first_blow, "{usually}lets {them} step up to you, so that you strike first"},
        MotifRow{"weaker target", merit, nearly_kills, "leaves {them} one blow from death"},
        MotifRow{"hit", merit, has_effect<hits>, "{effect}"},
        MotifRow{"healing", care, has_effect<heals_player>, "{effect}"},
        MotifRow{"way opened", merit, opens_way, "opens [a way out beside you]"},
        MotifRow{"gold", reward, has_effect<takes_gold, takes_hoard>, "{effect}"},
        MotifRow{"gold made", care, has_effect<makes_gold>, "{effect}"},
        MotifRow{"in place", merit, waits, "passes the turn without a step"},
        MotifRow{"exit in time", merit, leaves_in_time, "{usually}lets you finish the level within six turns", "", {}, far},
        MotifRow{"kill in time", merit, kills_in_time, "{usually}lets you kill {them} before anything hits you", "", {}, far},
        MotifRow{"room", merit, has_room, "leaves you [{amount} ways out]"},
        MotifRow{"retreat", merit, retreats, "moves away from {them}"},
        MotifRow{"toward gold", reward, nears_gold, "heads for [gold], {amount} steps from you"},
        MotifRow{"gold in reach", reward, reaches_gold, "{usually}reaches gold within six turns", "", {}, far},
        MotifRow{"toward exit", merit, nears_way_out, "heads for [the {way out}], {amount} steps from you"},
    };
    // clang-format on
    return rows;
}

} // namespace brough::coach
