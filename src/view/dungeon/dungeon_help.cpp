#include "brough/view/dungeon/dungeon_help.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/gauntlet_view.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

Lines dungeon_help(const dungeon::Position& position, int width) {
    return with_symbols(
        paragraphs({"Go down six levels with as much gold as you dare. You move, then the monsters do. You "
                    "cannot wait, and new monsters come faster the longer you stay.",
                    "Move into a monster to hit it for 1 and stun it for a turn. So whoever strikes first "
                    "wins, and the danger is in meeting two at once."},
                   width),
        {{{"<@ ", Ink::player}, "You, facing west. Bolt and dash go the way you face."},
         {{"3hp"}, "Hit points, rounded up, and lit when some were just lost."},
         {{"$", Ink::gold}, describe_gold(position)},
         {{"[>]", Ink::exit}, describe_exit(position) + " Each is cast once."},
         {{"(B)", Ink::blue}, "A monster that is arriving, and cannot act this turn."},
         {{"zT", Ink::orange}, "A monster that skips its next turn."},
         {danger_sign(bot::Danger::hurt), "That move or spell could hurt you this turn."},
         {danger_sign(bot::Danger::lethal),
          "It could kill you. If there is another way, it takes two presses."},
         {{"% .:.", Ink::faint}, "Something just died here; a wall was just here."}},
        width);
}

Lines monster_help(const dungeon::Position& position, int width) {
    Lines lines;
    for (int index = 0; const dungeon::MonsterRow& monster : position.rules.set->monsters) {
        const auto kind = static_cast<dungeon::MonsterKind>(index++);
        extend(lines, definition({concat(monster.glyph, ' ', monster.name), ink_of(monster)},
                                 concat(to_text(position.health_of(kind)), " hp. ", describe(position, kind)),
                                 10, width));
        lines.emplace_back();
    }
    extend(lines, paragraphs({concat(position.rules.set->has_twists() ? "Unless an omen says otherwise, every"
                                                                      : "Every",
                                     " monster hits for 1, and a chaser takes the free tile nearest to "
                                     "you as the crow flies, so walls can fool it.")},
                             width));
    return lines;
}

Lines spell_help(const dungeon::Position& position, int width) {
    Lines lines;
    for (const dungeon::SpellRow& spell : position.rules.set->spells)
        extend(lines, definition({std::string{spell.name}, Ink::magic}, spell.detail, 11, width));
    return lines;
}

Lines gauntlet_help(const dungeon::Position& subject, int width) {
    const bool in_gauntlet = subject.rules.set->has_twists();
    dungeon::Position position = subject;
    if (!in_gauntlet)
        position.rules = dungeon::rules_for(1, dungeon::newest_rules(1));
    const dungeon::Rules& rules = position.rules;
    Lines lines = twist_details(position, width);
    if (!lines.empty())
        lines.emplace_back();
    extend(
        lines,
        with_symbols(
            paragraphs(
                {concat(
                    "The gauntlet is the dungeon under omens, which wake as you go down. Before each level, "
                    "take one of three boons or ",
                    rules.set->scoring.refusal, " gold. A win doubles your gold.")},
                width),
            {{{"&", Ink::gold}, describe_hoard(position)},
             {{"+B", Ink::blue}, "A monster that an omen has changed."}},
            width));
    if (in_gauntlet)
        return lines;
    lines.emplace_back();
    for (const dungeon::Twist twist : rules.set->twists.all())
        extend(lines,
               definition({concat(is_omen(twist) ? "omen " : "boon ", rules.row(twist).name), ink_of(twist)},
                          rules.row(twist).detail, 14, width));
    return lines;
}

} // namespace brough::view
