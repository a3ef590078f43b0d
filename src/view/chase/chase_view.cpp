#include "brough/view/chase/chase_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/playhead.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/kit/scenery.hpp"
#include "brough/view/kit/strokes.hpp"
#include "brough/view/runs/game_view.hpp"
#include "brough/view/runs/third_person.hpp"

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
        if (floor.contains(tile) && foreseen)
            board.tint(grid, tile, charge.hit ? Paper::marked : Paper::magic);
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
    if (hits == 0)
        return;
    const Span sign = hits >= position.hp ? Span{"!!", Ink::lethal} : Span{"!", Ink::harm};
    board.tint(grid, tile, hits >= position.hp ? Paper::lethal : Paper::hurt);
    board.footing(grid, tile, {}, {}, sign);
    if (board.small())
        board.inscribe(grid, tile, 2 - length(sign.text), {sign});
}

void draw_stride_taken(Grid& grid, const Board& board, const Events& last) {
    for (Point tile = last.from; const Direction step : last.stride) {
        grid.paint(board.spot(tile), arrow(step), Ink::good);
        tile = tile + step;
    }
}

Lines sidebar(const Game& game, const Events& shown, bool planning, bool small, Size room) {
    const Position& position = game.position();
    int longest_life = 0;
    for (const Hunter& hunter : position.hunters)
        longest_life = std::max(longest_life, hunter.life);
    std::string steps;
    for (const Direction step : shown.stride)
        steps += arrow(step);
    steps.resize(longest_stride, '.');
    Lines lines{small ? health_bar(position.hp, full_health) : life_bar(position.hp, full_health),
                {{small ? "outlast " : "turns to outlast ", Ink::faint}, {concat(longest_life)}},
                {{small ? "win: " : "a win now scores ", Ink::faint},
                 {concat(position.status == Status::won ? position.score : 2 * position.score), Ink::gold}},
                {},
                {{planning ? "stride " : "took ", Ink::faint}, {steps, Ink::strong}},
                {{verdict(shown, planning ? position.hp : position.hp + shown.hits()),
                  shown.hits() > 0 ? Ink::harm : Ink::good}}};
    if (small)
        return lines;
    lines.insert(lines.begin() + 1, {{concat(position.score, " gold"), Ink::gold},
                                     {concat("   turn ", game.standing().turns), Ink::faint}});
    return stack_sections(
        {{lines},
         if_room({legend_row({"[@]", Ink::good}, "your stride ends here"),
                  legend_row({"(h)", Ink::purple}, "a charge ends here"),
                  legend_row({"$", Ink::gold}, "stop on it to take it")}),
         if_room({{{"Hunters charge at where you stand now, a tile for each step you take. The number is "
                    "their turns to live.",
                    Ink::faint}}})},
        {2, 1}, room);
}

void draw_hunter(Grid& grid, const Board& board, const Hunter& hunter, TileSet floor, bool on_gold) {
    const Point corner = board.corner_of(hunter.at);
    const Size size = board.frame().tile;
    const std::string life = concat(std::min(hunter.life, 99));
    if (floor.contains(hunter.at))
        board.clear(grid, hunter.at);
    if (board.small())
        return board.mark(grid, hunter.at, "H" + life, Ink::purple);
    if (!floor.contains(hunter.at)) // The wall that it is passing through still shows at its sides.
        grid.fill(corner + Point{1, 0}, {size.width - 2, size.height}, ' ', Ink::text,
                  face_of(Scenery::heath));
    board.figure(grid, hunter.at, "H", Ink::purple);
    board.footing(grid, hunter.at, {on_gold ? "$" : "", Ink::gold}, {life, Ink::purple});
}

/// The beats of a turn in which the player is hit or takes gold. Any other turn has no show.
enum class Stage : std::uint8_t { stride, charges, finished };

Stage stage_due(Grid& grid, const Game& game) {
    using namespace std::chrono_literals;
    const auto elapsed =
        grid.playhead == nullptr ? std::nullopt : grid.playhead->elapsed(game.standing().turns);
    const auto length = game.position().status == Status::dead ? 700ms : 260ms;
    const bool has_charges = game.events().hits() > 0;
    if (!elapsed || *elapsed >= (has_charges ? length : 110ms) || !(has_charges || game.events().took_gold))
        return Stage::finished;
    grid.playhead->hold_until(*elapsed < 110ms ? 110ms : length);
    return *elapsed < 110ms ? Stage::stride : Stage::charges;
}

/// Returns the position after the player's stride, and before the hunters charged.
Position before_charges(const Game& game) {
    Position position = game.position();
    position.hp += game.events().hits();
    position.hunters.clear();
    for (int survivor = 0; const Charge& charge : game.events().charges)
        position.hunters.push_back(
            {charge.from, charge.faded ? 1 : game.position().hunters[survivor++].life + 1});
    return position;
}

} // namespace

void draw(Grid& grid, const Game& game, const Chrome& chrome, const ChaseOverlay& overlay) {
    const Board board{grid.size()};
    const Stage stage = stage_due(grid, game);
    const Position position = stage == Stage::stride ? before_charges(game) : game.position();
    const bool planning = overlay.plan && position.status == Status::playing && stage == Stage::finished;
    Events shown = planning ? foresee(position, *overlay.plan) : game.events();
    if (stage == Stage::stride)
        shown.charges.clear();
    board.draw_terrain(grid, position.floor, Scenery::heath);
    for (const Charge& charge : shown.charges)
        draw_charge(grid, board, charge, position.floor, planning);
    if (!planning)
        draw_stride_taken(grid, board, shown);
    board.clear(grid, position.gold);
    board.mark(grid, position.gold, "$", Ink::gold);
    board.figure(grid, position.gold, "$", Ink::gold);
    if (planning && std::ranges::count(shown.charges, position.gold, &Charge::to) > 0)
        board.mark(grid, position.gold, "($)", Ink::purple);
    for (const Hunter& hunter : position.hunters)
        draw_hunter(grid, board, hunter, position.floor, hunter.at == position.gold);
    const bool dead = position.hp <= 0;
    board.clear(grid, position.player);
    const Ink ink = position.hp > 1 ? Ink::strong : Ink::harm;
    board.figure(grid, position.player, players_figure(position.hp), ink);
    if (board.small())
        board.mark(grid, position.player, dead ? " % " : " @ ", dead ? Ink::lethal : Ink::player);
    board.footing(grid, position.player, {}, {pips(2 * position.hp, 3), ink});
    if (planning)
        draw_plan(grid, board, position, shown.stride, shown.hits());
    if (stage == Stage::stride && shown.took_gold)
        paint_tag(grid, board, position.player, {"+$", Ink::crown});
    if (stage == Stage::charges) {
        board.jolt(grid);
        board.tint(grid, position.player, Paper::lethal);
        paint_tag(grid, board, position.player, {concat('-', shown.hits()), Ink::lethal});
    }
    grid.cursor = board.spot(position.player);

    Line heading{{"chase  "}};
    extend(heading, figure("gold", concat(position.score), Ink::gold, true));
    extend(heading, figure("turn", concat(game.standing().turns), Ink::text, true));
    if (!board.small())
        heading = {{"chase  ", Ink::faint}, {std::string{name_of(Scenery::heath)}, Ink::strong}};
    board.draw_text(
        grid,
        retold({.heading = heading,
                .sidebar = sidebar(game, shown, planning, board.small(), board.sidebar_size(chrome)),
                .news = news(game)},
               chrome.hero),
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
