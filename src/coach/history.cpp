#include "brough/coach/history.hpp"

namespace brough::coach {

using namespace dungeon;

Health Move::harm() const {
    Health lost;
    for (const Event& event : events)
        if (event.hurts_player() && !has(events, EventKind::level))
            lost = lost + event.amount;
    return lost;
}

History::History(Game start, std::span<const std::string> actions)
    : end_(std::move(start)), turns_(length(actions)) {
    for (int left = turns_; const std::string& text : actions) {
        const Action action = parse_action(text).value();
        const bool is_kept = left-- <= longest_review;
        if (is_kept)
            moves_.push_back({end_.position(), action});
        end_.play(action);
        if (is_kept)
            moves_.back().events = end_.events();
    }
}

int History::first_on_map(int turn) const {
    while (turn > first_turn() && on(turn - 1).before.offer.empty() &&
           !has(on(turn - 1).events, EventKind::level))
        --turn;
    return turn;
}

} // namespace brough::coach
