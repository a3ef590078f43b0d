// Each theme is a test on one turn of the solution, and is tried only on turns where the player has a real
// choice. A test that passes says what to do on that turn, in the words of the coach. The idea is that
// advice, followed by what happens after the most tempting wrong move.

#include "brough/mine/notes.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/monster_names.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"

namespace brough::mine {

using namespace puzzle;
namespace {

using namespace dungeon;
using coach::Effect;

/// One turn of a solution, with the turns around it.
struct Focus {
    const MainLine& line;
    const Step& step;
    bot::Solver& solver;

    std::span<const Step> later() const { return {&step + 1, line.data() + line.size()}; }
    const Step* next() const { return later().empty() ? nullptr : later().data(); }
    int number_of(const Step& each) const { return static_cast<int>(&each - line.data()) + 1; }
    /// Returns "first", or words such as "on move 3".
    std::string when(const Step& each) const {
        return number_of(each) == 1 ? "first" : concat("on move ", number_of(each));
    }
    /// Returns words such as "first go north" or "on move 3 cast bolt".
    std::string deed(const Step& each) const {
        return concat(when(each), ' ', describe(each.before, each.action));
    }
    std::string deed() const { return deed(step); }
    std::string name(TileSet monsters) const { return view::name_monsters(step.before, monsters); }
};

struct Insight {
    std::string advice;
    std::optional<Action> rival{}; ///< The wrong action to explain. By default it is the most tempting one.
    const Step* hinge = nullptr;   ///< The step that a nudge points to. By default it is the one tested.
};
using MaybeInsight = std::optional<Insight>;

/// Joins two pieces of advice as two sentences.
std::string and_then(const std::string& first, const std::string& second) {
    return concat(first, ". ", capitalised(second));
}

bool casts(const Step& step) {
    return !step.action.is_step();
}

std::string_view spell_of(const Step& step) {
    return step.before.spell_in(step.action.slot()).name;
}

/// True if the spell does nothing to a monster, and one that did nothing at all would serve as well.
bool only_passes_a_turn(const Step& step, bot::Solver& solver) {
    const auto touches_a_monster = [](const Effect& effect) {
        return !effect.monsters.empty() && effect.kind != Effect::Kind::heals_monsters;
    };
    if (!casts(step) || std::ranges::any_of(coach::effects_of(step.before, step.action), touches_a_monster))
        return false;
    // Bubble stands in for that spell, because it does nothing when it is first in a hand with no gaps.
    Position idle = step.before;
    idle.player.spells = {};
    idle.player.spells.push_back(idle.rules.set->spell_named("bubble"));
    for (int slot = 0; slot < step.before.player.spells.size(); ++slot)
        if (slot != step.action.slot() && step.before.player.spells[slot])
            idle.player.spells.push_back(step.before.player.spells[slot]);
    return solver.prove(idle, Action::cast(0), step.task.turns) == bot::Proof::proved;
}

/// Returns `lead` and the two chief effects of a step that bear on the goal, or "" if it has none.
std::string effects_after(std::string_view lead, const Step& step, const Focus& now) {
    const Monster* guardian = step.before.guardian();
    if (guardian != nullptr && step.after.position().status == Status::won)
        return concat(lead, "kills the ", step.before.name_of(*guardian), ", and wins");
    const bool hurt_later = std::any_of(&step, now.line.data() + now.line.size(),
                                        [](const Step& each) { return each.after.player_was_hurt(); });
    coach::Effects effects = coach::effects_of(step.before, step.action);
    const auto is_aside = [&](const Effect& effect) {
        return effect.kind == Effect::Kind::makes_gold || effect.kind == Effect::Kind::heals_monsters ||
               (effect.kind == Effect::Kind::heals_player && !hurt_later);
    };
    if (!std::ranges::all_of(effects, is_aside))
        std::erase_if(effects, is_aside);
    effects.resize(std::min<std::size_t>(effects.size(), 2));
    std::vector<std::string> phrases(effects.size());
    std::ranges::transform(effects, phrases.begin(), [&](const Effect& effect) {
        return effect.monsters.empty() ? view::describe(step.before, effect)
                                       : view::describe_with_boons(step.before, step.action, effect);
    });
    return effects.empty() ? "" : concat(lead, listed(phrases));
}

/// Returns the monster that steps up to the player after a walk, and is then struck first.
TileSet lured_by(const Step& step, const Focus& now) {
    const Step* next = &step + 1;
    if (!step.walks() || step.after.player_was_hurt() || &step == &now.line.back() ||
        next->target() == nullptr)
        return {};
    for (const Point tile : step.before.monster_tiles() - TileSet::of(next->target()->at))
        if (step.origins.at(tile) == next->origins.at(next->target()->at))
            return TileSet::of(tile);
    return {};
}

std::optional<Action> most_tempting(const Step& step);

/// Says what a step that does nothing by itself is for: the blow that it prepares, or else a motif that the
/// review would give. Only motifs of this turn are used, because later ones are not about the solution's
/// own moves.
std::string quiet_purpose(const Step& step, const Focus& now) {
    if (const TileSet lured = lured_by(step, now); !lured.empty())
        return concat(", so that ", view::name_monsters(step.before, lured),
                      " steps up to you and you strike first");
    const auto wrong = most_tempting(step);
    if (!wrong || step.after.player_was_hurt())
        return "";
    const coach::Candidate right{step.before, step.action};
    const coach::Candidate tempting{step.before, *wrong};
    for (const std::string_view name : {"marked", "room"}) {
        const coach::MotifRow& motif = *std::ranges::find(coach::motifs(), name, &coach::MotifRow::name);
        if (const auto difference = difference_in(motif, right, tempting))
            return ", which " + text_of(view::words_for(motif.fails.empty() ? motif.holds : motif.fails,
                                                        *difference, step.before, step.action));
    }
    return "";
}

/// Says what a step is for, as a phrase that follows its action.
std::string purpose(const Step& step, const Focus& now) {
    if (only_passes_a_turn(step, now.solver))
        return " just to pass a turn";
    const std::string effects = effects_after(", which ", step, now);
    return effects.empty() ? quiet_purpose(step, now) : effects;
}

/// Says which other monsters the guardian's strikes hit during the solution, or returns "" if none.
std::string friendly_fire(const Focus& now) {
    TileSet victims;
    for (const Step& step : now.line) {
        auto origins = step.origins;
        for (const Event& event : step.after.events()) {
            origins.follow(event);
            if (event.kind == EventKind::hit && event.who != the_player && event.what.guardian)
                victims |= origins.at(event.at);
        }
    }
    return victims.empty()
               ? ""
               : concat(", and let it strike ", view::name_monsters(now.line[0].before, victims), " for you");
}

/// Returns the first wrong action that passes a test.
template <typename Test>
std::optional<Action> wrong_action(const Step& step, Test test) {
    for (const Action action : legal_actions(step.before))
        if (action != step.action && test(action))
            return action;
    return std::nullopt;
}

TileSet monsters_near(const Position& position, int steps) {
    return position.within_walk(steps) & position.monster_tiles();
}

MaybeInsight guardian(const Focus& now) {
    const Position& position = now.step.before;
    if (!position.marked.contains(position.player.at))
        return {};
    const std::string who = now.name(TileSet::of(position.guardian()->at));
    if (!now.step.walks() || now.step.after.player_was_hurt())
        return Insight{
            concat(now.deed(), purpose(now.step, now), ", even though ", who, " has marked your tile")};
    const Step* next = now.next();
    const bool follows_up = next != nullptr && next->target() != nullptr && next->target()->guardian;
    std::string sequel = friendly_fire(now);
    if (sequel.empty() && follows_up)
        sequel = ", and then hit it";
    return Insight{concat(now.deed(), " to dodge ", who, sequel)};
}

/// Finds a boon that acts on this turn, and without which the puzzle has no solution.
std::optional<Twist> needed_boon(const Focus& now) {
    for (const Twist twist : now.step.before.rules.boons)
        if (std::ranges::count(now.step.after.events(), Actor{twist}, &Event::what) > 0 &&
            now.solver.prove(without(twist, now.line[0].before), now.line[0].task.turns) ==
                bot::Proof::refuted)
            return twist;
    return std::nullopt;
}

MaybeInsight boon(const Focus& now) {
    const auto twist = needed_boon(now);
    if (!twist)
        return {};
    const TwistRow& row = now.step.before.rules.row(*twist);
    return Insight{
        and_then(concat("use ", row.name, " (", row.brief, ')'), now.deed() + purpose(now.step, now))};
}

MaybeInsight omen(const Focus& now) {
    const Step& step = now.step;
    for (const Twist twist : step.before.rules.omens()) {
        const auto otherwise = now.solver.solutions(without(twist, step.before), step.task.turns);
        if (!otherwise || (otherwise->size() == 1 && (*otherwise)[0] == step.action))
            continue;
        const TwistRow& row = step.before.rules.row(twist);
        return Insight{
            and_then(concat("remember ", row.look.empty() ? "" : "the ", row.name, " (", row.brief, ')'),
                     now.deed() + purpose(step, now)),
            wrong_action(step, [&](Action each) { return std::ranges::count(*otherwise, each) > 0; })};
    }
    return {};
}

MaybeInsight combination(const Focus& now) {
    const auto second = std::ranges::find_if(now.later(), casts);
    if (!casts(now.step) || second == now.later().end())
        return {};
    return Insight{and_then(now.deed() + purpose(now.step, now), now.deed(*second) + purpose(*second, now))};
}

MaybeInsight parity(const Focus& now) {
    const Step& step = now.step;
    const Step* next = now.next();
    if (step.after.position().player.at != step.before.player.at || step.after.player_was_hurt() ||
        next == nullptr || next->target() == nullptr)
        return {};
    for (const Point tile : monsters_near(step.before, 2))
        if (coach::has_parity(step.before, *step.before.monster_at(tile)) &&
            step.origins.at(tile) == next->origins.at(next->target()->at))
            return Insight{concat(now.deed(), ", which keeps you in place, so that ",
                                  now.name(TileSet::of(tile)),
                                  ", two steps away, must step up and you strike first")};
    return {};
}

MaybeInsight waiting(const Focus& now) {
    const Step& step = now.step;
    if (!only_passes_a_turn(step, now.solver))
        return {};
    TileSet movers;
    for (const Event& event : step.after.events())
        if (event.kind == EventKind::move && step.before.monster_at(event.from) != nullptr)
            movers.insert(event.from);
    return Insight{
        concat(now.deed(), purpose(step, now),
               movers.empty() ? "" : concat(", so that ", now.name(movers), " must move before you do"))};
}

MaybeInsight aiming(const Focus& now) {
    const Step* next = now.next();
    if (casts(now.step) || next == nullptr || !casts(*next) ||
        next->before.player.facing == now.step.before.player.facing ||
        (spell_of(*next) != "bolt" && spell_of(*next) != "dash"))
        return {};
    const std::string effects = effects_after(" then ", *next, now);
    if (effects.empty())
        return {};
    return Insight{concat(now.deed(), " to face that way, so that ", spell_of(*next), effects)};
}

MaybeInsight sacrifice(const Focus& now) {
    const Step& step = now.step;
    const auto safe = wrong_action(
        step, [&](Action each) { return bot::danger_of(step.before, each) == bot::Danger::safe; });
    if (!step.after.player_was_hurt() || !safe)
        return {};
    return Insight{concat(now.deed(), purpose(step, now), ", even though ", view::harm_in(step.after)), safe};
}

MaybeInsight choice(const Focus& now) {
    const Step& step = now.step;
    if (!casts(step) || std::ranges::count_if(now.line, casts) > 1)
        return {};
    const auto other = wrong_action(step, [&](Action each) {
        return !each.is_step() && step.before.spell_in(each.slot()).name != spell_of(step);
    });
    return other ? MaybeInsight{{now.deed() + purpose(step, now), other}} : std::nullopt;
}

MaybeInsight timing(const Focus& now) {
    const auto cast = std::ranges::find_if(now.later(), casts);
    if (casts(now.step) || cast == now.later().end() || !is_legal(now.step.before, cast->action))
        return {};
    return Insight{concat(now.deed(), purpose(now.step, now), ", and keep ", spell_of(*cast), " for move ",
                          now.number_of(*cast),
                          only_passes_a_turn(*cast, now.solver) ? ", to pass a turn"
                                                                : effects_after(", when it ", *cast, now)),
                   cast->action, &*cast};
}

MaybeInsight order(const Focus& now) {
    const Step& step = now.step;
    const auto other =
        wrong_action(step, [&](Action each) { return target_of(step.before, each) != nullptr; });
    if (step.target() == nullptr || !other)
        return {};
    const Monster& spared = *target_of(step.before, *other);
    return Insight{concat(now.deed(), purpose(step, now),
                          spared.acts_next_turn()
                              ? ""
                              : concat(", since ", now.name(TileSet::of(spared.at)), " cannot strike yet")),
                   other};
}

MaybeInsight corridor(const Focus& now) {
    const Step* fight = now.step.walks() ? now.next() : &now.step;
    if (fight == nullptr || fight->target() == nullptr)
        return {};
    const TileSet ways = around(fight->before.player.at) & fight->before.floor;
    const TileSet foes = monsters_near(now.step.before, 4);
    const auto meets_one = [](const Step& step) { return monsters_near(step.before, 1).size() <= 1; };
    if (ways.size() != 2 || kings_moves(ways.nth(0), ways.nth(1)) != 2 || foes.size() < 2 ||
        !meets_one(*fight) || !std::ranges::all_of(now.later(), meets_one))
        return {};
    return Insight{
        concat(now.deed(), " and fight in a corridor, taking on ", now.name(foes), " one at a time")};
}

MaybeInsight detour(const Focus& now) {
    const Position& position = now.step.before;
    if (now.step.task.goal != bot::Goal::escape || !now.step.walks() ||
        position.steps_to_exit(now.step.after.position().player.at) <=
            position.steps_to_exit(position.player.at))
        return {};
    const TileSet blockers = monsters_in_the_way(position);
    return Insight{concat(
        now.deed(), position.ends_with_guardian() ? ", away from the guardian" : ", away from the exit",
        blockers.empty() ? quiet_purpose(now.step, now)
                         : ", because the shortest way is blocked by " + now.name(blockers))};
}

MaybeInsight stun(const Focus& now) {
    const Step& step = now.step;
    if (step.target() == nullptr || now.next() == nullptr || !now.next()->walks() ||
        find_effect(coach::effects_of(step.before, step.action),
                    {Effect::Kind::hits_and_stuns, Effect::Kind::stuns}) == nullptr)
        return {};
    return Insight{concat(now.deed(), " to stun ", now.name(TileSet::of(step.target()->at)),
                          ", and only then ", describe(now.next()->before, now.next()->action))};
}

MaybeInsight lure(const Focus& now) {
    return lured_by(now.step, now).empty() ? std::nullopt
                                           : MaybeInsight{{now.deed() + quiet_purpose(now.step, now)}};
}

MaybeInsight distance(const Focus& now) {
    if (!std::ranges::all_of(now.line,
                             [](const Step& each) { return each.walks() && !each.after.player_was_hurt(); }))
        return {};
    return Insight{concat(now.deed(), ", from where you can get by without a blow from ",
                          now.name(now.step.before.monster_tiles()))};
}

/// The tests are in the order of Theme.
constexpr std::array tests{guardian, boon,   omen,  combination, parity, waiting, aiming, sacrifice,
                           choice,   timing, order, corridor,    detour, stun,    lure,   distance};
static_assert(tests.size() == themes.size());

/// Returns the follower's choice if that is wrong, or else a decoy, or else any wrong action.
std::optional<Action> most_tempting(const Step& step) {
    for (const Actions& actions : {step.followed, step.decoys, legal_actions(step.before)})
        if (const auto wrong =
                wrong_action(step, [&](Action each) { return std::ranges::count(actions, each) > 0; }))
            return wrong;
    return std::nullopt;
}

/// Returns a sentence such as " If you go east on move 2, the bird kills you on move 4."
std::string warning_against(Action wrong, const Focus& now) {
    const Attempt attempt = refute(now.step, wrong, now.solver);
    const bool is_late_harm = attempt.moves() > 1 && ended_in_harm(attempt);
    // Other ways of going on could end at another distance from the exit, or with a blow from another
    // monster. So those details are left out.
    const std::string harm =
        attempt.game().position().status == Status::dead ? "you are killed" : "you are hurt";
    const std::string downfall =
        is_late_harm && now.step.before.monsters.size() > 1 ? harm : view::downfall_of(attempt, false);
    return concat(" If you ", describe(now.step.before, wrong), ' ', now.when(now.step), ", ", downfall,
                  is_late_harm ? concat(" on move ", now.number_of(now.step) + attempt.moves() - 1) : "",
                  '.');
}

/// Returns the advice with the solution's spell added at its place in the order of moves, unless the advice
/// already names it.
std::string advice_with_spell(const Insight& insight, const Focus& now) {
    const auto cast = std::ranges::find_if(now.line, casts);
    if (cast == now.line.end() || std::ranges::any_of(now.line, [&](const Step& each) {
            return casts(each) && insight.advice.find(spell_of(each)) != std::string::npos;
        }))
        return insight.advice;
    const std::string spell = now.deed(*cast) + purpose(*cast, now);
    return &*cast < &now.step ? and_then(spell, insight.advice) : and_then(insight.advice, spell);
}

/// Returns a sentence that names a boon which the solution needs, unless the advice has named it.
std::string boon_left_out(const Insight& insight, const Focus& now) {
    for (const Step& step : now.line)
        if (const auto needed = needed_boon({now.line, step, now.solver});
            needed && insight.advice.find(step.before.rules.row(*needed).name) == std::string::npos)
            return concat(" You need ", step.before.rules.row(*needed).name, " on move ", now.number_of(step),
                          '.');
    return "";
}

Notes notes_from(Theme theme, const Insight& insight, const Focus& now) {
    const auto wrong = insight.rival ? insight.rival : most_tempting(now.step);
    const Step& hinge = insight.hinge == nullptr ? now.step : *insight.hinge;
    Notes notes{.theme = theme,
                .move = now.number_of(hinge),
                .tile = hinge.walks() ? hinge.after.position().player.at : hinge.before.player.at,
                .deed = casts(hinge) ? std::string{spell_of(hinge)} : "step",
                .idea = concat(capitalised(advice_with_spell(insight, now)), '.', boon_left_out(insight, now),
                               wrong ? warning_against(*wrong, now) : "")};
    if (hinge.target() != nullptr) {
        notes.tile = hinge.target()->at;
        notes.deed = "strike";
    }
    return notes;
}

} // namespace

Notes notes_on(const MainLine& line, bot::Solver& solver) {
    for (const Theme theme : themes) {
        for (const Step& step : line) {
            const Focus now{line, step, solver};
            if (step.decoys.empty() && step.is_obvious())
                continue;
            if (const auto insight = tests[static_cast<std::size_t>(theme)](now))
                return notes_from(theme, *insight, now);
        }
    }
    const Focus first{line, line.front(), solver};
    return notes_from(Theme::none, {first.deed() + purpose(first.step, first)}, first);
}

} // namespace brough::mine
