#include "brough/mine/collection.hpp"

#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"

namespace brough::mine {
namespace {

using namespace dungeon;

struct Kind {
    std::string name;
    int most;
};

constexpr int unlimited = 9'999;

/// Hashes a position so that turning or mirroring the board gives the same result.
std::uint64_t shape_of(const Position& position) {
    std::uint64_t least = ~std::uint64_t{0};
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
        const auto turned = [&](Point tile) {
            tile = (symmetry & 1U) == 0 ? tile : Point{tile.y, tile.x};
            return Point{(symmetry & 2U) == 0 ? tile.x : board_size.width - 1 - tile.x,
                         (symmetry & 4U) == 0 ? tile.y : board_size.height - 1 - tile.y};
        };
        std::uint64_t sum = hash_of(turned(position.player.at), turned(position.exit));
        for (const Point tile : position.floor)
            sum += hash_of(turned(tile));
        for (const Monster& monster : position.monsters)
            sum += hash_of(turned(monster.at), monster.kind);
        least = std::min(least, sum);
    }
    return least;
}

std::string_view kind_of_move(const Position& position, Action action) {
    if (!action.is_step())
        return "cast";
    return target_of(position, action) == nullptr ? "step" : "attack";
}

std::vector<Kind> kinds_of(const Appraisal& appraisal, std::uint64_t origin) {
    const puzzle::Puzzle& puzzle = appraisal.puzzle;
    const Position& position = puzzle.position;
    const std::string_view opening = kind_of_move(position, appraisal.line.front().action);
    const bool is_easy = puzzle.rating < easy_rating && puzzle.task.turns <= 3;
    std::vector<Kind> kinds{
        {"all", unlimited},
        {concat(row(puzzle.notes.theme).word), 160},
        {concat("rules ", position.rules.set->version), unlimited},
        {concat("opening ", opening), unlimited},
        {is_easy ? "easy" : concat("rated about ", puzzle.rating / 200 * 200), is_easy ? 100 : 420},
        {concat("origin ", origin), 1},
        {concat("shape ", shape_of(position)), 1}};
    if (opening != "attack" && !(around(position.player.at) & position.monster_tiles()).empty())
        kinds.push_back({"an opening attack is wrong", 420});
    for (const auto slot : position.player.spells)
        kinds.push_back({concat(position.rules.row(slot.value()).name), 130});
    for (const Twist twist : position.twists())
        kinds.push_back({concat(position.rules.row(twist).name, position.rules.set->version), 24});
    if (const Monster* guardian = position.guardian())
        kinds.push_back({concat(position.name_of(*guardian)), 24});
    return kinds;
}

} // namespace

Collection::Collection()
    : missing_{{"all", 1'000},   {concat("rules ", newest_rules(1)), 340},
               {"easy", 70},     {"opening attack", 220},
               {"guardian", 40}, {"boon", 100},
               {"omen", 90}} {
    for (const puzzle::Theme theme : puzzle::themes)
        missing_.emplace(row(theme).word, 34);
}

bool Collection::wants(const Appraisal& appraisal, std::uint64_t origin) const {
    const std::vector<Kind> kinds = kinds_of(appraisal, origin);
    const auto is_short = [&](const Kind& kind) { return missing_.contains(kind.name); };
    const auto is_full = [&](const Kind& kind) {
        return counts_.contains(kind.name) && counts_.at(kind.name) >= kind.most;
    };
    // While a rare theme is short, its puzzles are taken even where a common kind is full.
    const bool is_rare = is_short(kinds[1]) && missing_.size() <= 4;
    return std::ranges::any_of(kinds, is_short) && std::ranges::none_of(kinds, [&](const Kind& kind) {
               return is_full(kind) && (!is_rare || kind.most == 1);
           });
}

void Collection::add(const Appraisal& appraisal, std::uint64_t origin) {
    for (const Kind& kind : kinds_of(appraisal, origin)) {
        ++counts_[kind.name];
        if (missing_.contains(kind.name) && --missing_[kind.name] == 0)
            missing_.erase(kind.name);
    }
}

std::string Collection::shortfall() const {
    std::vector<std::string> parts;
    parts.reserve(missing_.size());
    for (const auto& [kind, count] : missing_)
        parts.push_back(concat(kind, ": ", count));
    return join(parts, ", ");
}

} // namespace brough::mine
