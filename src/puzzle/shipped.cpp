#include "brough/core/error.hpp"
#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"
#include "brough/puzzle/puzzle.hpp"

namespace brough::puzzle {
namespace {

/// Days choose among this many, so that more puzzles would move no daily.
constexpr std::uint64_t daily_pool = 1000;

/// The text is one constant, which costs no memory until it is read.
const std::vector<std::string_view>& shipped_lines() {
    static const std::vector<std::string_view> lines = split(trim(
#include "shipped.inc"
                                                                 ),
                                                             '\n');
    return lines;
}

} // namespace

int shipped_count() {
    return length(shipped_lines());
}

Puzzle shipped(int id) {
    const std::vector<std::string_view>& lines = shipped_lines();
    if (id < 1 || id > length(lines))
        throw Error("there is no puzzle ", id, "; the ids go from 1 to ", lines.size());
    return decode(lines[static_cast<std::size_t>(id) - 1]);
}

std::vector<int> shipped_ratings() {
    std::vector<int> ratings;
    for (const std::string_view line : shipped_lines())
        ratings.push_back(parse_decimal<int>(line.substr(0, line.find(' '))).value());
    return ratings;
}

int daily_id(std::string_view day) {
    const std::vector<int> ratings = shipped_ratings();
    for (Random random{hash_of(day)};;)
        if (const std::uint64_t index = random.next() % daily_pool;
            ratings.at(index) >= 1100 && ratings[index] <= 1800)
            return static_cast<int>(index) + 1;
}

} // namespace brough::puzzle
