#include "brough/view/dungeon/forecast_words.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/core/text.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {
namespace {

using namespace dungeon;

std::string aftermath(const Position& position, Action action) {
    const bot::Danger danger = bot::danger_of(position, action);
    coach::Threat threat = coach::threat_of(position, action);
    // A spell's forecast has already said what the spell itself costs.
    threat.hazards.erase_if(
        [](const coach::Hazard& each) { return each.cause.kind == Actor::Kind::spell && !each.warded; });
    const std::string harm = describe(position, threat);
    if (harm.empty())
        return threat.complete ? "nobody can hit you" : "there are too many outcomes to say who may hit you";
    return concat(harm, danger == bot::Danger::lethal ? ", which could kill you" : "");
}

/// Says after which actions a monster is among some culprits, as in " It will hit you if you go west."
std::string deed_of(const Position& position, Point monster, std::span<const coach::Threat> threats,
                    coach::Culprits coach::Threat::*kind, std::string_view deed) {
    std::vector<std::string> certain;
    std::vector<std::string> possible;
    for (auto threat = threats.begin(); const Action action : legal_actions(position))
        if (const coach::Culprits& culprits = *threat++.*kind; culprits.possible.contains(monster))
            (culprits.certain.contains(monster) ? certain : possible).push_back(describe(position, action));
    if (certain.empty())
        return possible.empty() ? "" : concat(" It may ", deed, " if you ", listed(possible, "or"), '.');
    return concat(" It will ", deed, " if you ", listed(certain, "or"),
                  possible.empty() ? "" : ", and may if you " + listed(possible, "or"), '.');
}

std::string own_blows(const Position& position, Point monster) {
    std::vector<coach::Threat> threats;
    for (const Action action : legal_actions(position))
        threats.push_back(coach::threat_of(position, action));
    const std::string deeds =
        deed_of(position, monster, threats, &coach::Threat::strikers, "hit you") +
        deed_of(position, monster, threats, &coach::Threat::warded, "cost you your ward") +
        deed_of(position, monster, threats, &coach::Threat::exploding, "explode on you");
    return deeds.empty() && std::ranges::all_of(threats, &coach::Threat::complete)
               ? " It cannot hit you this turn."
               : deeds;
}

std::string own_moves(const Position& position, Point monster) {
    const coach::Prospects prospects = coach::prospects_of(position, monster);
    std::vector<std::string> ways;
    for (const Point tile : prospects.steps)
        if (const auto way = step_between(monster, tile))
            ways.emplace_back(name(*way));
    std::vector<std::string> deeds;
    if (length(ways) < prospects.steps.size())
        deeds.push_back(prospects.steps.single()
                            ? "move " + bearing(monster, prospects.steps.nth(0))
                            : concat("move to any of ", prospects.steps.size(), " tiles"));
    else if (!ways.empty())
        deeds.push_back("move " + listed(ways, "or"));
    if (!prospects.walls.empty())
        deeds.emplace_back("eat a wall");
    return deeds.empty() ? "" : concat(" It may ", join(deeds, ", or "), '.');
}

} // namespace

std::string forecast_at(const Position& position, Point tile, const DungeonOverlay& overlay) {
    const bool is_goal = !overlay.exit_note.empty() && tile == position.exit &&
                         position.free_tiles().contains(tile) && position.guardian() == nullptr;
    std::string text = is_goal ? overlay.exit_note : describe(position, tile);
    if (!overlay.forecasts || position.status != Status::playing || !position.offer.empty())
        return text;
    if (position.monster_at(tile) != nullptr)
        text += own_blows(position, tile) + own_moves(position, tile);
    if (const auto direction = step_between(position.player.at, tile);
        direction && is_legal(position, Action::step(*direction)))
        text += concat(" If you ", describe(position, Action::step(*direction)), ", ",
                       aftermath(position, Action::step(*direction)), '.');
    return text;
}

std::string forecast_of_spell(const Position& position, int slot) {
    Position answered = position;
    answered.offer.clear();
    const SpellRow& spell = position.spell_in(slot);
    const coach::Effects effects = coach::effects_of(answered, Action::cast(slot));
    const std::string rule = concat(capitalised(spell.name), ": ", spell.detail);
    if (find_effect(effects, {coach::Effect::Kind::kills_player}) != nullptr)
        return rule + " Now it kills you.";
    std::vector<std::string> phrases(effects.size());
    std::ranges::transform(effects, phrases.begin(),
                           [&](const coach::Effect& each) { return describe(answered, each); });
    return concat(rule, " Now it ", effects.empty() ? "only passes the turn" : listed(phrases), ". Then ",
                  aftermath(answered, Action::cast(slot)), '.');
}

} // namespace brough::view
