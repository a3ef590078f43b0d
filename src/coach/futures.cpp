#include "brough/coach/futures.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/tracker.hpp"
#include "brough/dungeon/game.hpp"

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

constexpr int future_count = 12;
constexpr int future_turns = 6;
constexpr int future_nodes = 250;

void note_first(int& first, int turn) {
    first = first == 0 ? turn : first;
}

void note_meeting(Future::Meeting& first, int turn, TileSet monsters) {
    note_first(first.turn, turn);
    first.monsters |= first.turn == turn ? monsters : TileSet{};
}

void note_event(Future& future, const Event& event, int turn, Tracker<TileSet>& origins) {
    if (event.hurts_player()) {
        note_meeting(future.wound, turn, origins.at(event.source));
    } else if (event.kind == EventKind::hit && event.what == the_player) {
        note_meeting(future.attack, turn, origins.at(event.at));
    } else if (event.kind == EventKind::death && event.who != the_player) {
        note_meeting(future.kill, turn, origins.at(event.at));
    } else if (event.kind == EventKind::gold || event.kind == EventKind::hoard) {
        note_first(future.gold_turn, turn);
    }
}

/// Records the crowding, the safe steps and any trap that the player faces after a turn.
void note_position(Future& future, const Position& position, int turn, Tracker<TileSet>& origins) {
    const TileSet near = position.within_walk(2);
    future.most_near = std::max(
        future.most_near, static_cast<int>(std::ranges::count_if(position.monsters, [&](const Monster& each) {
            return near.contains(each.at) && each.acts_next_turn();
        })));
    if (turn == 1) {
        future.second_start = position.player.at;
        for (const Action action : legal_actions(position))
            if (action.is_step() && danger_of(position, action) == Danger::safe)
                future.safe_steps.insert(tile_of(position, action));
    }
    if (const auto trap = future.trap.turn == 0 ? trap_in(position) : std::nullopt) {
        future.trap_phrase = trap->phrase;
        for (const Point hunter : trap->hunters)
            note_meeting(future.trap, turn, origins.at(hunter));
    }
}

Future future_after(const Position& position, Action action, Seed luck) {
    Future future;
    Game game{position, luck};
    auto origins = track_origins(position);
    for (int turn = 1; turn <= future_turns; ++turn) {
        if (turn > 1 && !action.is_step()) {
            note_first(future.cast_turn, turn);
            future.spells.emplace_back(game.position().spell_in(action.slot()).name);
        }
        if (future.kill.turn == 0)
            future.killing = {game.position(), action};
        game.play(action);
        for (const Event& event : game.events()) {
            origins.follow(event);
            note_event(future, event, turn, origins);
        }
        if (game.position().status == Status::won || game.position().level != position.level)
            future.exit_turn = turn;
        if (future.exit_turn > 0 || legal_actions(game.position()).empty())
            break;
        note_position(future, game.position(), turn, origins);
        action = suggest(game.position(), future_nodes);
    }
    return future;
}

} // namespace

std::vector<Future> futures_after(const Position& position, Action action) {
    std::vector<Future> futures;
    for (Random luck{hash(position)}; length(futures) < future_count;)
        futures.push_back(future_after(position, action, luck.next()));
    return futures;
}

} // namespace brough::coach
