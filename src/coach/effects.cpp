#include "brough/coach/effects.hpp"

#include "brough/coach/monster_names.hpp"
#include "brough/coach/tracker.hpp"
#include "brough/core/text.hpp"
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
        if (after_.status == Status::won || after_.level != before_.level) {
            effects_ = {{after_.status == Status::won ? "wins" : "takes the exit", Effect::Kind::leaves}};
        } else if (turn.progress().dealt) {
            effects_ = {{"deals a new map", Effect::Kind::gambles},
                        {concat("leaves you at ", to_text(after_.player.hp), " hp")}};
        } else {
            on_monsters();
            on_player();
            on_board();
            const int calls =
                turn.progress().calls + (before_.rules.set->calls_wait ? 0 : count(EventKind::spawn));
            add(calls > 0, calls == 1 ? "calls a monster" : "calls " + counted(calls, "monster"),
                Effect::Kind::calls);
        }
    }

    const Effects& effects() const { return effects_; }

private:
    void add(bool happens, const std::string& phrase, Effect::Kind kind = Effect::Kind::other) {
        if (happens)
            effects_.push_back({phrase, kind});
    }

    void add(std::string_view verb, TileSet monsters, Effect::Kind kind = Effect::Kind::other) {
        if (!monsters.empty())
            effects_.push_back({concat(verb, ' ', name_monsters(before_, monsters)), kind, monsters});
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
        add("kills", killed, Effect::Kind::kills);
        add("hits and stuns", hit & stunned, Effect::Kind::stuns);
        add("hits", hit - stunned, Effect::Kind::hits);
        add(scattered, "scatters the monsters", Effect::Kind::gambles);
        add("stuns", stunned - hit, Effect::Kind::stuns);
        add("drives back", scattered ? TileSet{} : moved);
    }

    /// Adds the spells that a cast puts into the hand: copies of others, or the very spell that was cast.
    void on_hand() {
        const Event* cast = first_of(events_, EventKind::cast);
        if (cast == nullptr)
            return;
        const auto alike_in = [&](const Player& player) {
            return std::ranges::count(player.spells, std::optional{Spell{cast->what.index}});
        };
        const bool comes_back = alike_in(after_.player) == alike_in(before_.player);
        const int copies = after_.player.spells_held() - before_.player.spells_held() + (comes_back ? 0 : 1) -
                           count(EventKind::spell);
        add(comes_back, "comes back to its slot", Effect::Kind::prepares);
        add(copies > 0, "copies " + counted(copies, "spell"), Effect::Kind::prepares);
    }

    void on_player() {
        const Player& was = before_.player;
        const Player& now = after_.player;
        add(count(EventKind::gold) > 0, "takes the gold");
        add(count(EventKind::hoard) > 0, "takes the hoard");
        add(count(EventKind::spell) > 0, "earns a spell");
        add(was.hp < now.hp, concat("heals you ", to_text(now.hp - was.hp)), Effect::Kind::heals_player);
        add(was.shield < now.shield, "shields you for two turns", Effect::Kind::shields);
        add(now.power && !was.power, "makes your next attack deal 6", Effect::Kind::prepares);
        on_hand();
        add(now.at != was.at && count(EventKind::ray) > 0,
            concat("carries you ", counted(manhattan(was.at, now.at), "tile"), ' ', name(now.facing)));
        add(now.hp < was.hp && now.hp.any(), concat("costs you ", to_text(was.hp - now.hp), " hp"));
        add(!now.hp.any(), "kills you", Effect::Kind::kills_player);
    }

    void on_board() {
        const int gold = (after_.gold - before_.gold).size();
        add(gold > 0, concat("makes ", gold, " gold"), Effect::Kind::makes_gold);
        add(count(EventKind::wall) > 0, "opens " + counted(count(EventKind::wall), "wall"));
        add("heals", monsters_with(EventKind::heal), Effect::Kind::heals_monsters);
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
        sure.value().push_back({"moves you to a random tile", Effect::Kind::gambles});
    return sure.value();
}

bool does(const Effects& effects, Effect::Kind kind) {
    return std::ranges::count(effects, kind, &Effect::kind) > 0;
}

TileSet monsters_in(const Effects& effects, Effect::Kind kind) {
    TileSet tiles;
    for (const Effect& effect : effects)
        tiles |= effect.kind == kind ? effect.monsters : TileSet{};
    return tiles;
}

std::vector<std::string> phrases_of(const Effects& effects) {
    std::vector<std::string> phrases(effects.size());
    std::ranges::transform(effects, phrases.begin(), &Effect::phrase);
    return phrases;
}

TwistSet boons_behind(const Position& position, Action action, Effect::Kind kind, TileSet monsters) {
    TwistSet needed;
    for (const Twist boon : position.rules.boons) {
        const Position plain = without(boon, position);
        const Effects effects = is_legal(plain, action) ? effects_of(plain, action) : Effects{};
        if (!does(effects, kind) || !(monsters - monsters_in(effects, kind)).empty())
            needed.insert(boon);
    }
    return needed;
}

std::string with_help_of(TwistSet boons, const Rules& rules) {
    std::vector<std::string> names;
    for (const Twist boon : boons)
        names.emplace_back(rules.row(boon).name);
    return names.empty() ? "" : " with the help of " + listed(names);
}

} // namespace brough::coach
