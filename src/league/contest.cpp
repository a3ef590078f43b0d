#include "brough/league/contest.hpp"

#include <algorithm>

namespace brough::league {

std::string_view Contest::stage(journal::Moment now) const {
    if (has_ended())
        return "ended";
    return now < opens ? "upcoming" : "open";
}

/// Live racers start together, so one who has left by then must not keep the others from their result.
journal::Moment Contest::last_start() const {
    constexpr std::chrono::seconds time_to_start{10};
    return kind == Kind::live ? opens + time_to_start + extension : closes();
}

bool Contest::awaits_visitor(journal::Moment now) const {
    return !has_ended() && now < last_start() && (own() == nullptr ? kind == Kind::scheduled : !own()->begun);
}

bool Contest::can_be_withdrawn() const {
    return kind == Kind::challenge && !has_ended() && entrants.front().is_own &&
           std::ranges::none_of(entrants, &Entrant::begun);
}

bool Contest::can_be_declined() const {
    return kind == Kind::challenge && !has_ended() && entrants.back().is_own && !entrants.back().begun;
}

bool Contest::can_be_rematched() const {
    if (kind != Kind::challenge)
        return can_be_watched();
    return own() != nullptr && state == State::played && !was_ignored() && opponent().name != removed_name;
}

const Entrant* Contest::own() const {
    const auto found = std::ranges::find_if(entrants, &Entrant::is_own);
    return found == entrants.end() ? nullptr : &*found;
}

const Player& Contest::opponent() const {
    return (entrants.front().is_own ? entrants.back() : entrants.front()).player;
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

const Entry* own_entry(std::span<const Entry> standings) {
    const auto found = std::ranges::find_if(standings, [](const Entry& each) { return each.entrant.is_own; });
    return found == standings.end() ? nullptr : &*found;
}

} // namespace brough::league
