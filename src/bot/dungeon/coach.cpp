#include "brough/bot/dungeon/coach.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/threats.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// What the bot first goes on to do after a quiet move, in one of the ways that chance might fall.
std::string aim_after(const Position& position, Action action, Seed luck) {
    constexpr int turns = 12;
    constexpr int nodes = 200;
    Game game{position, luck};
    game.play(action);
    for (int turn = 0; turn < turns && !legal_actions(game.position()).empty(); ++turn) {
        const Position before = game.position();
        const Action next = suggest(before, nodes);
        if (!next.is_step())
            return concat("gets ready to cast ", before.spell_in(next.slot()).name);
        const Point tile = before.player.at + next.direction();
        if (const Monster* target = before.monster_at(tile))
            return concat("sets up your blow on ", name_monsters(before, TileSet::of(target->at)));
        if (tile == before.way_out())
            return "heads for the exit";
        if ((before.gold | before.hoard).contains(tile))
            return before.gold.contains(tile) ? "heads for gold" : "heads for the hoard";
        game.play(next);
    }
    return "";
}

/// The aim that most of a few futures agree on, if there is one.
std::string aim_of(const Position& position, Action action) {
    std::array<std::string, 5> aims;
    for (Seed luck = hash(position); std::string & aim : aims)
        aim = aim_after(position, action, ++luck);
    const auto* usual = std::ranges::find_if(
        aims, [&](const std::string& aim) { return 2 * std::ranges::count(aims, aim) > length(aims); });
    return usual == aims.end() ? "" : *usual;
}

} // namespace

std::string blows_after(const Position& position, Action action) {
    const Threat threat = threat_of(position, action);
    const TileSet maybe = threat.possible - threat.certain;
    if (!threat.certain.empty())
        return concat(name_monsters(position, threat.certain), " will hit you",
                      maybe.empty() ? "" : concat(", and ", name_monsters(position, maybe), " may"));
    if (threat.unavoidable)
        return concat("at least one of ", name_monsters(position, maybe), " will hit you");
    return maybe.empty() ? "" : concat(name_monsters(position, maybe), " may hit you");
}

std::string reason_for(const Position& position, Action action) {
    if (!position.offer.empty())
        return action == refusal ? "is worth more than these boons" : "has done best in runs like this one";
    if (std::vector<std::string> effects = phrases_of(effects_of(position, action)); !effects.empty()) {
        effects.resize(std::min<std::size_t>(effects.size(), 2));
        return join(effects, effects[0].find(" and ") == std::string::npos ? " and " : ", and ");
    }
    const Marks marks = danger_marks(position);
    const auto safe = std::ranges::count(marks, Danger::safe, &Mark::danger);
    const bool is_safe = danger_in(marks, action) == Danger::safe;
    if (is_safe && safe == 1 && marks.size() > 1)
        return "is the only safe move";
    if (!action.is_step())
        return "passes a turn without a step";
    if (std::string aim = aim_of(position, action); !aim.empty())
        return aim;
    return is_safe ? "keeps out of reach" : "looks the least bad";
}

std::string trap_in(const Position& position) {
    constexpr int quick_look = 500; // a review asks this thousands of times
    const Point you = position.player.at;
    const TileSet ways = around(you) & position.floor;
    TileSet hunters = ways & position.monster_tiles();
    for (const Action action : legal_actions(position)) {
        if (!action.is_step())
            continue;
        const TileSet strikers = threat_of(position, action, quick_look).possible;
        if (strikers.empty())
            return "";
        hunters |= strikers;
    }
    if (hunters.empty() || !position.offer.empty())
        return "";
    const std::string who = name_monsters(position, hunters);
    TileSet closed;
    for (const Point hunter : hunters)
        closed |= ways & steps_toward(you, hunter);
    if (ways.single())
        return concat(who, hunters.single() ? " traps" : " trap", " you in a dead end");
    if (hunters.single())
        return concat(who, " can reach you whichever way you step");
    if (ways.size() == 2 && closed == ways)
        return concat(who, kings_moves(ways.nth(0), ways.nth(1)) == 2 ? " close both ends of the corridor"
                                                                      : " close both ways out of the corner");
    return concat(who, closed == ways ? " close in from every side" : " reach you together");
}

} // namespace brough::bot
