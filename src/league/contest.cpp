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

const Entry* entry_of(std::span<const Entry> standings, std::string_view player) {
    const auto found = std::ranges::find(standings, folded(player),
                                         [](const Entry& each) { return folded(each.entrant.player); });
    return found == standings.end() ? nullptr : &*found;
}

int place_of(std::span<const Entry> standings, std::string_view player) {
    const Entry* entry = entry_of(standings, player);
    return entry == nullptr ? 0 : entry->place;
}

} // namespace brough::league
