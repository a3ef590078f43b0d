#include "brough/league/archive.hpp"

#include "brough/dungeon/limits.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/access.hpp"

#include <algorithm>

namespace brough::league {
using namespace journal;

Run load_run(Archive& archive, const std::string& id) {
    return read_run(archive.read(id, 0), "run " + id);
}

namespace {

/// Adds a player's last finished run in each division of a game.
void add_latest(Archive& archive, const std::string& player, Mode mode, std::vector<Summary>& runs) {
    for (int tier = 0; tier <= (row(mode).has_tiers ? dungeon::last_tier : 0); ++tier)
        for (int rules = 1; rules <= newest_rules(mode, tier); ++rules)
            if (const Scores scores =
                    archive.scores({.mode = mode, .player = player, .tier = tier, .rules = rules});
                !scores.recent.empty())
                runs.push_back(scores.recent.front());
}

std::optional<std::string> last_of(const std::vector<Summary>& runs) {
    const auto last = std::ranges::max_element(runs, {}, &Summary::ended);
    return last == runs.end() ? std::nullopt : std::optional{last->header.id};
}

} // namespace

std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, Mode mode) {
    std::vector<Summary> runs;
    add_latest(archive, player, mode, runs);
    return last_of(runs);
}

std::optional<std::string> last_run(Archive& archive, const std::string& player) {
    std::vector<Summary> runs = archive.unfinished(player).runs;
    for (const Mode mode : modes)
        add_latest(archive, player, mode, runs);
    return last_of(runs);
}

bool is_sealed(Archive& archive, Place place, const Header& header, Moment now) {
    if (header.origin == Origin::contest)
        return archive.contests() != nullptr && archive.contests()->is_sealed(header.contest);
    return is_secret_daily(place, header, now);
}

} // namespace brough::league
