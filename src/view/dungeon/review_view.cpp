#include "brough/view/dungeon/review_view.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/review_chart.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/prose.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace brough::view {
namespace {

using Kind = coach::Finding::Kind;

constexpr std::int64_t noticeable = bot::outlook_unit / 25;

/// Returns the gold that a finding cost, or nothing if it noticeably cost the chance of winning too.
std::optional<long> gold_lost_by(const coach::Finding& finding) {
    const bot::Outlook& played = finding.played.outlook;
    const bot::Outlook& best = finding.best.outlook;
    if (best.win - played.win >= noticeable)
        return std::nullopt;
    return std::lround(coach::fraction(best.score - played.score));
}

/// Says what a finding cost: the chance of winning, or gold if that chance hardly moved.
std::string loss_of(const coach::Finding& finding) {
    const std::string played = percent(finding.played.outlook.win);
    const std::string best = percent(finding.best.outlook.win);
    if (finding.proof)
        return "proved";
    if (finding.kind == Kind::bad_luck)
        return concat(played, " to ", best);
    const auto gold = gold_lost_by(finding);
    return gold ? concat('-', *gold, " gold") : concat(best, " to ", played);
}

/// Says the same as a sentence.
std::string cost_in_words(const coach::Finding& finding) {
    if (const auto gold = gold_lost_by(finding))
        return concat("With its later effects, it cost about ", *gold, " gold.");
    return concat("Your chance to win fell from ", loss_of(finding), '.');
}

Span title_of(const coach::Review& review, const coach::Finding& finding) {
    return review.has_turning_point && &finding == review.findings.data() ? Span{"turning point", Ink::harm}
                                                                          : label_of(finding.kind);
}

Lines finding_list(const coach::Review& review, int turn, std::string_view keys, bool narrow) {
    Lines lines;
    for (const coach::Finding& finding : review.findings) {
        const Span title = title_of(review, finding);
        const Ink own = narrow ? title.ink : Ink::text;
        Line line{{concat(keys[lines.size()], ' '), Ink::key},
                  {pad_right(concat("turn ", finding.turn), 8), finding.turn == turn ? Ink::chosen : own}};
        if (!narrow)
            extend(line, {{pad_right(' ' + title.text, 15), title.ink}, {loss_of(finding), Ink::faint}});
        lines.push_back(line);
    }
    if (lines.empty())
        lines.push_back({{narrow ? "no mistakes" : "No mistake found.", Ink::good}});
    return lines;
}

/// Lists the blows. The briefer forms only count them, or only name the killer.
Section blow_list(const coach::Review& review) {
    if (review.blows.empty())
        return {{}};
    constexpr std::array verdicts{"avoidable", "price of gold", "forced by then", "too deep to judge"};
    Lines rows;
    for (const coach::Blow& blow : review.blows)
        rows.push_back(
            {{concat("  turn ", in_column(concat(blow.shown_turn()), 4))},
             {concat('-', to_text(blow.lost), "hp  "), Ink::harm},
             {blow.hoard ? "price of a hoard" : verdicts[static_cast<std::size_t>(blow.kind)], Ink::faint}});
    const auto avoidable =
        std::ranges::count_if(review.blows, [](const coach::Blow& blow) { return blow.way_out.has_value(); });
    Lines summary{
        {{concat("  ", counted(length(rows), "late blow"), ", ", avoidable, " avoidable"), Ink::faint}}};
    const Line death{{concat("  turn ", in_column(concat(review.blows.back().shown_turn()), 4))},
                     {"killed by the " + review.killer, Ink::harm}};
    rows.push_back(death);
    summary.push_back(death);
    return {rows, summary, {death}};
}

Lines sequel_of(const coach::Finding& finding) {
    if (finding.sequel.empty())
        return {};
    return {{{"Then: ", Ink::faint}, {join(finding.sequel, ", ") + '.'}}};
}

Lines lesson_of(const coach::Finding& finding) {
    if (finding.reason.lesson.empty())
        return {};
    return {{{"Next time: ", Ink::good}, {std::string{finding.reason.lesson}}}};
}

Lines spells_held(const dungeon::Position& position) {
    std::vector<std::string> names;
    for (const auto& spell : position.player.spells)
        if (spell)
            names.emplace_back(position.rules.row(*spell).name);
    if (names.empty())
        return {};
    return {{}, {{concat("You held ", listed(names), '.'), Ink::faint}}};
}

/// Explains the spell that a finding advises, and the boons and the monsters that its reason names.
Lines rules_behind(const coach::Finding& finding, const dungeon::Position& position) {
    Lines lines;
    if (const dungeon::Action best = finding.best.action;
        !best.is_step() && finding.kind != Kind::bad_luck && position.offer.empty())
        lines.push_back({{concat(position.spell_in(best.slot()).name, ": "), Ink::magic},
                         {std::string{position.spell_in(best.slot()).brief}}});
    for (const dungeon::Twist boon : finding.reason.boons)
        lines.push_back({{concat(position.rules.row(boon).name, ": "), Ink::good},
                         {std::string{position.rules.row(boon).brief}}});
    dungeon::Position named = position;
    named.monsters.erase_if(
        [&](const dungeon::Monster& monster) { return !finding.reason.tiles.contains(monster.at); });
    extend(lines, monster_rows(named, true));
    return lines;
}

/// Names each symbol on the board, because a long comment takes the row of the usual legend. It leaves out
/// the kinds of monster that are `explained` above it.
Line legend(const dungeon::Position& position, TileSet explained) {
    Line line;
    const auto add = [&](const Span& symbol, std::string_view meaning) {
        if (const std::string text = concat(symbol.text, ':', meaning, ' ');
            std::ranges::count(line, text, &Span::text) == 0)
            line.push_back({text, symbol.ink == Ink::crown ? Ink::gold : symbol.ink});
    };
    for (const dungeon::Monster& monster : position.monsters) {
        Span symbol = symbol_of(position, monster.kind, monster.guardian);
        if (monster.still_arriving() && !monster.guardian) // The board shows only its letter, in brackets.
            symbol.text = concat(position.rules.row(monster.kind).glyph);
        if (std::ranges::none_of(position.monsters, [&](const dungeon::Monster& other) {
                return explained.contains(other.at) && position.name_of(other) == position.name_of(monster);
            }))
            add(symbol, position.name_of(monster));
        if (!monster.acts_next_turn())
            add({monster.still_arriving() ? "()" : "z"}, monster.still_arriving() ? "arriving" : "resting");
    }
    if (position.guardian() == nullptr)
        add(symbol_on(position, position.exit), "exit");
    if (!position.spikes.empty())
        add(spikes_symbol, "spikes");
    if (!position.marked.empty())
        add(marked_symbol, "marked");
    return line;
}

/// Names all that struck on one turn, as in "2 birds and the tank".
std::string causes_of(const coach::Blow& blow) {
    std::vector<std::string> names;
    for (const std::string& cause : blow.causes) {
        const auto count = static_cast<int>(std::ranges::count(blow.causes, cause));
        if (const std::string name = count == 1 ? "the " + cause : counted(count, cause);
            std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return listed(names);
}

/// Puts a task into words that follow "is proved to".
std::string aim_of(bot::Task task) {
    const std::string turns = counted(task.turns, "turn");
    if (task.goal == bot::Goal::escape)
        return "finish the level in " + turns;
    return (task.goal == bot::Goal::unhurt ? "keep you unhurt for " : "keep you alive for ") + turns;
}

/// Lists the chance of winning after each answer to an offer.
std::string chances_of_answers(const dungeon::Position& position) {
    std::vector<std::string> answers;
    for (const bot::Choice& choice : bot::weigh_actions(position))
        answers.push_back(concat(choice.action == dungeon::refusal
                                     ? "gold"
                                     : position.rules.row(position.offer[choice.action.slot()]).name,
                                 ' ', percent(choice.outlook.win)));
    return concat(" Chances: ", join(answers, ", "), '.');
}

/// Gives the coach's view of a turn that has no finding. A small difference is treated as noise.
std::string passing_remark(const coach::Verdict& verdict, const dungeon::Position& position) {
    const std::string choice = concat("You chose to ", describe(position, verdict.played.action), ". ");
    const bool is_offer = !position.offer.empty();
    if (verdict.chance_lost() < (is_offer ? coach::noise_in_offers : coach::fraction(noticeable)))
        return concat(
            choice,
            is_offer || verdict.gold_lost() < 1
                ? "Nothing was clearly better."
                : concat("The coach would ", describe(position, verdict.best.action), ", for about ",
                         gold_of(verdict.best.outlook.score - verdict.played.outlook.score), " more gold."),
            is_offer ? chances_of_answers(position) : "");
    return concat(choice, "The coach would ", describe(position, verdict.best.action), ", and estimates ",
                  percent(verdict.best.outlook.win), " to win with that, against ",
                  percent(verdict.played.outlook.win), '.');
}

std::string cost_of(const coach::Finding& finding, const dungeon::Position& position) {
    return concat(describe(position, finding.played.action), finding.reason.cost.empty() ? "" : ", which ",
                  finding.reason.cost, '.', finding.aftermath.empty() ? "" : " ", finding.aftermath);
}

std::string gain_of(const coach::Finding& finding, const dungeon::Position& position) {
    return concat(describe(position, finding.best.action), ", which ", finding.reason.gain, '.');
}

Span proof_of(const coach::Finding& finding) {
    return {finding.proof ? concat(" Proved to ", aim_of(*finding.proof), '.') : "", Ink::good};
}

} // namespace

std::string percent(std::int64_t win) {
    return concat((win * 100 + bot::outlook_unit / 2) / bot::outlook_unit, '%');
}

std::string gold_of(std::int64_t score) {
    return mean_of(std::max<std::int64_t>(score, 0), bot::outlook_unit);
}

std::string grade_of(const coach::Review& review) {
    std::vector<std::string> waste;
    if (review.waste.health.any())
        waste.push_back(concat(review.waste.health, " hp"));
    if (review.waste.gold >= 1)
        waste.push_back(concat(std::lround(review.waste.gold), " gold"));
    return concat("Accuracy ", (review.accuracy + 5) / 10, '%',
                  waste.empty() ? "" : ", wasted " + join(waste, ", "));
}

Lines plain_review_panel(const coach::Review& review, const dungeon::Position& position, int turn,
                         std::string_view keys) {
    const auto finding = std::ranges::find(review.findings, turn, &coach::Finding::turn);
    if (finding == review.findings.end() || finding->kind == Kind::bad_luck)
        return {{{review.findings.empty() ? "No mistake found." : "", Ink::good}},
                comment_on(review, position, turn)};
    const Span title = title_of(review, *finding);
    Lines lines{{{capitalised(title.text) + ". ", title.ink},
                 {finding->proof ? "" : cost_in_words(*finding), Ink::faint}},
                {},
                {{"You chose", Ink::played}, {" to " + cost_of(*finding, position)}},
                {},
                {{finding->kind == Kind::gamble ? "Safer:" : "Better:", Ink::advised},
                 {' ' + gain_of(*finding, position)},
                 proof_of(*finding)}};
    // The first move of an escape makes no sense without the rest.
    if (finding->proof && finding->proof->goal == bot::Goal::escape)
        extend(lines, sequel_of(*finding));
    else
        extend(lines, spells_held(position));
    if (const coach::Finding* first = review.first_wrong_turn();
        first != nullptr && finding == review.findings.begin())
        extend(lines, {{},
                       {{concat(keys[static_cast<std::size_t>(first - review.findings.data())]), Ink::key},
                        {concat(" It first went wrong on turn ", first->turn, '.')}}});
    return lines;
}

Lines review_panel(const coach::Review& review, const dungeon::Position& position, int turn,
                   std::string_view keys, Size room) {
    const bool narrow = room.width <= 20;
    const int least_chart =
        narrow ? 4 : 5; // A narrow panel has nine rows, and may have five findings to list.
    Lines lines;
    Lines below = finding_list(review, turn, keys, narrow);
    if (!narrow) {
        lines = wrap({{grade_of(review), Ink::strong}}, room.width);
        lines.push_back(
            {{concat("Chance to win, at ", bot::reference_rival(position.rules).name, "'s strength"),
              Ink::faint}});
        enum : std::uint8_t { findings, blows, sequel, lesson, rules, symbols };
        std::vector<Section> sections(symbols + 1, Section(1));
        sections[findings][0] = below;
        sections[blows] = blow_list(review);
        TileSet explained;
        if (const auto here = std::ranges::find(review.findings, turn, &coach::Finding::turn);
            here != review.findings.end()) {
            sections[lesson][0] = lesson_of(*here);
            sections[rules] = if_room(rules_behind(*here, position));
            sections[sequel] = if_room(sequel_of(*here));
            explained = here->reason.tiles;
        }
        sections[symbols] = if_room({legend(position, explained)});
        below = stack_sections(std::move(sections), {blows, blows, sequel, symbols, rules},
                               {room.width, room.height - length(lines) - least_chart});
    }
    extend(lines, chart_of(review, turn, keys,
                           {room.width, std::max(room.height - length(lines) - length(below), least_chart)}));
    extend(lines, below);
    return lines;
}

std::string reason_of(const coach::Finding& finding, const dungeon::Position& position) {
    return concat(
        "You chose to ", cost_of(finding, position),
        finding.kind == Kind::bad_luck
            ? ""
            : concat(finding.kind == Kind::gamble ? " Safer: " : " Better: ", gain_of(finding, position)));
}

std::string reason_of(const coach::Blow& blow, const dungeon::Position& position) {
    // A blow is numbered after its move, so the move's own number would read as an earlier one.
    const auto when = [&](int turn) { return turn == blow.turn ? "on that move" : concat("on turn ", turn); };
    std::string text = concat("You lost ", to_text(blow.lost), " hp to ", causes_of(blow), '.');
    if (blow.gold_turn)
        text += concat(" It was the price of the ", blow.hoard ? "hoard" : "gold", " that you took ",
                       when(*blow.gold_turn), '.');
    if (blow.way_out)
        return concat(text, " It was avoidable: ", describe_doing(position, blow.way_out->action), ' ',
                      when(blow.way_out->turn), " is proved to ", aim_of(blow.way_out->task),
                      blow.after_last_chance ? ", but not to save your life." : ".");
    if (blow.kind == coach::Blow::Kind::forced)
        return concat(text, " It was forced: on none of the ", coach::turns_before_a_blow + 1,
                      " turns before it was any move sure to keep you unhurt.");
    return text;
}

Line comment_on(const coach::Review& review, const dungeon::Position& position, int turn) {
    const auto finding = std::ranges::find(review.findings, turn, &coach::Finding::turn);
    if (finding != review.findings.end()) {
        const Span title = title_of(review, *finding);
        return {
            {capitalised(title.text) + ". ", title.ink}, {reason_of(*finding, position)}, proof_of(*finding)};
    }
    for (const coach::Blow& blow : review.blows)
        if (blow.way_out && blow.way_out->turn == turn)
            return {{concat("You chose to ", describe(position, review.on(turn).played.action), ". ")},
                    {concat(capitalised(describe_doing(position, blow.way_out->action)),
                            " is proved to avoid the blow of turn ", blow.shown_turn(), '.'),
                     Ink::good}};
    return {{passing_remark(review.on(turn), position)}};
}

} // namespace brough::view
