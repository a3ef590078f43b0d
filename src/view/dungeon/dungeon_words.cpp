#include "brough/view/dungeon/dungeon_words.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/gauntlet_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// The subject and verb of a sentence: "You hit", "The bird hits".
std::string deed(Actor doer, std::string_view verb, const Rules& rules) {
    if (doer == the_player)
        return concat("You ", verb);
    const bool own =
        doer.kind == Actor::Kind::spell || (doer.kind == Actor::Kind::twist && !is_omen(Twist{doer.index}));
    return concat(own ? "Your " : "The ", name(doer, rules), ' ', verb,
                  name(doer, rules).ends_with('s') && doer.kind == Actor::Kind::twist ? "" : "s");
}

std::string object(Actor who, int count, const Rules& rules) {
    if (who == the_player)
        return "you";
    return count == 1 ? concat("the ", name(who, rules)) : counted(count, name(who, rules));
}

/// An event, which if it is harm to a monster may stand for `count` alike.
Span tell(const Event& event, const Position& now, int count) {
    const Rules& rules = now.rules;
    const bool own = event.who == the_player;
    switch (event.kind) {
    case EventKind::hit:
        return {concat(deed(event.what, "hit", rules), ' ', object(event.who, count, rules), " for ",
                       to_text(event.amount), '.'),
                own ? Ink::harm : Ink::text};
    case EventKind::death:
        return {concat(deed(event.what, "kill", rules), ' ', object(event.who, count, rules), '.'),
                own ? Ink::harm : Ink::text};
    case EventKind::block:
        return {concat("Your shield stops the ", name(event.what, rules), '.'), Ink::magic};
    case EventKind::heal: return {own ? concat("You heal ", to_text(event.amount), '.') : "", Ink::good};
    case EventKind::cast: return {concat("You cast ", name(event.what, rules), '.'), Ink::magic};
    case EventKind::wall:
        return {event.who.kind != Actor::Kind::monster
                    ? ""
                    : concat("The ", name(event.who, rules), " swallows a wall.")};
    case EventKind::gold: return {"You take the gold.", Ink::gold};
    case EventKind::spell: return {concat("You gain a spell: ", name(event.what, rules), '.'), Ink::magic};
    case EventKind::spawn: return {capitalised(concat(with_article(name(event.who, rules)), " appears."))};
    case EventKind::level:
        return {concat("Level ", now.level, now.level == last_level ? ", the last." : "."), Ink::strong};
    case EventKind::win: return {"You escape!", Ink::good};
    case EventKind::hoard: return {"You take the hoard.", Ink::gold};
    case EventKind::omen: return {concat("An omen wakes: ", name(event.what, rules), '.'), Ink::warning};
    case EventKind::boon:
        return event.what == Actor{}
                   ? Span{concat("You take ", rules.set->scoring.refusal, " gold."), Ink::gold}
                   : Span{concat("You take ", name(event.what, rules), '.'), Ink::good};
    case EventKind::twist:
        return {std::string{rules.row(Twist{event.what.index}).news}, ink_of(Twist{event.what.index})};
    case EventKind::move:
    case EventKind::ray: break;
    }
    return {};
}

/// The events less rays, and less each fatal hit, for which its death speaks.
Events worth_telling(const Events& events) {
    Events told;
    for (const Event& event : events) {
        if (event.kind == EventKind::death && !told.empty() && told.back().kind == EventKind::hit)
            told.pop_back();
        if (event.kind != EventKind::ray)
            told.push_back(event);
    }
    return told;
}

std::string and_calls(int monsters) {
    if (monsters == 0)
        return "";
    return " and calls " + (monsters == 1 ? "a monster" : counted(monsters, "monster"));
}

bool are_alike(const Event& a, const Event& b) {
    return (a.kind == EventKind::hit || a.kind == EventKind::death) && a.who != the_player &&
           std::tie(a.kind, a.who, a.what, a.amount) == std::tie(b.kind, b.who, b.what, b.amount);
}

} // namespace

Line news(const Game& game) {
    const Events events = worth_telling(game.events());
    Line line;
    for (auto event = events.begin(); event != events.end(); ++event) {
        int count = 1;
        for (; event + 1 != events.end() && are_alike(*event, event[1]); ++event)
            ++count;
        // What a new level takes is no blow.
        const bool drained = event->kind == EventKind::hit && game.level_was_dealt() &&
                             event > std::ranges::find(events, EventKind::level, &Event::kind);
        Span sentence = drained ? Span{concat(deed(event->what, "leave", game.position().rules), " you at ",
                                              to_text(game.position().player.hp), " hp."),
                                       Ink::harm}
                                : tell(*event, game.position(), count);
        if (sentence.text.empty())
            continue;
        sentence.text += ' ';
        if (event->kind == EventKind::twist && std::ranges::count(line, sentence.text, &Span::text) > 0)
            continue;
        line.push_back(std::move(sentence));
    }
    return line;
}

std::string condition(const Monster& monster) {
    if (monster.still_arriving())
        return concat(to_text(monster.hp), " hp, arriving");
    return concat(to_text(monster.hp), " hp", monster.stunned ? ", skips its next turn" : "");
}

std::string condition(const Player& player) {
    return concat(to_text(player.hp), " hp, facing ", name(player.facing),
                  player.power ? ", next attack deals 6" : "", player.shield > 0 ? ", shielded" : "");
}

Line wakings(const Game& game) {
    std::vector<std::string_view> omens;
    for (const Event& event : game.events())
        if (event.kind == EventKind::omen)
            omens.push_back(name(event.what, game.position().rules));
    return omens.empty() ? Line{}
                         : Line{{omens.size() == 1 ? "An omen wakes: " : "Omens wake: ", Ink::strong},
                                {join(omens, ", "), Ink::warning}};
}

std::string describe(const Position& position, MonsterKind kind) {
    std::string text{position.rules.row(kind).detail};
    for (const Twist omen : position.changes_to(kind))
        text +=
            concat(' ', capitalised(position.rules.row(omen).name), ": ", position.rules.row(omen).detail);
    if (const Health harm = position.blow_of(kind); harm != blow)
        text += concat(" It hits for ", to_text(harm), '.');
    return text;
}

std::string describe_gold(const Position& position) {
    const Numbers numbers = position.numbers();
    return concat("Gold: scores 1", and_calls(numbers.calls_per_gold), ". Every ", numbers.gold_per_slot,
                  " give a spell.");
}

std::string describe_hoard(const Position& position) {
    return concat("The hoard: scores ", position.rules.set->scoring.hoard,
                  and_calls(position.numbers().calls_per_hoard), '.');
}

std::string describe_exit(const Position& position) {
    const Health heals = position.numbers().exit_heals;
    return concat("The exit: leads down a level",
                  heals.any() ? ", heals " + (heals < 5_hp ? to_text(heals) : "you fully") : "",
                  " and refills your spells.");
}

std::string describe(const Position& position, Point tile) {
    const bool gold = position.gold.contains(tile);
    if (tile == position.player.at)
        return concat("You: ", condition(position.player), '.');
    if (const Monster* monster = position.monster_at(tile))
        return concat(capitalised(position.rules.row(monster->kind).name), ": ", condition(*monster), ". ",
                      describe(position, monster->kind), gold ? " It stands on gold." : "",
                      position.hoard.contains(tile) ? " It stands on the hoard." : "",
                      tile == position.exit ? " It stands on the exit." : "");
    if (gold)
        return describe_gold(position);
    if (position.hoard.contains(tile))
        return describe_hoard(position);
    if (tile == position.exit && position.level == last_level)
        return position.rules.set->scoring.win_doubles ? "The exit: step on it to win, and double your gold."
                                                       : "The exit: step on it to win.";
    if (tile == position.exit)
        return describe_exit(position);
    if (position.floor.contains(tile))
        return "Floor.";
    return TileSet::inner().contains(tile) ? "A wall." : "The outer wall: nothing removes it.";
}

std::string describe(const Position& position, Action action) {
    if (!position.offer.empty())
        return concat("take ", action == refusal ? "the gold"
                                                 : position.rules.row(position.offer[action.slot()]).name);
    if (action.is_step() && !position.floor.contains(position.player.at + action.direction()))
        return concat("dig ", name(action.direction()));
    if (!action.is_step())
        return concat("cast ", position.spell_in(action.slot()).name);
    const bool attacks = position.monster_at(position.player.at + action.direction()) != nullptr;
    return concat(attacks ? "attack " : "go ", name(action.direction()));
}

} // namespace brough::view
