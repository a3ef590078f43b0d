#include "brough/puzzle/shipped.hpp"

#include "brough/core/error.hpp"
#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"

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
            all.push_back({length(all) + 1, puzzle.rating, puzzle.position.rules.set->version,
                           puzzle.position.rules.tier > 0, puzzle.notes.theme, puzzle.retired});
        }
        return all;
    }();
    return listings;
}

Puzzle shipped(int id) {
    const std::vector<std::string_view>& lines = shipped_lines();
    if (id < 1 || id > length(lines))
        throw Error("there is no puzzle ", id, "; the ids go from 1 to ", lines.size());
    return decode(lines[static_cast<std::size_t>(id) - 1]);
}

int daily_id(std::string_view day) {
    // The pools have fixed sizes, so that adding puzzles changes no daily. A day draws from the first pool,
    // and uses the second only if the puzzle drawn is retired.
    constexpr std::uint64_t first_pool = 1000;
    constexpr std::uint64_t second_pool = 1865;
    Random random{hash_of(day)};
    for (std::uint64_t pool = first_pool;;) {
        const Listing& drawn = catalogue()[static_cast<std::size_t>(random.next() % pool)];
        if (drawn.rating < 1100 || drawn.rating > 1800)
            continue;
        if (!drawn.retired)
            return drawn.id;
        pool = second_pool;
    }
}

} // namespace brough::puzzle
