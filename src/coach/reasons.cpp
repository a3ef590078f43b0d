#include "brough/coach/reasons.hpp"

#include "brough/bot/dungeon/chances.hpp"

namespace brough::coach {
namespace {

using namespace dungeon;
using Side = MotifRow::Side;

// These are percentages of a move's futures.
constexpr int half = 50;
constexpr int clear_gap = 33;
constexpr int clear_gap_in_odds = 20;

constexpr int most_alternatives = 3; ///< A hint compares its action with at most this many others.

bool is_fault(const MotifRow& motif) {
    return motif.side == Side::fault || motif.side == Side::risk;
}

/// Returns the first difference among the motifs that are wanted.
template <typename Filter>
std::optional<Difference> first_difference(const Candidate& better, const Candidate& worse,
                                           Filter is_wanted) {
    for (const MotifRow& motif : motifs())
        if (const auto difference = is_wanted(motif) ? difference_in(motif, better, worse) : std::nullopt)
            return difference;
    return std::nullopt;
}

std::optional<Habit> habit_of(const Candidate& better, const Candidate& worse) {
    const auto sign =
        first_difference(better, worse, [](const MotifRow& motif) { return motif.habit.has_value(); });
    const std::optional<Habit> habit = sign ? sign->row().habit : std::nullopt;
    if (better.action.is_step() || !worse.action.is_step() || habit == Habit::greed || habit == Habit::parity)
        return habit;
    // A spell was overlooked, unless a safe step would have done too.
    if (habit == Habit::marks)
        return trap_in(worse.position).empty() ? Habit::marks : Habit::spells;
    return habit || worse.danger != bot::Danger::safe ? std::optional{Habit::spells} : std::nullopt;
}

/// True if following a habit's cure would have led from the worse move to the better.
bool is_cure(Habit habit, const Candidate& better, const Candidate& worse) {
    const auto walks = [](const Candidate& move) {
        return move.action.is_step() && target_of(move.position, move.action) == nullptr;
    };
    switch (habit) {
    case Habit::marks: return better.danger < worse.danger;
    case Habit::parity: return walks(worse) && !walks(better);
    case Habit::cornered: return walks(worse);
    default: return true;
    }
}

} // namespace

std::optional<Difference> difference_in(const MotifRow& motif, const Candidate& better,
                                        const Candidate& worse) {
    Evidence evidence = motif.test(is_fault(motif) ? worse : better);
    const bool by_odds = motif.side == Side::risk;
    if (evidence.share <= (by_odds ? 0 : half))
        return std::nullopt;
    Evidence other = motif.test(is_fault(motif) ? better : worse);
    // If both moves kill, the difference is in the monsters that only the better one does.
    if (other.effect == Effect::Kind::kills && evidence.tiles.size() >= other.tiles.size()) {
        evidence.tiles = evidence.tiles - other.tiles;
        other.share = evidence.tiles.empty() ? other.share : 0;
    }
    const int gap = evidence.share - other.share;
    if (by_odds ? gap < clear_gap_in_odds : gap < clear_gap || other.share >= half)
        return std::nullopt;
    return Difference{static_cast<std::size_t>(&motif - motifs().data()), evidence, other.share};
}

TileSet Reason::tiles() const {
    return (fault ? fault->evidence.tiles : TileSet{}) | (merit ? merit->evidence.tiles : TileSet{});
}

std::string_view Reason::lesson() const {
    if (fault && !fault->row().habit && !fault->row().lesson.empty())
        return fault->row().lesson;
    if (cure)
        return row(*cure).cure;
    return merit ? merit->row().lesson : "";
}

Reason reason_for(const Position& position, Action better_action, Action worse_action) {
    if (!position.offer.empty())
        return {.cure = Habit::boons};
    const Candidate better{position, better_action};
    const Candidate worse{position, worse_action};
    const auto first = [&](auto is_wanted) { return first_difference(better, worse, is_wanted); };
    Reason reason{.fault = first([](const MotifRow& motif) { return motif.side == Side::fault; }),
                  .spared =
                      first([&](const MotifRow& motif) { return !motif.fails.empty() && !better.leaves(); })};
    const bool is_about_danger = reason.spared && !worse.leaves();
    reason.merit = first([&](const MotifRow& motif) {
        return motif.side == Side::care || (motif.side == Side::merit && !worse.leaves()) ||
               (motif.side == Side::reward && !is_about_danger);
    });
    if (reason.merit && reason.merit->row().side == Side::reward)
        reason.spared.reset(); // It could only say again that the better move stays for the gold.
    if (const auto habit = habit_of(better, worse); habit && is_cure(*habit, better, worse))
        reason.cure = habit;
    return reason;
}

std::optional<Habit> habit_behind(const Position& position, Action better, Action worse) {
    return position.offer.empty() ? habit_of({position, better}, {position, worse}) : Habit::boons;
}

AnswerComparison compare_answers(const Position& position, Action better, Action worse) {
    const bot::Choices choices = bot::weigh_actions(position);
    AnswerComparison both{estimate_of(choice_of(choices, better)), estimate_of(choice_of(choices, worse)),
                          false};
    if (position.prices.empty())
        return both;
    // The worse answer is given the omen of the better, to see how much of the gap that closes.
    Position swapped = position;
    std::swap(swapped.prices[better.slot()], swapped.prices[worse.slot()]);
    const int closed = estimate_of(choice_of(bot::weigh_actions(swapped), worse)).chance - both.worse.chance;
    both.is_down_to_omen = 2 * closed > both.better.chance - both.worse.chance;
    return both;
}

Advice advise(const Position& position, const WorkControl& control) {
    bot::Choices choices =
        position.offer.empty() ? bot::rank_actions(position) : bot::weigh_actions(position);
    // Steps come first, because against a spell the only reason is often that the spell is kept.
    std::stable_partition(choices.begin() + 1, choices.end(),
                          [](const bot::Choice& each) { return each.action.is_step(); });
    Advice advice{choices[0].action};
    for (int rank = 1; rank < choices.size() && rank <= most_alternatives && !control.cancelled; ++rank) {
        advice.other = choices[rank].action;
        advice.reason = reason_for(position, advice.action, advice.other);
        if (advice.reason.tells_gain() || !position.offer.empty())
            break;
    }
    advice.reason.fault.reset(); // A hint does not speak of the other move.
    return advice;
}

} // namespace brough::coach
