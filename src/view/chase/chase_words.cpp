#include "brough/core/text.hpp"
#include "brough/view/chase/chase_view.hpp"

#include <algorithm>

namespace brough::view {

using namespace chase;

Events foresee(Position position, const Stride& plan) {
    Random decoy;
    return play_stride(position, plan, decoy);
}

std::string verdict(const Events& events, int hp) {
    if (events.hits() == 0)
        return "safe";
    return events.hits() >= hp ? "kills you" : concat("costs ", events.hits(), " hp");
}

Line news(const Game& game) {
    const Events& events = game.events();
    const auto faded = static_cast<int>(std::ranges::count(events.charges, true, &Charge::faded));
    Line line;
    if (game.position().status == Status::dead)
        line.push_back({"A hunter kills you.", Ink::harm});
    else if (events.hits() > 0)
        line.push_back(
            {events.hits() == 1 ? "A hunter hits you. " : concat(events.hits(), " hunters hit you. "),
             Ink::harm});
    if (faded > 0)
        line.push_back({faded == 1 ? "A hunter fades. " : concat(faded, " hunters fade. ")});
    if (events.took_gold)
        line.push_back({"You take the gold. A hunter rises.", Ink::gold});
    return line;
}

std::string describe(const Position& position, Point tile) {
    if (tile == position.player)
        return concat("You: ", position.hp, " hp.");
    if (const Hunter* hunter = std::ranges::find(position.hunters, tile, &Hunter::at);
        hunter != position.hunters.end())
        return concat("Hunter: fades in ", counted(hunter->life, "turn"),
                      ". It crosses walls and cannot be fought.");
    if (tile == position.gold)
        return "Gold: end a stride here to score 1 and raise a hunter.";
    return position.floor.contains(tile) ? "Floor." : "A wall.";
}

std::string describe(const Position& position, const Stride& plan) {
    const Events foreseen = foresee(position, plan);
    const Point end = position.end_of(plan).value();
    std::vector<std::string_view> steps;
    for (const Direction step : plan)
        steps.push_back(name(step));
    std::vector<std::string> stops;
    for (const Charge& charge : foreseen.charges)
        stops.push_back(bearing(end, charge.to));
    std::vector<std::string_view> open;
    for (const Direction step : directions)
        if (!plan.full() && (position.floor - position.hunter_tiles()).contains(end + step))
            open.push_back(name(step));
    return concat(plan.empty() ? "Standing still" : "Stride " + join(steps, ", "), ": ",
                  verdict(foreseen, position.hp), foreseen.took_gold ? ", takes the gold" : "",
                  ". Hunters would stop ", join(stops, "; "), '.',
                  open.empty() ? "" : concat(" Open: ", join(open, ", "), '.'));
}

std::string survey(const Game& game) {
    const Position& position = game.position();
    std::string text =
        concat("Turn ", game.standing().turns, ", ", position.score, " gold. You: ", position.hp, " hp.\n");
    if (position.status != Status::playing)
        return text;
    for (const Hunter& hunter : position.hunters)
        text += concat("Hunter ", bearing(position.player, hunter.at), ", fades in ", hunter.life, ".\n");
    return concat(text, "Gold ", bearing(position.player, position.gold), ".\n");
}

std::vector<std::string> picture_rows(const Position& position) {
    std::vector<std::string> rows(board_size.height, std::string(board_size.width, '#'));
    const auto put = [&](Point tile, char glyph) {
        rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)] = glyph;
    };
    for (const Point tile : position.floor)
        put(tile, '.');
    put(position.gold, '$');
    for (const Hunter& hunter : position.hunters)
        put(hunter.at, 'H');
    put(position.player, '@');
    return rows;
}

} // namespace brough::view
