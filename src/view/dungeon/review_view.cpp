#include "brough/view/dungeon/review_view.hpp"

#include "brough/coach/review.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/prose.hpp"

#include <algorithm>

namespace brough::view {
namespace {

constexpr Symbol no_findings{"No clear mistake.", Ink::good};
constexpr Symbol hurt_here{"x", Ink::harm};
constexpr Symbol shown_here{"@", Ink::player};

/// Returns a section that holds one paragraph, or nothing if the paragraph is empty.
Section paragraph(const Line& line, bool is_needed = true) {
    if (text_of(line).empty())
        return {{}};
    return is_needed ? Section{{line}} : if_room({line});
}

/// True if a twist makes the better move possible, or changes the danger of either move.
bool bears_on(dungeon::Twist twist, const coach::Finding& finding, const dungeon::Position& position) {
    const dungeon::Position plain = without(twist, position);
    const auto differs = [&](dungeon::Action action) {
        return !is_legal(plain, action) ||
               bot::danger_of(plain, action) != bot::danger_of(position, action) ||
               coach::threat_of(plain, action).may_spend_ward() !=
                   coach::threat_of(position, action).may_spend_ward();
    };
    return position.offer.empty() && (differs(finding.best.action) || differs(finding.played.action));
}

/// Names a twist that is in force, and says whose boon it is, or by which letter its monster is known.
std::string term_for(dungeon::Twist twist, const dungeon::Rules& rules) {
    const dungeon::TwistRow& row = rules.row(twist);
    if (!is_omen(twist))
        return concat("your ", row.name);
    return row.monster ? concat(row.name, " (", rules.row(*row.monster).glyph, ')') : concat(row.name);
}

/// Something on the board that is not a creature, but that a comment may rest on.
struct Sign {
    std::string_view look;
    std::string meaning;
    bool changes_the_fight = false; ///< It is explained even where room is short.
};

std::vector<Sign> signs_in(const dungeon::Position& position, const coach::Finding* finding) {
    const dungeon::Player& player = position.player;
    const auto is_arriving_nearby = [&](const dungeon::Monster& monster) {
        return monster.still_arriving() && position.within_walk(3).contains(monster.at);
    };
    std::vector<Sign> signs;
    if (player.shield > 0)
        signs.push_back({"{ }",
                         concat("your shield stops blows for ",
                                player.shield == 1 ? "this turn only" : "this turn and the next"),
                         true});
    if (player.power)
        signs.push_back({"your power", concat("your next attack deals ", dungeon::powered_blow), true});
    if (std::ranges::any_of(position.monsters, is_arriving_nearby))
        signs.push_back({"( )", "it is still arriving, and skips this turn", true});
    if (std::ranges::any_of(bot::danger_marks(position), &bot::Mark::risks_ward))
        signs.push_back({ward_symbol.text, "may cost your ward"});
    if (std::ranges::any_of(position.monsters, &dungeon::Health::has_half, &dungeon::Monster::hp))
        signs.push_back({"c", "half a hit point"});
    if (finding != nullptr && !(finding->reason.tiles() & position.hoard).empty())
        signs.push_back({"$$$$$", concat("a hoard of ", position.rules.set->scoring.hoard)});
    if (finding != nullptr && finding->reason.merit && finding->reason.merit->row().name == "room")
        signs.push_back({"ways out", "they include the way back"});
    if (finding != nullptr && !route_of(*finding, position).empty())
        signs.push_back({starred_symbol.text, "the way there"});
    return signs;
}

/// A spell, a guardian or a twist, with the two lengths at which its row explains it.
struct Term {
    std::string name;
    std::string_view detail;
    std::string_view brief;
    bool is_spell = false;
};

/// Returns the terms that a comment names, and the twists that bear on its finding, once each.
std::vector<Term> terms_in(const Comment& comment, const coach::Finding* finding,
                           const dungeon::Position& position) {
    const std::string text = text_of(comment.reason()) + ' ' + comment.sequel;
    const auto says = [&](std::string_view before, std::string_view name) {
        return text.find(concat(before, name)) != std::string::npos;
    };
    std::vector<Term> terms;
    const auto explain = [&](const auto& row, const std::string& name, bool is_spell = false) {
        if (std::ranges::count(terms, name, &Term::name) == 0)
            terms.push_back({name, row.detail, row.brief, is_spell});
    };
    for (const std::optional<dungeon::Spell>& spell : position.player.spells)
        if (spell && says("cast ", position.rules.row(*spell).name))
            explain(position.rules.row(*spell), concat(position.rules.row(*spell).name), true);
    if (const dungeon::Monster* guardian = position.guardian();
        guardian != nullptr && says(" ", position.name_of(*guardian)))
        explain(position.rules.guardian_row(guardian->kind), concat(position.name_of(*guardian)));
    for (const dungeon::Twist twist : position.twists())
        if (says(" ", position.rules.row(twist).name) ||
            (finding != nullptr && bears_on(twist, *finding, position)))
            explain(position.rules.row(twist), term_for(twist, position.rules));
    const auto explain_those_named = [&](const auto& twists) {
        for (const dungeon::Twist twist : twists)
            if (says(" ", position.rules.row(twist).name))
                explain(position.rules.row(twist), concat(position.rules.row(twist).name));
    };
    explain_those_named(position.offer);
    explain_those_named(position.prices);
    return terms;
}

/// Explains the spells, the boons and the unusual monsters that a comment names, and the board's signs.
Section glossary(const Comment& comment, const coach::Finding* finding, const dungeon::Position& position) {
    const auto entry = [](std::string_view name, std::string_view meaning) {
        return Line{{concat(name, ": ")}, {std::string{meaning}, Ink::faint}};
    };
    Section forms(4); // All is in full in the first form, and only spells in the second. The last is empty.
    for (const Term& term : terms_in(comment, finding, position)) {
        forms[0].push_back(entry(term.name, term.detail));
        forms[1].push_back(entry(term.name, term.is_spell ? term.detail : term.brief));
        forms[2].push_back(entry(term.name, term.brief));
    }
    for (const Sign& sign : signs_in(position, finding))
        for (Lines& form : std::span{forms}.first(sign.changes_the_fight ? 3 : 1))
            form.push_back(entry(sign.look, sign.meaning));
    return forms;
}

/// Draws each level as a row of dots, on which the blows, the findings and the turn on show are marked.
Lines level_rows(const coach::Analysis& analysis, int shown, std::string_view keys, int width) {
    const coach::History& history = analysis.history;
    std::vector<std::vector<int>> levels; // The turns of each.
    for (int turn = history.first_turn(); turn < history.turns(); ++turn) {
        if (levels.empty() || history.on(turn).before.level != history.on(turn - 1).before.level)
            levels.emplace_back();
        levels.back().push_back(turn);
    }
    const int columns = width - length(std::string_view{"level 1 "}) - length(analysis.findings);
    const int turns_to_a_dot =
        1 + (length(std::ranges::max(levels, {}, &std::vector<int>::size)) - 1) / columns;
    Lines rows;
    for (const std::vector<int>& turns : levels) {
        Line& row =
            rows.emplace_back(Line{{concat("level ", history.on(turns[0]).before.level, ' '), Ink::faint}});
        for (const int turn : turns) {
            const coach::Finding* finding = analysis.finding_on(turn);
            const bool holds_a_key = keys.find(row.back().text) != std::string_view::npos;
            if ((turn - turns[0]) % turns_to_a_dot == 0 || (finding != nullptr && holds_a_key))
                row.push_back({".", Ink::faint});
            else if (holds_a_key)
                continue;
            if (finding != nullptr)
                row.back() = {concat(keys[static_cast<std::size_t>(finding - analysis.findings.data())]),
                              turn == shown ? Ink::chosen : Ink::key};
            else if (turn == shown)
                row.back() = shown_here;
            else if (history.on(turn).harm().any() && row.back().text != shown_here.text)
                row.back() = hurt_here;
        }
    }
    rows.push_back({hurt_here, {" hurt  ", Ink::faint}});
    if (analysis.finding_on(shown) == nullptr)
        extend(rows.back(), {shown_here, {" this turn", Ink::faint}});
    return rows;
}

Lines finding_list(const coach::Analysis& analysis, int turn, std::string_view keys, bool narrow) {
    Lines lines;
    for (const coach::Finding& finding : analysis.findings) {
        const Span title = title_of(analysis, finding);
        const Ink own = narrow ? title.ink : Ink::text;
        lines.push_back(
            {{concat(keys[lines.size()], ' '), Ink::key},
             {pad_right(concat("turn ", finding.turn), 8), finding.turn == turn ? Ink::chosen : own},
             {narrow ? "" : ' ' + title.text, title.ink}});
    }
    return lines.empty() ? Lines{{no_findings}} : lines;
}

/// Counts the blows of a death, or advises a player who has won with no mistake.
Line closing_remark(const coach::Analysis& analysis) {
    const std::vector<coach::Blow>& blows = analysis.proofs.blows;
    if (analysis.findings.empty() && analysis.history.end().position().status == Status::won)
        return {{"Next time: ", Ink::strong},
                {"You are ready for a stronger rival, or for a higher tier of the gauntlet."}};
    if (blows.empty())
        return {};
    const auto avoidable =
        std::ranges::count_if(blows, [](const coach::Blow& each) { return each.way_out.has_value(); });
    return {{concat("Killed by the ", analysis.history.end().standing().cause, ". "), Ink::harm},
            {concat("Hurt on ", counted(length(blows), "turn"), " near the end, ", avoidable,
                    " proved avoidable."),
             Ink::faint}};
}

} // namespace

std::string percent(std::int64_t win) {
    return percentage(static_cast<int>(win * coach::certainty / bot::outlook_unit));
}

std::string gold_of(std::int64_t score) {
    return mean_of(std::max<std::int64_t>(score, 0), bot::outlook_unit);
}

Lines turn_panel(const coach::Analysis& analysis, int turn, Size room) {
    const Comment comment = comment_on(analysis, turn);
    const Line title{{concat("Turn ", turn, comment.title.text.empty() ? "" : ": "), Ink::strong},
                     comment.title};
    const Line lesson{{comment.lesson.empty() ? "" : "Next time: ", Ink::strong},
                      {std::string{comment.lesson}}};
    const Line proof{{comment.proof, Ink::good}};
    const Line in_full{proof[0], {comment.sequel.empty() ? "" : ' ' + comment.sequel}};
    enum : std::uint8_t { heading, choice, advice, proved, terms, moral };
    return stack_sections(
        {comment.cost.empty() ? paragraph(title) : Section{{title, {{comment.cost, Ink::faint}}}, {title}},
         paragraph(comment.choice), paragraph(comment.better),
         comment.proof.empty() ? paragraph({}) : Section{{in_full}, {proof}, {}},
         glossary(comment, analysis.finding_on(turn), analysis.history.on(turn).before),
         paragraph(lesson, false)},
        {heading, terms, close_gaps, proved, proved, terms, terms, moral}, room);
}

Lines run_panel(const coach::Analysis& analysis, int turn, std::string_view keys, Size room) {
    if (room.width <= 20)
        return finding_list(analysis, turn, keys, true);
    enum : std::uint8_t { grade, levels, findings, blows };
    return stack_sections({paragraph({{grade_of(analysis.assessment), Ink::strong}}),
                           if_room(level_rows(analysis, turn, keys, room.width)),
                           {finding_list(analysis, turn, keys, false)},
                           paragraph(closing_remark(analysis), false)},
                          {close_gaps, blows, levels}, room);
}

Lines blow_list(const coach::Analysis& analysis) {
    Lines lines;
    for (const coach::Blow& each : analysis.proofs.blows)
        lines.push_back({{concat("Turn ", each.turn, ". "), Ink::strong}, {reason_of(analysis, each)}});
    return lines;
}

std::string tell_review(const coach::Analysis& analysis, std::string_view keys) {
    std::string text = concat("Review of ", counted(analysis.history.turns(), "turn"), ". ",
                              grade_of(analysis.assessment), ". Chances and odds are estimates.\n");
    if (analysis.findings.empty())
        text += concat(no_findings.text, '\n');
    for (std::size_t index = 0; const coach::Finding& finding : analysis.findings) {
        const dungeon::Position& position = analysis.history.on(finding.turn).before;
        text +=
            concat(keys[index++], ". Turn ", finding.turn, ", level ", position.level, ", at ",
                   position.player.hp, " hp. ", text_of(comment_on(analysis, finding.turn).whole()), '\n');
    }
    return text + text_of(blow_list(analysis));
}

} // namespace brough::view
