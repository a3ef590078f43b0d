#include "brough/view/dungeon/review_words.hpp"

#include "brough/coach/review.hpp"
#include "brough/view/dungeon/coach_words.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;
using coach::Analysis;
using coach::Finding;

/// A smaller loss of chance than this is not worth a figure.
constexpr int noticeable = 40;

std::string estimated_cost(const Finding& finding) {
    const coach::Estimate& played = finding.played;
    const coach::Estimate& best = finding.best;
    if (finding.kind == Finding::Kind::bad_luck)
        return concat("Win chance ", percentage(played.chance), " to ", percentage(best.chance), '.');
    if (best.chance - played.chance >= noticeable)
        return concat("Win chance ", percentage(best.chance), " to ", percentage(played.chance), '.');
    const int gold = (best.gold - played.gold + 5) / 10;
    // A reason that counts the gold itself gets no second figure.
    const bool is_counted = finding.reason.fault && finding.reason.fault->evidence.amount > 0;
    const bool is_about_health = finding.reason.merit && finding.reason.merit->row().name == "healing";
    return gold > 0 && !finding.proof && !is_counted && !is_about_health
               ? concat("About ", gold, " less gold by the end.")
               : "";
}

/// Puts a task into words that follow "is proved to".
std::string aim_of(bot::Task task) {
    const std::string turns = counted(task.turns, "turn");
    if (task.goal == bot::Goal::escape)
        return "finish the level in " + turns;
    return (task.goal == bot::Goal::unhurt ? "keep you unhurt for " : "keep you alive for ") + turns;
}

/// Names all that hurt the player on one turn, as in "2 birds and the tank".
std::string causes_of_harm(const coach::Move& move) {
    std::vector<std::string> names;
    for (const Event& event : move.events) {
        const auto count = static_cast<int>(std::ranges::count_if(
            move.events, [&](const Event& each) { return each.hurts_player() && each.what == event.what; }));
        const std::string_view noun = name(event.what, move.before);
        const std::string words = count == 1 ? concat("the ", noun) : counted(count, noun);
        if (event.hurts_player() && std::ranges::count(names, words) == 0)
            names.push_back(words);
    }
    return listed(names);
}

/// Says how soon death followed a turning point, or else the blow that a finding would have avoided.
std::string aftermath_of(const Analysis& analysis, const Finding& finding) {
    constexpr int most_turns = 12;
    const auto later = [&](int turn) {
        return turn == finding.turn + 1 ? "on the next turn"
                                        : counted(turn - finding.turn, "turn") + " later";
    };
    const int last = analysis.history.turns() - 1;
    if (analysis.has_turning_point && &finding == analysis.findings.data() &&
        last <= finding.turn + most_turns)
        return last == finding.turn ? "" : concat(" You died ", later(last), '.');
    if (finding.reason.fault && finding.reason.fault->row().habit == coach::Habit::cornered)
        return ""; // The reason has told of that blow.
    for (const coach::Blow& blow : analysis.proofs.blows)
        if (blow.way_out && blow.way_out->turn == finding.turn && blow.turn > finding.turn)
            return concat(' ', capitalised(causes_of_harm(analysis.history.on(blow.turn))), " hurt you ",
                          later(blow.turn), '.');
    return "";
}

std::string describe_luck(const coach::History& history, int turn) {
    using enum coach::Stroke::Kind;
    const coach::Stroke stroke = coach::stroke_on(history, turn).value();
    const std::string_view who = name(stroke.who, history.on(turn).before);
    const std::string closing = describe_trap(history.after(turn));
    const std::string so = closing.empty() ? "." : concat(", and then ", closing, '.');
    switch (stroke.kind) {
    case map: return "The new map was a hard one.";
    case blow: return concat("The ", who, " hit you, and might well not have.");
    case spell: return concat(capitalised(who), " fell badly", so);
    case newcomer: return concat(capitalised(with_article(who)), " appeared in a bad place", so);
    case trap: break;
    }
    return "The monsters happened to move well" + so;
}

/// A line may wrap wherever its ink changes, so a comma or a full stop joins the span of its word.
Line with_stops_attached(const Line& line) {
    Line joined;
    for (Span span : line) {
        if (!joined.empty() && (span.text.starts_with(',') || span.text.starts_with('.'))) {
            joined.back().text += span.text.front();
            span.text.erase(0, 1);
        }
        if (!span.text.empty())
            joined.push_back(span);
    }
    return joined;
}

Line choice_on(const coach::Move& move) {
    return {{"You chose to "}, {describe(move.before, move.action), Ink::played}};
}

/// Returns a finding's reason without the estimates of what its proof makes certain.
coach::Reason beyond_proof(const Finding& finding) {
    coach::Reason reason = finding.reason;
    if (!finding.proof)
        return reason;
    const bot::Goal goal = finding.proof->goal;
    if (reason.merit && goal == bot::Goal::escape && reason.merit->row().name == "exit in time")
        reason.merit.reset();
    if (!reason.spared)
        return reason;
    const coach::MotifRow& spared = reason.spared->row();
    const bool is_repeated = goal == bot::Goal::unhurt && spared.habit == coach::Habit::marks;
    if (is_repeated ||
        (reason.merit && (goal == bot::Goal::unhurt || spared.side == coach::MotifRow::Side::risk)))
        reason.spared.reset();
    return reason;
}

Line better_than(const Finding& finding, const Position& position) {
    const Action best = finding.best.action;
    Line line{{finding.kind == Finding::Kind::gamble ? "Safer: " : "Better: ", Ink::strong},
              {describe(position, best), Ink::advised}};
    const Line gain = position.offer.empty() ? gain_of(beyond_proof(finding), position, best)
                                             : Line{{gain_of_answer(position, best, finding.played.action)}};
    if (!gain.empty()) {
        line.push_back({", which "});
        extend(line, gain);
    } else if (bot::danger_of(position, best) == bot::Danger::safe &&
               bot::danger_of(position, finding.played.action) != bot::Danger::safe) {
        line.push_back({", which has no ! on it"});
    }
    line.push_back({"."});
    // The board has no mark for a spell, and some spells hurt their caster.
    if (const auto& merit = finding.reason.merit; merit && merit->row().name != "exit" && !best.is_step() &&
                                                  !finding.reason.spared &&
                                                  bot::danger_of(position, best) == bot::Danger::safe)
        line.push_back({" It leaves you unhurt."});
    if (position.offer.empty())
        line.push_back({describe(position, best, respite_of(finding.reason, position, best))});
    const auto is_safe = [](const bot::Mark& mark) { return mark.danger == bot::Danger::safe; };
    if (position.offer.empty() && std::ranges::none_of(bot::danger_marks(position), is_safe))
        line.push_back({" No move was safe."});
    return line;
}

std::string proof_of(const Finding& finding, const Position& position) {
    if (!finding.proof || finding.proof->turns == 1)
        return "";
    const bool hides_mark = !beyond_proof(finding).tells_gain() &&
                            bot::danger_of(position, finding.best.action) != bot::Danger::safe;
    return concat(hides_mark ? "It has a !, but is proved to " : "It is proved to ", aim_of(*finding.proof),
                  '.');
}

Comment comment_on_finding(const Analysis& analysis, const Finding& finding) {
    const coach::Move& move = analysis.history.on(finding.turn);
    Comment comment{title_of(analysis, finding), estimated_cost(finding), choice_on(move)};
    if (finding.kind == Finding::Kind::bad_luck) {
        comment.choice.push_back({", which was sound. " + describe_luck(analysis.history, finding.turn)});
        return comment;
    }
    if (const auto& fault = finding.reason.fault) {
        comment.choice.push_back({", which "});
        extend(comment.choice, words_for(fault->row().holds, *fault, move.before, move.action));
    }
    comment.choice.push_back({"."});
    comment.choice.push_back({aftermath_of(analysis, finding)});
    comment.better = better_than(finding, move.before);
    comment.proof = proof_of(finding, move.before);
    // The board shows the route of an escape, but not its blows and spells. A plain lesson needs no more.
    const std::vector<std::string> sequel = sequel_of(analysis, finding);
    const bool only_walks =
        std::ranges::all_of(sequel, [](const std::string& each) { return each.starts_with("go "); });
    if (!sequel.empty() &&
        (finding.proof.value().goal == bot::Goal::escape ? !only_walks : !is_plain(finding)))
        comment.sequel = concat("Then, for example: ", join(sequel, ", "), '.');
    if (finding.reason.lesson)
        comment.lesson = coach::lessons()[*finding.reason.lesson].words;
    return comment;
}

/// Gives the coach's view of a turn that has no finding. A small difference is treated as noise.
std::string passing_remark(const Analysis& analysis, int turn) {
    const Position& position = analysis.history.on(turn).before;
    const coach::Judgement& judgement = analysis.on(turn);
    for (const coach::Blow& each : analysis.proofs.blows)
        if (each.way_out && each.way_out->turn == turn)
            return concat(capitalised(describe_doing(position, each.way_out->action)),
                          " is proved to avoid the blow of turn ", each.turn, '.');
    const std::string guess =
        concat("At a glance, ", describe_doing(position, judgement.best.action), " looks better");
    if (judgement.chance_lost() >= (position.offer.empty() ? noticeable : coach::noise_in_offers))
        return concat(guess, ": ", percentage(judgement.best.chance), " to win, against ",
                      percentage(judgement.played.chance), '.');
    if (position.offer.empty() && judgement.gold_lost() >= 10)
        return concat(guess, ", by about ", (judgement.gold_lost() + 5) / 10, " gold.");
    return "Nothing was clearly better.";
}

/// Explains a blow for which no way out was found, by the choice that the player had on its turn.
std::string plight_on(const coach::Move& move, bool is_forced) {
    for (const bot::Mark& mark : bot::danger_marks(move.before))
        if (mark.danger == bot::Danger::safe)
            return concat(capitalised(describe_doing(move.before, mark.action)), " was safe on that turn",
                          is_forced ? ", but could not keep you safe on the next." : ".");
    const std::string trap = describe_trap(move.before);
    return concat("No move was safe", trap.empty() ? "" : ": ", trap, '.',
                  is_forced ? " No move of the few turns before was sure to avoid a blow." : "");
}

} // namespace

Line Comment::reason() const {
    Line line = choice;
    line.push_back({better.empty() ? "" : " "});
    extend(line, better);
    if (!proof.empty())
        line.push_back({' ' + proof, Ink::good});
    return line;
}

Line Comment::whole() const {
    Line line{{title.text.empty() ? "" : capitalised(title.text) + ". ", title.ink}};
    extend(line, reason());
    if (!sequel.empty())
        line.push_back({' ' + sequel});
    if (!lesson.empty())
        extend(line, {{" Next time: ", Ink::strong}, {std::string{lesson}}});
    return line;
}

Comment comment_on(const Analysis& analysis, int turn) {
    const Finding* finding = analysis.finding_on(turn);
    Comment comment = finding == nullptr ? Comment{.choice = choice_on(analysis.history.on(turn))}
                                         : comment_on_finding(analysis, *finding);
    if (finding == nullptr)
        comment.choice.push_back({". " + passing_remark(analysis, turn)});
    comment.choice = with_stops_attached(comment.choice);
    comment.better = with_stops_attached(comment.better);
    return comment;
}

Span title_of(const Analysis& analysis, const Finding& finding) {
    if (analysis.has_turning_point && &finding == analysis.findings.data())
        return {"turning point", Ink::harm};
    switch (finding.kind) {
    case Finding::Kind::needless_blow: return {"needless harm", Ink::warning};
    case Finding::Kind::gamble: return {"gamble", Ink::gold};
    case Finding::Kind::poor_offer: return {"poor boon", Ink::warning};
    case Finding::Kind::bad_luck: return {"bad luck", Ink::magic};
    default: return {"mistake", Ink::warning};
    }
}

std::vector<std::string> sequel_of(const Analysis& analysis, const Finding& finding) {
    const coach::History line = coach::sequel_of(finding, analysis.history.on(finding.turn).before);
    std::vector<std::string> words;
    for (int turn = 1; turn < line.turns(); ++turn)
        words.push_back(describe(line.on(turn).before, line.on(turn).action));
    return words;
}

std::string reason_of(const Analysis& analysis, const coach::Blow& blow) {
    const coach::Move& move = analysis.history.on(blow.turn);
    std::string text = concat("You lost ", move.harm(), " hp to ", causes_of_harm(move), '.');
    if (blow.gold_turn) {
        const bool was_hoard = has(analysis.history.on(*blow.gold_turn).events, EventKind::hoard);
        text += concat(" It was the price of the ", was_hoard ? "hoard" : "gold", " that you took on turn ",
                       *blow.gold_turn, '.');
    }
    if (!blow.way_out)
        return concat(text, ' ', plight_on(move, blow.kind == coach::Blow::Kind::forced));
    const auto& [turn, action, task, surely_last] = *blow.way_out;
    const auto& last_chance = analysis.proofs.last_chance;
    const bool is_too_late = last_chance && last_chance->surely_last && turn > last_chance->turn;
    return concat(text, " It was avoidable: ", describe_doing(analysis.history.on(turn).before, action),
                  " on turn ", turn, " is proved to ", aim_of(task),
                  is_too_late ? ", but not to save your life." : ".");
}

std::string grade_of(const coach::Assessment& assessment) {
    return assessment.counts() ? "Accuracy " + percentage(assessment.accuracy) : "Too short for an accuracy";
}

} // namespace brough::view
