#include "brough/chase/game.hpp"

#include "brough/core/floor_plan.hpp"

#include <algorithm>

namespace brough::chase {
namespace {

constexpr int first_hunters = 2;
constexpr int shortest_life = 15;
constexpr int life_per_gold = 2;
constexpr int safe_distance = 3;

/// Picks one of `tiles` at a safe distance from the player, or at the greatest distance that they allow.
std::optional<Point> distant_tile(TileSet tiles, Point player, Random& spawns) {
    for (int distance = safe_distance; distance > 0; --distance) {
        TileSet far;
        for (const Point tile : tiles)
            if (kings_moves(tile, player) >= distance)
                far.insert(tile);
        if (!far.empty())
            return spawns.pick(far);
    }
    return std::nullopt;
}

void move_gold(Position& position, Random& spawns) {
    position.gold = distant_tile(position.floor, position.player, spawns).value_or(position.gold);
}

void raise_hunter(Position& position, Random& spawns) {
    const TileSet empty = position.floor - position.hunter_tiles() - TileSet::of(position.gold);
    if (const auto tile = distant_tile(empty, position.player, spawns))
        position.hunters.push_back({.at = *tile, .life = shortest_life + life_per_gold * position.score});
}

Charge charge(Position& position, Hunter& hunter, Point target, int tiles) {
    Charge run{.from = hunter.at, .to = hunter.at, .step = rounded_direction(target - hunter.at)};
    const TileSet open = TileSet::inner() - position.hunter_tiles();
    for (; tiles > 0 && !run.hit && open.contains(run.to + run.step); --tiles) {
        if (run.to + run.step == position.player)
            run.hit = true;
        else
            run.to = run.to + run.step;
    }
    hunter.at = run.to;
    position.hp -= run.hit ? 1 : 0;
    return run;
}

} // namespace

std::string notation(const Stride& stride) {
    std::string text;
    for (const Direction step : stride)
        text += letter(step);
    return text.empty() ? "." : text;
}

std::optional<Stride> parse_stride(std::string_view text) {
    Stride stride;
    if (text == ".")
        return stride;
    for (const char initial : text) {
        const auto step = direction_lettered(initial);
        if (!step || stride.full())
            return std::nullopt;
        stride.push_back(*step);
    }
    return stride.empty() ? std::nullopt : std::optional{stride};
}

TileSet Position::hunter_tiles() const {
    TileSet tiles;
    for (const Hunter& hunter : hunters)
        tiles.insert(hunter.at);
    return tiles;
}

std::optional<Point> Position::end_of(const Stride& stride) const {
    const TileSet open = floor - hunter_tiles();
    Point tile = player;
    for (const Direction step : stride) {
        tile = tile + step;
        if (!open.contains(tile))
            return std::nullopt;
    }
    return tile;
}

int Events::hits() const {
    return static_cast<int>(std::ranges::count(charges, true, &Charge::hit));
}

Point rounded_direction(Point offset) {
    // |cos| >= 1/2 when 4x^2 >= x^2 + y^2. No integer offset lands exactly on a half.
    const int xx = offset.x * offset.x;
    const int yy = offset.y * offset.y;
    return {3 * xx >= yy ? sign(offset.x) : 0, 3 * yy >= xx ? sign(offset.y) : 0};
}

Events play_stride(Position& position, const Stride& stride, Random& spawns) {
    Events events;
    events.from = position.player;
    events.stride = stride;
    const Point left_behind = position.player;
    for (const Direction step : stride)
        position.player = position.player + step;

    for (Hunter& hunter : position.hunters) {
        events.charges.push_back(charge(position, hunter, left_behind, std::max(stride.size(), 1)));
        if (position.hp == 0) {
            position.status = Status::dead;
            return events;
        }
    }
    for (int index = 0; index < position.hunters.size(); ++index)
        events.charges[index].faded = --position.hunters[index].life == 0;
    position.hunters.erase_if([](const Hunter& hunter) { return hunter.life == 0; });

    if (position.player == position.gold) {
        events.took_gold = true;
        ++position.score;
        move_gold(position, spawns);
        raise_hunter(position, spawns);
    }
    if (position.hunters.empty()) {
        position.status = Status::won;
        position.score *= 2;
    }
    return events;
}

Game::Game(const GameSeed& seed, Rules rules) : spawns_(seed.derive(std::string_view{"chase spawns"})) {
    Random layout{seed.derive(std::string_view{"chase layout"})};
    position_.rules = rules;
    position_.floor = generate_floor(layout);
    position_.player = layout.pick(position_.floor);
    move_gold(position_, spawns_);
    for (int count = 0; count < first_hunters; ++count)
        raise_hunter(position_, spawns_);
}

bool Game::play(const Stride& stride) {
    if (position_.status != Status::playing || !position_.end_of(stride))
        return false;
    events_ = play_stride(position_, stride, spawns_);
    ++turns_;
    return true;
}

bool Game::play(std::string_view notation) {
    const auto stride = parse_stride(notation);
    return stride && play(*stride);
}

Standing Game::standing() const {
    return {.status = position_.status,
            .turns = turns_,
            .score = position_.score,
            .cause = position_.status == Status::dead ? "hunter" : ""};
}

std::uint64_t Game::hash() const {
    Hash hash;
    hash.add(position_.status, position_.floor.bits(), position_.player, position_.gold);
    hash.add(position_.hp, position_.score, spawns_.state(), turns_);
    for (const Hunter& hunter : position_.hunters)
        hash.add(hunter.at, hunter.life);
    return hash.value();
}

} // namespace brough::chase
