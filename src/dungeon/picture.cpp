#include "brough/dungeon/picture.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::dungeon {
namespace {

char& cell(std::vector<std::string>& rows, Point tile) {
    return rows.at(static_cast<std::size_t>(tile.y)).at(static_cast<std::size_t>(tile.x));
}

void set_terrain(Position& position, Point tile, char glyph) {
    if (glyph == '#')
        return;
    if (!TileSet::inner().contains(tile))
        throw Error("the map's outer ring must be wall");
    position.floor.insert(tile);
    if (glyph == '$')
        position.gold.insert(tile);
    else if (glyph == '&')
        position.hoard.insert(tile);
    else if (glyph == '^')
        position.spikes.insert(tile);
    else if (glyph == '>' && position.exit != Point{})
        throw Error("the map has two exits");
    else if (glyph == '>')
        position.exit = tile;
    else if (glyph != '.')
        throw Error("the map holds ", quote({&glyph, 1}), "; use only # . $ & ^ and >");
}

/// Places the creature that a character stands for. Returns false if it stands for none.
bool set_creature(Position& position, Point tile, char glyph) {
    if (glyph == '@') {
        position.player.at = tile;
        return true;
    }
    const auto kind = position.rules.set->monster_drawn_as(glyph);
    if (kind)
        position.monsters.push_back({.kind = *kind, .at = tile, .hp = position.health_of(*kind)});
    return kind.has_value();
}

} // namespace

std::vector<std::string> map_rows(const Position& position) {
    std::vector<std::string> rows(board_size.height, std::string(board_size.width, '#'));
    for (const Point tile : position.floor)
        cell(rows, tile) = position.gold.contains(tile) ? '$' : '.';
    for (const Point tile : position.spikes)
        cell(rows, tile) = '^';
    for (const Point tile : position.hoard)
        cell(rows, tile) = '&';
    cell(rows, position.exit) = '>';
    return rows;
}

std::vector<std::string> picture_rows(const Position& position) {
    std::vector<std::string> rows = map_rows(position);
    for (const Monster& monster : position.monsters)
        cell(rows, monster.at) = position.rules.row(monster.kind).glyph;
    cell(rows, position.player.at) = '@';
    return rows;
}

void read_map(Position& position, std::span<const std::string> rows) {
    const auto right_length = [](const std::string& row) { return length(row) == board_size.width; };
    if (length(rows) != board_size.height || !std::ranges::all_of(rows, right_length))
        throw Error("the map must be 9 rows of 9 characters");
    position.floor = position.gold = position.hoard = position.spikes = {};
    position.exit = {};
    for (Point tile; const std::string& row : rows) {
        for (tile.x = 0; const char glyph : row) {
            set_terrain(position, tile, glyph);
            ++tile.x;
        }
        ++tile.y;
    }
}

Position from_picture(std::string_view picture, const Rules& rules) {
    Position position;
    position.rules = rules;
    position.spare_gold = rules.set->scoring.made_gold.value_or(0);
    for (Point tile; const std::string_view row : split(trim(picture), '\n')) {
        tile = {0, tile.y + 1};
        for (const char glyph : trim(row)) {
            ++tile.x;
            set_terrain(position, tile, set_creature(position, tile, glyph) ? '.' : glyph);
        }
    }
    if (const auto fault = find_fault(position))
        throw Error(*fault);
    return position;
}

} // namespace brough::dungeon
