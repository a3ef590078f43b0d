#include "brough/view/kit/board.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <utility>

namespace brough::view {
namespace {

/// The outer wall is drawn this thin, which leaves more room for the tiles that matter.
constexpr Point ring{2, 1};
constexpr int inner_tiles = board_size.width - 2;

/// Returns as many of the latest messages as fit whole.
Lines latest_within(const Lines& messages, Size room) {
    Lines shown;
    for (std::size_t left = messages.size(); left > 0; --left) {
        const Lines wrapped = wrap(messages[left - 1], room.width, 2);
        if (length(shown) + length(wrapped) > room.height)
            break;
        shown.insert(shown.begin(), wrapped.begin(), wrapped.end());
    }
    return shown;
}

/// Writes a line at the right end of a row, unless the cells that are `taken` at its left leave no room.
void write_if_room(Grid& grid, Point row, const Line& line, int width, int taken) {
    if (taken + width_of(line) < width)
        grid.write(row + Point{width - width_of(line), 0}, line, width_of(line));
}

/// Wraps the news, in which each span is a sentence. If it is too long, `more_sign` replaces the first
/// sentences.
Lines latest_news(Grid& grid, const Line& news, Size room) {
    if (news.empty() || room.height == 0)
        return {};
    Lines lines = wrap(news, room.width);
    if (length(lines) > room.height)
        grid.overflow.push_back(news);
    for (auto first = news.begin(); length(lines) > room.height;) {
        Line rest{more_sign, {" "}};
        rest.insert(rest.end(), ++first, news.end());
        lines = wrap(rest, room.width);
    }
    return lines;
}

} // namespace

Board::Board(Size terminal)
    : frame_(Frame::within(terminal)),
      corner_(frame_.row(small() ? 1 : 2)), size_{2 * ring.x + inner_tiles * frame_.tile.width,
                                                  2 * ring.y + inner_tiles * frame_.tile.height} {}

Size Board::sidebar_size() const {
    return {frame_.size.width - size_.width - (small() ? 1 : 3), size_.height};
}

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

void Board::draw_terrain(Grid& grid, TileSet floor, Ink wall) const {
    grid.fill(corner_, size_, '#', wall);
    for (const Point tile : floor) {
        clear(grid, tile);
        if ((tile.x + tile.y) % 2 == 0)
            grid.paint(spot(tile), '.', Ink::floor);
    }
}

void Board::clear(Grid& grid, Point tile) const {
    grid.fill(corner_of(tile), frame_.tile, ' ', Ink::text);
}

void Board::cover(Grid& grid, const Lines& picture) const {
    const Size room{size_.width - 2 * ring.x, size_.height - 2 * ring.y};
    grid.fill(corner_ + ring, room, ' ', Ink::text);
    for (int row = (room.height - length(picture)) / 2; const Line& line : picture)
        grid.write(corner_ + ring + Point{(room.width - width_of(line)) / 2, row++}, line, room.width);
}

void Board::mark(Grid& grid, Point tile, std::string_view text, Ink ink) const {
    text = text.substr(0, static_cast<std::size_t>(frame_.tile.width));
    grid.paint(spot(tile) - Point{(length(text) - 1) / 2, 0}, text, ink);
}

void Board::write(Grid& grid, Point tile, int column, const Line& line) const {
    const Point at = spot(tile) + Point{column, 0};
    grid.write(at, line, corner_of(tile).x + frame_.tile.width - at.x);
}

void Board::write_below(Grid& grid, Point tile, const Line& line) const {
    if (!small())
        grid.write({spot(tile).x - (width_of(line) - 1) / 2, corner_of(tile).y + frame_.tile.height - 1},
                   line, frame_.tile.width);
}

void Board::highlight(Grid& grid, Point tile, Ink ink) const {
    for (const int x : {-1, 0, 1})
        if (const Point cell = spot(tile) + Point{x, 0}; size_.holds(cell - corner_))
            grid.set_ink(cell, ink);
}

void Board::draw_text(Grid& grid, const Text& text, const Chrome& chrome) const {
    draw_edges(grid, frame_, text.heading, chrome);
    draw_beside(grid, text, chrome);
    draw_below(grid, text, chrome);
}

void Board::draw_beside(Grid& grid, const Text& text, const Chrome& chrome) const {
    const Size room = sidebar_size();
    const Point sidebar{corner_.x + frame_.size.width - room.width, corner_.y};
    grid.write_box(sidebar, chrome.panel.empty() ? text.sidebar : chrome.panel, room);

    if (!small()) {
        grid.write(frame_.row(1), chrome.race, frame_.size.width);
        write_if_room(grid, frame_.row(1), {{chrome.stake, Ink::gold}}, frame_.size.width,
                      width_of(chrome.race));
    }
    // A large sidebar has room at its foot for earlier messages.
    if (large() && chrome.panel.empty()) {
        const Lines log = latest_within(chrome.earlier, {room.width, room.height - length(text.sidebar) - 1});
        for (int row = room.height - length(log); const Line& line : log)
            grid.write(sidebar + Point{0, row++}, line, room.width);
    }
}

void Board::draw_below(Grid& grid, const Text& text, const Chrome& chrome) const {
    Point at = corner_ + Point{0, size_.height};
    const int width = frame_.size.width;
    const bool has_status = small() && !chrome.quiet;
    if (has_status) {
        write_if_room(grid, at, chrome.race.empty() ? Line{{chrome.stake, Ink::gold}} : chrome.race, width,
                      width_of(text.status));
        grid.write_box(at, {text.status}, {width, 1});
    }
    Lines notes = chrome.to_paste;
    if (!chrome.note.empty())
        notes.insert(notes.begin(), chrome.note);
    const int wanted = length(wrap_each(notes, width));
    const int end = frame_.row(frame_.size.height - (chrome.alert.empty() && !small() ? 1 : 2)).y;
    const bool has_signs = !small() && wanted < end - at.y; // A long note takes the legend's row.
    if (has_signs)
        grid.write(at, text.signs, width);
    at.y += has_status || has_signs ? 1 : 0;

    const int rows = end - at.y;
    // The note answers the last key and so comes first. The news gets the rows that are left.
    const int note_rows = std::min(wanted, rows);
    const Lines news = chrome.quiet ? Lines{} : latest_news(grid, text.news, {width, rows - note_rows});
    grid.write_box(at, news, {width, rows});
    grid.write_box(at + Point{0, length(news)}, notes, {width, note_rows});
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

Line legend_row(const Line& symbol, std::string_view meaning) {
    Line line = symbol;
    line.push_back({concat(pad_right(" ", 4 - width_of(symbol)), meaning), Ink::faint});
    return line;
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
