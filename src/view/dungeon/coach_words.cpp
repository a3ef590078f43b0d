#include "brough/view/dungeon/coach_words.hpp"

#include "brough/core/error.hpp"
#include "brough/view/dungeon/monster_names.hpp"

namespace brough::view {
namespace {

using namespace dungeon;

std::string describe_blows(const Position& position, const coach::Culprits& threat) {
    const TileSet maybe = threat.possible - threat.certain;
    if (threat.certain.empty() && threat.unavoidable)
        return concat(name_any_of(position, maybe), " will hit you");
    if (threat.certain.empty())
        return concat(name_monsters(position, maybe), " may hit you");
    const std::string sure = concat(name_monsters(position, threat.certain), " will hit you");
    return maybe.empty() ? sure : concat(sure, ", and ", name_monsters(position, maybe), " may");
}

std::string describe_loss_of_ward(const Position& position, const coach::Threat& threat) {
    std::vector<std::string> takers;
    bool is_sure = threat.warded.unavoidable;
    if (!threat.warded.possible.empty())
        takers.push_back(name_any_of(position, threat.warded.possible));
    for (const coach::Hazard& hazard : threat.hazards) {
        if (hazard.warded)
            takers.push_back(name_cause(position, hazard.cause));
        is_sure = is_sure || (hazard.warded && hazard.certain);
    }
    return concat("you ", is_sure ? "will" : "may", " lose your ward to ", join(takers, " or "));
}

/// Says how some monsters leave the player no safe step, in words that follow their names.
std::string_view manner_of_trap(const Position& position, TileSet hunters) {
    const TileSet ways = around(position.player.at) & position.floor;
    TileSet closed;
    for (const Point hunter : hunters)
        closed |= ways & steps_toward(position.player.at, hunter);
    if (ways.single())
        return hunters.single() ? " traps you in a dead end" : " trap you in a dead end";
    if (hunters.single())
        return " can reach you whichever way you step";
    if (closed != ways)
        return " reach you together";
    if (ways.size() > 2)
        return " close in from every side";
    return kings_moves(ways.nth(0), ways.nth(1)) == 2 ? " close both ends of the corridor"
                                                      : " close both ways out of the corner";
}

/// Names whatever a motif is about. A monster that has yet to appear has no tile, and so no name.
std::string subject_of(const coach::Evidence& evidence, const Position& position) {
    if (evidence.cause != Actor{})
        return name_cause(position, evidence.cause);
    if (evidence.tiles.empty())
        return "a monster";
    return evidence.is_one_of ? name_any_of(position, evidence.tiles)
                              : name_monsters(position, evidence.tiles);
}

/// Returns a clause to add to an action's gain, if the danger marks warn against that action too.
std::string price_of(const Position& position, Action action) {
    const bot::Danger danger = bot::danger_of(position, action);
    if (danger == bot::Danger::safe)
        return "";
    if (danger == bot::Danger::lethal)
        return ", though you could still be killed";
    const coach::Threat threat = coach::threat_of(position, action);
    std::vector<std::string> harms;
    for (const coach::Hazard& hazard : threat.hazards)
        if (hazard.certain && !hazard.warded)
            harms.push_back(concat(name_cause(position, hazard.cause), " will hurt you"));
    if (!threat.strikers.certain.empty())
        harms.push_back(concat(name_monsters(position, threat.strikers.certain), " will hit you"));
    else if (threat.strikers.unavoidable)
        harms.emplace_back("you take a blow now");
    else if (harms.empty() || !threat.strikers.possible.empty())
        harms.emplace_back("it risks a blow now");
    return ", though " + listed(harms);
}

/// Returns the words for one blank of a motif's pattern.
std::string filling_of(std::string_view blank, const coach::Difference& difference, bool is_sure,
                       const Position& position, Action action) {
    const coach::Evidence& evidence = difference.evidence;
    if (blank == "usually")
        return is_sure ? "" : "usually ";
    if (blank == "them")
        return subject_of(evidence, position);
    if (blank == "effect")
        return describe_with_boons(position, action, {evidence.effect, evidence.tiles, evidence.amount});
    if (blank == "amount")
        return concat(evidence.amount);
    if (blank == "cause")
        return std::string{name(evidence.cause, position)};
    if (blank == "odds")
        return concat("about ", evidence.share, "% to ", difference.other_share, '%');
    if (blank == "way out")
        return position.guardian() == nullptr ? "exit" : "guardian";
    throw Error("a motif's words have an unknown blank, ", blank);
}

} // namespace

std::string percentage(int chance) {
    return concat((chance + 5) / 10, '%');
}

std::string describe(const Position& position, const coach::Effect& effect) {
    using enum coach::Effect::Kind;
    const std::string them = name_monsters(position, effect.monsters);
    switch (effect.kind) {
    case wins: return "wins";
    case exits: return "takes the exit";
    case deals_again: return "deals a new map";
    case leaves_at: return concat("leaves you at ", Health{effect.amount}, " hp");
    case kills: return "kills " + them;
    case hits_and_stuns: return "hits and stuns " + them;
    case hits: return "hits " + them;
    case scatters: return "scatters the monsters";
    case stuns: return "stuns " + them;
    case drives_back: return "drives back " + them;
    case takes_gold: return "takes the gold";
    case takes_hoard: return "takes the hoard";
    case earns_spell: return "earns a spell";
    case heals_player: return concat("heals you ", Health{effect.amount});
    case shields: return "shields you for two turns";
    case empowers: return "makes your next attack deal 6";
    case comes_back: return "comes back to its slot";
    case copies: return "copies " + counted(effect.amount, "spell");
    case carries:
        return concat("carries you ", counted(effect.amount, "tile"), ' ', name(position.player.facing));
    case teleports: return "moves you to a random tile";
    case hurts_player: return concat("costs you ", Health{effect.amount}, " hp");
    case kills_player: return "kills you";
    case makes_gold: return concat("makes ", effect.amount, " gold");
    case opens_walls: return "opens " + counted(effect.amount, "wall");
    case heals_monsters: return "heals " + them;
    case calls: break;
    }
    return effect.amount == 1 ? "calls a monster" : "calls " + counted(effect.amount, "monster");
}

std::string describe_with_boons(const Position& position, Action action, const coach::Effect& effect) {
    std::vector<std::string> boons;
    for (const Twist boon : coach::boons_behind(position, action, effect))
        boons.emplace_back(position.rules.row(boon).name);
    return concat(describe(position, effect), boons.empty() ? "" : " with the help of ", listed(boons));
}

std::string describe(const Position& position, const coach::Threat& threat) {
    std::vector<std::string> clauses;
    if (threat.may_spend_ward())
        clauses.push_back(describe_loss_of_ward(position, threat));
    for (const coach::Hazard& hazard : threat.hazards)
        if (!hazard.warded)
            clauses.push_back(
                concat(name_cause(position, hazard.cause), hazard.certain ? " will" : " may", " hurt you"));
    if (!threat.strikers.possible.empty())
        clauses.push_back(describe_blows(position, threat.strikers));
    return join(clauses, ", and ");
}

std::string describe_trap(const Position& position) {
    const TileSet hunters = coach::trap_in(position);
    if (hunters.empty())
        return "";
    const bool by_parity =
        hunters.single() && coach::has_parity(position, *position.monster_at(hunters.nth(0)));
    return concat(name_kinds(position, hunters), manner_of_trap(position, hunters),
                  by_parity ? ", and parity gives it the first blow (it is an even number of steps away)"
                            : "");
}

Line words_for(std::string_view pattern, const coach::Difference& difference, const Position& position,
               Action action) {
    const coach::Evidence& evidence = difference.evidence;
    const bool is_sure =
        pattern == difference.row().holds ? evidence.share == 100 : difference.other_share == 0;
    // A blank is in braces. The words in square brackets name the motif's tiles, as two of the blanks do.
    const Ink lit = evidence.tiles.empty() ? Ink::text : Ink::lit;
    Line line{{}};
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '[' || pattern[at] == ']') {
            line.push_back({"", pattern[at] == '[' ? lit : Ink::text});
        } else if (pattern[at] == '{') {
            const std::string_view blank = pattern.substr(at + 1, pattern.find('}', at) - at - 1);
            const std::string words = filling_of(blank, difference, is_sure, position, action);
            // An effect's words have the monsters' names among them.
            const std::string them = blank == "effect" ? name_monsters(position, evidence.tiles) : words;
            const std::size_t start = std::min(words.find(them), words.size());
            const Ink ink = line.back().ink;
            extend(line,
                   {{words.substr(0, start), ink},
                    {words.substr(start, them.size()), blank == "them" || blank == "effect" ? lit : ink},
                    {words.substr(std::min(start + them.size(), words.size())), ink}});
            at += blank.size() + 1;
        } else {
            line.back().text += pattern[at];
        }
    }
    return line;
}

Line gain_of(const coach::Reason& reason, const Position& position, Action action) {
    Line line = reason.merit ? words_for(reason.merit->row().holds, *reason.merit, position, action) : Line{};
    if (reason.spared) {
        line.push_back({reason.merit ? ". It " : ""});
        extend(line, words_for(reason.spared->row().fails, *reason.spared, position, action));
    }
    if (reason.tells_gain())
        line.push_back({price_of(position, action)});
    return line;
}

std::string describe(const Position& position, Action action, const coach::Respite& respite) {
    std::string text;
    for (const coach::Effect& effect : respite.effects)
        text += concat(" It also ", describe_with_boons(position, action, effect), '.');
    if (!respite.feeding.empty())
        text += concat(' ', capitalised(name_monsters(position, respite.feeding)),
                       " would rather eat a wall than attack.");
    return text;
}

std::string gain_of_answer(const Position& position, Action better, Action worse) {
    const auto prize = [&](Action answer) {
        return answer == refusal ? "the gold" : position.rules.row(position.offer[answer.slot()]).name;
    };
    const auto omen = [&](Action answer) { return position.rules.row(position.prices[answer.slot()]).name; };
    const coach::AnswerComparison both = coach::compare_answers(position, better, worse);
    std::string chances = concat("gives about ", percentage(both.better.chance), " to win, against ",
                                 percentage(both.worse.chance), " with ", prize(worse));
    if (both.better.chance - both.worse.chance < coach::noise_in_offers)
        return chances + ", which is too close to call";
    if (position.prices.empty())
        return chances;
    if (both.is_down_to_omen)
        return concat(chances, ". Most of that is the omen: ", omen(worse), " is harder on you here than ",
                      omen(better));
    return concat(chances, ". Omens aside, ", prize(better), " helps you more here than ", prize(worse));
}

std::string hint_of(const Position& position, const coach::Advice& advice) {
    const std::string hint = concat("Hint: ", describe(position, advice.action), '.');
    if (advice.other == advice.action)
        return hint + " It is the only move.";
    if (!position.offer.empty())
        return concat(hint, " It ", gain_of_answer(position, advice.action, advice.other), '.');
    if (!advice.reason.tells_gain())
        return concat(hint, " The bot prefers it", price_of(position, advice.action), '.');
    return concat(hint, " It ", text_of(gain_of(advice.reason, position, advice.action)), '.');
}

} // namespace brough::view
