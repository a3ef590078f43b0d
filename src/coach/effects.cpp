#include "brough/coach/effects.hpp"

#include "brough/coach/tracker.hpp"
#include "brough/dungeon/outcomes.hpp"

#include <algorithm>

namespace brough::coach {

namespace {

using namespace dungeon;

/// Describes one outcome of the player's action as a list of effects.
class EffectLister {
public:
    EffectLister(const Position& before, const Turn& turn, const Events& events)
        : before_(before), after_(turn.position()), events_(events) {
        // The exit is first, because a search deals no guardian, and so takes a new last level for a win.
        if (after_.level != before_.level) {
            effects_ = {{exits}};
        } else if (after_.status == Status::won) {
            effects_ = {{wins}};
        } else if (turn.progress().dealt) {
            effects_ = {{deals_again}, {leaves_at, {}, after_.player.hp.halves}};
        } else {
            on_monsters();
            on_player();
            on_board();
            add(calls, turn.progress().calls + (before_.rules.set->calls_wait ? 0 : count(EventKind::spawn)));
        }
    }

    const Effects& effects() const { return effects_; }

private:
    using enum Effect::Kind;

    void add_if(Effect::Kind kind, bool happens) {
        if (happens)
            effects_.push_back({kind});
    }

    void add(Effect::Kind kind, int amount) {
        if (amount > 0)
            effects_.push_back({kind, {}, amount});
    }

    void add(Effect::Kind kind, TileSet monsters) {
        if (!monsters.empty())
            effects_.push_back({kind, monsters});
    }

    int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events_, kind, &Event::kind));
    }

    /// Returns the starting tiles of the monsters that had an event of this kind.
    TileSet monsters_with(EventKind kind) const {
        TileSet tiles;
        for (auto origins = track_origins(before_); const Event& event : events_) {
            origins.follow(event);
            if (event.kind == kind && event.who != the_player)
                tiles |= origins.at(event.at);
        }
        return tiles;
    }

    TileSet newly_stunned() const {
        auto origins = track_origins(before_);
        for (const Event& event : events_)
            origins.follow(event);
        TileSet tiles;
        for (const Monster& monster : after_.monsters)
            for (const Point origin : origins.at(monster.at))
                if (monster.stunned && !before_.monster_at(origin)->stunned)
                    tiles.insert(origin);
        return tiles;
    }

    void on_monsters() {
        const TileSet killed = monsters_with(EventKind::death);
        const TileSet hit = monsters_with(EventKind::hit) - killed;
        const TileSet moved = monsters_with(EventKind::move) - killed;
        const bool scattered = count(EventKind::cast) > 0 && !moved.empty() &&
                               std::ranges::all_of(after_.monsters, &Monster::still_arriving);
        const TileSet stunned = newly_stunned();
        add(kills, killed);
        add(hits_and_stuns, hit & stunned);
        add(hits, hit - stunned);
        add_if(scatters, scattered);
        add(stuns, stunned - hit);
        add(drives_back, scattered ? TileSet{} : moved);
    }

    /// Adds the spells that a cast puts into the hand: copies of others, or the very spell that was cast.
    void on_hand() {
        const Event* cast = first_of(events_, EventKind::cast);
        if (cast == nullptr)
            return;
        const auto alike_in = [&](const Player& player) {
            return std::ranges::count(player.spells, std::optional{Spell{cast->what.index}});
        };
        const bool is_back = alike_in(after_.player) == alike_in(before_.player);
        add_if(comes_back, is_back);
        add(copies, after_.player.spells_held() - before_.player.spells_held() + (is_back ? 0 : 1) -
                        count(EventKind::spell));
    }

    void on_player() {
        const Player& was = before_.player;
        const Player& now = after_.player;
        add_if(takes_gold, has(events_, EventKind::gold));
        add_if(takes_hoard, has(events_, EventKind::hoard));
        add_if(earns_spell, has(events_, EventKind::spell));
        add(heals_player, (now.hp - was.hp).halves);
        add_if(shields, was.shield < now.shield);
        add_if(empowers, now.power && !was.power);
        on_hand();
        add(carries, has(events_, EventKind::ray) ? manhattan(was.at, now.at) : 0);
        add(hurts_player, now.hp.any() ? (was.hp - now.hp).halves : 0);
        add_if(kills_player, !now.hp.any());
    }

    void on_board() {
        add(makes_gold, (after_.gold - before_.gold).size());
        add(opens_walls, count(EventKind::wall));
        add(heals_monsters, monsters_with(EventKind::heal));
    }

    const Position& before_;
    const Position& after_;
    const Events& events_;
    Effects effects_;
};

/// Returns the events of one outcome that a preview draws.
Events drawn_of(const Position& position, const Events& events) {
    Events drawn;
    for (auto origins = track_origins(position); Event event : events) {
        origins.follow(event);
        const TileSet origin =
            event.who == the_player ? TileSet::of(position.player.at) : origins.at(event.at);
        if (event.kind == EventKind::ray || event.kind == EventKind::wall) {
            drawn.push_back(event);
        } else if (!origin.empty() && (event.kind == EventKind::hit || event.kind == EventKind::death ||
                                       event.kind == EventKind::heal)) {
            event.at = origin.nth(0);
            drawn.push_back(event);
        }
    }
    return drawn;
}

} // namespace

Events preview(const Position& position, Action cast) {
    Position answered = position;
    answered.offer.clear();
    std::optional<Events> sure;
    Events events;
    for (Outcomes outcomes{answered, cast, Foresight::this_turn, &events}; outcomes.next() != nullptr;) {
        const Events these = drawn_of(position, events);
        if (!sure)
            sure = these;
        std::erase_if(*sure, [&](const Event& event) { return std::ranges::count(these, event) == 0; });
    }
    return sure.value();
}

Effects effects_of(const Position& position, Action action) {
    std::optional<Effects> sure;
    TileSet landings;
    Events events;
    Outcomes outcomes{position, action, Foresight::this_turn, &events};
    while (const Turn* turn = outcomes.next()) {
        const Effects these = EffectLister{position, *turn, events}.effects();
        landings.insert(turn->position().player.at);
        if (!sure)
            sure = these;
        std::erase_if(*sure, [&](const Effect& effect) { return std::ranges::count(these, effect) == 0; });
    }
    if (!landings.single())
        sure.value().push_back({Effect::Kind::teleports});
    return sure.value();
}

const Effect* find_effect(const Effects& effects, std::initializer_list<Effect::Kind> kinds) {
    const auto found = std::ranges::find_if(effects, [&](const Effect& each) { return each.is_any(kinds); });
    return found == effects.end() ? nullptr : &*found;
}

TwistSet boons_behind(const Position& position, Action action, const Effect& effect) {
    TwistSet needed;
    for (const Twist boon : position.rules.boons) {
        const Position plain = without(boon, position);
        const Effects effects = is_legal(plain, action) ? effects_of(plain, action) : Effects{};
        const Effect* alike = find_effect(effects, {effect.kind});
        if (alike == nullptr || !(effect.monsters - alike->monsters).empty())
            needed.insert(boon);
    }
    return needed;
}

} // namespace brough::coach
