#include "brough/view/help_pages.hpp"

#include "brough/core/text.hpp"
#include "brough/view/duel_view.hpp"
#include "brough/view/dungeon_sidebar.hpp"

#include <algorithm>

namespace brough::view {
namespace {

Lines paragraphs(std::initializer_list<std::string_view> texts, int width) {
    Lines lines;
    for (const std::string_view text : texts) {
        extend(lines, wrap({{std::string{text}}}, width));
        lines.emplace_back();
    }
    return lines;
}

Lines with_symbols(Lines lines, std::initializer_list<std::pair<Span, std::string_view>> symbols, int width) {
    for (const auto& [symbol, meaning] : symbols)
        extend(lines, definition(symbol, meaning, 6, width));
    return lines;
}

} // namespace

Lines definition(const Span& term, std::string_view meaning, int indent, int width) {
    return wrap({term, {pad_right(" ", indent - length(term.text))}, {std::string{meaning}}}, width,
                std::min(indent, width / 4));
}

Line tab_line(const std::vector<std::string>& names, int chosen, int width) {
    Line line;
    for (int index = 0; const std::string& name : names)
        line.push_back(index++ == chosen ? Span{concat('[', name, ']'), Ink::chosen}
                                         : Span{concat(' ', name, ' '), Ink::faint});
    if (width_of(line) <= width)
        return line;
    return {{"< ", Ink::key}, line[static_cast<std::size_t>(chosen)], {" >", Ink::key}};
}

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

Lines chase_help(int width) {
    return with_symbols(
        paragraphs({"Outlast the hunters. They cross walls and cannot be fought, but each fades when its "
                    "time runs out. Winning doubles your gold.",
                    "Plan a stride of up to three steps with the direction keys. Backspace takes a step "
                    "back. Enter or Space commits it, even with no steps.",
                    "Then each hunter charges in a straight line at where you stood before, a tile for each "
                    "step you took and at least one. If it runs into you, you lose 1 of your 3 hit points."},
                   width),
        {{{"H", Ink::purple}, "A hunter, with its turns to live."},
         {{"(h)", Ink::purple}, "Where its charge will end."},
         {{"[@]", Ink::good}, "Where your stride ends. A ! means that you would be hit."},
         {{"$", Ink::gold}, "End a stride here to score 1 and raise another hunter."}},
        width);
}

Lines duel_help(int width) {
    return with_symbols(
        paragraphs({"Two tanks, in real time. A death scores for the other, and the first to five wins.",
                    "Driving latches: tap forward and you keep going until you tap back. Each tap left or "
                    "right turns a sixteenth of a circle.",
                    "Shots bounce, wear walls down, and after a bounce can hit their owner. A dying tank "
                    "bursts into six shots."},
                   width),
        {{tank_sprite(0), "Player one. Dots and a + show the aim."},
         {tank_sprite(1), "Player two, or the computer."},
         {{"<M>", Ink::good}, "A machine gun: 75 weak, fast shots, five to a press."},
         {{"<H>", Ink::good}, "A heavy gun: three shots that go through walls and kill."},
         {{"<S>", Ink::good}, "More speed."},
         {{":::", Ink::failing_wall}, "A wall that is about to break."}},
        width);
}

} // namespace brough::view
