#include "brough/coach/threats.hpp"

#include "brough/coach/tracker.hpp"
#include "brough/dungeon/outcomes.hpp"

namespace brough::coach {

using namespace bot;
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

/// Returns the harm of one outcome, in which everything is certain.
Threat threat_in(const Position& position, const Events& events) {
    Threat threat;
    for (auto origins = track_origins(position); const Event& event : events) {
        origins.follow(event);
        const bool warded = event.kind == EventKind::ward;
        if (!warded && !event.hurts_player())
            continue;
        const bool is_blow = event.what.kind == Actor::Kind::monster;
        Culprits& blows = warded ? threat.warded : threat.strikers;
        Culprits& culprits = is_blow ? blows : threat.exploding;
        culprits.certain = culprits.possible |= origins.at(event.source);
        culprits.unavoidable = !culprits.certain.empty();
        if (!is_blow && std::ranges::none_of(threat.hazards, [&](const Hazard& each) {
                return each.cause == event.what && each.warded == warded;
            }))
            threat.hazards.push_back({event.what, warded});
    }
    return threat;
}

Culprits either_of(const Culprits& one, const Culprits& other) {
    return {one.possible | other.possible, one.certain & other.certain, one.unavoidable && other.unavoidable};
}

/// Returns the threat of a turn that may go either of two ways.
Threat either_of(const Threat& one, const Threat& other) {
    Threat either{either_of(one.strikers, other.strikers),
                  either_of(one.warded, other.warded),
                  either_of(one.exploding, other.exploding),
                  {},
                  one.complete && other.complete};
    const auto is_in = [](const Threat& threat, const Hazard& hazard) {
        return std::ranges::any_of(threat.hazards, [&](const Hazard& each) {
            return each.cause == hazard.cause && each.warded == hazard.warded;
        });
    };
    for (const Hazard& hazard : one.hazards)
        either.hazards.push_back({hazard.cause, hazard.warded, hazard.certain && is_in(other, hazard)});
    for (const Hazard& hazard : other.hazards)
        if (!is_in(one, hazard))
            either.hazards.push_back({hazard.cause, hazard.warded, false});
    return either;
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
    std::optional<Threat> threat;
    Events events;
    Outcomes outcomes{position, action, Foresight::this_turn, &events};
    const bool complete = visit_parts(outcomes, budget, [&](const Turn& turn) {
        if (turn.most_harm_to_come().any())
            return true;
        const Threat outcome = threat_in(position, events);
        threat = threat ? either_of(*threat, outcome) : outcome;
        return false;
    });
    Threat unseen;
    unseen.complete = false;
    return complete ? threat.value() : either_of(threat.value_or(unseen), unseen);
}

TileSet trap_in(const Position& position) {
    constexpr int quick_look = 500; // The budget is small, because a review calls this thousands of times.
    Actions steps = legal_actions(position);
    steps.erase_if([](Action action) { return !action.is_step(); });
    if (steps.empty() ||
        std::ranges::any_of(steps, [&](Action step) { return danger_of(position, step) == Danger::safe; }))
        return {};
    TileSet hunters = around(position.player.at) & position.monster_tiles();
    for (const Action step : steps)
        hunters |= threat_of(position, step, quick_look).strikers.possible;
    return hunters;
}

bool has_parity(const Position& position, const Monster& monster) {
    // An omen that replaces a monster's move may carry it two steps, or many.
    for (const Twist omen : position.hooked<&TwistRow::instead>())
        if (position.rules.row(omen).monster.value_or(monster.kind) == monster.kind)
            return false;
    return position.rules.row(monster.kind).keeps_pace && !monster.guardian && monster.acts_next_turn() &&
           manhattan(monster.at, position.player.at) % 2 == 0;
}

Point landing_of(const Position& position, Direction direction) {
    Position answered = position;
    answered.offer.clear();
    return Outcomes{answered, Action::step(direction), Foresight::this_turn}.next()->position().player.at;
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

} // namespace brough::coach
