// The review has two sources of evidence, which run side by side.
//
// The first is statistical. Each move gets a verdict, by the chances of the reference rival. A turn on which
// the action played seems much worse than the best is a suspect. It is reported only if paired Monte Carlo
// play-outs of the two actions confirm the loss, so that noise in the search is not blamed on the player.
//
// The second is exact. For a death, the solver looks for the last chance, and for a way to avoid each blow.
//
// The turning point of a death comes from the strongest evidence found: the last chance, or else the mistake
// with the greatest loss that was never made good, or else a blow that could have been avoided.

#include "brough/coach/review.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/coach/hindsight.hpp"
#include "brough/coach/play_outs.hpp"
#include "brough/coach/remarks.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;
using Kind = Finding::Kind;

constexpr double real_chance = 0.05;
constexpr double trifling_chance = 0.01;
constexpr double real_fall = 0.15;
constexpr double large_loss = 0.4;
/// The last few turns have suspects of their own, so that the end of a run does not crowd out the rest of it.
constexpr int final_turns = 6;
constexpr std::size_t most_early_suspects = 6;
constexpr std::size_t most_final_suspects = 2;
constexpr std::size_t most_falls = 3;
constexpr int recent_turns = 12;
constexpr std::size_t most_findings = 5;
/// Suspects are at least this many turns apart, because players often repeat one error on consecutive turns.
constexpr int suspects_apart = 3;

/// Returns the smallest loss of gold that is called a mistake.
double real_gold(const Rules& rules) {
    return rules.tier == 0 ? 1.5 : 3;
}

/// Measures a turn's loss, where 1 is the smallest loss worth reporting. The choice of a boon is never a
/// suspect, because a boon pays off too slowly for short play-outs to judge.
double severity(const Verdict& verdict, const Position& position) {
    if (!position.offer.empty())
        return 0;
    const double worth = fraction(verdict.best.worth - verdict.played.worth);
    return std::max(verdict.chance_lost() / real_chance,
                    std::min(verdict.gold_lost(), worth) / real_gold(position.rules));
}

/// Returns up to `most` turns whose `measure` is at least 1, with the greatest first.
template <typename Measure>
std::vector<int> suspects_among(int turns, std::size_t most, Measure measure) {
    std::vector<int> all;
    for (int turn = 0; turn < turns; ++turn)
        if (measure(turn) >= 1)
            all.push_back(turn);
    std::ranges::stable_sort(all, std::greater{}, measure);
    std::vector<int> chosen;
    for (const int turn : all)
        if (chosen.size() < most &&
            std::ranges::none_of(chosen, [&](int other) { return magnitude(turn - other) < suspects_apart; }))
            chosen.push_back(turn);
    return chosen;
}

/// Returns the next few actions of a proved line, for one sampled outcome of chance.
std::vector<std::string> proved_sequel(const Position& position, Action first, Task task,
                                       const WorkControl& control) {
    constexpr int most = 3;
    constexpr int nodes = 150'000;
    Solver solver{task.goal, nodes, &control};
    std::vector<std::string> sequel;
    Game game{position, hash(position)};
    for (game.play(first);
         length(sequel) < most && --task.turns > 0 && game.position().level == position.level;) {
        const Choices choices = rank_actions(game.position(), usual_nodes / 10);
        const Choice* next = std::ranges::find_if(choices, [&](const Choice& choice) {
            return solver.prove(game.position(), choice.action, task.turns) == Proof::proved;
        });
        if (next == choices.end())
            break;
        const Point tile = tile_of(game.position(), next->action);
        const bool was_wall = !position.floor.contains(tile) && game.position().floor.contains(tile);
        sequel.push_back(describe(game.position(), next->action) +
                         (was_wall && next->action.is_step() ? " (the wall is gone by then)" : ""));
        game.play(next->action);
    }
    return sequel;
}

class Reviewer {
public:
    Reviewer(Game start, std::span<const std::string> actions, WorkControl& control)
        : start_(start), end_(std::move(start)), actions_(actions),
          moves_(moves_of(end_, actions, longest_review)), control_(control) {
        review_.first_turn = length(actions) - length(moves_);
    }

    Review finish() {
        // The proofs run on one thread, beside the estimates.
        in_parallel(
            2, [&](int part) { part == 0 ? estimate() : seek_proofs(); }, control_.cores);
        if (control_.cancelled)
            return {};
        review_.killer = end_.standing().cause;
        review_.accuracy = assess(moves_, review_.verdicts, end_).accuracy;
        review_.waste = waste_in(moves_, review_.verdicts, end_);
        if (const auto point = died() ? turning_point() : std::nullopt) {
            review_.findings.push_back(*point);
            review_.has_turning_point = true;
        }
        add_at_most(review_.has_turning_point ? 2 : 3, Kind::mistake);
        add_at_most(1, Kind::poor_offer);
        add_at_most(1, Kind::gamble);
        add_at_most(1, Kind::bad_luck);
        in_parallel(
            length(review_.findings),
            [&](int number) { explain(review_.findings[static_cast<std::size_t>(number)]); }, control_.cores);
        return std::move(review_);
    }

private:
    bool died() const { return end_.position().status == Status::dead; }
    const Move& move(int index) const { return moves_[static_cast<std::size_t>(index)]; }
    const Verdict& verdict(int index) const { return review_.verdicts[static_cast<std::size_t>(index)]; }

    /// Runs `count` pieces of work in parallel, and moves the progress bar from `from` to `to` percent.
    template <typename Work>
    void share_out(int count, int from, int to, Work work) {
        std::atomic<int> done = 0;
        in_parallel(
            count,
            [&](int number) {
                if (!control_.cancelled)
                    work(static_cast<std::size_t>(number));
                control_.percent = from + (to - from) * ++done / count;
            },
            control_.cores);
    }

    void seek_proofs() {
        if (!died())
            return;
        review_.last_chance = find_last_chance(start_, actions_, control_);
        review_.blows = account_for_blows(start_, actions_, review_.last_chance, control_);
    }

    void estimate() {
        review_.verdicts.resize(moves_.size());
        share_out(length(moves_), 0, 45,
                  [&](std::size_t index) { review_.verdicts[index] = judge_move(moves_[index]); });

        const auto suspects = [&](bool final, std::size_t most) {
            return suspects_among(length(moves_), most, [&](int index) {
                return (length(moves_) - index <= final_turns) == final
                           ? severity(verdict(index), move(index).before)
                           : 0;
            });
        };
        std::vector<int> choices = suspects(false, most_early_suspects);
        std::ranges::copy(suspects(true, most_final_suspects), std::back_inserter(choices));
        const std::vector<int> falls = suspects_among(length(moves_), most_falls, [&](int index) {
            return fraction(verdict(index).played.outlook.win - chance_after(index)) / real_fall;
        });
        checked_.resize(choices.size() + falls.size());
        share_out(length(checked_), 45, 95, [&](std::size_t index) {
            checked_[index] = index < choices.size() ? check_choice(choices[index])
                                                     : check_fall(falls[index - choices.size()]);
        });
        for (const int index : suspects_among(length(moves_), 1, [&](int each) {
                 return move(each).before.offer.empty() ? 0 : verdict(each).chance_lost() / noise_in_offers;
             }))
            checked_.emplace_back(finding_on(index, Kind::poor_offer));
    }

    Finding finding_on(int index, Kind kind) const {
        return {kind, review_.first_turn + index, verdict(index).played, verdict(index).best};
    }

    std::int64_t chance_after(int index) const {
        return index + 1 < length(moves_) ? verdict(index + 1).chance : chances_in(end_.position()).win;
    }

    std::optional<Finding> check_choice(int index) const {
        const Position& position = move(index).before;
        const Trial trial = play_out(position, move(index).action, verdict(index).best.action,
                                     {.pairs = 64, .turns = 14, .luck = hash(position)});
        const bool risks = trial.win.is_clearly(real_chance);
        // Gold that could only be had at a real risk of death was not wasted.
        const bool wastes =
            trial.score.is_clearly(real_gold(position.rules)) && trial.win.mean > -real_chance;
        if (!risks && !wastes)
            return std::nullopt;
        return finding_on(index, trial.score.mean < 0 && verdict(index).gold_lost() < 0 ? Kind::gamble
                                                                                        : Kind::mistake);
    }

    /// Checks a sharp fall in the estimate. It was bad luck if the same action usually does far better with
    /// other luck.
    std::optional<Finding> check_fall(int index) const {
        constexpr int tries = 30;
        Game real = start_;
        moves_of(real, actions_.first(static_cast<std::size_t>(review_.first_turn + index) + 1), 0);
        const double left = fraction(chances_in(real.position()).win);
        int luckier = 0;
        for (int luck = 0; luck < tries; ++luck) {
            Game other{move(index).before, hash_of(hash(move(index).before), luck)};
            other.play(move(index).action);
            luckier += fraction(chances_in(other.position()).win) >= left + real_fall ? 1 : 0;
        }
        if (3 * luckier < 2 * tries)
            return std::nullopt;
        const Choice& played = verdict(index).played;

        return Finding{Kind::bad_luck,
                       review_.first_turn + index,
                       played,
                       {played.action, {chance_after(index)}},
                       {},
                       stroke_of_luck(move(index), real)};
    }

    Finding proved(Kind kind, const LastChance& chance) const {
        const int index = chance.turn - review_.first_turn;
        return {kind,
                chance.turn,
                verdict(index).played,
                choice_of(weigh_actions(move(index).before), chance.action),
                {},
                {},
                chance.task};
    }

    /// Returns the share of its chance of winning that a turn lost and that never came back. It is 0 before
    /// the last two levels.
    double lasting_loss(const Finding& finding) const {
        const int index = finding.turn - review_.first_turn;
        if (verdict(index).level < end_.position().level - 1 || !move(index).before.offer.empty())
            return 0;
        return fraction(finding.best.outlook.win - review_.best_chance_after(finding)) /
               std::max(fraction(finding.best.outlook.win), real_chance);
    }

    /// Weighs a lasting loss by its size too, so that a slip in a hopeless position is no turning point.
    double gravity(const Finding& finding) const {
        const double share = std::max(lasting_loss(finding), 0.0);
        return share * share * fraction(finding.best.outlook.win);
    }

    /// Returns the gravest confirmed mistake, among those that are large or close to
    /// the death. If the better move could have killed too, the run was lost earlier.
    std::optional<Finding> worst_confirmed_mistake() const {
        std::optional<Finding> worst;
        for (const auto& each : checked_) {
            if (!each || each->kind == Kind::bad_luck || each->kind == Kind::poor_offer ||
                fraction(each->best.outlook.win - each->played.outlook.win) < real_chance ||
                danger_of(move(each->turn - review_.first_turn).before, each->best.action) == Danger::lethal)
                continue;
            const bool bears =
                lasting_loss(*each) >= large_loss || length(actions_) - each->turn <= recent_turns;
            if (bears && (!worst || gravity(*each) > gravity(*worst)))
                worst = each;
        }
        return worst;
    }

    /// Returns the move of the last turns that seems to have cost most, though nothing has confirmed it.
    std::optional<Finding> worst_late_move() const {
        for (const int index : suspects_among(length(moves_), 1, [&](int each) {
                 const bool is_late =
                     length(moves_) - each <= recent_turns && move(each).before.offer.empty();
                 return is_late ? verdict(each).chance_lost() / trifling_chance : 0;
             }))
            return finding_on(index, Kind::mistake);
        return std::nullopt;
    }

    std::optional<Finding> turning_point() const {
        if (review_.last_chance)
            return proved(Kind::last_chance, *review_.last_chance);
        if (auto confirmed = worst_confirmed_mistake())
            return confirmed;
        if (const auto way_out = puzzle_among({}, review_.blows);
            way_out && way_out->turn >= review_.first_turn)
            return proved(Kind::needless_blow, *way_out);
        return worst_late_move();
    }

    void add_at_most(int most, Kind kind) {
        for (const std::optional<Finding>& finding : checked_) {
            if (!finding || finding->kind != kind || review_.findings.size() == most_findings ||
                std::ranges::count(review_.findings, finding->turn, &Finding::turn) > 0)
                continue;
            if (most-- > 0)
                review_.findings.push_back(*finding);
        }
    }

    /// Adds the reason to a finding. If a way to avoid a blow is proved for its turn, that action replaces
    /// the bot's favourite, so that the review names only one best action for a turn.
    void explain(Finding& finding) const {
        if (finding.kind == Kind::bad_luck)
            return;
        const int index = finding.turn - review_.first_turn;
        const auto blow = std::ranges::find_if(review_.blows, [&](const Blow& each) {
            return each.way_out && each.way_out->turn == finding.turn;
        });
        if (!finding.proof && blow != review_.blows.end())
            finding = proved(finding.kind, blow->way_out.value());
        finding.reason =
            contrast(move(index).before, finding.best.action, finding.played.action, finding.proof);
        if (finding.proof)
            finding.sequel = proved_sequel(move(index).before, finding.best.action, *finding.proof, control_);
        if (&finding == review_.findings.data() && review_.has_turning_point)
            finding.aftermath = aftermath_of(finding);
    }

    /// Tells what the turning point's reason leaves out: the trap that followed, or the gold that called the
    /// killer.
    std::string aftermath_of(const Finding& finding) const {
        constexpr std::size_t turns = 8;
        const auto later =
            std::span{moves_}.subspan(static_cast<std::size_t>(finding.turn - review_.first_turn));
        std::string text = finding.reason.cost_is_harm || trap_in(later.front().before)
                               ? ""
                               : trap_that_followed(later.first(std::min(later.size(), turns)));
        if (finding.kind == Kind::needless_blow && length(later) > recent_turns)
            return "The blow that followed was the last that you could surely have avoided.";
        if (text.empty() && length(later) > recent_turns && lasting_loss(finding) >= large_loss)
            return "Your chances never recovered.";
        if (!text.empty() || review_.blows.empty() || !review_.blows.back().gold_turn ||
            review_.blows.back().way_out)
            return text;
        const Blow& fatal = review_.blows.back();
        return concat("The ", fatal.called,
                      fatal.causes.size() == 1 ? " that killed you" : " that helped to kill you",
                      " came because you took ", fatal.hoard ? "the hoard" : "gold", " on turn ",
                      fatal.gold_turn.value(), '.');
    }

    Game start_;
    Game end_;
    std::span<const std::string> actions_;
    std::vector<Move> moves_;
    WorkControl& control_;
    Review review_;
    std::vector<std::optional<Finding>> checked_;
};

} // namespace

std::int64_t Review::best_chance_after(const Finding& finding) const {
    std::int64_t best = finding.played.outlook.win;
    for (const Verdict& later :
         std::span{verdicts}.subspan(static_cast<std::size_t>(finding.turn - first_turn) + 1))
        best = std::max(best, later.chance);
    return best;
}

const Finding* Review::first_wrong_turn() const {
    const auto found = std::ranges::find_if(findings, [&](const Finding& each) {
        return has_turning_point && each.kind == Kind::mistake &&
               each.turn + final_turns <= findings.front().turn &&
               fraction(each.best.outlook.win - best_chance_after(each)) >= real_chance;
    });
    return found == findings.end() ? nullptr : &*found;
}

Review review(Game start, std::span<const std::string> actions, WorkControl& control) {
    return Reviewer{std::move(start), actions, control}.finish();
}

} // namespace brough::coach
