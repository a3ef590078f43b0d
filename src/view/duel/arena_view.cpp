#include "brough/view/duel/arena_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/board.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace duel;

/// The sizes in screen cells that a maze cell may have, largest first. Twice as wide as high looks square.
constexpr std::array scales{Size{16, 8}, Size{12, 6}, Size{8, 4}, Size{6, 3}, Size{4, 2}};
constexpr Size usual_scale = scales[2];
constexpr int text_rows = 3;

constexpr Size footprint(Size maze, Size scale) {
    return {maze.width * scale.width + 1, maze.height * scale.height + 1 + text_rows};
}

/// The glyph that shows a heading, and its offset from the middle of the tank.
struct Barrel {
    Point at;
    char glyph;
};
constexpr std::array<Barrel, headings> barrels{{{{2, 0}, '-'},
                                                {{2, 0}, '_'},
                                                {{2, 1}, '\\'},
                                                {{1, 1}, '\\'},
                                                {{0, 1}, '|'},
                                                {{-1, 1}, '/'},
                                                {{-2, 1}, '/'},
                                                {{-2, 0}, '_'},
                                                {{-2, 0}, '-'},
                                                {{-2, 0}, '"'},
                                                {{-2, -1}, '\\'},
                                                {{-1, -1}, '\\'},
                                                {{0, -1}, '|'},
                                                {{1, -1}, '/'},
                                                {{2, -1}, '/'},
                                                {{2, 0}, '"'}}};

class ArenaPainter {
public:
    ArenaPainter(Grid& grid, const Arena& arena) : grid_(grid), arena_(arena) {
        scale_ = *std::find_if(scales.begin(), scales.end() - 1, [&](Size scale) {
            return grid.size().holds(footprint(arena.maze.size, scale));
        });
        const Size used = footprint(arena.maze.size, scale_);
        const int width = std::max(used.width, std::min(grid.size().width, 78));
        frame_ = {{(grid.size().width - width) / 2, (grid.size().height - used.height) / 2},
                  {width, used.height},
                  {1, width < 78 ? 1 : 2}};
        corner_ = {(grid.size().width - used.width) / 2, frame_.corner.y + 1};
    }

    const Frame& frame() const { return frame_; }
    Point tank_at(Side side) const { return hulls_[side]; }

    void paint(const DuelOverlay& overlay) {
        for (const Body& wall : arena_.maze.walls)
            if (wall.destructible)
                draw_wall(wall);
        for (const Body& wall : arena_.maze.walls)
            if (!wall.destructible)
                draw_wall(wall);
        for (const Side side : sides)
            if (overlay.aims[side] && arena_.tanks[side].body.alive())
                draw_aim(side);
        for (const PowerUp& power_up : arena_.power_ups)
            grid_.paint(place(power_up.body.at) - Point{1, 0}, concat('<', row(power_up.boost).glyph, '>'),
                        Ink::good);
        for (const Shot& shot : arena_.shots)
            draw_trail(shot);
        hulls_ = {place(arena_.tanks[0].body.at), place(arena_.tanks[1].body.at)};
        for (const Side side : sides)
            draw_barrel(side, hulls_[side]);
        for (const Side side : sides)
            draw_tank(side, hulls_[side]);
        for (const Shot& shot : arena_.shots)
            put_if_clear(place(shot.body.at), row(shot.gun).glyph, colour_of(shot.owner), true);
    }

    /// Writes a name above or below a tank, on the side away from its barrel.
    void label(Side side, const std::string& text) {
        const Point at = hulls_[side];
        const int x = std::clamp(at.x - length(text) / 2, 0, std::max(grid_.size().width - length(text), 0));
        grid_.paint({x, at.y + (arena_.tanks[side].heading > headings / 2 ? 1 : -1)}, text, colour_of(side));
    }

private:
    Point nearest_cell(Point at) const {
        return corner_ +
               Point{(at.x * scale_.width + cell / 2) / cell, (at.y * scale_.height + cell / 2) / cell};
    }

    /// Returns the screen cell for a point. Walls are drawn thicker than they are, so a point that would land
    /// on one is moved back into its own maze cell.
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
            grid_.paint(spot, glyph, ink);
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

    /// Draws dots along the path of a shot, with a cross where it would first bounce.
    void draw_aim(Side side) {
        constexpr int ticks_to_a_dot = 6;
        constexpr int dots_after_bounce = 3;
        const Tank& tank = arena_.tanks[side];
        std::vector<Body> walls = arena_.maze.walls;
        Shot shot = Shot::fired(tank.gun, side, tank.body.at, along(tank.heading, row(tank.gun).speed));
        while (shot.bounces == 0 && !shot.spent()) {
            shot.fly(walls);
            if (shot.bounces > 0 || shot.life % ticks_to_a_dot == 0)
                put_if_clear(place(shot.body.at), shot.bounces > 0 ? '+' : '.', colour_of(side),
                             shot.bounces > 0);
        }
        for (int tick = 1, bounces = shot.bounces;
             tick <= dots_after_bounce * ticks_to_a_dot && shot.bounces == bounces; ++tick) {
            shot.fly(walls);
            if (tick % ticks_to_a_dot == 0)
                put_if_clear(place(shot.body.at), '.', colour_of(side));
        }
    }

    void draw_barrel(Side side, Point hull) {
        const Tank& tank = arena_.tanks[side];
        const Barrel& barrel = barrels[static_cast<std::size_t>(tank.heading)];
        if (tank.body.alive())
            grid_.paint(hull + barrel.at, barrel.glyph, colour_of(side));
    }

    void draw_trail(const Shot& shot) {
        const Point head = place(shot.body.at);
        for (int back = 1; back <= std::min(shot_life - shot.life, 6); ++back)
            if (const Point tail = nearest_cell(shot.body.at - shot.body.velocity * back); tail != head)
                return put_if_clear(tail, stroke(shot.body.velocity), Ink::faint);
    }

    void draw_tank(Side side, Point hull) {
        const Tank& tank = arena_.tanks[side];
        const Span sprite = tank.body.alive() ? tank_sprite(side) : Span{"%%%", Ink::harm};
        grid_.paint(hull - Point{1, 0}, sprite.text, tank.hit_flash > 0 ? Ink::flash : sprite.ink);
        // One more shot would kill this tank.
        if (tank.body.alive() && tank.body.hp <= row(Gun::normal).damage)
            grid_.set_ink(hull, Ink::flash);
    }

    Grid& grid_;
    const Arena& arena_;
    Size scale_;
    Frame frame_;
    Point corner_;
    std::array<Point, 2> hulls_;
};

} // namespace

Ink colour_of(Side side) {
    return side == 0 ? Ink::blue : Ink::orange;
}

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

ArenaPlace draw_arena(Grid& grid, const Arena& arena, const DuelOverlay& overlay, bool named) {
    ArenaPainter painter{grid, arena};
    painter.paint(overlay);
    for (const Side side : sides)
        if (named)
            painter.label(side, ascii(overlay.names[side]));
    return {painter.frame(), {painter.tank_at(0), painter.tank_at(1)}};
}

} // namespace brough::view
