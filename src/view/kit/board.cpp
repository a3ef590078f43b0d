#include "brough/view/kit/board.hpp"

#include "brough/core/text.hpp"
#include "brough/view/kit/drawings.hpp"
#include "brough/view/kit/scenery.hpp"

#include <algorithm>

namespace brough::view {
namespace {

/// The outer wall is drawn this thin, which leaves more room for the tiles that matter.
constexpr Point ring{2, 1};
constexpr int inner_tiles = board_size.width - 2;

} // namespace

Board::Board(Size terminal)
    : frame_(Frame::within(terminal)), size_{2 * ring.x + inner_tiles * frame_.tile.width,
                                             2 * ring.y + inner_tiles * frame_.tile.height},
      corner_(small() ? frame_.row(1) : frame_.row((frame_.size.height - size_.height) / 3) - Point{1, 0}) {}

Point Board::corner_of(Point tile) const {
    return corner_ + ring + Point{(tile.x - 1) * frame_.tile.width, (tile.y - 1) * frame_.tile.height};
}

Point Board::spot(Point tile) const {
    const Point cell = corner_of(tile) + Point{frame_.tile.width / 2, (frame_.tile.height - 1) / 2};
    return {std::clamp(cell.x, corner_.x, corner_.x + size_.width - 1),
            std::clamp(cell.y, corner_.y, corner_.y + size_.height - 1)};
}

std::optional<Point> Board::tile_at(Point cell) const {
    if (!size_.holds(cell - corner_))
        return std::nullopt;
    const Point from_origin = cell - corner_of({0, 0});
    return Point{from_origin.x / frame_.tile.width, from_origin.y / frame_.tile.height};
}

void Board::draw_terrain(Grid& grid, TileSet floor, Scenery scenery) const {
    const Size size = frame_.tile;
    if (!small())
        lay_page(grid);
    grid.fill(corner_, size_, ' ', Ink::grain, small() ? top_of(scenery) : face_of(scenery));
    for (const Point tile : floor) {
        const bool even = (tile.x + tile.y) % 2 == 0;
        grid.fill(corner_of(tile), size, ' ', Ink::text, even ? Paper::even_floor : Paper::odd_floor);
        if (even)
            grid.paint(spot(tile), '.', Ink::grain);
    }
    if (small())
        return;
    for (const Point tile : TileSet::inner() - floor) {
        paint_top(grid, scenery, corner_of(tile), size);
        if (floor.contains(tile + Direction::south))
            paint_face(grid, scenery, corner_of(tile) + Point{0, size.height - 1}, size.width);
    }
}

void Board::clear(Grid& grid, Point tile) const {
    grid.fill(corner_of(tile), frame_.tile, ' ', Ink::text, grid.at(spot(tile)).paper);
}

void Board::tint(Grid& grid, Point tile, Paper paper) const {
    if (TileSet::inner().contains(tile))
        grid.tint(corner_of(tile), frame_.tile, paper);
}

void Board::jolt(Grid& grid) const {
    for (const int x : {0, size_.width - ring.x})
        grid.tint(corner_ + Point{x, ring.y}, {ring.x, size_.height - 2 * ring.y}, Paper::lethal);
}

void Board::figure(Grid& grid, Point tile, std::string_view symbol, Ink ink, bool asleep) const {
    if (!small())
        draw_figure(grid, corner_of(tile), frame_.tile, symbol, ink, asleep);
}

void Board::mark(Grid& grid, Point tile, std::string_view text, Ink ink) const {
    text = text.substr(0, static_cast<std::size_t>(frame_.tile.width));
    grid.paint(spot(tile) - Point{(length(text) - 1) / 2, 0}, text, ink);
}

void Board::inscribe(Grid& grid, Point tile, int column, const Line& line) const {
    for (Point at = spot(tile) + Point{column, 0}; const Span& span : line) {
        grid.paint(at, span.text, span.ink);
        at.x += length(span.text);
    }
}

void Board::footing(Grid& grid, Point tile, const Span& left, const Span& middle, const Span& right) const {
    if (small())
        return;
    const Point row = corner_of(tile) + Point{0, frame_.tile.height - 1};
    const int end = frame_.tile.width - length(right.text);
    const int centred = (frame_.tile.width - length(middle.text) + 1) / 2;
    const int start = std::max(std::min(centred, end - length(middle.text)), length(left.text));
    grid.paint(row, left.text, left.ink);
    grid.paint(row + Point{start, 0}, middle.text, middle.ink);
    grid.paint(row + Point{end, 0}, right.text, right.ink);
}

void Board::highlight(Grid& grid, Point tile, Ink ink) const {
    for (const int x : {-1, 0, 1})
        if (const Point cell = spot(tile) + Point{x, 0}; size_.holds(cell - corner_))
            grid.paint(cell, grid.at(cell).plain_glyph(), ink);
}

std::string pips(int halves, int room) {
    constexpr std::size_t group = 3; // Five or six pips can be told apart only in groups.
    const std::string half = halves % 2 == 0 ? "" : "c";
    std::string text = std::string(static_cast<std::size_t>(halves / 2), 'o') + half;
    if (text.size() > group + 1)
        text.insert(group, 1, ' ');
    return length(text) <= room ? text : concat(halves / 2, half);
}

std::string_view players_figure(int hp) {
    return std::array{"%", "@!", "@"}[static_cast<std::size_t>(std::clamp(hp, 0, 2))];
}

Line life_bar(int hp, int most) {
    Line line;
    for (int point = 0; point < most; ++point)
        line.push_back(point < hp ? Span{" o ", hp > 1 ? Ink::life : Ink::lethal} : Span{" . ", Ink::faint});
    line.push_back({concat(' ', hp, "hp"), hp > 1 ? Ink::strong : Ink::harm});
    return line;
}

char stroke(Point step) {
    if (2 * magnitude(step.y) < magnitude(step.x))
        return '-';
    if (2 * magnitude(step.x) < magnitude(step.y))
        return '|';
    return (step.x > 0) == (step.y > 0) ? '\\' : '/';
}

char arrow(Direction direction) {
    return std::string_view{"^>v<"}[static_cast<std::size_t>(direction)];
}

Line figure(std::string_view label, const std::string& value, Ink ink, bool tight) {
    return {{concat(label, ' '), Ink::faint}, {value, ink}, {tight ? "  " : "    "}};
}

Line health_bar(int hp, int most) {
    return {{concat(hp, "hp "), hp > 1 ? Ink::strong : Ink::harm},
            {std::string(static_cast<std::size_t>(hp), 'o'), hp > 1 ? Ink::good : Ink::harm},
            {std::string(static_cast<std::size_t>(most - hp), '.'), Ink::faint}};
}

Line legend_row(const Span& symbol, std::string_view meaning) {
    return {{pad_right(length(symbol.text) == 1 ? ' ' + symbol.text : symbol.text, 3), symbol.ink},
            {concat(' ', meaning), Ink::faint}};
}

std::string speak_row(const std::vector<std::string>& picture, int presses,
                      const std::function<std::string_view(char)>& name_of) {
    const auto own = static_cast<int>(
        std::ranges::find_if(picture,
                             [](const std::string& row) { return row.find('@') != std::string::npos; }) -
        picture.begin());
    const int number = (own - 1 + presses - 1) % inner_tiles + 1;
    std::vector<std::string> things;
    for (std::string_view rest =
             std::string_view{picture[static_cast<std::size_t>(number)]}.substr(1, inner_tiles);
         !rest.empty();) {
        const std::size_t count = std::min(rest.find_first_not_of(rest[0]), rest.size());
        const std::size_t plain = std::string_view{"#.@$"}.find(rest[0]);
        const std::string_view name = plain == std::string_view::npos
                                          ? name_of(rest[0])
                                          : std::array{"wall", "floor", "you", "gold"}[plain];
        things.push_back(count == 1 ? std::string{name}
                                    : concat(count, ' ', name, rest[0] == '.' || rest[0] == '$' ? "" : "s"));
        rest.remove_prefix(count);
    }
    return concat("Row ", number, ", ", number == own ? "yours" : bearing({0, own}, {0, number}),
                  ", from the west: ", join(things, ", "), ".\n");
}

std::string bearing(Point from, Point to) {
    const Point away = to - from;
    std::vector<std::string> parts;
    if (away.y != 0)
        parts.push_back(concat(magnitude(away.y), away.y < 0 ? " north" : " south"));
    if (away.x != 0)
        parts.push_back(concat(magnitude(away.x), away.x < 0 ? " west" : " east"));
    return parts.empty() ? "here" : join(parts, " ");
}

} // namespace brough::view
