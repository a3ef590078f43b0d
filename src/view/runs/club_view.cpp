#include "brough/view/runs/club_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

constexpr int names_end = 16; ///< The width of a place and a name.

Span figures_of(const league::Rung& rung) {
    const bool is_uncertain = rung.rating.is_uncertain();
    return {pad_left(concat(rung.rating, is_uncertain ? "" : " "), 5), is_uncertain ? Ink::text : Ink::gold};
}

Span figures_of(const league::Record& record) {
    const auto [won, drawn, lost] = record.tally;
    return {concat(pad_left(concat(won), 4), pad_left(concat(drawn), 5), pad_left(concat(lost), 5)),
            Ink::gold};
}

/// Returns a heading and the first `most` rows. The viewer's row takes the place of the last if it is lower.
template <typename Row>
Lines club_table(std::string_view title, std::string_view figures, const std::vector<Row>& rows,
                 const league::Player& viewer, int most) {
    const auto is_own = [&](const Row& row) { return row.player.id == viewer.id; };
    std::vector<Row> shown(rows.begin(), rows.begin() + std::min(most, length(rows)));
    if (const auto own = std::ranges::find_if(rows, is_own); own != rows.end() && own - rows.begin() >= most)
        shown.back() = *own;
    Lines lines{{{pad_right(title, figures.empty() ? 0 : names_end), Ink::strong},
                 {std::string{figures}, Ink::faint}}};
    for (const Row& row : shown)
        lines.push_back({{pad_right(concat(pad_left(concat(row.place), 2), ' ', row.player.name), names_end),
                          is_own(row) ? Ink::good : Ink::text},
                         figures_of(row)});
    if (rows.empty())
        lines.push_back({{"   nobody yet", Ink::faint}});
    return lines;
}

std::array<Lines, 3> club_tables(const league::Club& club, int most) {
    return {club_table("Dungeon ratings", "", club.dungeon, club.viewer, most),
            club_table("Gauntlet ratings", "", club.gauntlet, club.viewer, most),
            club_table("Races this month", " won drew lost", club.table, club.viewer, most)};
}

} // namespace

Lines club_columns(const league::Club& club, int rows) {
    constexpr int column_width = 24;
    Lines lines;
    for (int left = 0; const Lines& table : club_tables(club, rows)) {
        lines.resize(std::max(lines.size(), table.size()));
        for (std::size_t row = 0; row < table.size(); ++row) {
            lines[row].push_back({pad_right("", left - width_of(lines[row]))});
            extend(lines[row], table[row]);
        }
        left += column_width;
    }
    const auto is_uncertain = [](const league::Rung& rung) { return rung.rating.is_uncertain(); };
    if (std::ranges::any_of(club.dungeon, is_uncertain) || std::ranges::any_of(club.gauntlet, is_uncertain))
        lines.push_back(
            {{"   A rating with a ? is still uncertain, and comes after the others.", Ink::faint}});
    return lines;
}

Lines club_lines(const league::Club& club, journal::Moment now) {
    constexpr int most_rows = 100;
    Lines lines;
    for (const Lines& table : club_tables(club, most_rows)) {
        extend(lines, table);
        lines.emplace_back();
    }
    for (const auto& [contest, standings] : club.open) {
        lines.push_back({{title_of(contest), Ink::strong},
                         {concat(": ", course_of(contest), ", ", timing_of(contest, now))}});
        for (const league::Entry& entry : standings)
            lines.push_back({{concat(label_of(entry), "  ", progress_of(contest, entry))}});
        lines.emplace_back();
    }
    if (club.past.empty())
        lines.pop_back();
    else
        lines.push_back({{"Winners", Ink::strong}});
    for (const league::ContestReport& race : club.past)
        lines.push_back({{concat(title_of(race.contest), ": ", gist_of(race, now))}});
    return lines;
}

std::string gist_of(const league::ContestReport& race, journal::Moment now) {
    constexpr std::size_t most_named = 3;
    const auto& [contest, standings] = race;
    std::vector<std::string> leaders;
    for (const league::Entry& entry : standings)
        if (entry.standing && !contest.has_ended())
            leaders.push_back(concat(entry.entrant.player.name, ' ', entry.standing->score));
        else if (entry.place == 1)
            leaders.push_back(entry.entrant.player.name);
    if (const std::size_t count = leaders.size(); count > most_named) {
        leaders.resize(most_named - 1);
        leaders.push_back(concat(count - leaders.size(), " more"));
    }
    if (!contest.has_ended())
        return concat(timing_of(contest, now), leaders.empty() ? "" : ": ", listed(leaders));
    const std::string day = journal::day_of(contest.opens);
    if (leaders.empty())
        return day + ", nobody played";
    return concat(day, ", ", listed(leaders), " with ", standings.front().standing.value().score, " gold");
}

} // namespace brough::view
