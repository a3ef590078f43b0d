#include "brough/bot/dungeon/coach.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

constexpr int line_length = 4;
constexpr std::size_t most_turning_points = 3;
constexpr int smallest_loss = certain / 50; ///< Below this, a difference is mostly noise.

Events player_turn_events(Position position, Action action, Seed seed) {
    Chance imagined{seed};
    Events events;
    Turn{position, imagined, &events}.player_turn(action);
    return events;
}

std::optional<std::string> achievement(const Events& events) {
    for (const EventKind kind : {EventKind::win, EventKind::level, EventKind::death, EventKind::gold,
                                 EventKind::hoard, EventKind::hit, EventKind::heal}) {
        const bool own = kind != EventKind::death && kind != EventKind::hit;
        const auto event = std::ranges::find_if(
            events, [&](const Event& each) { return each.kind == kind && (each.who == the_player) == own; });
        if (event == events.end())
            continue;
        switch (kind) {
        case EventKind::win: return "wins";
        case EventKind::level:
            return events.front().kind == EventKind::cast ? "gets you a new map" : "takes the exit";
        case EventKind::death: return concat("kills the ", name(event->who));
        case EventKind::gold: return "takes the gold";
        case EventKind::hoard: return "takes the hoard";
        case EventKind::hit:
            return concat(event->what == the_player ? "hits the " : "wounds the ", name(event->who));
        default: return "heals you";
        }
    }
    return std::nullopt;
}

/// The events of an action, up to the first that chance could have made otherwise.
Events certain_events(const Position& position, Action action) {
    Events events = player_turn_events(position, action, 0);
    const auto same = [](const Event& a, const Event& b) {
        return a.kind == b.kind && (a.at == b.at || a.kind == EventKind::level);
    };
    for (const Seed seed : {1U, 2U, 3U, 4U})
        events.erase(std::ranges::mismatch(events, player_turn_events(position, action, seed), same).in1,
                     events.end());
    return events;
}

} // namespace

Events preview(const Position& position, Action cast) {
    Position undisturbed = position;
    undisturbed.offer.clear();
    Events events = player_turn_events(undisturbed, cast, 0);
    const auto dealt = std::ranges::find(events, EventKind::level, &Event::kind);
    for (auto event = dealt; event != events.end(); ++event)
        event->at = position.player.at; // the new level is not yet to be seen
    std::erase_if(events, [&](const Event& event) {
        if (event.kind == EventKind::ray || event.kind == EventKind::wall)
            return false;
        const bool on_board = event.who == the_player || position.monster_at(event.at) != nullptr;
        return !on_board || (event.kind != EventKind::hit && event.kind != EventKind::death &&
                             event.kind != EventKind::heal);
    });
    return events;
}

std::string reason_for(const Position& position, Action action) {
    if (!position.offer.empty())
        return action == refusal ? "is worth more than these boons" : "has done best in runs like this one";
    if (auto reason = achievement(certain_events(position, action)))
        return *reason;
    const Marks marks = danger_marks(position);
    const auto safe = std::ranges::count(marks, Danger::safe, &Mark::danger);
    const bool is_safe = danger_in(marks, action) == Danger::safe;
    if (is_safe && safe == 1 && marks.size() > 1)
        return "is the only safe move";
    if (!action.is_step())
        return concat("is the time for it: ", position.spell_in(action.slot()).brief);
    if (!position.floor.contains(position.player.at + action.direction()))
        return "opens the wall while they come";
    const auto nears = [&](TileSet goals) {
        return walk_length(position.player.at + action.direction(), goals, position.floor) <
               walk_length(position.player.at, goals, position.floor);
    };
    if (nears(position.gold | position.hoard))
        return "heads for gold";
    if (nears(TileSet::of(position.exit)))
        return "heads for the exit";
    return is_safe ? "keeps out of reach and lets them come" : "looks the least bad";
}

std::vector<Step> line_from(const Position& position, Action first) {
    Game game{position, hash(position)};
    std::vector<Step> line;
    for (Action action = first;; action = suggest(game.position())) {
        line.push_back({game.position(), action});
        game.play(action);
        if (length(line) == line_length || game.level_was_dealt() || legal_actions(game.position()).empty())
            return line;
    }
}

void Review::judge_next_turn() {
    const Action played = parse_action(actions_[verdicts_.size()]).value();
    const Choices choices = rank_actions(game_.position());
    const Choice& actual = *std::ranges::find(choices, played, &Choice::action);
    const Choice& best = actual.outlook.win < choices[0].outlook.win ? choices[0] : actual;
    verdicts_.push_back(
        {played, best.action, static_cast<int>(actual.outlook.win), static_cast<int>(best.outlook.win)});
    game_.play(played);
}

std::vector<int> Review::turning_points() const {
    const auto loss = [&](int turn) { return verdicts_[static_cast<std::size_t>(turn)].loss(); };
    std::vector<int> turns;
    for (int turn = 0; turn < length(verdicts_); ++turn)
        if (loss(turn) >= smallest_loss)
            turns.push_back(turn);
    std::ranges::stable_sort(turns, std::greater{}, loss);
    turns.resize(std::min(turns.size(), most_turning_points));
    return turns;
}

} // namespace brough::bot
