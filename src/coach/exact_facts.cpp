#include "brough/coach/facts.hpp"
#include "brough/core/text.hpp"

namespace brough::coach::facts {

using namespace bot;
namespace {

using namespace dungeon;

std::string_view by_parity(const Comparison& both, TileSet strikers) {
    const bool so = strikers.single() && both.worse.walks() &&
                    has_parity(both.position, *both.position.monster_at(strikers.nth(0)));
    return so ? " (parity: from an even number of steps away, it strikes first)" : "";
}

/// Says how the better action is less dangerous this turn than the worse.
std::string lesser_danger(const Comparison& both) {
    const Candidate& better = both.better;
    if (better.danger == Danger::safe)
        return better.threat.may_spend_ward() ? "risks only your ward this turn"
                                              : "keeps you out of reach this turn";
    if (better.danger < both.worse.danger)
        return "cannot get you killed this turn";
    if (!better.threat.strikers.possible.empty() &&
        better.threat.strikers.possible.size() < both.worse.threat.strikers.possible.size())
        return concat("lets only ", both.name(better.threat.strikers.possible), " reach you");
    const TileSet unsure = better.threat.strikers.possible - better.threat.strikers.certain;
    return unsure.empty() ? "leaves a chance that the blow never comes"
                          : concat("gives you a chance, because ", both.name(unsure), " may move elsewhere");
}

/// True if the action attacks a monster and takes no hit point from it.
bool is_futile(const Candidate& candidate) {
    return candidate.target != nullptr && !(monsters_in(candidate.effects, Effect::Kind::kills) |
                                            monsters_in(candidate.effects, Effect::Kind::stuns) |
                                            monsters_in(candidate.effects, Effect::Kind::hits))
                                               .contains(candidate.tile);
}

std::string_view lesson_of(Actor hazard) {
    if (hazard.kind == Actor::Kind::spikes)
        return "Spikes hurt as a blow does. Check the tile that you will land on.";
    return hazard.kind == Actor::Kind::spell
               ? "Some spells hurt you too. Preview a spell before you cast it."
               : "A monster that explodes hurts all beside it. Kill it from further off.";
}

/// Returns the tiles of `these` that `those` lacks, or all of `these` if there are none.
TileSet beyond(TileSet these, TileSet those) {
    return (these - those).empty() ? these : these - those;
}

std::string monsters_and_health(const Position& position) {
    return concat(counted(position.monsters.size(), "monster"), " about and you at ",
                  to_text(position.player.hp), " hp");
}

} // namespace

Candidate::Candidate(const Position& position, Action own)
    : action(own), tile(tile_of(position, own)),
      landing(own.is_step() ? landing_of(position, own.direction()) : tile),
      target(position.monster_at(tile)), effects(effects_of(position, own)), threat(threat_of(position, own)),
      danger(danger_of(position, own)), futures(futures_after(position, own)) {}

bool Comparison::only_waits() const {
    return !better.action.is_step() && std::ranges::all_of(better.effects, [&](const Effect& effect) {
        return (effect.kind == Effect::Kind::heals_player && proof && proof->goal == Goal::unhurt) ||
               effect.kind == Effect::Kind::makes_gold || effect.kind == Effect::Kind::heals_monsters ||
               effect.kind == Effect::Kind::calls || effect.kind == Effect::Kind::prepares;
    });
}

MaybeFact exit(const Comparison& both) {
    if (!does(both.better.effects, Effect::Kind::leaves) || does(both.worse.effects, Effect::Kind::leaves))
        return {};
    return Fact{both.better.effects[0].phrase,
                "stays on the level, with " + monsters_and_health(both.position),
                TileSet::of(both.position.way_out())};
}

MaybeFact gold_left(const Comparison& both) {
    const int gold =
        both.position.gold.size() + both.position.rules.set->scoring.hoard * both.position.hoard.size();
    if (gold == 0 || !does(both.worse.effects, Effect::Kind::leaves) ||
        does(both.better.effects, Effect::Kind::leaves))
        return {};
    return Fact{"stays on this level to collect gold, and the spells that it earns",
                concat("leaves ", gold, " gold behind"), both.position.treasure()};
}

MaybeFact blow(const Comparison& both) {
    const Culprits& threat = both.worse.threat.strikers;
    const Culprits& anyway = both.better.threat.strikers;
    const bool fatal = is_fatal(both.position, both.worse.action);
    if (both.worse.danger <= both.better.danger && (!fatal || is_fatal(both.position, both.better.action)) &&
        threat.certain.size() <= anyway.certain.size() && threat.possible.size() <= anyway.possible.size())
        return {};
    if (threat.possible.empty())
        return {};
    const std::string gain = lesser_danger(both);
    const std::string_view verb = fatal ? " kill you" : " hit you";
    if (!threat.certain.empty() && (fatal || threat.certain != anyway.certain))
        return Fact{gain, concat("lets ", both.name(threat.certain), verb, by_parity(both, threat.certain)),
                    threat.certain};
    return Fact{gain,
                threat.unavoidable && anyway.possible.empty()
                    ? concat("lets ", name_any_of(both.position, threat.possible), verb)
                    : concat("risks a blow from ",
                             name_any_of(both.position, beyond(threat.possible, anyway.possible))),
                threat.possible};
}

MaybeFact hazard(const Comparison& both) {
    for (const Hazard& hazard : both.worse.threat.hazards) {
        if (hazard.warded || std::ranges::count(both.better.threat.hazards, hazard.cause, &Hazard::cause) > 0)
            continue;
        const std::string cause = name_cause(both.position, hazard.cause);
        const Culprits& strikers = both.worse.threat.strikers;
        const bool kills = strikers.possible.empty() && is_fatal(both.position, both.worse.action);
        const std::string blows =
            strikers.certain.empty() ? "" : concat(", and lets ", both.name(strikers.certain), " hit you");
        // A spell that hurts its caster has just been named as the action.
        const std::string harm =
            hazard.cause.kind == Actor::Kind::spell
                ? concat(hazard.certain ? "will" : "may", kills ? " kill you" : " cost you hit points")
                : concat(hazard.certain ? "lets " : "may let ", cause, kills ? " kill you" : " hurt you");
        return Fact{.gain = both.better.danger == Danger::safe
                                ? "costs you no hit point this turn"
                                : concat("keeps you from being hurt by ", cause),
                    .cost = harm + blows,
                    .tiles = TileSet::of(both.worse.landing) | both.worse.threat.exploding.possible |
                             strikers.certain,
                    .lesson = lesson_of(hazard.cause)};
    }
    return {};
}

MaybeFact ward(const Comparison& both) {
    if (!both.worse.threat.may_spend_ward() || both.better.threat.may_spend_ward())
        return {};
    return Fact{"keeps your ward", "risks your ward to " + name_ward_takers(both.position, both.worse.threat),
                both.worse.threat.warded.possible};
}

MaybeFact futile_attack(const Comparison& both) {
    if (!is_futile(both.worse) || is_futile(both.better))
        return {};
    const TileSet target = TileSet::of(both.worse.tile);
    const TileSet strikers = both.worse.threat.strikers.certain;
    const std::string_view verb = is_fatal(both.position, both.worse.action) ? " kill you" : " hit you";
    return Fact{
        .gain = concat("wastes no blow on the shell of ", both.name(target)),
        .cost = concat("cannot hurt ", both.name(target), " in its shell",
                       strikers.empty()
                           ? ""
                           : concat(", and lets ", strikers == target ? "it" : both.name(strikers), verb)),
        .tiles = target | strikers,
        .lesson = "A monster in its shell is not hurt or stunned. Strike it only while it rests."};
}

MaybeFact kill(const Comparison& both) {
    const TileSet killed = monsters_in(both.better.effects, Effect::Kind::kills) -
                           monsters_in(both.worse.effects, Effect::Kind::kills);
    if (killed.empty())
        return {};
    const TwistSet boons = boons_behind(both.position, both.better.action, Effect::Kind::kills, killed);
    return Fact{concat("kills ", both.name(killed),
                       boons.empty() ? " at once" : with_help_of(boons, both.position.rules)),
                concat("leaves ", both.name(killed), " alive"), killed, boons};
}

MaybeFact weaker_target(const Comparison& both) {
    if (both.better.target == nullptr || both.worse.target == nullptr || is_futile(both.better) ||
        both.better.target->hp.rounded_up() >= both.worse.target->hp.rounded_up())
        return {};
    return Fact{concat("goes for the weaker monster: ", both.name(TileSet::of(both.better.tile)),
                       " has only ", to_text(both.better.target->hp), " hp, and dies sooner"),
                concat("goes for the stronger monster, with ", to_text(both.worse.target->hp), " hp"),
                TileSet::of(both.better.tile)};
}

MaybeFact protection(const Comparison& both) {
    for (const Effect& effect : both.better.effects) {
        if ((effect.kind != Effect::Kind::heals_player && effect.kind != Effect::Kind::shields) ||
            does(both.worse.effects, effect.kind) || does(both.worse.effects, Effect::Kind::shields) ||
            both.only_waits())
            continue;
        const TwistSet boons = boons_behind(both.position, both.better.action, effect.kind, {});
        return Fact{effect.phrase + with_help_of(boons, both.position.rules),
                    concat(does(both.worse.effects, Effect::Kind::leaves)
                               ? "leaves the level, and that spell, at "
                               : "leaves you unprotected at ",
                           to_text(both.position.player.hp), " hp"),
                    {},
                    boons};
    }
    return {};
}

MaybeFact stun(const Comparison& both) {
    const TileSet stunned = monsters_in(both.better.effects, Effect::Kind::stuns) -
                            monsters_in(both.worse.effects, Effect::Kind::stuns) -
                            monsters_in(both.worse.effects, Effect::Kind::kills);
    const bool wasted = both.worse.target != nullptr && !both.worse.target->acts_next_turn();
    // If the other action stops a different monster just as well, the stun is not what sets the two apart.
    const bool stops_as_many =
        both.worse.target != nullptr && !wasted && !is_futile(both.worse) &&
        both.worse.threat.strikers.possible.size() <= both.better.threat.strikers.possible.size();
    if (stunned.empty() || stops_as_many)
        return {};
    const std::string idle =
        wasted ? concat(", while ", both.name(TileSet::of(both.worse.tile)), " is resting anyway") : "";
    const TwistSet boons = boons_behind(both.position, both.better.action, Effect::Kind::stuns, stunned);
    return Fact{concat("stuns ", both.name(stunned), with_help_of(boons, both.position.rules),
                       stunned.single() ? ", so that it" : ", so that they", " cannot strike this turn",
                       idle),
                concat("leaves ", both.name(stunned), " free to act"), stunned, boons};
}

MaybeFact parity(const Comparison& both) {
    if (!both.only_waits() || !both.worse.walks())
        return {};
    const auto is_struck_first = [&](const Monster& monster) {
        return 2 * both.better.count([&](const Future& each) {
            return each.attack.monsters.contains(monster.at);
        }) > length(both.better.futures);
    };
    for (const Monster& monster : both.position.monsters)
        if (has_parity(both.position, monster) && manhattan(monster.at, both.position.player.at) <= 4 &&
            is_struck_first(monster))
            return Fact{
                concat("passes a turn and so changes the parity: ", both.name(TileSet::of(monster.at)),
                       " must step up to you, and you strike first"),
                concat("keeps ", both.name(TileSet::of(monster.at)),
                       " an even number of steps away, so that it would strike first"),
                TileSet::of(monster.at)};
    return {};
}

MaybeFact spell_effect(const Comparison& both) {
    const auto effect = std::ranges::find_if(both.better.effects, [&](const Effect& each) {
        return std::ranges::count(both.worse.effects, each) == 0 && each.kind != Effect::Kind::makes_gold;
    });
    if (both.better.action.is_step() || effect == both.better.effects.end() || both.only_waits())
        return {};
    const bool gambles = effect->kind == Effect::Kind::gambles;
    const TwistSet boons = boons_behind(both.position, both.better.action, effect->kind, effect->monsters);
    return Fact{concat(effect->phrase, with_help_of(boons, both.position.rules),
                       gambles ? ": a gamble, but with better odds than you have here" : ""),
                concat("leaves ", both.spell_of(both.better), " unused"), effect->monsters, boons};
}

MaybeFact wait(const Comparison& both) {
    if (!both.only_waits() || !both.worse.action.is_step())
        return {};
    return Fact{"lets you stay where you are while the monsters move", ""};
}

MaybeFact calls(const Comparison& both) {
    const auto call = std::ranges::find(both.worse.effects, Effect::Kind::calls, &Effect::kind);
    if (call == both.worse.effects.end() || does(both.better.effects, Effect::Kind::calls))
        return {};
    const std::string_view deed =
        both.position.hoard.contains(both.worse.landing) ? "takes the hoard and " : "takes gold and ";
    return Fact{
        "calls no more monsters",
        concat(both.worse.walks() ? deed : "", call->phrase, ", with ", monsters_and_health(both.position)),
        TileSet::of(both.worse.landing)};
}

MaybeFact spell_spent(const Comparison& both) {
    if (both.worse.action.is_step() ||
        (!both.better.action.is_step() && both.spell_of(both.better) == both.spell_of(both.worse)))
        return {};
    return Fact{concat(both.only_waits() ? "passes the turn, and " : "", "keeps ", both.spell_of(both.worse),
                       " in hand"),
                both.worse.effects.empty() ? "uses up the spell for nothing"
                                           : "uses up a spell that you could have kept"};
}

MaybeFact room(const Comparison& both) {
    const auto ways = [&](const Candidate& candidate) {
        return around(candidate.landing) & (both.position.floor - both.position.monster_tiles());
    };
    if (ways(both.worse).size() > 2 || ways(both.better).size() <= ways(both.worse).size())
        return {};
    constexpr std::array phrases{"hemmed in on every side", "one way out", "two ways out", "three ways out",
                                 "four ways out"};
    const auto phrase = [&](const Candidate& candidate) {
        return phrases[static_cast<std::size_t>(ways(candidate).size())];
    };
    return Fact{concat("leaves you ", phrase(both.better)),
                concat("leaves you ", ways(both.worse).empty() ? "" : "only ", phrase(both.worse)),
                ways(both.better)};
}

MaybeFact distance(const Comparison& both) {
    const auto steps = [&](const Candidate& candidate, TileSet goals) {
        return walk_length(candidate.landing, goals, both.position.floor).value_or(0);
    };
    const TileSet goal = TileSet::of(both.position.way_out());
    const std::string_view noun = both.position.guardian() == nullptr ? "exit" : "guardian";
    if (steps(both.better, goal) < steps(both.worse, goal))
        return Fact{
            concat("keeps you nearer to the ", noun),
            concat("leaves you further from the ", noun, ", with ", monsters_and_health(both.position)),
            goal};
    const TileSet monsters = both.position.monster_tiles();
    if (steps(both.better, monsters) <= steps(both.worse, monsters))
        return {};
    const TileSet nearest =
        TileSet::of(both.worse.landing).spread(both.position.floor, steps(both.worse, monsters)) & monsters;
    return Fact{concat("keeps further from ", both.name(nearest)),
                concat("leaves you nearer to ", both.name(nearest)), nearest};
}

MaybeFact toward_gold(const Comparison& both) {
    const auto steps = [&](const Candidate& candidate) {
        return walk_length(candidate.landing, both.position.treasure(), both.position.floor);
    };
    if (!both.better.walks() || steps(both.better) >= steps(both.worse))
        return {};
    return Fact{"heads for the nearest gold", "", both.position.treasure()};
}

MaybeFact proved_escape(const Comparison& both) {
    if (!both.proof || both.proof->goal != Goal::escape)
        return {};
    return Fact{both.finishing() + " before you can be stopped", "", TileSet::of(both.position.way_out())};
}

} // namespace brough::coach::facts
