// The search's estimates only point to suspects. A turn is named when playing it out bears them out.

#include "brough/bot/dungeon/review.hpp"

#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/bot/dungeon/reasons.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;
using Kind = Finding::Kind;

constexpr double real_chance = 0.04;
constexpr double trifling_chance = 0.01;
constexpr double real_fall = 0.12;
constexpr std::size_t most_suspects = 8;
/// Suspects are at least this many turns apart, since one error is often made twice running.
constexpr int suspects_apart = 3;

double real_gold(const Rules& rules) {
    return fit_for(rules).taste.real_loss_halves / 2.0;
}

double fraction(std::int64_t value) {
    return static_cast<double>(value) / certain;
}

Verdict judge_move(const Move& move) {
    const Choices choices = rank_actions(move.before);
    return {*std::ranges::find(choices, move.action, &Choice::action), choices[0], move.before.level};
}

/// How many times over a verdict's loss is a real one. A boon pays too slowly for short play-outs to judge.
double gravity(const Verdict& verdict, const Position& position) {
    if (!position.offer.empty())
        return 0;
    const double win = fraction(verdict.best.outlook.win - verdict.played.outlook.win);
    const double gold = fraction(verdict.best.outlook.score - verdict.played.outlook.score);
    return std::max(win / real_chance, win < -trifling_chance ? 0 : gold / real_gold(position.rules));
}

/// The turns that measure at least 1, the greatest first.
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

class Reviewer {
public:
    Reviewer(Game start, std::span<const std::string> actions, Errand& errand)
        : start_(start), end_(std::move(start)), actions_(actions),
          moves_(moves_of(end_, actions, longest_review)), errand_(errand) {
        review_.first_turn = length(actions) - length(moves_);
    }

    Review finish() {
        // The solver has a core to itself for as long as it needs one.
        in_parallel(
            2, [&](int part) { part == 0 ? estimate() : seek_last_chance(); }, errand_.cores);
        if (errand_.called_off)
            return {};
        add_last_chance();
        add_at_most(4, Kind::mistake);
        add_at_most(2, Kind::gamble);
        add_at_most(2, Kind::bad_luck);
        return std::move(review_);
    }

private:
    const Move& move(int index) const { return moves_[static_cast<std::size_t>(index)]; }
    const Verdict& verdict(int index) const { return review_.verdicts[static_cast<std::size_t>(index)]; }

    /// Does `count` pieces of work, which take the progress from one percentage to another.
    template <typename Work>
    void share_out(int count, int from, int to, Work work) {
        std::atomic<int> done = 0;
        in_parallel(
            count,
            [&](int number) {
                if (!errand_.called_off)
                    work(static_cast<std::size_t>(number));
                errand_.percent = from + (to - from) * ++done / count;
            },
            errand_.cores);
    }

    void seek_last_chance() {
        if (end_.position().status == Status::dead)
            review_.last_chance = find_last_chance(start_, actions_, errand_);
    }

    void estimate() {
        const Choice none{refusal, {}};
        review_.verdicts.assign(moves_.size(), {none, none, 0});
        share_out(length(moves_), 0, 45,
                  [&](std::size_t index) { review_.verdicts[index] = judge_move(moves_[index]); });

        const std::vector<int> choices = suspects_among(length(moves_), most_suspects, [&](int index) {
            return gravity(verdict(index), move(index).before);
        });
        const std::vector<int> falls = suspects_among(length(moves_), most_suspects / 2, [&](int index) {
            return fraction(verdict(index).played.outlook.win - outlook_after(index).win) / real_fall;
        });
        checked_.resize(choices.size() + falls.size());
        share_out(length(checked_), 45, 95, [&](std::size_t index) {
            checked_[index] = index < choices.size() ? check_choice(choices[index])
                                                     : check_fall(falls[index - choices.size()]);
        });
    }

    Outlook outlook_after(int index) const {
        return index + 1 < length(moves_) ? verdict(index + 1).best.outlook
                                          : outlook_of(end_.position(), usual_nodes);
    }

    std::optional<Finding> check_choice(int index) const {
        const auto& [played, best, level] = verdict(index);
        const Position& position = move(index).before;
        const Trial trial = play_out(position, played.action, best.action,
                                     {.pairs = 64, .turns = 16, .nodes = 100, .luck = hash(position)});
        const bool risks = trial.win.is_clearly(real_chance);
        const bool wastes =
            trial.score.is_clearly(real_gold(position.rules)) && trial.win.mean >= -trifling_chance;
        if (!risks && !wastes)
            return std::nullopt;
        const bool pays = trial.score.mean < 0 && best.outlook.score < played.outlook.score;
        return Finding{
            pays ? Kind::gamble : Kind::mistake,      review_.first_turn + index,       played, best,
            cost_of(move(index), best.action, trial), reason_for(position, best.action)};
    }

    /// A fall is luck if the same action, under other luck, usually leaves far more.
    std::optional<Finding> check_fall(int index) const {
        constexpr int tries = 30;
        constexpr int nodes = 500;
        Game real = start_;
        moves_of(real, actions_.first(static_cast<std::size_t>(review_.first_turn + index) + 1), 0);
        const double left = fraction(outlook_of(real.position(), nodes).win);
        int luckier = 0;
        for (int luck = 0; luck < tries; ++luck) {
            Game other{move(index).before, hash_of(hash(move(index).before), luck)};
            other.play(move(index).action);
            luckier += fraction(outlook_of(other.position(), nodes).win) >= left + real_fall ? 1 : 0;
        }
        if (3 * luckier < 2 * tries)
            return std::nullopt;
        const Choice& played = verdict(index).played;
        return Finding{Kind::bad_luck,
                       review_.first_turn + index,
                       played,
                       {played.action, outlook_after(index)},
                       stroke_of_luck(move(index), real)};
    }

    void add_last_chance() {
        if (!review_.last_chance)
            return;
        const LastChance& chance = *review_.last_chance;
        const int index = chance.turn - review_.first_turn;
        const Choices choices = rank_actions(move(index).before);
        review_.findings.push_back({Kind::last_chance, chance.turn, verdict(index).played,
                                    *std::ranges::find(choices, chance.action, &Choice::action),
                                    way_to_death(std::span{moves_}.subspan(static_cast<std::size_t>(index))),
                                    reason_for(move(index).before, chance.action)});
    }

    void add_at_most(int most, Kind kind) {
        for (const std::optional<Finding>& finding : checked_) {
            // Luck is no excuse for a turn that is named already.
            const bool wanted = finding && finding->kind == kind &&
                                (kind == Kind::mistake ||
                                 std::ranges::count(review_.findings, finding->turn, &Finding::turn) == 0);
            if (wanted && most-- > 0)
                review_.findings.push_back(*finding);
        }
    }

    Game start_;
    Game end_;
    std::span<const std::string> actions_;
    std::vector<Move> moves_;
    Errand& errand_;
    Review review_;
    std::vector<std::optional<Finding>> checked_;
};

} // namespace

Review review(Game start, std::span<const std::string> actions, Errand& errand) {
    return Reviewer{std::move(start), actions, errand}.finish();
}

} // namespace brough::bot
