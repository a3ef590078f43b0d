#include "brough/view/runs/contest_view.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using league::Contest;

std::string clock_of(std::chrono::milliseconds left) {
    const auto seconds = std::max<long long>(std::chrono::ceil<std::chrono::seconds>(left).count(), 0);
    return concat(seconds / 60, seconds % 60 < 10 ? ":0" : ":", seconds % 60);
}

/// Returns a label and as many of some items as fit, with a count of the rest.
Line news_line(std::string_view label, std::span<const std::string> items, int width) {
    constexpr int label_width = 9;
    const auto text_with = [&](std::size_t count) {
        return concat(join(items.first(count), ", "),
                      count < items.size() ? concat(" +", items.size() - count) : "");
    };
    std::size_t shown = 1;
    while (shown < items.size() && cells_in(text_with(shown + 1)) <= width - label_width)
        ++shown;
    return {{pad_right(label, label_width), Ink::faint}, {shortened(text_with(shown), width - label_width)}};
}

} // namespace

std::string time_span(std::chrono::milliseconds span) {
    using namespace std::chrono;
    if (span < minutes{1})
        return concat(std::max<long long>(ceil<seconds>(span).count(), 0), " s");
    if (span < minutes{100})
        return concat(round<minutes>(span).count(), " min");
    return span < days{2} ? concat(round<hours>(span).count(), " h")
                          : concat(round<days>(span).count(), " days");
}

std::string course_of(int tier) {
    return tier == 0 ? "the dungeon" : concat("tier ", tier);
}

std::string title_of(const Contest& contest) {
    if (contest.kind == Contest::Kind::challenge)
        return "against " + contest.opponent().name;
    return contest.kind == Contest::Kind::live ? "live race" : contest.name;
}

std::string timing_of(const Contest& contest, journal::Moment now) {
    if (contest.is_void())
        return std::string{name(contest.state)};
    if (contest.has_ended() || now >= contest.closes())
        return "over";
    return now < contest.opens ? "starts in " + time_span(contest.opens - now)
                               : time_span(contest.closes() - now) + " left";
}

std::string result_of(const Contest& contest, std::span<const league::Entry> standings) {
    if (contest.is_void())
        return std::string{name(contest.state)};
    if (contest.was_ignored())
        return "not taken up";
    const league::Entry* own = league::own_entry(standings);
    const int place = own == nullptr ? 0 : own->place;
    const std::string placing = concat("place ", place, " of ", standings.size());
    if (!contest.has_ended()) {
        const auto unfinished = length(standings) - std::ranges::count_if(standings, &league::Entry::is_over);
        return concat("you are in ", placing,
                      unfinished > 0 ? concat(", with ", unfinished, " still to finish") : " so far");
    }
    const auto winners = std::ranges::count(standings, 1, &league::Entry::place);
    if (winners == 0)
        return "nobody played";
    if (contest.kind == Contest::Kind::challenge && !contest.entrants.front().begun)
        return place == 1 ? concat("you won, as ", contest.opponent().name, " never played")
                          : "you lost, as you never played";
    if (place == 1 && winners == 1)
        return "you won";
    return concat(winners > 1 ? "a draw" : standings.front().entrant.player.name + " won",
                  place > 1 && standings.size() > 2 ? ", and you took " + placing : "");
}

std::string racers_in(const Contest& contest) {
    std::vector<std::string> names;
    names.reserve(contest.entrants.size());
    for (const league::Entrant& entrant : contest.entrants)
        names.push_back(entrant.player.name);
    return join(names, ", ");
}

std::string invitation_to(const Contest& contest) {
    if (contest.kind != Contest::Kind::challenge)
        return title_of(contest) + " is open";
    return contest.can_be_declined() ? contest.opponent().name + " has challenged you"
                                     : "you have yet to play against " + contest.opponent().name;
}

std::string label_of(const league::Entry& entry) {
    return concat(pad_left(entry.place == 0 ? "-" : concat(entry.place), 2), ' ',
                  pad_right(entry.entrant.player.name, 12),
                  pad_left(entry.standing ? concat(entry.standing->score, " gold") : "", 9));
}

std::string progress_of(const Contest& contest, const league::Entry& entry) {
    if (!entry.entrant.begun)
        return contest.has_ended() ? "did not play" : "not begun";
    if (!entry.standing)
        return entry.entrant.closed ? "finished; begin your run to see how" : "playing";
    const Standing& standing = *entry.standing;
    if (standing.status == Status::won)
        return "won in " + counted(standing.turns, "turn");
    const std::string_view end = standing.status == Status::dead ? "died on" : "stopped on";
    return concat(entry.is_over() ? end : "playing", " level ", standing.stage);
}

Line contest_line(const Contest& contest, std::span<const league::Entry> standings, journal::Moment now,
                  bool brief) {
    if (contest.is_void())
        return {{concat(brief ? "" : "Race: ", timing_of(contest, now)), Ink::warning}};
    if (contest.kind != Contest::Kind::live)
        return {{brief ? "" : "Race: ", Ink::faint},
                {concat(brief ? "" : title_of(contest) + ", ", timing_of(contest, now))}};

    Line line{{clock_of(contest.closes() - now),
               contest.closes() - now < std::chrono::minutes{1} ? Ink::warning : Ink::strong}};
    const league::Entry* own = league::own_entry(standings);
    // All the others share one line, so their names are cut. A small screen has room only for the best of
    // them.
    constexpr int width = 78;
    const int longest_name =
        brief ? 3 : std::clamp((width - 5) / std::max(length(standings) - 1, 1) - 8, 2, 12);
    for (const league::Entry& entry : standings) {
        const Standing standing = entry.standing.value_or(Standing{});
        const std::string_view end = standing.status == Status::won ? "+" : "x";
        const Line racer{
            {concat(brief || longest_name < 12 ? " " : "  ", clipped(entry.entrant.player.name, longest_name),
                    " L", standing.stage, ' ')},
            {concat(standing.score), Ink::gold},
            {std::string{entry.is_over() ? end : ""}, Ink::faint}};
        if (&entry != own && (brief ? line.size() == 1 : width_of(line) + width_of(racer) <= width))
            extend(line, racer);
    }
    return line;
}

std::string tell_contest(const Contest& contest, std::span<const league::Entry> standings,
                         journal::Moment now) {
    std::string text = concat("Race: ", title_of(contest), ", ", timing_of(contest, now));
    const league::Entry* own = league::own_entry(standings);
    for (const league::Entry& entry : standings)
        if (&entry != own)
            text += concat(". ", entry.entrant.player.name, ": ", progress_of(contest, entry),
                           entry.standing ? concat(" with ", entry.standing->score, " gold") : "");
    return text;
}

Lines front_page(const FrontPage& page, journal::Moment now, int width) {
    const auto result = [](const journal::Summary& run) {
        return concat(run.header.player, ' ', run.standing.score,
                      run.header.tier > 0 ? concat(" (tier ", run.header.tier, ')') : "");
    };
    std::vector<std::string> players(page.playing.size());
    std::ranges::transform(page.playing, players.begin(), &journal::Header::player);
    std::vector<std::string> wins(page.bulletin.wins.size());
    std::ranges::transform(page.bulletin.wins, wins.begin(), result);
    std::vector<std::string> leaders(page.bulletin.leaders.size());
    std::ranges::transform(page.bulletin.leaders, leaders.begin(), result);
    std::vector<std::string> race;
    if (page.next_race)
        race.push_back(concat(page.next_race->name, " (", timing_of(*page.next_race, now), ')'));
    for (const league::Entry& entry : page.standings)
        if (entry.standing)
            race.push_back(concat(entry.entrant.player.name, ' ', entry.standing->score));

    Lines lines;
    const auto add = [&](std::string_view label, std::span<const std::string> items) {
        if (!items.empty())
            lines.push_back(news_line(label, items, width));
    };
    add("Playing", players);
    add("Wins", wins);
    add("Today", leaders);
    add("Race", race);
    add("Result", page.results);
    return lines;
}

} // namespace brough::view
