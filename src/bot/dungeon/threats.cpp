#include "brough/bot/dungeon/threats.hpp"

#include "brough/dungeon/outcomes.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;

bool is_monster_move(const Event& event) {
    return event.kind == EventKind::move && event.who != the_player;
}

/// True if the monster caused the event. An event of a monster's special form names the omen, and not the
/// monster.
bool is_by(const Event& event, const Monster& monster) {
    return event.who == monster || (event.who.kind == Actor::Kind::twist && is_omen(Twist{event.who.index}));
}

/// Returns the tiles on which the monsters that struck the player began the turn.
TileSet strikers_in(const Events& events) {
    TileSet strikers;
    for (auto event = events.end(); event != events.begin();) {
        --event;
        if (event->hurts_player() && event->what.kind == Actor::Kind::monster)
            strikers.insert(event->source);
        else if (is_monster_move(*event) && strikers.contains(event->at))
            strikers = (strikers - TileSet::of(event->at)) | TileSet::of(event->from);
    }
    return strikers;
}

/// Follows the monster that began the turn on `tile` to its present tile. It returns nothing if the monster
/// died.
std::optional<Point> whereabouts(Point tile, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::death && event.at == tile)
            return std::nullopt;
        if (is_monster_move(event) && event.from == tile)
            tile = event.at;
    }
    return tile;
}

} // namespace

Threat threat_of(const Position& position, Action action, int budget) {
    Threat threat{.possible = {}, .certain = position.monster_tiles(), .unavoidable = true};
    Events events;
    Outcomes outcomes{position, action, Foresight::this_turn, &events};
    const bool complete = visit_parts(outcomes, budget, [&](const Turn& turn) {
        if (turn.most_harm_to_come().any())
            return true;
        const TileSet strikers = strikers_in(events);
        threat = {threat.possible | strikers, threat.certain & strikers,
                  threat.unavoidable && !strikers.empty()};
        return false;
    });
    return complete ? threat : Threat{threat.possible, {}};
}

Prospects prospects_of(const Position& position, Point tile) {
    Prospects prospects;
    for (const Action action : legal_actions(position)) {
        Events events;
        Outcomes outcomes{position, action, Foresight::this_turn, &events};
        int budget = action.is_step() ? most_parts_of_a_turn : 0;
        visit_parts(outcomes, budget, [&](const Turn& turn) {
            const auto now = whereabouts(tile, events);
            if (!now || turn.over())
                return false;
            if (turn.position().monster_at(*now) - turn.position().monsters.begin() < turn.progress().waiting)
                return true;
            prospects.steps |= TileSet::of(*now) - TileSet::of(tile);
            // The turn has paused just after this monster's move. If it dug out a wall, that is the last wall
            // event.
            const auto wall =
                std::ranges::find(events.rbegin(), events.rend(), EventKind::wall, &Event::kind);
            if (wall != events.rend() && is_by(*wall, *position.monster_at(tile)) &&
                position.monster_at(tile)->acts_next_turn() && around(tile).contains(wall->at))
                prospects.walls.insert(wall->at);
            return false;
        });
    }
    return prospects;
}

TileSet reach_of(const Position& position, Point tile) {
    Position trial = position;
    trial.rules.boons = {}; // Boons are removed, because one such as ward would hide the blow.
    trial.player.shield = 0;
    trial.marked = {};
    Monster& monster = *trial.monster_at(tile);
    monster.stunned = false;
    monster.arriving = 0;
    const Turn::Progress progress{.waiting = static_cast<int>(&monster - trial.monsters.begin()) + 1};
    const auto strikes = [](const Event& event) {
        return event.kind == EventKind::mark || event.hurts_player();
    };
    TileSet reach;
    for (const Point stand : position.floor - position.monster_tiles()) {
        trial.player.at = stand;
        Events events;
        for (Outcomes outcomes{trial, progress, &events}; outcomes.next() != nullptr;)
            if (std::ranges::any_of(events, strikes))
                reach.insert(stand);
    }
    return reach;
}

} // namespace brough::bot
