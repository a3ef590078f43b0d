#include "brough/view/dungeon/dungeon_speech.hpp"

#include "brough/coach/threats.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/outcomes.hpp"
#include "brough/dungeon/picture.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/offer_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// An ordinary turn mentions the monsters within this many tiles, multiplied by a monster's reach.
constexpr int earshot = 3;

/// A shortest walk to a tile. It avoids the exit and ignores monsters.
struct Route {
    int steps;
    Direction first;
};

/// Returns the spikes that lie on the board after a step, which an omen may have moved.
TileSet spikes_after(Position position, Direction way) {
    position.monsters.erase_if([](const Monster& monster) { return !monster.guardian; });
    return Outcomes{position, Action::step(way), Foresight::this_turn}.next()->position().spikes;
}

std::optional<Route> route_to(const Position& position, Point goal, bool avoids_spikes) {
    const TileSet open_exit = position.guardian() == nullptr ? TileSet::of(position.exit) : TileSet{};
    const auto passable = [&](TileSet spikes) {
        return (position.floor - open_exit - (avoids_spikes ? spikes : TileSet{})) | TileSet::of(goal);
    };
    std::optional<Route> best;
    for (const Direction way : directions) {
        const Point next = position.player.at + way;
        if (!passable(position.spikes).contains(next))
            continue;
        const TileSet later = passable(position.spikes.empty() ? TileSet{} : spikes_after(position, way));
        if (const auto rest = walk_length(next, TileSet::of(goal), later);
            rest && (!best || *rest + 1 < best->steps))
            best = {*rest + 1, way};
    }
    return best;
}

/// Gives each route's length and first step, nearest first, as in "2 steps by east, 5 by north over spikes
/// (or 7 by west)".
std::string routes_to(const Position& position, TileSet goals) {
    std::vector<std::pair<Route, std::optional<Route>>> routes; // The second of each pair crosses no spikes.
    for (const Point goal : goals)
        if (const auto route = route_to(position, goal, false))
            routes.emplace_back(*route, route_to(position, goal, true));
    std::ranges::stable_sort(routes, {}, [](const auto& each) { return each.first.steps; });
    std::vector<std::string> words;
    words.reserve(routes.size());
    for (const auto& [shortest, clear] : routes) {
        const bool is_clear = clear && clear->steps == shortest.steps;
        words.push_back(
            concat(words.empty() ? counted(shortest.steps, "step") : concat(shortest.steps), " by ",
                   name(is_clear ? clear->first : shortest.first), is_clear ? "" : " over spikes",
                   clear && !is_clear ? concat(" (or ", clear->steps, " by ", name(clear->first), ')') : ""));
    }
    return words.empty() ? "out of reach" : join(words, ", ");
}

std::string all_routes(const Position& position) {
    const std::string_view fight = position.ends_with_guardian() ? "Guardian " : "Exit shut; guardian ";
    return concat(position.guardian() == nullptr ? "Exit " : fight,
                  routes_to(position, TileSet::of(position.way_out())),
                  position.gold.empty() ? "" : "; gold " + routes_to(position, position.gold),
                  position.hoard.empty() ? "" : "; hoard " + routes_to(position, position.hoard), ".\n");
}

std::string_view warning(const bot::Mark& mark) {
    if (mark.danger == bot::Danger::safe)
        return mark.risks_ward ? " (could cost your ward)" : "";
    return mark.danger == bot::Danger::lethal ? " (could kill)" : " (could hurt)";
}

std::string open_ways(const Position& position, const DungeonOverlay& overlay) {
    std::array<std::vector<std::string>, 3> ways; // The directions in which to attack, to walk and to dig.
    for (const Action action : legal_actions(position)) {
        if (!action.is_step())
            continue;
        const Point tile = tile_of(position, action);
        const Point landing = coach::landing_of(position, action.direction());
        const bool onto_spikes = landing != position.player.at && position.spikes.contains(landing);
        const std::size_t unless_attack = position.floor.contains(tile) ? 1 : 2;
        ways[position.monster_at(tile) == nullptr ? unless_attack : 0].push_back(
            concat(name(action.direction()), onto_spikes ? " onto spikes" : "",
                   landing != position.player.at && position.marked.contains(landing) ? ", marked" : "",
                   warning(mark_in(overlay.marks, action))));
    }
    std::vector<std::string> parts;
    for (std::size_t kind = 0;
         const std::string_view verb : std::array<std::string_view, 3>{"attack", "open", wall_verb(position)})
        if (const auto& some = ways[kind++]; !some.empty())
            parts.push_back(concat(verb, ' ', join(some, ", ")));
    return parts.empty() ? "no way is open." : join(parts, "; ") + '.';
}

std::string spells_in_hand(const Position& position, const DungeonOverlay& overlay) {
    std::vector<std::string> spells;
    for (const Action action : legal_actions(position))
        if (!action.is_step())
            spells.push_back(concat(overlay.slot_keys[static_cast<std::size_t>(action.slot())], ' ',
                                    position.spell_in(action.slot()).name,
                                    warning(mark_in(overlay.marks, action))));
    return spells.empty() ? "" : concat("Spells: ", join(spells, ", "), ".\n");
}

/// Returns a line for each monster within earshot, nearest first.
std::string monsters_within(const Position& position, int tiles) {
    const Point you = position.player.at;
    const auto distance = [&](const Monster& monster) { return manhattan(monster.at, you); };
    std::vector<Monster> monsters{position.monsters.begin(), position.monsters.end()};
    TileSet strikers; // An omen may let a monster strike from beyond earshot.
    for (const Action action : legal_actions(position))
        strikers |= coach::threat_of(position, action).monsters();
    std::erase_if(monsters, [&](const Monster& monster) {
        return distance(monster) > tiles * position.rules.row(monster.kind).reach &&
               !strikers.contains(monster.at) && !monster.guardian;
    });
    std::ranges::stable_sort(monsters, {}, distance);
    std::string text;
    for (const Monster& monster : monsters) {
        const auto walk = walk_length(you, TileSet::of(monster.at), position.floor);
        text += concat(capitalised(position.name_of(monster)), ' ', bearing(you, monster.at));
        if (walk != distance(monster))
            text += walk ? concat(", ", *walk, " steps round a wall") : ", walled off";
        text += ", " + condition(monster);
        for (const Twist omen : position.changes_to(monster.kind))
            if (position.rules.row(omen).look.empty())
                text += concat(", ", position.rules.row(omen).name);
        text += ".\n";
    }
    if (position.marked.contains(you))
        text += position.guardian()->acts_next_turn()
                    ? "Your own tile is marked.\n"
                    : "Your own tile is marked, and is struck in two turns.\n";
    return text;
}

/// Says what is left of the gold that spells and boons share, once they have drawn on it.
std::string spare_gold_left(const Position& position) {
    const int all = position.rules.set->scoring.made_gold.value_or(0);
    return position.spare_gold < all ? concat("Spare gold: ", position.spare_gold, " of ", all, " left.\n")
                                     : "";
}

std::string ordinary_turn(const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const auto happened = [&](EventKind kind) {
        return std::ranges::any_of(
            game.events(), [&](const Event& event) { return event.kind == kind && event.who == the_player; });
    };
    const bool rerouted =
        happened(EventKind::move) || happened(EventKind::cast) || has(game.events(), EventKind::wall);
    const bool cornered =
        !overlay.marks.empty() && std::ranges::none_of(overlay.marks, [](const bot::Mark& mark) {
            return mark.action.is_step() && mark.danger == bot::Danger::safe;
        });
    return concat(happened(EventKind::hit) || happened(EventKind::heal)
                      ? concat("You have ", to_text(position.player.hp), " hp.\n")
                      : "",
                  monsters_within(position, earshot), "Turn ", game.standing().turns, ", ",
                  open_ways(position, overlay), rerouted ? ' ' + all_routes(position) : "\n",
                  cornered || happened(EventKind::spell) ? spells_in_hand(position, overlay) : "");
}

} // namespace

std::string survey(const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const bool real = position.has_clock();
    std::string text = concat("Turn ", game.standing().turns,
                              real ? concat(", level ", position.level, ", ", position.score, " gold") : "",
                              ". You: ", condition(position.player), '.',
                              real ? concat(" Next monster in ", position.spawn_in, '.') : "", '\n');
    if (position.status != Status::playing)
        return text;
    if (!position.offer.empty())
        return text + tell_offer(game, overlay);
    return concat(text, monsters_within(position, board_size.width + board_size.height),
                  capitalised(open_ways(position, overlay)), ' ', all_routes(position),
                  spells_in_hand(position, overlay), spare_gold_left(position));
}

std::string narrate(const Game& game, const DungeonOverlay& overlay) {
    const Events& events = game.events();
    const bool afresh = events.empty() || events.front().kind == EventKind::boon || game.level_was_dealt() ||
                        game.position().status != Status::playing;
    return line_or_nothing(news(game)) +
           (afresh || overlay.in_full ? survey(game, overlay) : ordinary_turn(game, overlay));
}

std::string speak_row(const Position& position, int presses) {
    std::vector<std::string> picture = picture_rows(position);
    if (const Monster* guardian = position.guardian())
        picture[static_cast<std::size_t>(guardian->at.y)][static_cast<std::size_t>(guardian->at.x)] = 'G';
    return speak_row(picture, presses, [&](char glyph) -> std::string_view {
        if (const auto kind = position.rules.set->monster_drawn_as(glyph))
            return position.name_of(*kind, false);
        if (glyph == 'G')
            return position.name_of(*position.guardian());
        if (glyph == '^')
            return "spike";
        return glyph == '>' ? "exit" : "hoard";
    });
}

} // namespace brough::view
