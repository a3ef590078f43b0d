#include "brough/view/dungeon/dungeon_help.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

Lines dungeon_help(int width) {
    return with_symbols(
        paragraphs({"Go down six levels with as much gold as you dare. You move, then the monsters do. You "
                    "cannot wait, and new monsters come faster the longer you stay.",
                    "Move into a monster to hit it for 1 and stun it for a turn. So whoever strikes first "
                    "wins, and the danger is in meeting two at once."},
                   width),
        {{{"<@ ", Ink::player}, "You, facing west. Bolt and dash go the way you face."},
         {{"oo,x"}, "Hit points: o is one, a comma is a half, x was just lost."},
         {{"$", Ink::gold}, "Gold: scores 1 and calls a monster. Every third gives a spell."},
         {{"[>]", Ink::exit}, "The exit: heals 1 and refills your spells. Each is cast once."},
         {{"(B)", Ink::blue}, "A monster that is arriving, and cannot act this turn."},
         {{"Tz", Ink::orange}, "A monster that skips its next turn."},
         {danger_sign(bot::Danger::hurt), "That move or spell could hurt you this turn."},
         {danger_sign(bot::Danger::lethal),
          "It could kill you. If there is another way, it takes two presses."},
         {{"% .:.", Ink::faint}, "Something just died here; a wall was just here."}},
        width);
}

Lines monster_help(int width) {
    Lines lines;
    for (const dungeon::MonsterRow& monster : dungeon::monster_table()) {
        extend(lines, definition({concat(monster.glyph, ' ', monster.name), ink_of(monster)},
                                 concat(to_text(monster.health), " hp. ", monster.detail), 10, width));
        lines.emplace_back();
    }
    extend(lines, paragraphs({"Every monster hits for 1. A chasing monster takes the free tile nearest to "
                              "you as the crow flies, so walls can fool it."},
                             width));
    return lines;
}

Lines spell_help(int width) {
    Lines lines;
    for (const dungeon::SpellRow& spell : dungeon::spell_table())
        extend(lines, definition({std::string{spell.name}, Ink::magic}, spell.detail, 11, width));
    return lines;
}

} // namespace brough::view
