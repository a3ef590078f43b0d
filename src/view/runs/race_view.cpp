#include "brough/view/runs/race_view.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"
#include "brough/journal/race.hpp"

namespace brough::view {
namespace {

using namespace journal;

constexpr int longest_racer = 16;
constexpr int longest_brief_racer = 6;

std::string racer(const Run& run, int most = longest_racer) {
    return shortened(run.header().player, most);
}

std::string with_sign(int change) {
    return concat(change < 0 ? "" : "+", change);
}

/// Says what set two runs apart that took the same gold.
std::string tie_break(const Standing& winner, const Standing& loser) {
    const std::string turns = concat(counted(winner.turns, "turn"), " to ", loser.turns);
    if (winner.status == Status::won)
        return loser.status == Status::won ? "by winning sooner, in " + turns : "by getting out alive";
    return winner.stage > loser.stage ? "by going deeper" : "by lasting " + turns;
}

/// Gives the two scores of a race, and says which of them a win has doubled.
std::string scores_of(const Run& winner, const Run& loser) {
    const auto doubling = [](const Run& run) {
        return gold_gathered(run) == run.standing_in_race().score
                   ? ""
                   : concat(" (", gold_gathered(run), ", doubled)");
    };
    const int best = winner.standing_in_race().score;
    const int rest = loser.standing_in_race().score;
    if (!doubling(winner).empty() && !doubling(loser).empty())
        return concat(best, " gold to ", rest, ", both doubled");
    return concat(best, " gold", doubling(winner), " to ", rest, doubling(loser));
}

Line row_of_splits(const std::string& label, const Run& run) {
    Line line{{pad_right(label, longest_brief_racer + 1)}};
    for (const int gold : splits_of(run))
        line.push_back({pad_left(concat(gold), 4), Ink::gold});
    if (run.game().standing().status != Status::won)
        line.push_back({"x", Ink::harm});
    return line;
}

} // namespace

Line race_result(const Run& own, const Run& other) {
    const Verdict verdict = verdict_on(own, other);
    const bool ended_by_hint = own.practice() && is_rated(own.header());
    if (verdict == Verdict::drawn)
        return {{concat("You drew with ", racer(other), ", in gold, level and turns."), Ink::strong}};
    const bool won = verdict == Verdict::won;
    const Run& winner = won ? own : other;
    const Run& loser = won ? other : own;
    const Standing best = winner.standing_in_race();
    const Standing rest = loser.standing_in_race();
    const int level = deciding_level(winner, loser);
    const bool went_on =
        level == rest.stage && (best.stage > rest.stage || gold_gathered(winner) <= gold_gathered(loser));
    const std::string means =
        went_on ? concat("; ", won ? racer(other) + "'s" : "your", " run ended") : ", pulling away";
    const std::string how = best.score == rest.score
                                ? concat(" on equal gold, ", tie_break(best, rest))
                                : concat(", ", scores_of(winner, loser), means, " on level ", level);
    return {{ended_by_hint ? "Your hint ended the race. " : ""},
            {won ? "You beat " + racer(other) : racer(other) + " beat you", won ? Ink::good : Ink::warning},
            {how + '.'}};
}

Line rating_news(const league::RatingChange& change, bool is_gauntlet) {
    Line line{{is_gauntlet ? "Your gauntlet rating is " : "Your rating is "},
              {to_text(change.after), Ink::strong},
              {concat(" (", with_sign(change.by_race), ')'), change.by_race < 0 ? Ink::warning : Ink::good},
              {"."}};
    if (change.races_left > 0)
        line.push_back(
            {concat(change.races_left == 1 ? " The race" : concat(" The ", change.races_left, " races"),
                    " that you left counted too (", with_sign(change.by_races_left), ").")});
    else if (change.was_left)
        line.push_back({" That replaces what this race did while it was left."});
    else if (change.after.races == 1)
        line.push_back({" It moves fast while it has a ?.", Ink::faint});
    return line;
}

std::string price_of_race(const Summary& run, int change) {
    constexpr std::array results{"a loss", "a draw", "a win"};
    return concat("This race counts as ", results[static_cast<std::size_t>(run.race.value())], " (",
                  with_sign(change), ") if you finish another first.");
}

Lines race_table(const Run& own, const Run& other) {
    std::string levels = pad_right("level", longest_brief_racer + 1);
    for (int level = 1; level <= dungeon::last_level; ++level)
        levels += pad_left(concat(level), 4);
    return {{{levels, Ink::faint}},
            row_of_splits("you", own),
            row_of_splits(racer(other, longest_brief_racer), other)};
}

std::string tell_race_table(const Run& own, const Run& other) {
    return concat("Your gold at the end of each level: ", join(splits_of(own), ", "), ". ",
                  harmless(racer(other)), "'s: ", join(splits_of(other), ", "), ".\n");
}

} // namespace brough::view
