#include "brough/coach/blows.hpp"

#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/tracker.hpp"

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

constexpr std::size_t most_blows = 24;
constexpr int nodes_for_a_blow = 60'000;

/// A taking of gold, which may have called a monster.
struct GoldTaken {
    int turn;
    bool hoard;
};

std::optional<GoldTaken> gold_taken(const Events& events, int turn) {
    const bool hoard = has(events, EventKind::hoard);
    return hoard || has(events, EventKind::gold) ? std::optional{GoldTaken{turn, hoard}} : std::nullopt;
}

/// Replays a run once, and records its moves, its gold and its blows.
struct History {
    std::vector<Move> moves;
    std::vector<std::optional<GoldTaken>> gold; ///< The gold taken on each turn.
    std::vector<Blow> blows; ///< Each names the gold that called the striking monster, if any did.

    History(Game game, std::span<const std::string> actions) {
        Tracker<std::optional<GoldTaken>> callers;
        for (const std::string& text : actions) {
            const int turn = length(moves);
            const Move& move = moves.emplace_back(Move{game.position(), parse_action(text).value()});
            game.play(move.action);
            const auto taken = gold.emplace_back(gold_taken(game.events(), turn));
            for (const Event& event : game.events()) {
                const bool by_clock = move.before.spawn_in == 1 && &event == &game.events().back();
                callers.follow(event, by_clock ? std::nullopt : taken);
                if (event.hurts_player() && !game.level_was_dealt())
                    note_blow(event, callers.at(event.source));
            }
        }
        std::erase_if(blows, [&](const Blow& blow) {
            return move_on(blow.turn).before.level < game.position().level - 1;
        });
        blows.erase(blows.begin(),
                    blows.end() - static_cast<std::ptrdiff_t>(std::min(blows.size(), most_blows)));
    }

    const Move& move_on(int turn) const { return moves[static_cast<std::size_t>(turn)]; }

    void note_blow(const Event& hit, std::optional<GoldTaken> caller) {
        const int turn = length(moves) - 1;
        if (blows.empty() || blows.back().turn != turn)
            blows.push_back({Blow::Kind::forced, turn, 0_hp, {}, {}, {}});
        const std::string& cause = blows.back().causes.emplace_back(name(hit.what, moves.back().before));
        blows.back().lost = blows.back().lost + hit.amount;
        if (caller) {
            blows.back().gold_turn = caller->turn;
            blows.back().hoard = caller->hoard;
            blows.back().called = cause;
        }
    }
};

/// Looks back from a blow for a move that avoids all harm until one turn after it. The extra turn rules out
/// moves that only put the blow off.
void seek_way_out(Blow& blow, const History& history, const std::optional<LastChance>& last_chance,
                  Solver& solver) {
    const Position& end = history.move_on(blow.turn).before;
    for (int turn = blow.turn; turn >= std::max(blow.turn - turns_before_a_blow, 0); --turn) {
        const auto& [position, played] = history.move_on(turn);
        if (position.level != end.level || position.exit != end.exit || !position.offer.empty())
            return;
        const bool is_named = last_chance && last_chance->turn == turn;
        if (is_named && blow.turn + 1 == length(history.moves)) {
            blow.way_out = last_chance;
            return;
        }
        const Task task{Goal::unhurt, blow.turn - turn + 2};
        const Proof any = solver.prove(position, task.turns);
        blow.kind = any == Proof::refuted ? blow.kind : Blow::Kind::unknown;
        for (const Choice& choice : any == Proof::proved ? rank_actions(position) : Choices{}) {
            if (choice.action != played && (!is_named || choice.action == last_chance->action) &&
                solver.prove(position, choice.action, task.turns) == Proof::proved) {
                blow.way_out = {turn, choice.action, task};
                return;
            }
        }
    }
}

} // namespace

std::vector<Blow> account_for_blows(Game start, std::span<const std::string> actions,
                                    const std::optional<LastChance>& last_chance,
                                    const WorkControl& control) {
    const History history{std::move(start), actions};
    std::vector<Blow> blows = history.blows;
    Solver solver{Goal::unhurt, nodes_for_a_blow, &control};
    for (Blow& blow : blows) {
        seek_way_out(blow, history, last_chance, solver);
        if (blow.way_out) {
            const auto gold = history.gold[static_cast<std::size_t>(blow.way_out->turn)];
            blow.gold_turn = gold ? std::optional{gold->turn} : std::nullopt;
            blow.hoard = gold && gold->hoard;
            blow.kind = Blow::Kind::avoidable;
            blow.after_last_chance = last_chance && blow.way_out->turn > last_chance->turn;
        }
        blow.kind = blow.gold_turn ? Blow::Kind::gold : blow.kind;
    }
    return blows;
}

std::optional<LastChance> puzzle_among(const std::optional<LastChance>& last_chance,
                                       std::span<const Blow> blows) {
    const auto blow = std::ranges::find_if(blows.rbegin(), blows.rend(),
                                           [](const Blow& each) { return each.way_out.has_value(); });
    return last_chance || blow == blows.rend() ? last_chance : blow->way_out;
}

} // namespace brough::coach
