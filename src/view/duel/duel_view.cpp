#include "brough/view/duel/duel_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/duel/arena_view.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/runs/game_view.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace duel;

/// Draws a mark for each shot that the tank could fire now, up to five.
Line ready_shots(const Arena& arena, Side side, bool narrow) {
    constexpr int most_shown = 5;
    const Tank& tank = arena.tanks[side];
    const GunRow& gun = row(tank.gun);
    const int free = std::max(gun.in_flight - arena.shots_in_flight(side), 0);
    const auto ready = static_cast<std::size_t>(
        std::min({(free + gun.burst - 1) / gun.burst, gun.ammo > 0 ? tank.ammo : free, most_shown}));
    const auto all = static_cast<std::size_t>(std::min(gun.in_flight / gun.burst, most_shown));
    return {{std::string(ready, gun.glyph), colour_of(side)},
            {std::string(all - ready, '.'), Ink::faint},
            {gun.ammo > 0 ? concat(narrow ? "" : " ", tank.ammo) : ""}};
}

Line panel(const Game& game, Side side, const std::string& name, bool narrow) {
    const Tank& tank = game.arena().tanks[side];
    const int lead = sign(game.score(side) - game.score(other(side)));
    const Ink standing = std::array{Ink::harm, Ink::strong, Ink::good}[static_cast<std::size_t>(lead) + 1];
    const std::string_view gear = std::array{"rev ", "stop", "fwd "}[static_cast<std::size_t>(tank.gear) + 1];
    Line line{
        tank_sprite(side),
        {narrow ? " " : concat(' ', shortened(name, 12), ' ')},
        {concat(game.score(side)), standing},
        {narrow ? " " : concat('/', winning_score, ' '), Ink::faint},
        {pad_left(concat(tank.body.hp), 2), 2 * tank.body.hp < tank_health ? Ink::harm : colour_of(side)},
        {"hp ", Ink::faint},
        {concat(narrow ? gear.substr(0, 1) : gear, ' ')}};
    extend(line, ready_shots(game.arena(), side, narrow));
    return line;
}

std::string cause_of_death(const Arena& arena, Side side) {
    const std::string dead = tank_sprite(side).text;
    const std::string rival = tank_sprite(other(side)).text;
    switch (arena.tanks[side].fate) {
    case Fate::own_shot: return dead + " was hit by its own shot";
    case Fate::burst: return concat(rival, "'s burst hit ", dead);
    case Fate::heat: return dead + " overheated";
    case Fate::shot: break;
    }
    return concat(rival, " shot ", dead);
}

Line heading(const Game& game, const DuelOverlay& overlay, bool narrow) {
    constexpr int warning = seconds(15);
    const Arena& arena = game.arena();
    std::vector<std::string> deaths;
    for (const Side side : sides)
        if (!arena.tanks[side].body.alive())
            deaths.push_back(cause_of_death(arena, side));
    if (deaths.size() == 1 && !narrow)
        deaths.push_back("point to " + overlay.names[arena.tanks[0].body.alive() ? 0 : 1]);
    if (!deaths.empty())
        return {{concat(' ', join(deaths, "; "), ' '), Ink::chosen}};
    Line line = figure("round", concat(game.round()), Ink::strong, true);
    if (game.stage() == Stage::ready) {
        line.push_back({" Get ready ", Ink::chosen});
    } else if (arena.rules.revised() && arena.age > overheating - warning) {
        line.push_back({arena.age < overheating
                            ? concat("overheating in ", (overheating - arena.age) / seconds(1) + 1)
                            : "overheating!",
                        Ink::harm});
    } else if (arena.power_ups.empty() || narrow) {
        line.push_back({concat("first to ", winning_score), Ink::faint});
    } else {
        const BoostRow& boost = row(arena.power_ups.back().boost);
        extend(line, {{concat('<', boost.glyph, "> "), Ink::good}, {std::string{boost.name}, Ink::faint}});
    }
    return line;
}

/// Draws a box of text over the arena, as near the middle as it can be without hiding a tank.
void draw_notice(Grid& grid, const Lines& lines, std::array<Point, 2> tanks) {
    int width = 0;
    for (const Line& line : lines)
        width = std::max(width, width_of(line));
    const Size box{width + 4, length(lines) + 2};
    const Point middle{(grid.size().width - box.width) / 2, (grid.size().height - box.height) / 2};
    const auto cost = [&](Point at) {
        int total = magnitude(at.x - middle.x) + 2 * magnitude(at.y - middle.y);
        for (const Point tank : tanks) {
            total += Size{box.width + 2, box.height}.holds(tank - at + Point{1, 0}) ? 10'000 : 0;
            total += Size{box.width + 12, box.height + 2}.holds(tank - at + Point{6, 1}) ? 100 : 0;
        }
        return total;
    };
    Point corner = middle;
    for (Point at{0, 1}; at.y + box.height < grid.size().height; ++at.y)
        for (at.x = 0; at.x + box.width <= grid.size().width; ++at.x)
            corner = cost(at) < cost(corner) ? at : corner;
    grid.fill(corner, box, '-', Ink::faint);
    grid.fill(corner + Point{0, 1}, {box.width, box.height - 2}, '|', Ink::faint);
    grid.fill(corner + Point{1, 1}, {box.width - 2, box.height - 2}, ' ', Ink::text);
    for (Point at = corner + Point{2, 1}; const Line& line : lines) {
        grid.write(at, line, width);
        ++at.y;
    }
}

} // namespace

void draw(Grid& grid, const Game& game, const Chrome& chrome, const DuelOverlay& overlay) {
    if (game.round() == 0) // There is no arena yet.
        return draw_page(grid, {{"duel"}}, chrome.panel.empty() ? Lines{chrome.note} : chrome.panel, chrome);
    const auto [frame, tanks] = draw_arena(grid, game.arena(), overlay, game.stage() == Stage::ready);
    for (const Side side : sides) {

        const Line line = panel(game, side, overlay.names[side], frame.small());
        grid.write(frame.corner + Point{side == 0 ? 0 : (frame.size.width + 1) / 2, frame.size.height - 2},
                   line, frame.size.width / 2);
    }
    // The tanks' panels fill the row that `draw_edges` uses for alerts and keys, so those are drawn here.
    draw_edges(grid, frame, heading(game, overlay, frame.small()), {.corner = chrome.corner});
    grid.write(frame.row(frame.size.height - 1), key_line(chrome.keys, frame.size.width), frame.size.width);
    grid.write_box(frame.row(1), {{{chrome.alert, Ink::lethal}}}, {frame.size.width, 1});
    Lines notice = chrome.note.empty() ? Lines{} : wrap(chrome.note, std::min(grid.size().width - 4, 44));
    extend(notice, chrome.panel);
    if (!notice.empty())
        draw_notice(grid, notice, tanks);
}

constexpr GameView duel_view{
    .draw = [](Grid& grid, const journal::Header& header, GameView::Game game,
               const Chrome& chrome) { draw(grid, game.as<duel::Game>(), chrome, {duellists(header)}); },
    .narrate =
        [](GameView::Game game) {
            const auto& match = game.as<duel::Game>();
            return concat("Round ", match.round(), ": ", match.score(0), " to ", match.score(1), ".\n");
        },
    .smallest_screen =
        [](GameView::Game game) { return screen_for(game.as<duel::Game>().arena().maze.size); },
    .help = duel_help,
    .was_forfeited = [](GameView::Game game) { return game.as<duel::Game>().forfeiter().has_value(); }};

} // namespace brough::view
