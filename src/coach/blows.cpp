#include "brough/coach/blows.hpp"

#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/tracker.hpp"

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

constexpr int most_blows = 24;
constexpr int nodes_for_a_blow = 60'000;

std::optional<int> if_gold_was_taken(const History& history, int turn) {
    const Events& events = history.on(turn).events;
    return has(events, EventKind::gold) || has(events, EventKind::hoard) ? std::optional{turn} : std::nullopt;
}

/// Lists the late blows of a run, each with the turn on which gold called a monster that struck, if it did.
std::vector<Blow> blows_in(const History& history) {
    std::vector<Blow> blows;
    Tracker<std::optional<int>> callers;
    for (int turn = history.first_turn(); turn < history.turns(); ++turn) {
        const Move& move = history.on(turn);
        Blow account{turn};
        for (const Event& event : move.events) {
            const bool by_clock = move.before.spawn_in == 1 && &event == &move.events.back();
            callers.follow(event, by_clock ? std::nullopt : if_gold_was_taken(history, turn));
            if (event.hurts_player() && callers.at(event.source))
                account.gold_turn = callers.at(event.source);
        }
        if (move.harm().any() && move.before.level >= history.end().position().level - 1)
            blows.push_back(account);
    }
    return {blows.end() - std::min(length(blows), most_blows), blows.end()};
}

/// Looks back from a blow for a move that avoids all harm until one turn after it. The extra turn rules out
/// moves that only put the blow off.
void seek_way_out(Blow& account, const History& history, const Proofs& known, Solver& solver) {
    const int earliest = std::max(history.first_on_map(account.turn), account.turn - turns_before_a_blow);
    for (int turn = account.turn; turn >= earliest && !account.way_out; --turn) {
        const Move& move = history.on(turn);
        const std::optional<LastChance> named = known.on(turn);
        if (named && named == known.last_chance && account.turn + 1 == history.turns()) {
            account.way_out = named;
            return;
        }
        const Task task{Goal::unhurt, account.turn - turn + 2};
        const Proof any = solver.prove(move.before, task.turns);
        account.kind = any == Proof::refuted ? account.kind : Blow::Kind::unknown;
        if (any != Proof::proved || solver.prove(move.before, move.action, task.turns) == Proof::proved)
            continue;
        for (const Choice& choice : rank_actions(move.before))
            if (!account.way_out && choice.action != move.action &&
                (!named || choice.action == named->action) &&
                solver.prove(move.before, choice.action, task.turns) == Proof::proved)
                account.way_out = {turn, choice.action, task};
    }
}

} // namespace

std::optional<LastChance> Proofs::on(int turn) const {
    if (last_chance && last_chance->turn == turn)
        return last_chance;
    for (const Blow& each : blows)
        if (each.way_out && each.way_out->turn == turn)
            return each.way_out;
    return std::nullopt;
}

std::optional<LastChance> Proofs::puzzle() const {
    const auto latest = std::ranges::find_if(blows.rbegin(), blows.rend(),
                                             [](const Blow& each) { return each.way_out.has_value(); });
    return last_chance || latest == blows.rend() ? last_chance : latest->way_out;
}

Proofs account_for_blows(const History& history, const std::optional<LastChance>& last_chance,
                         const WorkControl& control) {
    Proofs proofs{last_chance, blows_in(history)};
    Solver solver{Goal::unhurt, nodes_for_a_blow, &control};
    for (Blow& each : proofs.blows) {
        seek_way_out(each, history, proofs, solver);
        if (each.way_out) {
            each.gold_turn = if_gold_was_taken(history, each.way_out->turn);
            each.kind = Blow::Kind::avoidable;
        }
        each.kind = each.gold_turn ? Blow::Kind::gold : each.kind;
    }
    return proofs;
}

} // namespace brough::coach
