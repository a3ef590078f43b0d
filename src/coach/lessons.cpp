#include "brough/coach/lessons.hpp"

namespace brough::coach {
namespace {

using namespace dungeon;
using bot::Danger;

bool casts(const Candidate& move) {
    return !move.action.is_step();
}

bool attacks(const Candidate& move) {
    return target_of(move.position, move.action) != nullptr;
}

bool walks(const Candidate& move) {
    return move.destination().has_value();
}

bool is_safe(const Candidate& move) {
    return move.danger == Danger::safe;
}

/// A rule of thumb must not lead onto a mark while another move has none.
bool is_among_safest(const Candidate& move) {
    return std::ranges::none_of(bot::danger_marks(move.position),
                                [&](const bot::Mark& mark) { return mark.danger < move.danger; });
}

/// Counts the monsters that are a short walk from the player.
int hunters(const Position& position) {
    return (position.within_walk(3) & position.monster_tiles()).size();
}

bool is_at_last_point(const Position& position) {
    return position.player.hp.rounded_up() == 1;
}

/// True if the exit is open, and a short walk away with no monster in between.
bool is_near_exit(const Position& position) {
    const TileSet free = position.floor - position.monster_tiles();
    return position.guardian() == nullptr &&
           TileSet::of(position.player.at).spread(free, 4).contains(position.exit);
}

/// Returns the monsters that a move kills, stuns or drives back.
TileSet stopped_by(const Candidate& move) {
    using enum Effect::Kind;
    TileSet stopped;
    for (const Effect& effect : move.effects)
        if (effect.is_any({kills, hits_and_stuns, stuns, drives_back}))
            stopped |= effect.monsters;
    return stopped;
}

/// True if a spell is safe, and the board shows why: it deals with every monster beside the player.
bool is_plainly_safe(const Candidate& spell) {
    using enum Effect::Kind;
    const Position& position = spell.position;
    const auto is_left = [&,
                          beside = around(position.player.at) - stopped_by(spell)](const Monster& monster) {
        return monster.acts_next_turn() && beside.contains(monster.at);
    };
    return is_safe(spell) && (std::ranges::none_of(position.monsters, is_left) ||
                              spell.does({scatters, shields, carries, teleports}));
}

bool kills_more(const Candidate& better, const Candidate& worse) {
    const auto kills = [](const Candidate& move) {
        const Effect* effect = find_effect(move.effects, {Effect::Kind::kills});
        return effect == nullptr ? 0 : effect->monsters.size();
    };
    return kills(better) > kills(worse);
}

bool needs_boons(const Candidate& move) {
    return !move.effects.empty() && !boons_behind(move.position, move.action, move.effects.front()).empty();
}

// These are the tests of the lessons.

bool casts_nothing(const Candidate& better, const Candidate& /*worse*/) {
    return !casts(better);
}

bool any_moves(const Candidate& /*better*/, const Candidate& /*worse*/) {
    return true;
}

bool leaves_danger(const Candidate& better, const Candidate& worse) {
    return !is_safe(worse) || hunters(better.position) > 0;
}

bool steps_safely(const Candidate& better, const Candidate& worse) {
    // A retreat into a short dead end only puts the blow off.
    const TileSet beyond = better.position.floor - TileSet::of(better.position.player.at);
    const bool has_way_on =
        walks(better) && TileSet::of(better.destination().value()).spread(beyond, 2).size() > 2;
    return (has_way_on || attacks(better)) && is_safe(better) && !casts(worse);
}

bool steps_safely_for_a_spell(const Candidate& better, const Candidate& worse) {
    // A spell that kills may be worth its price, and only a search can say.
    return !casts(better) && is_safe(better) && casts(worse) && !worse.does({Effect::Kind::kills});
}

bool steps_safely_for_a_sure_spell(const Candidate& better, const Candidate& worse) {
    return steps_safely_for_a_spell(better, worse) && !worse.does({Effect::Kind::teleports});
}

bool steps_safely_for_a_teleport(const Candidate& better, const Candidate& worse) {
    return steps_safely_for_a_spell(better, worse) && worse.does({Effect::Kind::teleports});
}

bool spares_the_caster(const Candidate& better, const Candidate& worse) {
    return steps_safely_for_a_spell(better, worse) &&
           worse.does({Effect::Kind::hurts_player, Effect::Kind::kills_player});
}

bool steps_for_a_lesser_mark(const Candidate& better, const Candidate& worse) {
    return !casts(better) && !casts(worse) && better.danger == Danger::hurt;
}

bool waits_for_a_walk(const Candidate& better, const Candidate& worse) {
    using enum Effect::Kind;
    return casts(better) && is_plainly_safe(better) && walks(worse) && hunters(better.position) == 1 &&
           !better.does({kills, hits_and_stuns, opens_walls, heals_monsters});
}

bool waits_for_a_slow_monster(const Candidate& better, const Candidate& worse) {
    const Position& position = better.position;
    const auto is_fast = [&](const Monster& monster) {
        return position.rules.row(monster.kind).reach > 1 && position.within_walk(3).contains(monster.at);
    };
    // No other monster may be near enough to join in before the fight is over.
    return waits_for_a_walk(better, worse) && std::ranges::none_of(position.monsters, is_fast) &&
           (position.within_walk(6) & position.monster_tiles()).single() &&
           !(position.within_walk(2) & position.monster_tiles()).empty();
}

bool casts_safely(const Candidate& better, const Candidate& worse) {
    const TileSet strikers = threat_of(worse.position, worse.action).strikers.possible;
    return casts(better) && is_plainly_safe(better) && !casts(worse) && !needs_boons(better) &&
           (strikers - stopped_by(better)).empty();
}

bool casts_as_safely(const Candidate& better, const Candidate& worse) {
    const bool matters =
        kills_more(better, worse) && !(stopped_by(better) & better.position.within_walk(3)).empty();
    return casts(better) && !casts(worse) && !worse.leaves() && matters && !needs_boons(better) &&
           !better.does({Effect::Kind::hurts_player}) &&
           (is_plainly_safe(better) || (better.danger == Danger::hurt && is_among_safest(better)));
}

bool casts_for_a_step(const Candidate& better, const Candidate& worse) {
    return casts(better) && !casts(worse) && !worse.leaves() && hunters(better.position) > 0;
}

bool changes_target(const Candidate& better, const Candidate& worse) {
    const auto blows = [](const Candidate& move) {
        return threat_of(move.position, move.action).strikers.possible.size();
    };
    return attacks(better) && attacks(worse) && !worse.does({Effect::Kind::kills}) &&
           is_among_safest(better) && blows(better) <= blows(worse) && !needs_boons(better);
}

bool strikes_for_a_walk(const Candidate& better, const Candidate& worse) {
    return attacks(better) && is_safe(better) && walks(worse) && !is_near_exit(worse.position);
}

bool turns_to_fight(const Candidate& better, const Candidate& worse) {
    return attacks(better) && better.danger != Danger::lethal && walks(worse) && is_safe(worse);
}

bool runs_for_the_exit(const Candidate& better, const Candidate& /*worse*/) {
    const Position& position = better.position;
    return is_near_exit(position) && hunters(position) > 0 && better.danger != Danger::lethal &&
           threat_of(position, better.action).strikers.possible.size() <= 1;
}

bool is_unhunted(const Candidate& better, const Candidate& /*worse*/) {
    return is_safe(better) && hunters(better.position) == 0;
}

/// True if the nearest gold is a short walk away, and no monster is near the player or that walk.
bool has_clear_way_to_gold(const Candidate& better, const Candidate& worse) {
    const Position& position = better.position;
    const TileSet guarded = position.monster_tiles().spread(position.floor, 2);
    const std::vector<Point> walk = walk_to(position.treasure(), position.player.at, position);
    return is_unhunted(better, worse) && !is_at_last_point(position) && walk.size() < 10 &&
           std::ranges::none_of(walk, [&](Point tile) { return guarded.contains(tile); });
}

bool stays_safely(const Candidate& better, const Candidate& /*worse*/) {
    return is_safe(better) && better.position.monsters.size() <= 3;
}

bool beats_a_lone_monster(const Candidate& better, const Candidate& /*worse*/) {
    return is_safe(better) && better.position.monsters.size() == 1;
}

bool is_weak_and_alone(const Candidate& better, const Candidate& worse) {
    const Position& position = better.position;
    const bool is_plain_step =
        walks(better) && around(position.player.at).contains(better.destination().value());
    return is_plain_step && is_unhunted(better, worse) && is_at_last_point(position);
}

bool is_hunted(const Candidate& better, const Candidate& /*worse*/) {
    return is_safe(better) && hunters(better.position) > 1;
}

bool is_outnumbered(const Candidate& better, const Candidate& /*worse*/) {
    return is_safe(better) && better.position.monsters.size() > 3 && better.position.guardian() == nullptr;
}

bool walks_elsewhere(const Candidate& better, const Candidate& worse) {
    return walks(better) && is_safe(better) && walks(worse) &&
           !around(worse.destination().value()).contains(worse.position.exit);
}

bool breaks_out(const Candidate& better, const Candidate& worse) {
    return attacks(worse) && hunters(better.position) > 1 && better.danger <= worse.danger;
}

bool heals_when_weak(const Candidate& better, const Candidate& worse) {
    return casts(better) && !worse.leaves() && is_plainly_safe(better) && is_at_last_point(better.position);
}

bool casts_unharmed(const Candidate& better, const Candidate& /*worse*/) {
    return casts(better) && is_plainly_safe(better);
}

bool can_call_a_monster(const Candidate& better, const Candidate& worse) {
    return casts_unharmed(better, worse) && !is_at_last_point(better.position);
}

bool can_spare_a_turn(const Candidate& better, const Candidate& worse) {
    return can_call_a_monster(better, worse) && hunters(better.position) == 0;
}

bool casts_for_nothing(const Candidate& better, const Candidate& worse) {
    return !casts(better) && is_safe(better) && worse.effects.empty();
}

} // namespace

std::span<const LessonRow> lessons() {
    constexpr std::string_view marks = "fatal,struck,marked";
    constexpr bool subtle = true;
    // clang-format off
    static constexpr std::array rows{
        LessonRow{"", "exit", leaves_danger,
                  "Monsters do not follow you out. When they close in, take the exit."},
        LessonRow{"shell", "", casts_nothing,
                  "A monster in its shell is not hurt or stunned. Strike it only while it rests."},
        LessonRow{marks, "", steps_safely,
                  "Look for a ! on the tile or the monster, and choose a move that has none."},
        LessonRow{marks, "", spares_the_caster,
                  "This spell can hurt you too. In play it then has a ! beside its name, so look before you cast."},
        LessonRow{marks, "", steps_safely_for_a_sure_spell,
                  "Monsters act after a spell too. Look for a ! beside the spell before you cast it."},
        LessonRow{marks, "kill,stun,shield", casts_safely,
                  "Before you make a move that has a !, see whether a spell would stop the blow."},
        LessonRow{"", "kill", casts_as_safely,
                  "Before you fight or run, see whether a spell would kill from where you stand."},
        LessonRow{"", "waiting", waits_for_a_slow_monster,
                  "A spell is a way to wait, even if it hits nothing. When a lone monster is near, let it come."},
        LessonRow{"fatal,deadly", "", steps_for_a_lesser_mark,
                  "A ! may hurt you, but a !! may kill you. If no step is safe, choose a single !."},
        LessonRow{"", "kill", changes_target,
                  "When you must fight, first finish the monster that a single blow kills."},
        LessonRow{"gold left", "gold,toward gold", has_clear_way_to_gold,
                  "Gold is your score, and earns spells. Fetch any that is safe to reach before you leave."},
        LessonRow{"", "toward exit", runs_for_the_exit,
                  "When monsters close in and the exit is near, run for it. Take a blow only if you can spare it."},
        LessonRow{"gold left", "waiting", beats_a_lone_monster,
                  "A spell is a way to wait, even if it hits nothing. Beat a lone monster, and then fetch the gold."},
        LessonRow{"gold left", "kill,stun,first blow", beats_a_lone_monster,
                  "The exit will wait. Beat a lone monster, and then fetch the gold, which is your score."},
        LessonRow{"unhealed", "healing", casts_unharmed,
                  "The exit refills your spells, so cast one that heals before you leave."},
        LessonRow{"gold unmade", "gold made", can_call_a_monster,
                  "The exit refills your spells, so cast one that makes gold, and fetch that before you leave."},
        LessonRow{"ward", "", any_moves,
                  "A ward stops one blow on each level. Save it for one that you cannot dodge."},
        LessonRow{"gold taken", "", is_weak_and_alone,
                  "Each gold calls a monster. At your last hit point, leave it where it is."},
        LessonRow{"", "healing", heals_when_weak,
                  "At your last hit point, any blow kills. Heal while nothing can hit you."},
        LessonRow{"parity,cornered,runs", "kill,stun", strikes_for_a_walk,
                  "A monster that you hit cannot hit back. If the attack has no !, fight and do not run."},

        LessonRow{"cornered", "room,retreat,first blow", walks_elsewhere,
                  "A ! sees only one turn ahead. Do not step to where monsters can cover every way out.", subtle},
        LessonRow{marks, "", steps_safely_for_a_teleport,
                  "A teleport can drop you beside a monster. Keep it for when no step is safe.", subtle},
        LessonRow{"", "gold made", can_spare_a_turn,
                  "Gold is your score, and earns spells. Cast a spell that makes it while no monster is near.", subtle},
        LessonRow{"", "waiting", waits_for_a_walk,
                  "If just one monster is about to step beside you, spend a harmless spell to wait, and then strike first.", subtle},
        LessonRow{"dead end", "", walks_elsewhere,
                  "Stay out of dead ends while a monster is near.", subtle},
        LessonRow{"", "weaker target", changes_target,
                  "Between two monsters, first attack the weaker one. It dies sooner.", subtle},
        LessonRow{"cornered", "room", breaks_out,
                  "Do not stand and fight while others close in. Get to open ground first.", subtle},
        LessonRow{"gold left", "gold,toward gold", stays_safely,
                  "Gold is your score, and earns spells. While monsters are few, it is worth a fight.", subtle},
        LessonRow{"gold left", "kill,stun,waiting,first blow", stays_safely,
                  "The exit will wait. While monsters are few, fight them one at a time, and fetch the gold.", subtle},
        LessonRow{"gold chased", "toward exit", is_outnumbered,
                  "Monsters keep coming. Once there are several, leave the gold and head for the exit.", subtle},
        LessonRow{"gold taken", "", is_hunted,
                  "Each gold calls a monster. Leave it while others are near you.", subtle},
        LessonRow{"", "first blow", walks_elsewhere,
                  "Stop just out of a monster's reach. It then steps up beside you, and you strike first.", subtle},
        LessonRow{"cornered", "kill,stun", turns_to_fight,
                  "A step with no ! can still be a trap. One blow now costs less than being cornered.", subtle},
        LessonRow{"", "kill,stun,shield,escape", casts_for_a_step,
                  "When monsters close in, read your spells. One may stop them, or get you away.", subtle},
        LessonRow{"spell spent", "", casts_for_nothing,
                  "A spell is cast only once. Keep it until it changes a fight.", subtle},
    };
    // clang-format on
    return rows;
}

} // namespace brough::coach
