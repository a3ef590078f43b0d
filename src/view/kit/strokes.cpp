#include "brough/view/kit/strokes.hpp"

#include "brough/core/text.hpp"

namespace brough::view {
namespace {

Point way_from(Point tile, Point target) {
    return {sign(target.x - tile.x), sign(target.y - tile.y)};
}

} // namespace

void paint_sprite(Grid& grid, const Board& board, Point tile, const Sprite& sprite, Ink ink) {
    board.clear(grid, tile);
    if (board.small())
        return board.mark(grid, tile, sprite[1].substr((sprite[1].size() - 3) / 2, 3), ink);
    for (Point at = board.spot(tile) - Point{0, 1}; const std::string_view row : sprite) {
        grid.paint(at - Point{length(row) / 2, 0}, row, ink);
        ++at.y;
    }
}

void paint_tag(Grid& grid, const Board& board, Point tile, const Span& tag) {
    const int width = board.frame().tile.width;
    const std::string text = length(tag.text) + 2 <= width ? concat(' ', tag.text, ' ') : tag.text;
    if (length(text) <= width)
        grid.paint(board.corner_of(tile) + Point{(width - length(text) + 1) / 2, 0}, text, tag.ink);
}

void lean(Grid& grid, const Board& board, Point tile, Point toward) {
    if (board.small())
        return;
    const Size size = board.frame().tile;
    const Point corner = board.corner_of(tile);
    const Point way = way_from(tile, toward);
    std::vector<std::pair<Point, Cell>> strokes;
    for (Point cell; cell.y < size.height; ++cell.y)
        for (cell.x = 0; cell.x < size.width; ++cell.x)
            if (grid.at(corner + cell).glyph != ' ')
                strokes.emplace_back(corner + cell + Point{2 * way.x, way.y}, grid.at(corner + cell));
    board.clear(grid, tile);
    for (const auto& [at, cell] : strokes)
        grid.paint(at, cell.glyph, cell.ink);
}

void point_at(Grid& grid, const Board& board, Point tile, Point target) {
    const Point way = way_from(tile, target);
    const Size size = board.frame().tile;
    const auto direction = step_between({}, way);
    const int row = (1 + way.y) * (size.height - 1) / 2;
    const Point at{board.spot(tile).x + way.x * (size.width / 2), board.corner_of(tile).y + row};
    if (!board.small() || way.x != 0)
        grid.paint(at, direction ? arrow(*direction) : stroke(way), Ink::chosen);
}

} // namespace brough::view
