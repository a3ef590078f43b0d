#include "brough/bot/dungeon/reasons.hpp"

#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/threats.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

std::string exposure(const Move& move) {
    const Position& position = move.before;
    const Threat threat = threat_of(position, move.action);
    if (!threat.certain.empty())
        return concat("It lets ", name_monsters(position, threat.certain),
                      is_fatal(position, move.action) ? " kill you." : " hit you.");
    return threat.possible.empty()
               ? ""
               : concat(threat.unavoidable ? "It takes a blow from one of " : "It risks a blow from ",
                        name_monsters(position, threat.possible), '.');
}

std::string cost_of_leaving(const Position& position) {
    std::vector<std::string> left;
    if (const int gold = position.gold.size() + position.rules.set->scoring.hoard * position.hoard.size();
        gold > 0)
        left.push_back(concat(gold, " gold"));
    for (const Action action : legal_actions(position))
        if (const auto effects = effects_of(position, action);
            !action.is_step() &&
            (does(effects, Effect::Kind::heals_player) || does(effects, Effect::Kind::makes_gold)))
            left.push_back(concat("an unused ", position.spell_in(action.slot()).name));
    return left.empty() ? "It leaves the level too soon." : concat("It leaves behind ", listed(left), '.');
}

/// What is wrong with an action that brings no blow and no trap.
std::string quiet_cost(const Position& position, Action action, Action better) {
    const Effects effects = effects_of(position, action);
    if (does(effects, Effect::Kind::leaves))
        return cost_of_leaving(position);
    const std::string crowd = concat(counted(position.monsters.size(), "monster"), " here and you at ",
                                     to_text(position.player.hp), " hp");
    if (!action.is_step())
        return concat("It spends ", position.spell_in(action.slot()).name,
                      effects.empty() ? " for nothing" : ", and only " + listed(phrases_of(effects)), '.');
    if (does(effects, Effect::Kind::calls))
        return concat("It ", effects.back().phrase, ", with ", crowd, '.');
    const Effects missed = effects_of(position, better);
    if (does(missed, Effect::Kind::leaves))
        return concat("It stays on the level, with ", crowd, '.');
    if (const Monster* spared =
            better.is_step() ? position.monster_at(position.player.at + better.direction()) : nullptr)
        return concat("It leaves ", name_monsters(position, TileSet::of(spared->at)), " beside you alone.");
    const auto walk = [&](Action step) {
        return step.is_step() ? walk_length(position.player.at + step.direction(),
                                            TileSet::of(position.way_out()), position.floor)
                              : std::nullopt;
    };
    if (effects.empty() && walk(better) && walk(better) < walk(action))
        return concat("It leads away from the exit, with ", crowd, '.');
    return concat("It ",
                  effects.empty() ? "gives the monsters a turn to close in"
                                  : "only " + listed(phrases_of(effects)),
                  ", with ", crowd, '.');
}

} // namespace

std::string cost_of(const Move& move, Action better, const Trial& trial) {
    const Position& position = move.before;

    const Threat threat = threat_of(position, move.action);
    const Threat anyway = threat_of(position, better);
    if (threat.possible.size() > anyway.possible.size() || threat.certain.size() > anyway.certain.size())
        return exposure(move);
    if (trial.trap.empty())
        return quiet_cost(position, move.action, better);
    return concat("It walks into a trap",
                  trial.trapped_in_ten < 9 ? concat(' ', trial.trapped_in_ten, " times in 10") : "",
                  ": most often ", trial.trap, '.');
}

std::string way_to_death(std::span<const Move> moves) {
    const Move& first = moves.front();
    std::string blows = exposure(first);
    for (const Move& move : moves.subspan(1))
        if (const std::string trap = trap_in(move.before); !trap.empty())
            return concat(blows, blows.empty() ? "" : " ",
                          &move == &first + 1
                              ? "Next turn"
                              : concat(counted(static_cast<int>(&move - &first), "turn"), " on"),
                          ", ", trap, '.');
    if (!blows.empty())
        return blows;
    const Effects effects = effects_of(first.before, first.action);
    return concat("It ", listed(phrases_of(effects)), effects.empty() ? "" : ", but ",
                  "gives up a sure way out.");
}

std::string stroke_of_luck(const Move& move, const Game& after) {
    const Position& position = after.position();
    const Events& events = after.events();
    if (after.level_was_dealt())
        return "The new map was a hard one.";
    const Threat threat = threat_of(move.before, move.action);
    const auto blow = std::ranges::find_if(events, [](const Event& event) {
        return event.kind == EventKind::hit && event.who == the_player &&
               event.what.kind == Actor::Kind::monster;
    });
    if (blow != events.end() && !threat.unavoidable)
        return concat("The ", name(blow->what, position), " hit you, and might well not have.");
    const std::string trap = trap_in(position);
    const std::string so = trap.empty() ? "." : concat(", and now ", trap, '.');
    if (const auto spawn = std::ranges::find(events, EventKind::spawn, &Event::kind); spawn != events.end())
        return concat(capitalised(with_article(name(spawn->who, position))), " appeared ",
                      counted(manhattan(spawn->at, position.player.at), "tile"), " from you", so);
    if (does(effects_of(move.before, move.action), Effect::Kind::gambles))
        return concat(capitalised(move.before.spell_in(move.action.slot()).name), " fell badly", so);
    if (const auto gain = std::ranges::find(events, EventKind::spell, &Event::kind); gain != events.end())
        return concat("The spell that you earned was ", name(gain->what, position.rules), so);
    return concat("The monsters chose some of the worst moves that they could", so);
}

} // namespace brough::bot
