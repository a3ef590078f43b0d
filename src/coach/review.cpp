// The review has two sources of evidence.
//
// The first is statistical. Each move has a judgement, by the chances of the reference rival. A turn on which
// the action played seems much worse than the best is a suspect. It is reported only if paired Monte Carlo
// play-outs of the two actions confirm the loss, so that noise in the search is not blamed on the player, and
// only if there is a reason to give.
//
// The second is exact. For a death, the solver has looked for the last chance, and for a way to avoid each
// blow.
//
// The turning point of a death comes from the strongest evidence found: the last chance, or else the mistake
// with the greatest loss that was never made good, or else a late blow that could have been avoided.
//
// The gravest turn is often one that only a search can explain. So the review also looks for a turn that
// teaches a lesson, and where two moves are about as good, it advises the one that does.

#include "brough/coach/review.hpp"

#include "brough/bot/dungeon/chances.hpp"

#include <algorithm>

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

constexpr double real_chance = 50;
constexpr double trifling_chance = 10;
constexpr double real_fall = 150;
constexpr double large_share = 0.4;
constexpr double share_of_a_slip = 0.25;
constexpr Sampling check_of_a_choice{64, 14};
constexpr Sampling check_of_a_fall{30, 1};

/// The last few turns have suspects of their own, so that the end of a run does not crowd out the rest of it.
constexpr int final_turns = 6;
constexpr int most_early_suspects = 6;
constexpr int most_final_suspects = 2;
constexpr int most_lesson_suspects = 3;
constexpr int most_small_slips = 8;
constexpr int most_lesser_suspects = 24;
constexpr int most_falls = 3;
constexpr int recent_turns = 12;
constexpr int most_findings = 5;
/// Suspects are at least this many turns apart, because players often repeat one error on consecutive turns.
constexpr int suspects_apart = 3;

/// Returns the smallest loss of gold that is called a mistake, in tenths.
double real_gold(const Rules& rules) {
    return rules.tier == 0 ? 15 : 30;
}

/// Returns the first few actions of a proved line, for one outcome of chance.
std::vector<std::string> proved_line(const Position& position, Action first, Task task,
                                     const WorkControl& control) {
    const int most = task.goal == Goal::escape ? task.turns : 4;
    constexpr int nodes = 150'000;
    Solver solver{task.goal, nodes, &control};
    std::vector<std::string> line{notation(first)};
    Game game{position, hash(position)};
    for (game.play(first); length(line) < most && --task.turns > 0 && !game.level_was_dealt();) {
        const Choices choices = rank_actions(game.position(), usual_nodes / 10);
        const Choice* next = std::ranges::find_if(choices, [&](const Choice& choice) {
            return solver.prove(game.position(), choice.action, task.turns) == Proof::proved;
        });
        if (next == choices.end())
            break;
        line.push_back(notation(next->action));
        game.play(next->action);
    }
    return line;
}

/// Orders findings by their lessons, with the plain ones first. One that has no lesson comes last.
std::pair<bool, std::size_t> obscurity(const Finding& finding) {
    return {!is_plain(finding), finding.reason.lesson.value_or(lessons().size())};
}

class Reviewer {
public:
    Reviewer(Analysis& analysis, WorkControl& control)
        : analysis_(analysis), history_(analysis.history), control_(control) {}

    void finish() {
        check_suspects();
        if (const auto point = history_.died() ? turning_point() : std::nullopt)
            analysis_.findings.push_back(*point);
        analysis_.has_turning_point = !analysis_.findings.empty();
        const int leading = length(analysis_.findings);
        if (const auto way_out = analysis_.proofs.puzzle(); way_out && leading == 0)
            checked_.push_back(finding_on(way_out->turn, Kind::mistake));
        if (leading == 0 || !is_plain(analysis_.findings[0]))
            add_plainest();
        add_small_slip(Kind::needless_blow, [this](int turn) { return cost_of_blow(turn); });
        add_small_slip(Kind::mistake, [this](int turn) { return cost_of_leaving(turn); });
        add_small_slip(Kind::gamble, [this](int turn) { return cost_of_risk(turn); });
        add_confirmed_slip();
        add_at_most(3 - length(analysis_.findings), Kind::mistake);
        add_at_most(1, Kind::poor_offer);
        add_at_most(1, Kind::gamble);
        add_at_most(1, Kind::bad_luck);
        std::ranges::sort(analysis_.findings.begin() + leading, analysis_.findings.end(), {}, &Finding::turn);
        for (Finding& finding : analysis_.findings)
            if (finding.proof)
                finding.sequel =
                    proved_line(before(finding.turn), finding.best.action, *finding.proof, control_);
    }

private:
    using Kind = Finding::Kind;

    const Position& before(int turn) const { return history_.on(turn).before; }
    bool is_among_last(int turns, int turn) const { return history_.turns() - turn <= turns; }

    /// Returns up to `most` turns whose `measure` is at least 1, with the greatest first.
    template <typename Measure>
    std::vector<int> suspects(int most, Measure measure) const {
        std::vector<int> all;
        for (int turn = history_.first_turn(); turn < history_.turns(); ++turn)
            if (measure(turn) >= 1)
                all.push_back(turn);
        std::ranges::stable_sort(all, std::greater{}, measure);
        std::vector<int> chosen;
        for (const int turn : all)
            if (length(chosen) < most && std::ranges::none_of(chosen, [&](int other) {
                    return magnitude(turn - other) < suspects_apart;
                }))
                chosen.push_back(turn);
        return chosen;
    }

    /// Measures a turn's loss, where 1 is the smallest loss worth reporting. The choice of a boon has none,
    /// because a boon pays off too slowly for short play-outs to judge.
    double severity(int turn) const {
        const Judgement& judgement = analysis_.on(turn);
        const Rules& rules = before(turn).rules;
        const int risk_in_gold =
            std::min(judgement.chance_lost(), 0) * price_of_a_win(rules) * 10 / certainty;
        const double in_gold = (judgement.gold_lost() + risk_in_gold) / real_gold(rules);
        return before(turn).offer.empty() ? std::max(judgement.chance_lost() / real_chance, in_gold) : 0;
    }

    int chance_after(int turn) const {
        return turn + 1 < history_.turns() ? analysis_.on(turn + 1).best.chance
                                           : chance_in(history_.after(turn));
    }

    void check_suspects() {
        std::vector<int> turns = suspects(most_early_suspects, [&](int turn) {
            return is_among_last(final_turns, turn) ? 0 : severity(turn);
        });
        for (const int turn : suspects(most_final_suspects, [&](int each) {
                 return is_among_last(final_turns, each) ? severity(each) : 0;
             }))
            turns.push_back(turn);
        for (const int turn : suspects(most_lesson_suspects, [&](int each) {
                 return severity(each) >= 1 && teaching_move(each) ? severity(each) : 0;
             }))
            if (std::ranges::count(turns, turn) == 0)
                turns.push_back(turn);
        checked_.resize(turns.size());
        std::atomic<int> done = 0;
        const auto check = [&](int number) {
            if (const auto index = static_cast<std::size_t>(number); !control_.cancelled)
                checked_[index] = check_choice(turns[index]);
            control_.percent = 50 + 45 * ++done / length(turns);
        };
        in_parallel(length(turns), check, control_.cores);

        const auto fall = [&](int turn) {
            return (analysis_.on(turn).played.chance - chance_after(turn)) / real_fall;
        };
        for (const int turn : suspects(most_falls, fall))
            checked_.push_back(check_fall(turn));
        const auto poverty = [&](int turn) {
            return before(turn).offer.empty() ? 0
                                              : analysis_.on(turn).chance_lost() / double{noise_in_offers};
        };
        for (const int turn : suspects(1, poverty))
            checked_.push_back(finding_on(turn, Kind::poor_offer));
    }

    /// Returns the best move that has a lesson, among those that make good most of a turn's loss.
    std::optional<Estimate> teaching_move(int turn) const {
        const Judgement& judgement = analysis_.on(turn);
        const Choices choices = weigh_actions(before(turn));
        const std::int64_t played = choice_of(choices, judgement.played.action).worth;
        const std::int64_t loss = choice_of(choices, judgement.best.action).worth - played;
        for (const Choice& choice : choices)
            if (loss > 0 && 4 * (choice.worth - played) >= 3 * loss &&
                lesson_for(before(turn), choice.action, judgement.played.action))
                return estimate_of(choice);
        return std::nullopt;
    }

    std::optional<Finding> finding_on(int turn, Kind kind) const {
        return finding_on(turn, kind, analysis_.on(turn).best);
    }

    /// Makes a finding, if there is a proof or a reason to give. A move that is proved takes the place of the
    /// estimate's favourite, so that the review names only one better move for a turn.
    std::optional<Finding> finding_on(int turn, Kind kind, const Estimate& best) const {
        Finding finding{kind, turn, analysis_.on(turn).played, best};
        if (const auto proved = analysis_.proofs.on(turn)) {
            finding.best = estimate_of(choice_of(weigh_actions(before(turn)), proved->action));
            finding.proof = proved->task;
        }
        finding.reason = reason_for(before(turn), finding.best.action, finding.played.action);
        const bool is_explained = finding.proof || finding.reason.tells_gain() || kind == Kind::poor_offer;
        return is_explained ? std::optional{finding} : std::nullopt;
    }

    std::optional<Finding> check_choice(int turn) const {
        const Estimate& favourite = analysis_.on(turn).best;
        if (const auto teaching = teaching_move(turn); teaching && teaching != favourite)
            if (auto finding = check_against(turn, *teaching))
                return finding;
        return check_against(turn, favourite);
    }

    /// Plays both moves out. The loss must be at least `share` of the smallest that is called a mistake.
    std::optional<Finding> check_against(int turn, const Estimate& best, double share = 1) const {
        const Estimate& played = analysis_.on(turn).played;
        const Trial trial = play_out(before(turn), played.action, best.action, check_of_a_choice);
        // Gold that could only be had at a real risk of death was not wasted.
        const bool wastes =
            trial.gold.is_clearly(share * real_gold(before(turn).rules)) && trial.chance.mean > -real_chance;
        if (!trial.chance.is_clearly(share * real_chance) && !wastes)
            return std::nullopt;
        return finding_on(turn, trial.gold.mean < 0 && best.gold < played.gold ? Kind::gamble : Kind::mistake,
                          best);
    }

    /// True if nothing is known against a move. It was also marked no worse than any other.
    bool was_sound(int turn) const {
        const Marks marks = danger_marks(before(turn));
        const Danger own = mark_in(marks, history_.on(turn).action).danger;
        return severity(turn) < 1 && before(turn).offer.empty() && !analysis_.proofs.on(turn) &&
               std::ranges::none_of(marks, [&](const Mark& mark) { return mark.danger < own; });
    }

    /// Checks a sharp fall in the estimate. It was bad luck if the move was sound, and usually does far
    /// better.
    std::optional<Finding> check_fall(int turn) const {
        if (!was_sound(turn) || !stroke_on(history_, turn))
            return std::nullopt;
        const Estimate& played = analysis_.on(turn).played;
        const int left = chance_in(history_.after(turn));
        const auto luckier = std::ranges::count_if(
            futures_after(before(turn), played.action, check_of_a_fall),
            [&](const Future& future) { return chance_in(future.end) >= left + real_fall; });
        if (3 * static_cast<int>(luckier) < 2 * check_of_a_fall.futures)
            return std::nullopt;
        return Finding{Kind::bad_luck, turn, played, {played.action, chance_after(turn)}};
    }

    /// Returns the share of its chance of winning that a turn lost and that never came back. It is 0 before
    /// the last two levels.
    double lasting_loss(const Finding& finding) const {
        if (before(finding.turn).level < history_.end().position().level - 1)
            return 0;
        int regained = finding.played.chance;
        for (int turn = finding.turn + 1; turn < history_.turns(); ++turn)
            regained = std::max(regained, analysis_.on(turn).played.chance);
        return std::max(finding.best.chance - regained, 0) /
               std::max<double>(finding.best.chance, real_chance);
    }

    /// Returns the gravest confirmed mistake, among those that are large or close to the death. If the better
    /// move could have killed too, the run was lost earlier.
    std::optional<Finding> worst_confirmed_mistake() const {
        // A loss is weighed by its size too, so that a slip in a hopeless position is no turning point.
        const auto gravity = [&](const Finding& each) {
            return lasting_loss(each) * lasting_loss(each) * each.best.chance;
        };
        std::optional<Finding> worst;
        for (const std::optional<Finding>& each : checked_) {
            if (!each || (each->kind != Kind::mistake && each->kind != Kind::gamble) ||
                each->best.chance - each->played.chance < real_chance ||
                danger_of(before(each->turn), each->best.action) == Danger::lethal)
                continue;
            const bool bears = lasting_loss(*each) >= large_share || is_among_last(recent_turns, each->turn);
            if (bears && (!worst || gravity(*each) > gravity(*worst)))
                worst = each;
        }
        return worst;
    }

    /// Returns the move of the last turns that seems to have cost most, though nothing has confirmed it.
    std::optional<Finding> worst_late_move() const {
        const auto cost = [&](int turn) {
            const bool is_late = is_among_last(recent_turns, turn) && before(turn).offer.empty();
            return is_late ? analysis_.on(turn).chance_lost() / trifling_chance : 0;
        };
        for (const int turn : suspects(most_final_suspects, cost))
            if (auto finding = finding_on(turn, Kind::mistake))
                return finding;
        return std::nullopt;
    }

    std::optional<Finding> turning_point() const {
        if (const auto& chance = analysis_.proofs.last_chance)
            return finding_on(chance->turn, Kind::last_chance);
        if (auto confirmed = worst_confirmed_mistake())
            return confirmed;
        if (const auto way_out = analysis_.proofs.puzzle();
            way_out && is_among_last(2 * recent_turns, way_out->turn))
            return finding_on(way_out->turn, Kind::needless_blow);
        return worst_late_move();
    }

    /// Adds the finding whose lesson is easiest to see, among the confirmed mistakes and the needless blows.
    void add_plainest() {
        std::vector<std::optional<Finding>> all = checked_;
        for (const Blow& each : analysis_.proofs.blows)
            if (const auto& way = each.way_out;
                way && lesson_for(before(way->turn), way->action, history_.on(way->turn).action))
                all.push_back(finding_on(way->turn, Kind::needless_blow));
        const Finding* plainest = nullptr;
        for (const std::optional<Finding>& each : all)
            if (each && each->reason.lesson && each->best.chance + trifling_chance >= each->played.chance &&
                analysis_.finding_on(each->turn) == nullptr &&
                (plainest == nullptr || obscurity(*each) < obscurity(*plainest)))
                plainest = &*each;
        if (plainest != nullptr)
            analysis_.findings.push_back(*plainest);
    }

    /// Adds the costliest turn that has a plain lesson, however little it cost. It needs no play-outs, so
    /// the cost must be one that can be seen.
    template <typename Cost>
    void add_small_slip(Kind kind, Cost cost) {
        if (std::ranges::any_of(analysis_.findings, is_plain))
            return;
        const auto cost_if_new = [&](int turn) {
            return before(turn).offer.empty() && analysis_.finding_on(turn) == nullptr ? cost(turn) : 0;
        };
        for (const int turn : suspects(most_small_slips, cost_if_new)) {
            const auto finding =
                finding_on(turn, kind, teaching_move(turn).value_or(analysis_.on(turn).best));
            if (finding && is_plain(*finding) &&
                danger_of(before(turn), finding->best.action) == Danger::safe)
                return analysis_.findings.push_back(*finding);
        }
    }

    /// Adds the costliest of the lesser mistakes that have a plain lesson, if play-outs confirm it.
    void add_confirmed_slip() {
        if (std::ranges::any_of(analysis_.findings, is_plain))
            return;
        const auto cost = [&](int turn) {
            return analysis_.finding_on(turn) == nullptr ? severity(turn) / share_of_a_slip : 0;
        };
        for (const int turn : suspects(most_lesser_suspects, cost)) {
            const auto teaching = teaching_move(turn);
            const auto finding = teaching ? finding_on(turn, Kind::mistake, *teaching) : std::nullopt;
            if (finding && is_plain(*finding) && check_against(turn, *teaching, share_of_a_slip))
                return analysis_.findings.push_back(*finding);
        }
    }

    int cost_of_blow(int turn) const {
        return history_.on(turn).harm().any() ? analysis_.on(turn).chance_lost() : 0;
    }

    int cost_of_risk(int turn) const {
        const bool was_marked = danger_of(before(turn), history_.on(turn).action) != Danger::safe;
        return was_marked ? analysis_.on(turn).chance_lost() : 0;
    }

    int cost_of_leaving(int turn) const {
        const Judgement& judgement = analysis_.on(turn);
        const bool has_left = has(history_.on(turn).events, EventKind::level);
        return has_left ? std::max(judgement.gold_lost(), judgement.chance_lost()) : 0;
    }

    void add_at_most(int most, Kind kind) {
        for (const std::optional<Finding>& finding : checked_)
            if (finding && finding->kind == kind && length(analysis_.findings) < most_findings &&
                analysis_.finding_on(finding->turn) == nullptr && most-- > 0)
                analysis_.findings.push_back(*finding);
    }

    Analysis& analysis_;
    const History& history_;
    WorkControl& control_;
    std::vector<std::optional<Finding>> checked_;
};

} // namespace

void add_findings(Analysis& analysis, WorkControl& control) {
    Reviewer{analysis, control}.finish();
}

bool is_plain(const Finding& finding) {
    const Reason& reason = finding.reason;
    return reason.fault && reason.lesson && !lessons()[*reason.lesson].is_subtle;
}

const Finding* opening_of(const Analysis& analysis) {
    const std::vector<Finding>& findings = analysis.findings;
    if (findings.empty() || (analysis.has_turning_point && is_plain(findings[0])))
        return findings.empty() ? nullptr : findings.data();
    return &*std::ranges::min_element(findings, {}, obscurity);
}

TileSet route_of(const Finding& finding, const Position& position) {
    TileSet route;
    const std::optional<Difference>& merit = finding.reason.merit;
    if (finding.proof && finding.proof->goal == Goal::escape) {
        const History line = sequel_of(finding, position);
        for (const Move& move : line.moves())
            route.insert(move.before.player.at);
    } else if (merit && merit->row().name.starts_with("toward")) {
        const Point first = landing_of(position, finding.best.action.direction());
        for (const Point tile : walk_to(merit->evidence.tiles, first, position))
            route.insert(tile);
    }
    return route - position.prizes() - position.monster_tiles() - position.within_walk(1);
}

History sequel_of(const Finding& finding, const Position& position) {
    return {Game{position, hash(position)}, finding.sequel};
}

std::optional<Stroke> stroke_on(const History& history, int turn) {
    const Move& move = history.on(turn);
    if (has(move.events, EventKind::level))
        return Stroke{Stroke::Kind::map};
    if (const auto hit = std::ranges::find_if(move.events, &Event::hurts_player); hit != move.events.end()) {
        const Threat threat = threat_of(move.before, move.action);
        if (!threat.complete || threat.strikers.unavoidable ||
            std::ranges::any_of(threat.hazards, &Hazard::certain))
            return std::nullopt;
        return Stroke{Stroke::Kind::blow, hit->what};
    }
    if (find_effect(effects_of(move.before, move.action),
                    {Effect::Kind::scatters, Effect::Kind::teleports}) != nullptr)
        return Stroke{Stroke::Kind::spell, move.before.player.spells[move.action.slot()].value()};
    if (const Event* spawn = first_of(move.events, EventKind::spawn))
        return Stroke{Stroke::Kind::newcomer, spawn->who};
    return trap_in(history.after(turn)).empty() ? std::nullopt : std::optional{Stroke{Stroke::Kind::trap}};
}

Waste waste_in(const Analysis& analysis) {
    constexpr int turns_to_a_blow = 2;
    Waste waste;
    for (int turn = analysis.history.first_turn(), blamed_until = -1; turn < analysis.history.turns();
         ++turn) {
        const Finding* finding = analysis.finding_on(turn);
        if (finding != nullptr && finding->kind != Finding::Kind::bad_luck) {
            blamed_until = turn + turns_to_a_blow;
            if (finding->best.chance - finding->played.chance < real_chance)
                waste.gold += std::max(finding->best.gold - finding->played.gold, 0);
        }
        if (turn <= blamed_until)
            waste.health = waste.health + analysis.history.on(turn).harm();
    }
    return waste;
}

} // namespace brough::coach
