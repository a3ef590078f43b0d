#pragma once

#include "brough/core/random.hpp"
#include "brough/duel/body.hpp"

#include <vector>

namespace brough::duel {

inline constexpr Size smallest_maze{3, 2};
inline constexpr Size largest_maze{12, 7};
inline constexpr int wall_health = 40;

struct Maze {
    Size size; ///< The width and height, in cells.
    std::vector<Body> walls;

    int cells() const { return size.width * size.height; }
    std::size_t index(Point maze_cell) const {
        const int number = maze_cell.y * size.width + maze_cell.x;
        return static_cast<std::size_t>(number);
    }
    Point nth_cell(int number) const { return {number % size.width, number / size.width}; }

    /// True if no wall stands on that side of a cell.
    bool is_open(Point maze_cell, Direction side) const;
    /// Returns the steps from each cell to `goal`, in the order of `index`. It is -1 where there is no way.
    std::vector<int> distances_to(Point goal) const;
};

/// Makes a spanning tree by randomised Kruskal, and removes a fifth of the remaining walls to make loops.
Maze generate_maze(Size size, Random& layout);

} // namespace brough::duel
