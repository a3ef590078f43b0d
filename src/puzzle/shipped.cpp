#include "brough/puzzle/shipped.hpp"

#include "brough/core/error.hpp"
#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/calendar.hpp"

namespace brough::puzzle {
namespace {

/// The text comes in several strings, because compilers limit the length of one.
const std::vector<std::string_view>& shipped_lines() {
    static const std::vector<std::string_view> lines = [] {
        std::vector<std::string_view> all;
        for (const char* text : {
#include "shipped.inc"
             })
            std::ranges::copy(split(trim(text), '\n'), std::back_inserter(all));
        return all;
    }();
    return lines;
}

} // namespace

std::span<const Listing> catalogue() {
    static const std::vector<Listing> listings = [] {
        std::vector<Listing> all;
        for (const std::string_view line : shipped_lines()) {
            const Puzzle puzzle = decode(line);
            all.push_back({length(all) + 1, puzzle.rating, puzzle.position.rules.tier > 0, puzzle.notes.theme,
                           puzzle.retired});
        }
        return all;
    }();
    return listings;
}

std::optional<int> rating_of(int id) {
    const std::vector<std::string_view>& lines = shipped_lines();
    if (id < 1 || id > length(lines))
        return std::nullopt;
    return rating_in(lines[static_cast<std::size_t>(id) - 1]);
}

Puzzle shipped(int id) {
    const std::vector<std::string_view>& lines = shipped_lines();
    if (id < 1 || id > length(lines))
        throw Error("there is no puzzle ", id, "; the ids go from 1 to ", lines.size());
    return decode(lines[static_cast<std::size_t>(id) - 1]);
}

int daily_id(std::string_view day) {
    // The days go round one shuffled list. It stops at a fixed id, so that adding puzzles changes no daily.
    constexpr std::size_t last_id = 2094;
    std::vector<int> ids;
    for (const Listing& each : catalogue().first(last_id))
        if (!each.retired && !each.gauntlet && each.rating >= 1100 && each.rating <= 1800)
            ids.push_back(each.id);
    Random{}.shuffle(ids);
    const auto number =
        std::chrono::floor<std::chrono::days>(journal::midnight_of(day)).time_since_epoch().count();
    return ids[static_cast<std::size_t>(number) % ids.size()];
}

} // namespace brough::puzzle
