#include "brough/view/duel/duel_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/board.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace duel;

/// Screen cells to a maze cell, the largest first. Each is twice as wide as high, to look square.
constexpr std::array scales{Size{16, 8}, Size{12, 6}, Size{8, 4}, Size{6, 3}, Size{4, 2}};
constexpr Size usual_scale = scales[2];
constexpr int text_rows = 3;

constexpr Size footprint(Size maze, Size scale) {
    return {maze.width * scale.width + 1, maze.height * scale.height + 1 + text_rows};
}

Ink colour_of(Side side) {
    return side == 0 ? Ink::blue : Ink::orange;
}

class ArenaPainter {
public:
    ArenaPainter(Grid& grid, const Arena& arena) : grid_(grid), arena_(arena) {
        scale_ = *std::find_if(scales.begin(), scales.end() - 1, [&](Size scale) {
            return grid.size().holds(footprint(arena.maze.size, scale));
        });
        const Size used = footprint(arena.maze.size, scale_);
        const int width = std::max(used.width, std::min(grid.size().width, 73));
        frame_ = {{(grid.size().width - width) / 2, (grid.size().height - used.height) / 2},
                  {width, used.height},
                  {1, width < 73 ? 1 : 2}};
        corner_ = {(grid.size().width - used.width) / 2, frame_.corner.y + 1};
    }

    const Frame& frame() const { return frame_; }
    Point tank_at(Side side) const { return place(arena_.tanks[side].body.at); }

    void paint() {
        for (const Body& wall : arena_.maze.walls)
            if (wall.destructible)
                draw_wall(wall);
        for (const Body& wall : arena_.maze.walls)
            if (!wall.destructible)
                draw_wall(wall);
        for (const Side side : sides)
            draw_aim(side);
        for (const PowerUp& power_up : arena_.power_ups)
            grid_.put(place(power_up.body.at) - Point{1, 0}, concat('<', row(power_up.boost).glyph, '>'),
                      Ink::good);
        for (const Shot& shot : arena_.shots)
            draw_trail(shot);
        for (const Side side : sides)
            draw_tank(side);
        for (const Shot& shot : arena_.shots)
            put_if_clear(place(shot.body.at), row(shot.gun).glyph, colour_of(shot.owner), true);
    }

    /// A name over a tank, or under it at the top of the maze.
    void label(Side side, const std::string& text) {
        const Point at = place(arena_.tanks[side].body.at);
        const int x = std::clamp(at.x - length(text) / 2, 0, std::max(grid_.size().width - length(text), 0));
        grid_.put({x, at.y + (arena_.tanks[side].heading > headings / 2 ? 1 : -1)}, text, colour_of(side));
    }

private:
    Point nearest_cell(Point at) const {
        return corner_ +
               Point{(at.x * scale_.width + cell / 2) / cell, (at.y * scale_.height + cell / 2) / cell};
    }

    /// Walls are drawn thicker than they are, so whatever would land on one is kept to its own side.
    Point place(Point at) const {
        Point spot = nearest_cell(at);
        if (is_wall(spot)) {
            const Point home = nearest_cell(cell_at(at) * cell);
            spot = {std::clamp(spot.x, home.x + 1, home.x + scale_.width - 1),
                    std::clamp(spot.y, home.y + 1, home.y + scale_.height - 1)};
        }
        return spot;
    }

    bool is_wall(Point spot) const {
        const Ink ink = grid_.size().holds(spot) ? grid_.at(spot).ink : Ink::wall;
        return ink == Ink::wall || ink == Ink::worn_wall || ink == Ink::failing_wall;
    }

    void put_if_clear(Point spot, char glyph, Ink ink, bool over_marks = false) {
        if (is_wall(spot))
            return;
        const Cell there = grid_.at(spot);
        if (there.glyph == ' ' || (over_marks && there.ink != Ink::tank_one && there.ink != Ink::tank_two))
            grid_.put(spot, glyph, ink);
    }

    void draw_wall(const Body& wall) {
        const Point reach = wall.half - Point{wall_thickness / 2, wall_thickness / 2};
        const Point first = nearest_cell(wall.at - reach);
        const Point last = nearest_cell(wall.at + reach);
        Cell look{'#', Ink::wall};
        if (wall.destructible && wall.hp <= wall_health * 2 / 3)
            look = wall.hp <= wall_health / 3 ? Cell{':', Ink::failing_wall} : Cell{'=', Ink::worn_wall};
        grid_.fill(first, {last.x - first.x + 1, last.y - first.y + 1}, look.glyph, look.ink);
    }

    /// A barrel, then dots to a cross, along the line that a shot would take.
    void draw_aim(Side side) {
        const Tank& tank = arena_.tanks[side];
        const Point centre = place(tank.body.at);
        std::vector<Point> spots;
        for (int reach = 0; reach <= 5 * cell / 4 && tank.body.alive(); reach += cell / 16) {
            const Point spot = centre + nearest_cell(middle_of({2, 2}) + along(tank.heading, reach)) -
                               nearest_cell(middle_of({2, 2}));
            if (is_wall(spot))
                break;
            const bool on_hull = spot.y == centre.y && magnitude(spot.x - centre.x) <= 1;
            if (!on_hull && (spots.empty() || spots.back() != spot))
                spots.push_back(spot);
        }
        for (const Point spot : spots)
            grid_.put(spot, '.', colour_of(side));
        if (!spots.empty()) {
            grid_.put(spots.back(), '+', colour_of(side));
            grid_.put(spots.front(), stroke(along(tank.heading, cell)), colour_of(side));
        }
    }

    void draw_trail(const Shot& shot) {
        const Point head = place(shot.body.at);
        for (int back = 1; back <= std::min(shot_life - shot.life, 6); ++back)
            if (const Point tail = nearest_cell(shot.body.at - shot.body.velocity * back); tail != head)
                return put_if_clear(tail, stroke(shot.body.velocity), Ink::faint);
    }

    void draw_tank(Side side) {
        const Tank& tank = arena_.tanks[side];
        Span sprite = tank.body.alive() ? tank_sprite(side) : Span{"%%%", Ink::harm};
        if (tank.hit_flash > 0 || (tank.body.alive() && tank.body.hp <= 2))
            sprite.ink = Ink::flash;
        const Point at = place(tank.body.at);
        grid_.put(at - Point{1, 0}, sprite.text, sprite.ink);
        if (tank.body.alive() && tank.body.hp < tank_health) // it reddens from the middle out
            grid_.set_ink(at, Ink::flash);
        if (tank.body.alive() && magnitude(along(tank.heading, 10).x) > 2 &&
            is_wall(at + Point{2 * sign(along(tank.heading, 10).x), 0}))
            grid_.put(at + Point{sign(along(tank.heading, 10).x), 0}, stroke(along(tank.heading, cell)),
                      sprite.ink);
    }

    Grid& grid_;
    const Arena& arena_;
    Size scale_;
    Frame frame_;
    Point corner_;
};

Line panel(const Game& game, Side side, const std::string& name, bool narrow) {
    const Tank& tank = game.arena().tanks[side];
    const GunRow& gun = row(tank.gun);
    const int lead = sign(game.score(side) - game.score(other(side)));
    const Ink standing = std::array{Ink::harm, Ink::strong, Ink::good}[static_cast<std::size_t>(lead) + 1];
    const std::string_view gap = narrow ? " " : "  ";
    const std::string_view gun_name = gun.name.substr(0, narrow ? 1 : gun.name.find(' '));
    const std::string weapon =
        gun.ammo > 0 ? concat(gun_name, narrow ? "" : " ", tank.ammo) : concat(gun_name, " gun");
    return {
        tank_sprite(side),
        {narrow ? " " : concat(' ', clipped(name, 9), ' ')},
        {concat(game.score(side)), standing},
        {concat('/', winning_score, gap, "hp "), Ink::faint},
        {pad_right(concat(tank.body.hp), 2), 2 * tank.body.hp < tank_health ? Ink::harm : colour_of(side)},
        {narrow && gun.ammo == 0 ? "" : concat(gap, weapon)}};
}

Line heading(const Game& game, const DuelOverlay& overlay, bool narrow) {
    const Arena& arena = game.arena();
    Line line = figure("round", concat(game.round()), Ink::strong, true);
    if (game.stage() == Stage::countdown) {
        const bool both = !arena.tanks[0].body.alive() && !arena.tanks[1].body.alive();
        const std::string& scorer = overlay.names[arena.tanks[0].body.alive() ? 0 : 1];
        line.push_back({concat(' ', both ? "A point each" : "Point to " + scorer, ". Next in ",
                               (game.timer() + ticks_per_second - 1) / ticks_per_second, ' '),
                        Ink::chosen});
    } else if (game.stage() == Stage::ready) {
        line.push_back({" Get ready ", Ink::chosen});
    } else if (arena.power_ups.empty() || narrow) {
        line.push_back({concat("first to ", winning_score), Ink::faint});
    } else {
        const BoostRow& boost = row(arena.power_ups.back().boost);
        extend(line, {{concat('<', boost.glyph, "> "), Ink::good}, {std::string{boost.name}, Ink::faint}});
    }
    return line;
}

/// A box over the arena: in the middle, or to one side if it would hide a tank there.
void draw_notice(Grid& grid, const Lines& lines, std::array<Point, 2> tanks) {
    int width = 0;
    for (const Line& line : lines)
        width = std::max(width, width_of(line));
    const Size box{width + 4, length(lines) + 2};
    const Point middle{(grid.size().width - box.width) / 2, (grid.size().height - box.height) / 2};
    const auto hides = [&](Point at) {
        const auto covers = [&](Point tank) {
            return Size{box.width + 6, box.height + 2}.holds(tank - at + Point{3, 1});
        };
        return (covers(tanks[0]) ? 2 : 0) + (covers(tanks[1]) ? 1 : 0);
    };
    const int aside = std::clamp(middle.x - 5, 0, 20);
    const Point corner = std::min({middle, middle - Point{aside, 0}, middle + Point{aside, 0}},
                                  [&](Point a, Point b) { return hides(a) < hides(b); });
    grid.fill(corner, box, '-', Ink::faint);
    grid.fill(corner + Point{0, 1}, {box.width, box.height - 2}, '|', Ink::faint);
    grid.fill(corner + Point{1, 1}, {box.width - 2, box.height - 2}, ' ', Ink::text);
    for (Point at = corner + Point{2, 1}; const Line& line : lines) {
        grid.put(at, line, width);
        ++at.y;
    }
}

} // namespace

Size maze_for(Size terminal) {
    return {std::clamp((terminal.width - 1) / usual_scale.width, smallest_maze.width, largest_maze.width),
            std::clamp((terminal.height - 1 - text_rows) / usual_scale.height, smallest_maze.height,
                       largest_maze.height)};
}

Size screen_for(Size maze) {
    const Size least = footprint(maze, scales.back());
    return {std::max(least.width, smallest_screen.width), std::max(least.height, smallest_screen.height)};
}

Span tank_sprite(Side side) {
    return side == 0 ? Span{"[1]", Ink::tank_one} : Span{"(2)", Ink::tank_two};
}

void draw(Grid& grid, const Game& game, const Surround& surround, const DuelOverlay& overlay) {
    if (game.round() == 0)
        return draw_page(grid, {{"duel"}}, {surround.note}, 0, surround);
    ArenaPainter painter{grid, game.arena()};
    painter.paint();
    const Frame& frame = painter.frame();
    for (const Side side : sides) {
        if (game.stage() == Stage::ready)
            painter.label(side, ascii(overlay.names[side]));
        const Line line = panel(game, side, overlay.names[side], frame.small());
        grid.put(frame.corner + Point{side == 0 ? 0 : (frame.size.width + 1) / 2, frame.size.height - 2},
                 line, frame.size.width / 2);
    }
    // The panel has the row that an alert or more keys would take.
    draw_edges(grid, frame, heading(game, overlay, frame.small()), {.corner = surround.corner});
    grid.put(frame.row(frame.size.height - 1), key_line(surround.keys, frame.size.width), frame.size.width);
    grid.put(frame.row(1), {{surround.alert, Ink::lethal}}, frame.size.width);
    Lines notice = surround.note.empty() ? Lines{} : wrap(surround.note, std::min(grid.size().width - 4, 44));
    extend(notice, surround.panel);
    if (!notice.empty())
        draw_notice(grid, notice, {painter.tank_at(0), painter.tank_at(1)});
}

} // namespace brough::view
