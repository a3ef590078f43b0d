#include "brough/league/archive.hpp"

#include "brough/journal/reader.hpp"

#include <algorithm>

namespace brough::league {
using namespace journal;

Run load_run(Archive& archive, const std::string& id) {
    return read_run(archive.read(id, 0), "run " + id);
}

std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, Mode mode) {
    const Scores scores = archive.scores({.mode = mode, .player = player});
    return scores.recent.empty() ? std::nullopt : std::optional{scores.recent.front().header.id};
}

std::optional<std::string> last_run(Archive& archive, const std::string& player) {
    std::vector<Summary> runs = archive.unfinished(player).runs;
    for (const Mode each : modes)
        if (const Scores scores = archive.scores({.mode = each, .player = player}); !scores.recent.empty())
            runs.push_back(scores.recent.front());

    const auto last = std::ranges::max_element(runs, {}, &Summary::ended);
    return last == runs.end() ? std::nullopt : std::optional{last->header.id};
}

} // namespace brough::league
