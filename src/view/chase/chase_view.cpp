#include "brough/view/chase/chase_view.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace chase;

void draw_charge(Grid& grid, const Board& board, const Charge& charge) {
    const Ink ink = charge.hit ? Ink::harm : Ink::purple;
    for (Point tile = charge.from; tile != charge.to;) {
        tile = tile + charge.step;
        const std::string trail = charge.step.y == 0 ? "---" : concat(' ', stroke(charge.step), ' ');
        board.mark(grid, tile, tile == charge.to ? "(h)" : trail, ink);
    }
}

void draw_plan(Grid& grid, const Board& board, const Position& position, const Stride& plan, int hits) {
    Point tile = position.player;
    for (int number = 0; const Direction step : plan) {
        tile = tile + step;
        if (tile != position.player && tile != position.gold)
            grid.put(board.spot(tile), arrow(step), Ink::good);
        if (++number == plan.size() && tile != position.player)
            board.mark(grid, tile, tile == position.gold ? "[$]" : "[@]", hits > 0 ? Ink::lethal : Ink::good);
    }
    if (hits > 0)
        grid.put(board.spot(tile) + Point{board.small() ? 1 : 2, 0}, '!', Ink::harm);
}

Line verdict(const Events& foreseen) {
    if (foreseen.hits() > 0)
        return {{concat("hit for ", foreseen.hits()), Ink::harm}};
    return {{"safe", Ink::good}};
}

Lines sidebar(const Position& position, const Stride& plan, const Events& foreseen, bool small) {
    int longest_life = 0;
    for (const Hunter& hunter : position.hunters)
        longest_life = std::max(longest_life, hunter.life);
    std::string steps;
    for (const Direction step : plan)
        steps += arrow(step);
    steps.resize(longest_stride, '.');
    Lines lines{health_bar(position.hp, full_health),
                {{small ? "outlast " : "turns to outlast ", Ink::faint}, {concat(longest_life)}},
                {},
                {{"stride ", Ink::faint}, {steps, Ink::strong}},
                verdict(foreseen)};
    if (!small)
        extend(lines, {{},
                       legend_row({{" @ ", Ink::player}}, "you"),
                       legend_row({{"[@]", Ink::good}}, "where your stride ends"),
                       legend_row({{" H", Ink::purple}}, "hunter, over its turns to live"),
                       legend_row({{"(h)", Ink::purple}}, "where its charge will end"),
                       legend_row({{" $", Ink::gold}}, "gold: scores, raises a hunter"),
                       {},
                       {{"Hunters charge at where you stand", Ink::faint}},
                       {{"now, a tile for each step you take.", Ink::faint}}});
    return lines;
}

void draw_hunter(Grid& grid, const Board& board, const Hunter& hunter, bool on_gold) {
    const std::string life = concat(std::min(hunter.life, 99));
    board.mark(grid, hunter.at, board.small() ? pad_right("H" + life, 3) : " H ", Ink::purple);
    board.mark_below(
        grid, hunter.at,
        {{on_gold ? "$" : "", Ink::gold}, {pad_left(life, 2) + (on_gold ? "" : " "), Ink::purple}});
}

} // namespace

void draw(Grid& grid, const Game& game, const Surround& surround, const ChaseOverlay& overlay) {
    const Board board{grid.size()};
    const Position& position = game.position();
    const bool playing = position.status == Status::playing;
    const Events foreseen = playing ? foresee(position, overlay.plan) : Events{};
    board.draw_terrain(grid, position.floor);
    for (const Charge& charge : foreseen.charges)
        draw_charge(grid, board, charge);
    grid.put(board.spot(position.gold), '$', Ink::gold);
    for (const Hunter& hunter : position.hunters)
        draw_hunter(grid, board, hunter, hunter.at == position.gold);
    const bool dead = position.status == Status::dead;
    board.mark(grid, position.player, dead ? " % " : " @ ", dead || overlay.flash ? Ink::flash : Ink::player);
    board.mark_below(grid, position.player,
                     {{std::string(static_cast<std::size_t>(position.hp), 'o'), Ink::strong},
                      {std::string(static_cast<std::size_t>(game.events().hits()), 'x'), Ink::harm}});
    draw_plan(grid, board, position, overlay.plan, foreseen.hits());
    grid.cursor = board.spot(position.player);

    Line heading{{board.small() ? "chase  " : "chase    "}};
    extend(heading, figure("gold", concat(position.score), Ink::gold, board.small()));
    extend(heading, figure("turn", concat(game.standing().turns), Ink::text, board.small()));
    board.draw_text(grid,
                    {.heading = heading,
                     .sidebar = sidebar(position, overlay.plan, foreseen, board.small()),
                     .status = {},
                     .news = news(game)},
                    surround);
}

} // namespace brough::view
