#include "brough/duel/maze.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <numeric>

namespace brough::duel {
namespace {

constexpr int loop_percent = 20;

struct Edge {
    Point maze_cell;
    Direction side;
};

/// A wall reaches past its corners by half its thickness, so that walls meet without a gap.
Body wall_between(Point corner, Point other) {
    const Point span = (other - corner) * (cell / 2);
    return {.at = corner * cell + span, .half = span + Point{wall_thickness / 2, wall_thickness / 2}};
}

Body inner_wall(Edge edge) {
    Body wall = wall_between(edge.maze_cell + edge.side, edge.maze_cell + Point{1, 1});
    wall.hp = wall_health;
    wall.destructible = true;
    return wall;
}

std::vector<Edge> shuffled_edges(const Maze& maze, Random& layout) {
    std::vector<Edge> edges;
    for (int number = 0; number < maze.cells(); ++number)
        for (const Direction side : {Direction::east, Direction::south})
            if (maze.size.holds(maze.nth_cell(number) + side))
                edges.push_back({maze.nth_cell(number), side});
    layout.shuffle(edges);
    return edges;
}

} // namespace

bool Maze::is_open(Point maze_cell, Direction side) const {
    const Point middle = middle_of(maze_cell) + offset(side) * (cell / 2);
    return size.holds(maze_cell + side) && std::ranges::find(walls, middle, &Body::at) == walls.end();
}

std::vector<int> Maze::distances_to(Point goal) const {
    std::vector<int> distances(static_cast<std::size_t>(cells()), -1);
    std::vector<Point> queue{goal};
    distances[index(goal)] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point from = queue[next];
        for (const Direction side : directions) {
            if (size.holds(from + side) && distances[index(from + side)] < 0 && is_open(from, side)) {
                distances[index(from + side)] = distances[index(from)] + 1;
                queue.push_back(from + side);
            }
        }
    }
    return distances;
}

Maze generate_maze(Size size, Random& layout) {
    const Point far{size.width, size.height};
    Maze maze{.size = size,
              .walls = {wall_between({}, {far.x, 0}), wall_between({}, {0, far.y}),
                        wall_between({far.x, 0}, far), wall_between({0, far.y}, far)}};
    std::vector<int> regions(static_cast<std::size_t>(maze.cells()));
    std::iota(regions.begin(), regions.end(), 0);
    for (const Edge edge : shuffled_edges(maze, layout)) {
        const int here = regions[maze.index(edge.maze_cell)];
        const int there = regions[maze.index(edge.maze_cell + edge.side)];
        if (here != there)
            std::ranges::replace(regions, there, here);
        else if (layout.below(100) >= loop_percent)
            maze.walls.push_back(inner_wall(edge));
    }
    return maze;
}

} // namespace brough::duel
