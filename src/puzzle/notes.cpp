// Each theme is a test on one turn of the solution, and is tried only on turns where the player has a real
// choice. A test that passes says what to do on that turn, in the words of the coach. The idea is that
// advice, followed by what happens after the most tempting wrong move.

#include "brough/puzzle/notes.hpp"

#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/monster_names.hpp"
#include "brough/core/text.hpp"

namespace brough::puzzle {
namespace {

using namespace dungeon;
using bot::Effect;

/// One turn of a solution, with the turns around it.
struct Moment {
    const MainLine& line;
    const Step& step;
    bot::Solver& solver;

    std::span<const Step> later() const { return {&step + 1, line.data() + line.size()}; }
    const Step* next() const { return later().empty() ? nullptr : later().data(); }
    int number_of(const Step& each) const { return static_cast<int>(&each - line.data()) + 1; }
    /// "first", or "on move 3".
    std::string when(const Step& each) const {
        return number_of(each) == 1 ? "first" : concat("on move ", number_of(each));
    }
    /// "first go north", or "on move 3 cast bolt".
    std::string deed(const Step& each) const {
        return concat(when(each), ' ', describe(each.before, each.action));
    }
    std::string deed() const { return deed(step); }
    std::string name(TileSet monsters) const { return bot::name_monsters(step.before, monsters); }
};

struct Insight {
    std::string advice;
    std::optional<Action> rival{}; ///< The wrong action to explain. By default it is the most tempting one.
    const Step* hinge = nullptr;   ///< The step that a nudge points to. By default it is the one tested.
};
using MaybeInsight = std::optional<Insight>;

bool casts(const Step& step) {
    return !step.action.is_step();
}

std::string_view spell_of(const Step& step) {
    return step.before.spell_in(step.action.slot()).name;
}

/// The two chief effects of a step's action, after `lead`; or nothing if it has none.
std::string effects_after(std::string_view lead, const Step& step) {
    std::vector<std::string> phrases = phrases_of(bot::effects_of(step.before, step.action));
    phrases.resize(std::min<std::size_t>(phrases.size(), 2));
    return phrases.empty() ? "" : concat(lead, listed(phrases));
}

/// True if the step casts a spell whose effects do nothing for the goal.
bool only_passes_a_turn(const Step& step) {
    return casts(step) &&
           std::ranges::all_of(bot::effects_of(step.before, step.action), [&](const Effect& effect) {
               return effect.kind == Effect::Kind::makes_gold ||
                      effect.kind == Effect::Kind::heals_monsters ||
                      (effect.kind == Effect::Kind::heals_player && forbids_harm(step.task.goal));
           });
}

std::string which(const Step& step) {
    return only_passes_a_turn(step) ? " just to pass a turn" : effects_after(", which ", step);
}

/// The first wrong action that passes a test.
template <typename Test>
std::optional<Action> wrong_action(const Step& step, Test test) {
    for (const Action action : legal_actions(step.before))
        if (action != step.action && test(action))
            return action;
    return std::nullopt;
}

bool attacks(const Position& position, Action action) {
    return action.is_step() && position.monster_at(position.player.at + action.direction()) != nullptr;
}

TileSet monsters_near(const Position& position, int steps) {
    return TileSet::of(position.player.at).spread(position.floor, steps) & position.monster_tiles();
}

Position without(Twist twist, Position position) {
    position.rules.boons.erase(twist);
    for (TwistSet& omens : position.rules.awake)
        omens.erase(twist);
    position.spent.erase(twist);
    return position;
}

MaybeInsight guardian(const Moment& now) {
    const Position& position = now.step.before;
    if (!position.marked.contains(position.player.at))
        return {};
    const std::string who = now.name(TileSet::of(position.guardian()->at));
    if (!now.step.walks() || now.step.after.player_was_hurt())
        return Insight{concat("though ", who, " has marked your tile, ", now.deed(), which(now.step))};
    const Step* next = now.next();
    const bool follows_up = next != nullptr && next->target() != nullptr && next->target()->guardian;
    return Insight{concat(now.deed(), ", off the tiles that ", who, " has marked",
                          follows_up ? ", and then hit it as it rests" : "")};
}

MaybeInsight boon(const Moment& now) {
    const Step& step = now.step;
    for (const Twist twist : step.before.rules.boons) {
        const TwistRow& row = step.before.rules.row(twist);
        if (std::ranges::count(step.after.events(), Actor{twist}, &Event::what) > 0 &&
            now.solver.prove(without(twist, now.line[0].before), now.line[0].task.turns) ==
                bot::Proof::refuted)
            return Insight{concat("use ", row.name, " (", row.brief, "): ", now.deed(), which(step))};
    }
    return {};
}

MaybeInsight omen(const Moment& now) {
    const Step& step = now.step;
    for (const Twist twist : step.before.rules.omens()) {
        const auto otherwise = now.solver.solutions(without(twist, step.before), step.task.turns);
        if (!otherwise || (otherwise->size() == 1 && (*otherwise)[0] == step.action))
            continue;
        const TwistRow& row = step.before.rules.row(twist);
        return Insight{
            concat(otherwise->empty() ? "use " : "mind ", row.look.empty() ? "" : "the ", row.name, " (",
                   row.brief, "): ", now.deed(), which(step)),
            wrong_action(step, [&](Action each) { return std::ranges::count(*otherwise, each) > 0; })};
    }
    return {};
}

MaybeInsight combination(const Moment& now) {
    const auto second = std::ranges::find_if(now.later(), casts);
    if (!casts(now.step) || second == now.later().end())
        return {};
    return Insight{concat(now.deed(), which(now.step), ", and ", now.deed(*second), which(*second))};
}

MaybeInsight parity(const Moment& now) {
    const Step& step = now.step;
    const Step* next = now.next();
    if (step.after.position().player.at != step.before.player.at || step.after.player_was_hurt() ||
        next == nullptr || next->target() == nullptr)
        return {};
    for (const Point tile : monsters_near(step.before, 2))
        if (bot::has_parity(step.before, *step.before.monster_at(tile)) &&
            step.origins.at(tile) == next->origins.at(next->target()->at))
            return Insight{concat(now.deed(), ", which keeps you in place, so that ",
                                  now.name(TileSet::of(tile)),
                                  ", two steps away, must step up and you strike first")};
    return {};
}

MaybeInsight waiting(const Moment& now) {
    const Step& step = now.step;
    if (!only_passes_a_turn(step))
        return {};
    TileSet movers;
    for (const Event& event : step.after.events())
        if (event.kind == EventKind::move && step.before.monster_at(event.from) != nullptr)
            movers.insert(event.from);
    return Insight{
        concat(now.deed(), which(step),
               movers.empty() ? "" : concat(", so that ", now.name(movers), " must move before you do"))};
}

MaybeInsight aiming(const Moment& now) {
    const Step* next = now.next();
    if (casts(now.step) || next == nullptr || !casts(*next) ||
        next->before.player.facing == now.step.before.player.facing ||
        (spell_of(*next) != "bolt" && spell_of(*next) != "dash"))
        return {};
    const std::string effects = effects_after(" then ", *next);
    if (effects.empty())
        return {};
    return Insight{concat(now.deed(), " to face that way, so that ", spell_of(*next), effects)};
}

MaybeInsight sacrifice(const Moment& now) {
    const Step& step = now.step;
    const auto safe = wrong_action(
        step, [&](Action each) { return bot::danger_of(step.before, each) == bot::Danger::safe; });
    if (!step.after.player_was_hurt() || !safe)
        return {};
    return Insight{concat(now.deed(), which(step), ", even though ", harm_in(step.after)), safe};
}

MaybeInsight choice(const Moment& now) {
    const Step& step = now.step;
    if (!casts(step) || std::ranges::count_if(now.line, casts) > 1)
        return {};
    const auto other = wrong_action(step, [&](Action each) {
        return !each.is_step() && step.before.spell_in(each.slot()).name != spell_of(step);
    });
    return other ? MaybeInsight{{now.deed() + which(step), other}} : std::nullopt;
}

MaybeInsight timing(const Moment& now) {
    const auto cast = std::ranges::find_if(now.later(), casts);
    if (casts(now.step) || cast == now.later().end() || !is_legal(now.step.before, cast->action))
        return {};
    return Insight{concat(now.deed(), ", and keep ", spell_of(*cast), " for move ", now.number_of(*cast),
                          effects_after(", when it ", *cast)),
                   cast->action, &*cast};
}

MaybeInsight order(const Moment& now) {
    const Step& step = now.step;
    const auto other = wrong_action(step, [&](Action each) { return attacks(step.before, each); });
    if (step.target() == nullptr || !other)
        return {};
    const Monster& spared = *step.before.monster_at(step.before.player.at + other->direction());
    return Insight{concat(now.deed(), which(step),
                          spared.acts_next_turn()
                              ? ""
                              : concat(", since ", now.name(TileSet::of(spared.at)), " cannot strike yet")),
                   other};
}

MaybeInsight corridor(const Moment& now) {
    const Step* fight = now.step.walks() ? now.next() : &now.step;
    if (fight == nullptr || fight->target() == nullptr)
        return {};
    const TileSet ways = around(fight->before.player.at) & fight->before.floor;
    const TileSet foes = monsters_near(now.step.before, 4);
    const auto meets_one = [](const Step& step) { return monsters_near(step.before, 1).size() <= 1; };
    if (ways.size() != 2 || kings_moves(ways.nth(0), ways.nth(1)) != 2 || foes.size() < 2 ||
        !meets_one(*fight) || !std::ranges::all_of(now.later(), meets_one))
        return {};
    return Insight{concat(now.deed(), now.step.walks() ? " and fight in" : " and hold",
                          " the corridor, where ", now.name(foes), " reach you one at a time")};
}

MaybeInsight detour(const Moment& now) {
    const Position& position = now.step.before;
    const auto steps_from = [&](Point tile) {
        return walk_length(tile, TileSet::of(position.exit), position.floor);
    };
    if (now.step.task.goal != bot::Goal::escape || !now.step.walks() ||
        steps_from(now.step.after.position().player.at) <= steps_from(position.player.at))
        return {};
    const TileSet blockers = monsters_in_the_way(position);
    return Insight{concat(now.deed(), ", away from the exit, ",
                          blockers.empty()
                              ? "so that the monsters move before you pass"
                              : concat("because the shortest way is blocked by ", now.name(blockers)))};
}

MaybeInsight stun(const Moment& now) {
    const Step& step = now.step;
    if (step.target() == nullptr || now.next() == nullptr || !now.next()->walks() ||
        !does(bot::effects_of(step.before, step.action), Effect::Kind::stuns))
        return {};
    return Insight{concat(now.deed(), " to stun ", now.name(TileSet::of(step.target()->at)),
                          ", and only then ", describe(now.next()->before, now.next()->action))};
}

MaybeInsight lure(const Moment& now) {
    const Step& step = now.step;
    const Step* next = now.next();
    if (!step.walks() || step.after.player_was_hurt() || next == nullptr || next->target() == nullptr)
        return {};
    for (const Point tile : step.before.monster_tiles() - TileSet::of(next->target()->at))
        if (step.origins.at(tile) == next->origins.at(next->target()->at))
            return Insight{concat(now.deed(), ", so that ", now.name(TileSet::of(tile)),
                                  " steps up to you and you strike first")};
    return {};
}

MaybeInsight distance(const Moment& now) {
    if (!std::ranges::all_of(now.line,
                             [](const Step& each) { return each.walks() && !each.after.player_was_hurt(); }))
        return {};
    return Insight{concat(now.deed(), ", from where you can keep out of reach of ",
                          now.name(now.step.before.monster_tiles()))};
}

/// In the order of Theme.
constexpr std::array tests{guardian, boon,   omen,  combination, parity, waiting, aiming, sacrifice,
                           choice,   timing, order, corridor,    detour, stun,    lure,   distance};
static_assert(tests.size() == themes.size());

/// The follower's choice if that is wrong, or else a decoy, or else any wrong action.
std::optional<Action> most_tempting(const Step& step) {
    for (const Actions& actions : {step.followed, step.decoys, legal_actions(step.before)})
        if (const auto wrong =
                wrong_action(step, [&](Action each) { return std::ranges::count(actions, each) > 0; }))
            return wrong;
    return std::nullopt;
}

/// "; if you go east instead, the bird kills you 2 moves later".
std::string warning_against(Action wrong, const Moment& now) {
    const Attempt attempt = refute(now.step, wrong, now.solver);
    const std::string downfall = downfall_of(attempt);
    const bool is_late_harm = attempt.moves() > 1 && downfall == harm_in(attempt.game());
    return concat("; if you ", describe(now.step.before, wrong), " instead, ", downfall,
                  is_late_harm ? concat(" on move ", now.number_of(now.step) + attempt.moves() - 1) : "");
}

Notes notes_from(Theme theme, const Insight& insight, const Moment& now) {
    const auto wrong = insight.rival ? insight.rival : most_tempting(now.step);
    const Step& hinge = insight.hinge == nullptr ? now.step : *insight.hinge;
    Notes notes{.theme = theme,
                .tile = hinge.walks() ? hinge.after.position().player.at : hinge.before.player.at,
                .deed = casts(hinge) ? std::string{spell_of(hinge)} : "step",
                .idea = concat(capitalised(insight.advice), wrong ? warning_against(*wrong, now) : "", '.')};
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
            const Moment now{line, step, solver};
            if (step.decoys.empty() && step.is_obvious())
                continue;
            if (const auto insight = tests[static_cast<std::size_t>(theme)](now))
                return notes_from(theme, *insight, now);
        }
    }
    const Moment first{line, line.front(), solver};
    return notes_from(Theme::none, {first.deed() + which(first.step)}, first);
}

} // namespace brough::puzzle
