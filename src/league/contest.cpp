#include "brough/league/contest.hpp"

#include "brough/core/unicode.hpp"

#include <algorithm>

namespace brough::league {

const Entrant* Contest::entrant(std::string_view player) const {
    const auto found =
        std::ranges::find(entrants, folded(player), [](const Entrant& each) { return folded(each.player); });
    return found == entrants.end() ? nullptr : &*found;
}

std::string Contest::opponent_of(std::string_view player) const {
    for (const Entrant& each : entrants)
        if (folded(each.player) != folded(player))
            return each.player;
    return "someone";
}

std::vector<Entry> ranked(std::vector<Entry> entries) {
    const auto merit_of = [](const Entry& entry) {
        return entry.standing ? std::optional{merit(journal::Mode::dungeon, *entry.standing)} : std::nullopt;
    };
    std::ranges::stable_sort(entries, std::greater{}, merit_of);
    for (std::size_t index = 0; index < entries.size() && entries[index].standing; ++index) {
        const bool is_tied = index > 0 && merit_of(entries[index]) == merit_of(entries[index - 1]);
        entries[index].place = is_tied ? entries[index - 1].place : static_cast<int>(index) + 1;
    }
    return entries;
}

} // namespace brough::league
