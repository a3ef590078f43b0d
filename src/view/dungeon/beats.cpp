#include "brough/view/dungeon/beats.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;
using namespace std::chrono_literals;

/// Makes the change that an event reports to a creature.
void apply_to_creature(Position& position, const Event& event) {
    const bool is_player = event.who == the_player;
    Monster* monster = position.monster_at(event.kind == EventKind::move ? event.from : event.at);
    if (!is_player && monster == nullptr)
        return;
    Health& hp = is_player ? position.player.hp : monster->hp;
    if (event.kind == EventKind::move)
        (is_player ? position.player.at : monster->at) = event.at;
    else if (event.kind == EventKind::hit || event.kind == EventKind::shrink)
        hp = hp - event.amount;
    else if (event.kind == EventKind::heal)
        hp = hp + event.amount;
    else if (event.kind == EventKind::phase)
        hp = position.numbers().guardian_health;
    else if (event.kind == EventKind::stun && !is_player)
        monster->stunned = true;
    else if (event.kind == EventKind::death && !is_player)
        position.monsters.erase_if([&](const Monster& each) { return each.at == event.at; });
}

/// Makes the change that an event reports, as far as the board shows it.
void apply(Position& position, const Event& event) {
    switch (event.kind) {
    case EventKind::wall: return position.floor.insert(event.at);
    case EventKind::drop: return position.gold.insert(event.at);
    case EventKind::spike: return position.spikes.insert(event.at);
    case EventKind::flatten: return position.spikes.erase(event.at);
    case EventKind::smash: return position.marked.erase(event.at);
    case EventKind::gold: ++position.score; return position.gold.erase(event.at);
    case EventKind::hoard:
        position.score += position.rules.set->scoring.hoard;
        return position.hoard.erase(event.at);
    case EventKind::spawn: {
        const MonsterKind kind{event.who.index};
        return position.monsters.push_back(
            {.kind = kind, .at = event.at, .hp = position.health_of(kind), .arriving = arrival_turns});
    }
    case EventKind::phase: position.guardian_phase = 2; break;
    default: break;
    }
    if (event.who.guardian && (event.kind == EventKind::phase || event.kind == EventKind::death))
        position.marked = {};
    apply_to_creature(position, event);
}

/// True for an event that is worth stopping to show.
bool is_deed(const Event& event) {
    switch (event.kind) {
    case EventKind::twist: return !is_omen(Twist{event.what.index});
    case EventKind::hit:
    case EventKind::block:
    case EventKind::ward:
    case EventKind::cast:
    case EventKind::gold:
    case EventKind::hoard:
    case EventKind::smash:
    case EventKind::spike: return true;
    default: return false;
    }
}

class BeatFinder {
public:
    explicit BeatFinder(const Game& game) : game_(game), now_(game.before()) {
        if (!game.level_was_dealt())
            now_.player.facing = game.position().player.facing;
    }

    std::vector<Beat> find() {
        for (const Event& event : game_.events()) {
            if (event.kind == EventKind::level || event.kind == EventKind::boon)
                return reveal();
            place(event);
            apply(now_, event);
            Beat& beat = beats_.back();
            beat.events.push_back(event);
            beat.after = now_;
            if (beat.kind == Beat::Kind::steps && is_deed(event))
                beat.kind = Beat::Kind::deed;
            if (event.kind == EventKind::death && event.who.guardian)
                fallen_guardian_ = event.at;
        }
        if (const Event* blow = killing_blow())
            begin(Beat::Kind::player_falls, blow->what, blow->source);
        else if (fallen_guardian_)
            begin(Beat::Kind::guardian_falls, {}, *fallen_guardian_);
        return std::move(beats_);
    }

private:
    void begin(Beat::Kind kind, Actor cause, Point origin) { beats_.push_back({kind, cause, origin, now_}); }

    /// Starts a beat, unless the last one has the same cause.
    void credit(Actor cause, Point origin) {
        const bool is_same =
            !beats_.empty() && beats_.back().cause == cause && beats_.back().kind <= Beat::Kind::deed &&
            (cause.kind != Actor::Kind::monster || cause.guardian || beats_.back().origin == origin);
        if (!is_same)
            begin(Beat::Kind::steps, cause, origin);
    }

    /// Returns the tile that a cause of harm acts from.
    Point origin_of(const Event& harm) const {
        if (harm.what.guardian && now_.guardian() != nullptr)
            return now_.guardian()->at;
        if (harm.what.kind == Actor::Kind::monster)
            return harm.source == Point{} ? blocked_striker(harm) : harm.source;
        for (auto beat = beats_.end(); beat != beats_.begin();) // A twist goes on after one that it set off.
            if ((--beat)->cause == harm.what)
                return beat->origin;
        return harm.what.kind == Actor::Kind::wall ? harm.at : now_.player.at;
    }

    /// A twist may announce itself on its first victim. It acts from the player who took gold or cast, or
    /// from a corpse.
    Point source_of(const Event& announcement) const {
        const TwistRow& row = now_.rules.row(Twist{announcement.what.index});
        Point source =
            row.after_gold == nullptr && row.before_cast == nullptr ? announcement.at : now_.player.at;
        for (const Event& event : std::span{game_.events().data(), &announcement})
            if (row.after_death != nullptr && event.kind == EventKind::death &&
                kings_moves(event.at, announcement.at) <= 1)
                source = event.at;
        return source;
    }

    /// A shield's event does not say which monster struck, so it is known only if one of that kind is
    /// adjacent.
    Point blocked_striker(const Event& block) const {
        TileSet tiles;
        for (const Monster& monster : now_.monsters)
            if (Actor{monster} == block.what && manhattan(monster.at, block.at) == 1)
                tiles.insert(monster.at);
        return tiles.single() ? *tiles.begin() : block.at;
    }

    /// Starts a new beat for an event, if it does not belong to the last one.
    void place(const Event& event) {
        const bool is_monster = event.who.kind == Actor::Kind::monster;
        switch (event.kind) {
        case EventKind::cast: return begin(Beat::Kind::steps, event.what, event.at);
        case EventKind::twist: return begin(Beat::Kind::steps, event.what, source_of(event));
        case EventKind::phase: return begin(Beat::Kind::guardian_rises, event.who, event.at);
        case EventKind::smash: return credit(event.who, now_.guardian()->at);
        case EventKind::hit:
        case EventKind::block:
        case EventKind::ward:
        case EventKind::stun: return credit(event.what, origin_of(event));
        case EventKind::spawn:
        case EventKind::mark: return credit({}, event.at);
        case EventKind::move:
        case EventKind::wall:
            if (is_monster)
                return credit({}, event.at);
            break;
        default: break;
        }
        // Rays and the player's own move belong to the spell, even after a boon has acted on its casting.
        if (const Event* cast = first_of(game_.events(), EventKind::cast);
            cast != nullptr && event.kind == EventKind::ray)
            credit(cast->what, cast->at);
        else if (beats_.empty())
            begin(Beat::Kind::steps, the_player, event.at);
    }

    /// Ends the beats with a board that is new, or that an offer has kept out of sight.
    std::vector<Beat> reveal() {
        now_ = game_.position();
        const Monster* guardian = now_.guardian();
        if (!now_.offer.empty()) // The offer must be in sight at once, because the next key may answer it.
            beats_.clear();
        else if (guardian != nullptr)
            begin(Beat::Kind::guardian_arrives, *guardian, guardian->at);
        else
            begin(Beat::Kind::new_level, {}, now_.player.at);
        return std::move(beats_);
    }

    const Event* killing_blow() const {
        const Event* last = nullptr;
        for (const Event& event : game_.events())
            last = event.hurts_player() ? &event : last;
        return game_.position().status == Status::dead ? last : nullptr;
    }

    const Game& game_;
    Position now_;
    std::vector<Beat> beats_;
    std::optional<Point> fallen_guardian_;
};

/// Returns how long each stage of a beat lasts, if there is time.
std::vector<std::chrono::milliseconds> stages_of(Beat::Kind kind) {
    switch (kind) {
    case Beat::Kind::steps: return {40ms};
    case Beat::Kind::deed: return {50ms, 110ms};
    case Beat::Kind::new_level: return {60ms, 60ms, 60ms, 60ms};
    case Beat::Kind::guardian_arrives: return {250ms, 150ms, 150ms, 350ms};
    case Beat::Kind::guardian_rises: return {120ms, 280ms};
    case Beat::Kind::guardian_falls:
    case Beat::Kind::player_falls: break;
    }
    return {120ms, 120ms, 120ms, 340ms};
}

} // namespace

TileSet Beat::touched() const {
    TileSet tiles = TileSet::of(origin);
    for (const Event& event : events)
        if (event.who != Actor{} && event.kind != EventKind::smash)
            tiles |=
                TileSet::of(event.at) | TileSet::of(event.kind == EventKind::move ? event.from : event.at);
    return tiles;
}

bool may_have_show(const Events& events) {
    return std::ranges::any_of(events, is_deed) || has(events, EventKind::level) ||
           has(events, EventKind::boon);
}

std::vector<Beat> beats_of(const Game& game) {
    return BeatFinder{game}.find();
}

std::vector<Shot> shots_of(std::span<const Beat> beats) {
    constexpr int most_ordinary_deeds = 2;
    constexpr int most_wind_ups = 5; // A longer chain shows only how each of its deeds lands.
    const auto deeds = std::ranges::count(beats, Beat::Kind::deed, &Beat::kind);
    std::vector<Shot> shots;
    std::chrono::milliseconds total{};
    for (std::size_t index = 0; index < beats.size(); ++index) {
        // Steps are seen in whatever is drawn next. Only those that lead up to a monster's blow get a frame.
        const Beat::Kind kind = beats[index].kind;
        if (kind == Beat::Kind::steps &&
            (index + 1 == beats.size() || beats[index + 1].cause.kind != Actor::Kind::monster || deeds > 1))
            continue;
        for (int stage = 0; const auto time : stages_of(kind))
            if (++stage > 1 || kind != Beat::Kind::deed || deeds <= most_wind_ups)
                shots.push_back({index, stage - 1, total += time});
    }
    const bool has_moment =
        std::ranges::any_of(beats, [](const Beat& each) { return each.kind > Beat::Kind::deed; });
    const auto limit = deeds <= most_ordinary_deeds && !has_moment ? 300ms : longest_show;
    for (Shot& shot : shots)
        shot.until = total > limit ? shot.until * limit.count() / total.count() : shot.until;
    return shots;
}

} // namespace brough::view
