#pragma once

#include "brough/dungeon/event.hpp"

namespace brough::coach {

/// Keeps a tag for each monster while events move the monsters about.
template <typename Tag>
class Tracker {
public:
    /// Returns the tag of the monster that is on a tile, or that was there last.
    Tag& at(Point tile) { return tags_[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)]; }
    const Tag& at(Point tile) const {
        return tags_[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
    }

    /// Moves the tags as one event moves the monsters. A monster that spawns gets the tag `newcomer`.
    void follow(const dungeon::Event& event, Tag newcomer = {}) {
        if (event.kind == dungeon::EventKind::move && event.who != dungeon::the_player)
            at(event.at) = at(event.from);
        else if (event.kind == dungeon::EventKind::spawn)
            at(event.at) = newcomer;
        else if (event.kind == dungeon::EventKind::level)
            tags_ = {};
    }

private:
    static constexpr auto side = static_cast<std::size_t>(board_size.width);
    std::array<std::array<Tag, side>, side> tags_{};
};

/// Tags each monster with the tile that it stands on now.
inline Tracker<TileSet> track_origins(const dungeon::Position& position) {
    Tracker<TileSet> origins;
    for (const Point tile : position.monster_tiles())
        origins.at(tile) = TileSet::of(tile);
    return origins;
}

} // namespace brough::coach
