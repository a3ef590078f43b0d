#include "brough/view/dungeon/monster_names.hpp"

#include "brough/core/text.hpp"

namespace brough::view {

namespace {

using namespace dungeon;

/// Names the direction of an offset, such as "north" or "south-east".
std::string compass_point(Point away) {
    std::vector<std::string_view> parts;
    if (2 * magnitude(away.y) >= magnitude(away.x))
        parts.emplace_back(away.y < 0 ? "north" : "south");
    if (2 * magnitude(away.x) >= magnitude(away.y))
        parts.emplace_back(away.x < 0 ? "west" : "east");
    return join(parts, "-");
}

/// Names the monster on `tile`, adding its direction if that tells it from the others of its kind in `all`.
std::string name_one(const Position& position, Point tile, TileSet all) {
    const std::string_view name = position.name_of(*position.monster_at(tile));
    const std::string side = compass_point(tile - position.player.at);
    for (const Point other : all - TileSet::of(tile))
        if (compass_point(other - position.player.at) == side)
            return with_article(name);
    return concat("the ", name, all.single() ? "" : " to the " + side);
}

std::vector<std::string> names_by_kind(const Position& position, TileSet tiles,
                                       std::string_view before_a_group, bool is_seen = true) {
    constexpr std::array<std::string_view, 5> numbers{"", "", "two", "three", "four"};
    std::vector<std::string> names;
    if (const Monster* guardian = position.guardian(); guardian != nullptr && tiles.contains(guardian->at))
        names.push_back(concat("the ", position.name_of(*guardian)));
    for (const MonsterKind kind : position.rules.set->kinds()) {
        TileSet all;
        for (const Monster& monster : position.monsters)
            if (monster.kind == kind && !monster.guardian)
                all.insert(monster.at);
        if (const int count = (all & tiles).size(); count == 1)
            names.push_back(is_seen ? name_one(position, (all & tiles).nth(0), all)
                                    : with_article(position.name_of(kind, false)));
        else if (count > 1)
            names.push_back(concat(before_a_group,
                                   count < length(numbers) ? concat(numbers[static_cast<std::size_t>(count)])
                                                           : concat(count),
                                   ' ', position.name_of(kind, false), 's'));
    }
    return names;
}

} // namespace

std::string name_monsters(const Position& position, TileSet tiles) {
    const auto names = names_by_kind(position, tiles, "");
    return names.size() > 2 && tiles.size() > 3 ? counted(tiles.size(), "monster") : listed(names);
}

std::string name_kinds(const Position& position, TileSet tiles) {
    const auto names = names_by_kind(position, tiles, "", false);
    return names.size() > 3 ? counted(tiles.size(), "monster") : listed(names);
}

std::string name_any_of(const Position& position, TileSet tiles) {
    const auto names = names_by_kind(position, tiles, "one of ");
    return names.size() > 3 ? "one of " + counted(tiles.size(), "monster") : listed(names, "or");
}

std::string name_cause(const Position& position, Actor cause) {
    return concat(cause.kind == Actor::Kind::spell ? "your own " : "the ", name(cause, position));
}

} // namespace brough::view
