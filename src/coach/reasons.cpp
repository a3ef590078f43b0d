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
                                           const Filter& is_wanted) {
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

/// Makes a reason from the motifs that are wanted.
template <typename Filter>
Reason reason_among(const Candidate& better, const Candidate& worse, const Filter& is_wanted) {
    const auto first = [&](auto fits) {
        return first_difference(better, worse,
                                [&](const MotifRow& motif) { return is_wanted(motif) && fits(motif); });
    };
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
    return reason;
}

/// True if the board cannot show what a difference speaks of, because chance decides which monster it is.
bool is_vague(const std::optional<Difference>& difference) {
    return difference && difference->row().holds.find("{them}") != std::string_view::npos &&
           difference->evidence.tiles.empty() && difference->evidence.cause == Actor{};
}

/// Returns a reason that has a lesson's own fault and merit, and nothing that would distract from them.
Reason reason_around(const std::optional<Difference>& fault, const std::optional<Difference>& merit,
                     const Candidate& better, const Candidate& worse) {
    // The board cannot show what is far, and parity takes counting, so only its own lessons speak of it.
    Reason reason = reason_among(
        better, worse, [](const MotifRow& motif) { return !motif.is_far && motif.name != "parity"; });
    reason.fault = fault ? fault : reason.fault;
    if (!fault && reason.fault && reason.fault->row().habit == Habit::greed && !better.leaves())
        reason.fault.reset(); // It belongs to another lesson.
    reason.merit = merit ? merit : reason.merit;
    if (!merit && reason.spared && reason.merit &&
        (reason.merit->row().name == "room" || reason.merit->row().name == "first blow"))
        reason.merit.reset(); // It would only draw the eye from the lesson.
    // Beside a merit, it is only worth adding that the better move is unmarked.
    if (reason.merit && reason.spared && reason.spared->row().habit != Habit::marks)
        reason.spared.reset();
    return reason;
}

std::optional<Reason> first_lesson(const Candidate& better, const Candidate& worse) {
    const auto among = [&](std::string_view names) {
        return first_difference(better, worse, [list = split(names, ',')](const MotifRow& motif) {
            return std::ranges::count(list, motif.name) > 0;
        });
    };
    for (const LessonRow& lesson : lessons()) {
        if (!lesson.fits(better, worse))
            continue;
        const std::optional<Difference> fault = among(lesson.faults);
        const std::optional<Difference> merit = among(lesson.merits);
        if ((!fault && !lesson.faults.empty()) || (!merit && !lesson.merits.empty()))
            continue;
        Reason reason = reason_around(fault, merit, better, worse);
        reason.lesson = static_cast<std::size_t>(&lesson - lessons().data());
        const bool is_left_to_chance = merit && merit->evidence.share < 100 && !lesson.is_subtle;
        if (reason.tells_gain() && !is_left_to_chance && !is_vague(reason.fault) && !is_vague(reason.merit))
            return reason;
    }
    return std::nullopt;
}

} // namespace

std::optional<Difference> difference_in(const MotifRow& motif, const Candidate& better,
                                        const Candidate& worse) {
    const Evidence evidence = motif.test(is_fault(motif) ? worse : better);
    const bool by_odds = motif.side == Side::risk;
    if (evidence.share <= (by_odds ? 0 : half))
        return std::nullopt;
    Evidence other = motif.test(is_fault(motif) ? better : worse);
    // If both moves kill, the better one must kill as many, and one that the other does not.
    if (other.effect == Effect::Kind::kills && evidence.tiles.size() >= other.tiles.size() &&
        evidence.tiles != other.tiles)
        other.share = 0;
    const int gap = evidence.share - other.share;
    if (by_odds ? gap < clear_gap_in_odds : gap < clear_gap || other.share >= half)
        return std::nullopt;
    return Difference{static_cast<std::size_t>(&motif - motifs().data()), evidence, other.share};
}

TileSet Reason::tiles() const {
    return (fault ? fault->evidence.tiles : TileSet{}) | (merit ? merit->evidence.tiles : TileSet{});
}

std::optional<Reason> lesson_for(const Position& position, Action better, Action worse) {
    return position.offer.empty() ? first_lesson({position, better}, {position, worse}) : std::nullopt;
}

Reason reason_for(const Position& position, Action better_action, Action worse_action) {
    if (!position.offer.empty())
        return {};
    const Candidate better{position, better_action};
    const Candidate worse{position, worse_action};
    const std::optional<Reason> taught = first_lesson(better, worse);
    return taught ? *taught : reason_among(better, worse, [](const MotifRow& /*motif*/) { return true; });
}

Respite respite_of(const Reason& reason, const Position& position, Action better) {
    using enum Effect::Kind;
    const Candidate move{position, better};
    if (move.does({wins, exits, deals_again, scatters}))
        return {};
    TileSet unexplained = (position.within_walk(2) & position.monster_tiles()) -
                          (reason.merit ? reason.merit->evidence.tiles : TileSet{}) -
                          threat_of(position, better).monsters();
    Respite respite;
    for (const Effect& effect : move.effects)
        if (const TileSet stopped = effect.monsters & unexplained;
            !stopped.empty() && effect.is_any({kills, hits_and_stuns, stuns, drives_back})) {
            respite.effects.push_back({effect.kind, stopped});
            unexplained = unexplained - stopped;
        }
    const TileSet beside = unexplained & around(move.destination().value_or(position.player.at));
    for (const Point tile : beside)
        if (const Prospects next = prospects_of(position, tile); next.steps.empty() && !next.walls.empty())
            respite.feeding.insert(tile);
    return respite;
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
