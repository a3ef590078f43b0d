#include "brough/view/chase/chase_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/drawings.hpp"
#include "brough/view/runs/game_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace chase;

void draw_charge(Grid& grid, const Board& board, const Charge& charge, TileSet floor, bool foreseen) {
    const Ink ink = charge.hit ? Ink::harm : Ink::purple;
    for (Point tile = charge.from; tile != charge.to;) {
        tile = tile + charge.step;
        const std::string trail = charge.step.y == 0 ? "---" : concat(' ', stroke(charge.step), ' ');
        const std::string mark = tile == charge.to && foreseen ? "(h)" : trail;
        if (floor.contains(tile))
            board.clear(grid, tile);
        // A tile of a small board is only three cells wide, so a full trail would hide a wall.
        board.mark(grid, tile, board.small() && !floor.contains(tile) ? mark.substr(1, 1) : mark, ink);
    }
}

void draw_plan(Grid& grid, const Board& board, const Position& position, const Stride& plan, int hits) {
    Point tile = position.player;
    for (int number = 0; const Direction step : plan) {
        tile = tile + step;
        if (tile != position.player && tile != position.gold)
            grid.paint(board.spot(tile), arrow(step), Ink::good);
        if (++number == plan.size() && tile != position.player)
            board.mark(grid, tile, tile == position.gold ? "[$]" : "[@]", hits > 0 ? Ink::lethal : Ink::good);
    }
    if (hits >= position.hp)
        grid.paint(board.spot(tile) + Point{board.small() ? 0 : 1, 0}, "!!", Ink::lethal);
    else if (hits > 0)
        grid.paint(board.spot(tile) + Point{board.small() ? 1 : 2, 0}, '!', Ink::harm);
}

void draw_stride_taken(Grid& grid, const Board& board, const Events& last) {
    for (Point tile = last.from; const Direction step : last.stride) {
        grid.paint(board.spot(tile), arrow(step), Ink::good);
        tile = tile + step;
    }
}

Lines sidebar(const Position& position, const Events& shown, bool planning, bool small) {
    int longest_life = 0;
    for (const Hunter& hunter : position.hunters)
        longest_life = std::max(longest_life, hunter.life);
    std::string steps;
    for (const Direction step : shown.stride)
        steps += arrow(step);
    steps.resize(longest_stride, '.');
    Lines lines{health_bar(position.hp, full_health),
                {{small ? "outlast " : "turns to outlast ", Ink::faint}, {concat(longest_life)}},
                {{small ? "win: " : "a win now scores ", Ink::faint},
                 {concat(position.status == Status::won ? position.score : 2 * position.score), Ink::gold}},
                {},
                {{planning ? "stride " : "took ", Ink::faint}, {steps, Ink::strong}},
                {{verdict(shown, planning ? position.hp : position.hp + shown.hits()),
                  shown.hits() > 0 ? Ink::harm : Ink::good}}};
    if (!small)
        extend(lines, {{},
                       legend_row({{" @ ", Ink::player}}, "you"),
                       legend_row({{"[@]", Ink::good}}, "where your stride ends"),
                       legend_row({{" H", Ink::purple}}, "hunter, over its turns to live"),
                       legend_row({{"(h)", Ink::purple}}, "where its charge will end"),
                       legend_row({{"---", Ink::purple}}, "the path of that charge"),
                       legend_row({{" $", Ink::gold}}, "gold: stop on it to take it"),
                       {},
                       {{"Hunters charge at where you stand", Ink::faint}},
                       {{"now, a tile for each step you take.", Ink::faint}}});
    return lines;
}

void draw_hunter(Grid& grid, const Board& board, const Hunter& hunter, TileSet floor, bool on_gold) {
    if (floor.contains(hunter.at))
        board.clear(grid, hunter.at);
    draw_figure(grid, board, hunter.at, "H", Ink::purple);
    const std::string life = concat(std::min(hunter.life, 99));
    board.mark(grid, hunter.at, board.small() ? "H" + life : " H ", Ink::purple);
    board.write_below(
        grid, hunter.at,
        {{on_gold ? "$" : "", Ink::gold}, {pad_left(life, 2) + (on_gold ? "" : " "), Ink::purple}});
}

} // namespace

void draw(Grid& grid, const Game& game, const Chrome& chrome, const ChaseOverlay& overlay) {
    const Board board{grid.size()};
    const Position& position = game.position();
    const bool planning = overlay.plan && position.status == Status::playing;
    const Events shown = planning ? foresee(position, *overlay.plan) : game.events();
    board.draw_terrain(grid, position.floor);
    for (const Charge& charge : shown.charges)
        draw_charge(grid, board, charge, position.floor, planning);
    if (!planning)
        draw_stride_taken(grid, board, shown);
    board.clear(grid, position.gold);
    board.mark(grid, position.gold, "$", Ink::gold);
    draw_figure(grid, board, position.gold, "$", Ink::gold);
    if (planning && std::ranges::count(shown.charges, position.gold, &Charge::to) > 0)
        board.mark(grid, position.gold, "($)", Ink::purple);
    for (const Hunter& hunter : position.hunters)
        draw_hunter(grid, board, hunter, position.floor, hunter.at == position.gold);
    const bool dead = position.status == Status::dead;
    board.clear(grid, position.player);
    draw_figure(grid, board, position.player, "@", dead ? Ink::harm : Ink::strong);
    board.mark(grid, position.player, dead ? " % " : " @ ", dead || overlay.flash ? Ink::flash : Ink::player);
    board.write_below(grid, position.player,
                      {{concat(position.hp, "hp"), game.events().hits() > 0 ? Ink::flash : Ink::strong}});
    if (planning)
        draw_plan(grid, board, position, shown.stride, shown.hits());
    grid.cursor = board.spot(position.player);

    Line heading{{board.small() ? "chase  " : "chase    "}};
    extend(heading, figure("gold", concat(position.score), Ink::gold, board.small()));
    extend(heading, figure("turn", concat(game.standing().turns), Ink::text, board.small()));
    board.draw_text(grid,
                    {.heading = heading,
                     .sidebar = sidebar(position, shown, planning, board.small()),
                     .status = {},
                     .news = news(game)},
                    chrome);
}

constexpr GameView chase_view{
    .draw = [](Grid& grid, const journal::Header& /*header*/, GameView::Game game,
               const Chrome& chrome) { draw(grid, game.as<chase::Game>(), chrome); },
    .narrate =
        [](GameView::Game game) {
            return line_or_nothing(news(game.as<chase::Game>())) + survey(game.as<chase::Game>());
        },
    .news = [](GameView::Game game) { return news(game.as<chase::Game>()); },
    .help = chase_help,
    .win_doubles = [](GameView::Game /*game*/) { return true; }};

} // namespace brough::view
