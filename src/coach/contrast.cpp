#include "brough/coach/contrast.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/facts.hpp"
#include "brough/coach/remarks.hpp"
#include "brough/coach/verdict.hpp"
#include "brough/core/text.hpp"

#include <cmath>

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;
using facts::Comparison;

constexpr std::size_t most_alternatives = 3; ///< A hint compares its action with at most this many others.

/// What a fact is about, where that changes the words around it.
enum class Subject : std::uint8_t {
    other,
    blow_now,
    harm_later,
    waiting,
    reward, ///< Only such a fact can count against taking the exit.
};

/// A rule of thumb, with the test that a position must pass for it to apply there.
struct Lesson {
    std::string_view text{};
    bool (*applies)(const Comparison&) = [](const Comparison& /*both*/) { return true; };
};

int monsters_near(const Comparison& both) {
    return (both.position.within_walk(4) & both.position.monster_tiles()).size();
}

bool is_hunted(const Comparison& both) {
    return monsters_near(both) > 0;
}

bool is_unhunted(const Comparison& both) {
    return !is_hunted(both);
}

bool is_weak(const Comparison& both) {
    return both.position.player.hp < 3_hp;
}

bool is_weak_or_hunted(const Comparison& both) {
    return is_weak(both) || is_hunted(both);
}

bool faces_one(const Comparison& both) {
    return monsters_near(both) == 1;
}

bool faces_several(const Comparison& both) {
    return monsters_near(both) > 1;
}

bool has_exit(const Comparison& both) {
    return both.position.guardian() == nullptr;
}

bool overlooked_a_spell(const Comparison& both) {
    return is_hunted(both) && both.worse.action.is_step();
}

bool had_a_safer_move(const Comparison& both) {
    return both.better.danger < both.worse.danger;
}

bool had_no_safe_step(const Comparison& both) {
    return trap_in(both.position).has_value();
}

struct FactRow {
    std::string_view name;
    facts::MaybeFact (*find)(const Comparison&);
    int as_gain; ///< The fact's priority as a reason for the better action. The highest is chosen.
    int as_cost; ///< The fact's priority as a reason against the worse action.
    Lesson lesson;
    Subject subject = Subject::other;
};

constexpr Lesson leave_in_time{
    "Count the turns to the exit, spells included. Leaving is often safer than fighting.", has_exit};
constexpr Lesson look_ahead{"Look a turn further: will you still have a safe step?", is_hunted};
constexpr Lesson keep_spells{"Keep a spell until it changes the fight."};
constexpr Lesson take_safe_gold{"Gold earns spells, so take it while no monster can catch you.", is_unhunted};

constexpr std::array fact_rows{
    FactRow{"exit", facts::exit, 99, 60, leave_in_time},
    FactRow{"gold left", facts::gold_left, 30, 95, take_safe_gold, Subject::reward},
    FactRow{"blow",
            facts::blow,
            50,
            99,
            {"Before each move, count the monsters that could reach you after it.", had_a_safer_move},
            Subject::blow_now},
    FactRow{"hazard", facts::hazard, 51, 100, {}, Subject::blow_now},
    FactRow{"futile attack", facts::futile_attack, 8, 101, {}, Subject::blow_now},
    FactRow{"ward",
            facts::ward,
            48,
            92,
            {"A ward stops one blow on each level. Save it for one that you cannot dodge."}},
    FactRow{"kill",
            facts::kill,
            95,
            40,
            {"Look for a kill first. A dead monster cannot strike back.", is_hunted}},
    FactRow{"weaker target",
            facts::weaker_target,
            90,
            45,
            {"Against two monsters, finish the weaker one first."}},
    FactRow{"protection",
            facts::protection,
            85,
            15,
            {"Heal or shield yourself before a blow that you cannot dodge.", had_no_safe_step},
            Subject::reward},
    FactRow{"parity",
            facts::parity,
            80,
            55,
            {"An even number of steps from a monster, pass a turn with a spell. Then you hit first."},
            Subject::waiting},
    FactRow{"proved escape", facts::proved_escape, 79, 0, leave_in_time},
    FactRow{"exit in time", facts::exit_in_time, 78, 14, leave_in_time},
    FactRow{"stun",
            facts::stun,
            75,
            35,
            {"A monster that you hit or stun loses its turn, so it cannot strike or follow."}},
    FactRow{"spell",
            facts::spell_effect,
            72,
            13,
            {"When monsters close in, check your spells before you step.", overlooked_a_spell},
            Subject::reward},
    FactRow{
        "first blow", facts::first_blow, 70, 20, {"Let a monster step up to you, so that you hit it first."}},
    FactRow{"wait",
            facts::wait,
            12,
            0,
            {"When every step is bad, any spell passes a turn.", is_hunted},
            Subject::waiting},
    FactRow{"kill in time",
            facts::kill_in_time,
            65,
            12,
            {"Fight a monster while it is alone, before others join it.", faces_one}},
    FactRow{"ways out", facts::ways_out, 55, 70, look_ahead},
    FactRow{"crowd",
            facts::crowd,
            52,
            58,
            {"Stand where only one monster at a time can reach you.", faces_several}},
    FactRow{"calls",
            facts::calls,
            40,
            90,
            {"Gold calls monsters. Leave it when you are weak or hunted.", is_weak_or_hunted}},
    FactRow{"trap", facts::trap, 35, 85, look_ahead, Subject::harm_later},
    FactRow{"later blow", facts::later_blow, 32, 75, look_ahead, Subject::harm_later},
    FactRow{"spell spent", facts::spell_spent, 34, 65, keep_spells, Subject::waiting},
    FactRow{"spell forced", facts::spell_forced, 28, 50, keep_spells},
    FactRow{"room",
            facts::room,
            45,
            30,
            {"Stay out of corners and dead ends while monsters are near.", is_hunted}},
    FactRow{"fewer traps", facts::fewer_traps, 25, 0, look_ahead},
    FactRow{"gold", facts::gold_in_reach, 20, 10, take_safe_gold},
    FactRow{"distance",
            facts::distance,
            10,
            5,
            {"When you are weak, keep away from monsters and near the exit.", is_weak}},
    FactRow{"toward gold", facts::toward_gold, 5, 0, take_safe_gold},
};

/// Returns a warning to add to the gain, if the danger marks warn against the better action too.
std::string despite_mark(const Comparison& both) {
    const Threat& threat = both.better.threat;
    const TileSet strikers = threat.strikers.certain;
    if (both.better.danger == Danger::lethal)
        return both.worse.danger == Danger::lethal ? ", though either move could kill you"
                                                   : ", though it could kill you";
    if (!strikers.empty() && both.worse.threat.strikers.unavoidable)
        return ", though you are hit either way";
    if (!strikers.empty())
        return concat(", at the price of ", strikers.single() ? "a blow" : "blows", " from ",
                      both.name(strikers));
    for (const Hazard& hazard : threat.hazards)
        if (hazard.certain && !hazard.warded)
            return ", at the price of being hurt by " + name_cause(both.position, hazard.cause);
    return both.better.danger > both.worse.danger ? ", though it risks a blow now" : "";
}

double chance_after(const Choices& choices, Action answer) {
    return fraction(choice_of(choices, answer).outlook.win);
}

std::string_view prize_of(const Position& position, Action answer) {
    return answer == refusal ? "the gold" : position.rules.row(position.offer[answer.slot()]).name;
}

/// Says whether the boons or their omens make most of the difference between two answers. To tell, it gives
/// the worse answer the omen of the better.
std::string cause_of_gap(const Position& position, const Choices& choices, Action better, Action worse) {
    if (position.prices.empty())
        return "";
    Position swapped = position;
    std::swap(swapped.prices[better.slot()], swapped.prices[worse.slot()]);
    const double low = chance_after(choices, worse);
    const auto omen = [&](Action answer) { return position.rules.row(position.prices[answer.slot()]).name; };
    if (2 * (chance_after(weigh_actions(swapped), worse) - low) > chance_after(choices, better) - low)
        return concat(". Most of that is the omen: ", omen(worse), " is harder on you here than ",
                      omen(better));
    return concat(". Most of that is not the omen: ", prize_of(position, better),
                  " helps you more here than ", prize_of(position, worse));
}

/// Compares the estimates for two answers to an offer.
Contrast contrast_answers(const Position& position, Action better, Action worse) {
    const Choices choices = weigh_actions(position);
    const auto percent = [&](Action answer) {
        return concat(std::lround(100 * chance_after(choices, answer)), '%');
    };
    const bool is_close = chance_after(choices, better) - chance_after(choices, worse) < noise_in_offers;
    return {
        concat("gives about ", percent(better), " to win, against ", percent(worse), " with ",
               prize_of(position, worse),
               is_close ? ", which is too close to call" : cause_of_gap(position, choices, better, worse))};
}

} // namespace

Contrast contrast(const Position& position, Action better, Action worse, std::optional<Task> proof) {
    if (!position.offer.empty())
        return contrast_answers(position, better, worse);
    const Comparison both{position, {position, better}, {position, worse}, proof};
    const auto lesson_of = [&](const FactRow& row) {
        return row.lesson.applies(both) ? row.lesson.text : "";
    };
    Contrast result{.gain = "does better in the bot's trials, for no one reason that it can name" +
                            despite_mark(both)};
    TileSet gain_tiles;
    TileSet cost_tiles;
    std::string_view lesson_of_fault;
    std::string_view lesson_of_cost;

    for (int best_gain = 0, best_cost = 0; const FactRow& row : fact_rows) {
        if (row.subject != Subject::reward && does(both.worse.effects, Effect::Kind::leaves))
            continue;
        const facts::MaybeFact fact = row.find(both);
        if (fact && row.as_gain > best_gain) {
            best_gain = row.as_gain;
            gain_tiles = fact->tiles;
            result.gain_fact = row.name;
            result.boons = fact->boons;
            result.lesson = lesson_of(row);
            const bool by_waiting = both.only_waits() && row.subject != Subject::waiting;
            result.gain = concat(by_waiting ? "spends a turn without a step, and so " : "", fact->gain,
                                 row.subject == Subject::blow_now ? "" : despite_mark(both));
        }
        if (fact && !fact->cost.empty() && row.as_cost > best_cost) {
            best_cost = row.as_cost;
            cost_tiles = fact->tiles;
            result.cost = fact->cost;
            lesson_of_fault = fact->lesson;
            lesson_of_cost = lesson_of(row);

            result.cost_is_harm = row.subject == Subject::blow_now || row.subject == Subject::harm_later;
        }
    }

    result.tiles = gain_tiles | cost_tiles;
    if (!lesson_of_fault.empty())
        result.lesson = lesson_of_fault;
    if (result.lesson.empty())
        result.lesson = lesson_of_cost;
    return result;
}

Advice advise(const Position& position, const WorkControl& control) {
    const Choices choices = position.offer.empty() ? rank_actions(position) : weigh_actions(position);
    const Action best = choices[0].action;
    if (!position.offer.empty())
        return {best, contrast_answers(position, best, choices[1].action)};
    if (choices.size() == 1)
        return {best, {"is the only move"}};
    // Steps come first, because against a spell the only fact is often that the spell is kept.
    std::vector<Choice> others{choices.begin() + 1, choices.end()};
    std::ranges::stable_sort(others, std::greater{},
                             [](const Choice& each) { return each.action.is_step(); });
    for (const Choice& other : std::span{others}.first(std::min(others.size(), most_alternatives))) {
        if (control.cancelled)
            return {best, {}};
        if (Contrast reason = contrast(position, best, other.action); !reason.gain_fact.empty())
            return {best, std::move(reason)};
    }
    return {best, contrast(position, best, choices[1].action)};
}

} // namespace brough::coach
