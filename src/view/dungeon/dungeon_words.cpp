#include "brough/view/dungeon/dungeon_words.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// The subject and verb of a sentence: "You hit", "The bird hits".
std::string deed(Actor doer, std::string_view verb) {
    return doer == the_player
               ? concat("You ", verb)
               : concat(doer.kind == Actor::Kind::spell ? "Your " : "The ", name(doer), ' ', verb, 's');
}

std::string object(Actor who) {
    return who == the_player ? "you" : concat("the ", name(who));
}

Span tell(const Event& event, const Position& now) {
    const bool own = event.who == the_player;
    switch (event.kind) {
    case EventKind::hit:
        return {concat(deed(event.what, "hit"), ' ', object(event.who), " for ", to_text(event.amount), '.'),
                own ? Ink::harm : Ink::text};
    case EventKind::death:
        return {concat(deed(event.what, "kill"), ' ', object(event.who), '.'), own ? Ink::harm : Ink::text};
    case EventKind::block: return {concat("Your shield stops the ", name(event.what), '.'), Ink::magic};
    case EventKind::heal: return {own ? concat("You heal ", to_text(event.amount), '.') : "", Ink::good};
    case EventKind::cast: return {concat("You cast ", name(event.what), '.'), Ink::magic};
    case EventKind::wall: return {own ? "" : concat("The ", name(event.who), " swallows a wall.")};
    case EventKind::gold: return {"You take the gold.", Ink::gold};
    case EventKind::spell: return {concat("You gain a spell: ", name(event.what), '.'), Ink::magic};
    case EventKind::spawn: return {capitalised(concat(with_article(name(event.who)), " appears."))};
    case EventKind::level:
        return {concat("Level ", now.level, now.level == last_level ? ", the last." : "."), Ink::strong};
    case EventKind::win: return {"You escape!", Ink::good};
    case EventKind::move:
    case EventKind::ray: break;
    }
    return {};
}

bool is_fatal(const Events& events, Events::const_iterator hit) {
    return hit->kind == EventKind::hit && hit + 1 != events.end() && hit[1].kind == EventKind::death;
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

std::string_view warning(bot::Danger danger) {
    if (danger == bot::Danger::safe)
        return "";
    return danger == bot::Danger::lethal ? " (could kill)" : " (could hurt)";
}

std::string choices(const Position& position, const DungeonOverlay& overlay) {
    std::vector<std::string> moves;
    std::vector<std::string> spells;
    for (const Action action : legal_actions(position)) {
        const std::string_view danger = warning(danger_in(overlay.marks, action));
        if (!action.is_step())
            spells.push_back(concat(overlay.slot_keys[static_cast<std::size_t>(action.slot())], ' ',
                                    position.player.spell_in(action.slot()).name, danger));
        else if (const Monster* target = position.monster_at(position.player.at + action.direction()))
            moves.push_back(
                concat(name(action.direction()), " attacks the ", row(target->kind).name, danger));
        else
            moves.push_back(concat(name(action.direction()), danger));
    }
    return concat("Moves: ", join(moves, ", "), ".\n",
                  spells.empty() ? "" : concat("Spells: ", join(spells, ", "), ".\n"));
}

} // namespace

Line news(const Game& game) {
    const Events& events = game.events();
    Line line;
    for (auto event = events.begin(); event != events.end(); ++event) {
        Span sentence = tell(*event, game.position());
        if (sentence.text.empty() || is_fatal(events, event))
            continue;
        sentence.text += ' ';
        line.push_back(std::move(sentence));
    }
    return line;
}

std::string describe(const Position& position, Point tile) {
    const bool gold = position.gold.contains(tile);
    if (tile == position.player.at)
        return concat("You: ", condition(position.player), '.');
    if (const Monster* monster = position.monster_at(tile))
        return concat(capitalised(row(monster->kind).name), ": ", condition(*monster), ". ",
                      row(monster->kind).detail, gold ? " It stands on gold." : "",
                      tile == position.exit ? " It stands on the exit." : "");
    if (gold)
        return "Gold: scores 1 and calls a monster. Every third gives a spell.";
    if (tile == position.exit)
        return position.level == last_level
                   ? "The exit: step on it to win."
                   : "The exit: leads down a level, heals 1 and refills your spells.";
    if (position.floor.contains(tile))
        return "Floor.";
    return TileSet::inner().contains(tile) ? "A wall." : "The outer wall: nothing removes it.";
}

std::string describe(const SpellRow& spell, const Events& preview) {
    std::vector<std::string> effects;
    for (auto event = preview.begin(); event != preview.end(); ++event) {
        if (event->kind == EventKind::death)
            effects.push_back(concat("kill ", object(event->who)));
        else if (event->kind == EventKind::hit && !is_fatal(preview, event))
            effects.push_back(concat("hit ", object(event->who), " for ", to_text(event->amount)));
    }
    return concat(capitalised(spell.name), ": ", spell.detail,
                  effects.empty() ? " It would hurt nobody now."
                                  : concat(" Now it would ", join(effects, ", "), '.'));
}

std::string describe(const Position& position, Action action) {
    if (!action.is_step())
        return concat("cast ", position.player.spell_in(action.slot()).name);
    const bool attacks = position.monster_at(position.player.at + action.direction()) != nullptr;
    return concat(attacks ? "attack " : "go ", name(action.direction()));
}

std::string survey(const Game& game, const DungeonOverlay& overlay) {
    const Position& position = game.position();
    const Point you = position.player.at;
    const bool real = overlay.lesson.empty();
    std::string text = concat("Turn ", game.standing().turns, real ? concat(", level ", position.level) : "",
                              ", ", position.score, " gold. You: ", condition(position.player), '.',
                              real ? concat(" Next monster in ", position.spawn_in, '.') : "", '\n');
    if (position.status != Status::playing)
        return text;
    std::vector<Monster> monsters{position.monsters.begin(), position.monsters.end()};
    std::ranges::stable_sort(monsters, {},
                             [&](const Monster& monster) { return manhattan(monster.at, you); });
    for (const Monster& monster : monsters)
        text += concat(capitalised(row(monster.kind).name), ' ', bearing(you, monster.at), ", ",
                       condition(monster), ".\n");
    std::vector<std::string> gold;
    for (const Point tile : position.gold)
        gold.push_back(bearing(you, tile));
    text += concat(gold.empty() ? "" : concat("Gold ", join(gold, "; "), ". "), "Exit ",
                   bearing(you, position.exit), ".\n");
    return text + choices(position, overlay);
}

std::string narrate(const Game& game, const DungeonOverlay& overlay) {
    return line_or_nothing(news(game)) + survey(game, overlay);
}

} // namespace brough::view
