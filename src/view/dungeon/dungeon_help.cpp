#include "brough/view/dungeon/dungeon_help.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/offer_view.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/dungeon/twist_lists.hpp"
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
         {{"ooo"},
          "Hit points, under each creature. A c is half of one. What a creature stands on is to their "
          "left, and the danger of attacking it is to their right."},
         {{"E1+", Ink::purple},
          "On a small screen, an eater with 1.5 hp. It is E1Z if it skips its next turn."},
         {{".", Ink::faint}, "Floor. From dot to dot is an even number of steps, which shows parity."},
         {gold_symbol, describe_gold(position)},
         {exit_symbol, describe_exit(position) + " A spell is cast once."},
         {{"( B )", Ink::blue}, "A monster that is arriving, and cannot act this turn."},
         {{"z"}, "A monster that skips its next turn."},
         {{"{ @ }", Ink::magic}, "You are shielded. A / at your shoulder is the spell power."},
         {hurt_symbol, "That move or spell could hurt you this turn."},
         {lethal_symbol, "It could kill you. If there is another way, it takes two presses."},
         {threatened_symbol, "While you look at a monster, it could strike here. It could move to a *."},
         {{"%", Ink::harm}, "Something just died here."}},
        width);
}

Lines monster_help(const dungeon::Position& position, int width) {
    Lines lines;
    for (const dungeon::MonsterKind kind : position.rules.set->kinds()) {
        extend(lines, definition({{concat(symbol_of(position, kind).text, ' ', position.name_of(kind, false)),
                                   ink_of(position.rules.row(kind))}},
                                 concat(to_text(position.health_of(kind)), " hp. ", describe(position, kind)),
                                 13, width));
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
        extend(lines, definition({{std::string{spell.name}, Ink::magic}}, spell.detail, 11, width));
    return lines;
}

Lines gauntlet_help(const dungeon::Position& subject, int width) {
    const bool in_gauntlet = subject.rules.set->has_twists();
    dungeon::Position position = subject;
    if (!in_gauntlet)
        position.rules = dungeon::rules_for(1, dungeon::newest_rules(1));
    const dungeon::Rules& rules = position.rules;
    Lines lines;
    for (const Lines& part : {offer_details(position, {}, width), run_section(position, width).front()}) {
        extend(lines, part);
        lines.resize(lines.size() + (part.empty() ? 0 : 1));
    }
    if (rules.guardian)
        extend(lines, paragraphs({describe_guardian(position)}, width));
    const bool guarded = rules.set->has_guardians();
    for (int tier = 1; guarded && tier <= (in_gauntlet ? rules.tier : dungeon::last_tier); ++tier)
        extend(lines, definition({{concat("tier ", tier), Ink::warning}},
                                 dungeon::Rules{rules.set, tier}.tier_row().step, 8, width));
    lines.resize(lines.size() + (guarded ? 1 : 0));
    extend(lines,
           paragraphs({concat("Before each level of the gauntlet, take one of three boons or ",
                              rules.set->scoring.refusal, " gold. ",
                              guarded ? "On some levels each choice comes with an omen, which turns a rule "
                                        "against you. A guardian waits on the last."
                                      : "Omens, which turn the rules against you, wake as you go down.",
                              " A win doubles your gold.")},
                      width));
    lines = with_symbols(lines,
                         {{hoard_symbol, describe_hoard(position)},
                          {ward_symbol, "That move or spell cannot hurt you, but could cost your ward."}},
                         width);
    if (guarded)
        lines = with_symbols(
            lines,
            {{spikes_symbol, "Spikes: a step onto them costs you 1."},
             {marked_symbol, "The guardian strikes here when it next acts, monsters included."},
             {{":b2", Ink::blue},
              "On a small screen, a monster on a marked tile. A small letter means that it "
              "skips its next turn."},
             {sealed_exit_symbol, rules.set->guardian_ends_run
                                      ? "The last level has no way out: the guardian's death wins."
                                      : "The exit, shut until the guardian dies."}},
            width);
    else
        lines = with_symbols(lines, {{{"'B'", Ink::blue}, "A monster whose behaviour an omen has changed."}},
                             width);
    if (in_gauntlet)
        return lines;
    lines.emplace_back();
    for (const dungeon::Twist twist : rules.set->twists.all())
        extend(lines, definition({{concat(is_omen(twist) ? "omen " : "boon ", rules.row(twist).name),
                                   ink_of(twist)}},
                                 describe(rules.row(twist)), 14, width));
    return lines;
}

} // namespace brough::view
