// `make puzzles`: appraises the shipped puzzles again, mines more from played runs while the collection is
// short of some kind, and prints them all as the text of puzzle/shipped.inc. Nothing here depends on the time
// or the number of cores.

#include "brough/core/parallel.hpp"
#include "brough/mine/collection.hpp"
#include "brough/mine/prospecting.hpp"
#include "brough/puzzle/shipped.hpp"

#include <cstdio>

namespace {

using namespace brough;
using mine::Appraisal;

constexpr int runs_at_a_time = 50;
/// Mining starts at this many seeds for each shipped puzzle, so that it does not repeat earlier runs.
constexpr Seed seeds_for_a_puzzle = 100;

/// A comma after every hundredth line keeps each string of the file short.
void print(const puzzle::Puzzle& puzzle, int id) {
    std::printf("\"%s\\n\"%s\n", encode(puzzle).c_str(), id % 100 == 0 ? "," : "");
    std::fflush(stdout);
}

} // namespace

int main() {
    std::puts(
        "// Written by make puzzles. A puzzle's id is its place here, so no line may move, and no position, "
        "task or rating may change.");
    std::vector<Appraisal> shipped(puzzle::catalogue().size());
    in_parallel(length(shipped), [&](int index) {
        shipped[static_cast<std::size_t>(index)] = mine::appraise(puzzle::shipped(index + 1));
    });
    mine::Collection collection;
    int id = 0;
    for (const Appraisal& each : shipped) {
        print(each.puzzle, ++id);
        if (!each.puzzle.retired)
            collection.add(each, 0);
    }
    for (Seed seed = seeds_for_a_puzzle * shipped.size(); !collection.shortfall().empty();) {
        std::fprintf(stderr, "%d puzzles; short of %s\n", id, collection.shortfall().c_str());
        std::vector<std::vector<std::pair<int, Appraisal>>> runs(runs_at_a_time);
        in_parallel(runs_at_a_time, [&](int run) {
            runs[static_cast<std::size_t>(run)] = mine::puzzles_in_run(seed + static_cast<Seed>(run));
        });
        for (const auto& run : runs) {
            for (const auto& [level, found] : run) {
                const std::uint64_t origin = seed * 10 + static_cast<Seed>(level);
                if (collection.wants(found, origin) && mine::punishes_every_error(found.line)) {
                    collection.add(found, origin);
                    print(found.puzzle, ++id);
                }
            }
            ++seed;
        }
    }
}
