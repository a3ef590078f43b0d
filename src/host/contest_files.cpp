// Each contest is a file in `all/`. An empty file of the same name marks it in `open/` until it ends, in
// `scheduled/` if it is of that kind, and in `of/NAME/` for each entrant. So no list reads more than it
// shows.
#include "brough/host/contest_files.hpp"

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/host/local_venue.hpp"
#include "brough/host/log.hpp"

#include <algorithm>
#include <ctime>
#include <limits>

#include <fcntl.h>
#include <sys/file.h>

namespace brough::host {
namespace {

using league::Contest;

constexpr int every_one = std::numeric_limits<int>::max();
constexpr std::size_t largest_contest = 1 << 20;

void place_mark(const store::Path& path) {
    store::make_folder(path.parent_path());
    store::open_file(path, O_WRONLY | O_CREAT);
}

std::string to_text(const Contest& contest) {
    std::string text =
        concat("kind ", name(contest.kind), "\nname ", contest.name, "\ntier ", contest.tier, "\nrules ",
               contest.rules, "\nseed ", contest.seed, "\nopens ", journal::to_text(contest.opens),
               "\nlength ", contest.length.count(), "\nextension ", contest.extension.count(), '\n',
               contest.weekly ? "weekly\n" : "", contest.is_void ? "void\n" : "");
    for (const auto& [player, run] : contest.entrants)
        text += concat("entrant ", run, ' ', player, '\n');
    return text;
}

/// Throws std::bad_optional_access if a value is damaged.
void read_line(Contest& contest, std::string_view line) {
    const auto [key, value] = journal::split_first_word(trim(line));
    if (key == "kind")
        contest.kind = named<Contest::Kind>(value).value();
    else if (key == "name")
        contest.name = value;
    else if (key == "tier" || key == "rules")
        (key == "tier" ? contest.tier : contest.rules) = parse_decimal<int>(value).value();
    else if (key == "seed")
        contest.seed = GameSeed::parse(value).value();
    else if (key == "opens")
        contest.opens = journal::parse_moment(value).value();
    else if (key == "length" || key == "extension")
        (key == "length" ? contest.length : contest.extension) =
            std::chrono::seconds{parse_decimal<int>(value).value()};
    else if (key == "weekly" || key == "void")
        (key == "weekly" ? contest.weekly : contest.is_void) = true;
    else if (const auto [run, player] = journal::split_first_word(value); key == "entrant")
        contest.entrants.push_back({std::string{player}, run});
}

/// Returns the same time of day a week later, by the host's own clock, so that summer time does not move a
/// race.
journal::Moment a_week_after(journal::Moment moment) {
    const std::time_t seconds = journal::unix_seconds(moment);
    std::tm local{};
    ::localtime_r(&seconds, &local);
    local.tm_mday += 7;
    local.tm_isdst = -1;
    return journal::Moment{std::chrono::seconds{std::mktime(&local)}};
}

} // namespace

store::Descriptor ContestFiles::lock() const {
    store::make_folder(root_);
    store::Descriptor file = store::open_file(root_ / "lock", O_WRONLY | O_CREAT);
    while (::flock(file.get(), LOCK_EX) != 0)
        if (errno != EINTR)
            store::fail("lock", root_);
    return file;
}

Contest ContestFiles::read(const std::string& id) const {
    Contest contest{.id = id, .ended = !is_open(id)};
    const std::string text = store::read_file(root_ / "all" / id, largest_contest);
    try {
        for (const std::string_view line : split(text, '\n'))
            read_line(contest, line);
    } catch (const std::bad_optional_access&) {
        throw Error("the file of race ", id, " is damaged");
    }
    return contest;
}

Contest ContestFiles::create(Contest contest) const {
    LocalVenue machine{folder_.layout()};
    // An id begins with the time, so that a folder lists contests in the order in which they were made.
    contest.id = concat(hex(static_cast<std::uint64_t>(journal::unix_milliseconds(machine.now())), 11), '-',
                        name(contest.kind), '-', hex(machine.entropy(), 4));
    contest.seed = GameSeed::secret(machine.entropy(), machine.entropy());
    store::make_folder(root_ / "all");
    for (const league::Entrant& entrant : std::exchange(contest.entrants, {}))
        add_entrant(contest, entrant.player);
    if (contest.kind == Contest::Kind::scheduled)
        place_mark(root_ / "scheduled" / contest.id);
    place_mark(root_ / "open" / contest.id);
    write(contest);
    store::sync_folder(root_ / "open");
    return contest;
}

void ContestFiles::write(const Contest& contest) const {
    store::replace_file(root_ / "all" / contest.id, to_text(contest));
}

void ContestFiles::add_entrant(Contest& contest, const std::string& player) const {
    place_mark(marks_of(player) / contest.id);
    contest.entrants.push_back(
        {player, concat(contest.id, '-', hex(LocalVenue{folder_.layout()}.entropy(), 8))});
}

bool ContestFiles::is_open(const std::string& id) const {
    return store::is_present(root_ / "open" / id);
}

std::vector<Contest> ContestFiles::read_each(const store::Path& marks, int most,
                                             const std::function<bool(const std::string&)>& is_wanted) const {
    std::vector<std::string> ids = store::list_folder(marks);
    std::erase_if(ids, std::not_fn(is_wanted));
    std::vector<Contest> contests;
    for (const std::string& id : std::span{ids}.last(std::min(ids.size(), static_cast<std::size_t>(most)))) {
        try {
            contests.push_back(read(id));
        } catch (const Error&) {
            continue; // Its marks are made before its file is.
        }
    }
    return contests;
}

std::vector<Contest> ContestFiles::open(Contest::Kind kind) const {
    return read_each(root_ / "open", every_one,
                     [&](const std::string& id) { return id.find(name(kind)) != std::string::npos; });
}

std::vector<Contest> ContestFiles::latest_scheduled(int most) const {
    return read_each(root_ / "scheduled", most, [&](const std::string& id) { return !is_open(id); });
}

std::vector<Contest> ContestFiles::entered_by(const std::string& player, int most) const {
    return read_each(marks_of(player), most, journal::is_run_id);
}

std::vector<Contest> ContestFiles::open_for(const std::string& player) const {
    const std::vector<std::string> open_ids = store::list_folder(root_ / "open");
    return read_each(marks_of(player), every_one,
                     [&](const std::string& id) { return std::ranges::binary_search(open_ids, id); });
}

std::vector<league::Entry> ContestFiles::standings(const Contest& contest) const {
    // A scheduled contest may have hundreds of entrants, so its finished runs come from the database.
    const auto scored =
        contest.kind == Contest::Kind::scheduled ? folder_.runs_in(contest) : std::vector<journal::Summary>{};
    const bool shows_unfinished = contest.ended || contest.kind == Contest::Kind::live;
    std::vector<league::Entry> entries;
    for (const league::Entrant& entrant : contest.entrants) {
        const auto run = std::ranges::find(scored, entrant.run,
                                           [](const journal::Summary& each) { return each.header.id; });
        if (run != scored.end()) {
            entries.push_back({entrant, true, run->standing});
        } else if (!store::is_present(folder_.layout().struck() / entrant.run)) {
            league::Entry& entry = entries.emplace_back(league::Entry{entrant, folder_.holds(entrant.run)});
            try {
                if (entry.begun && (shows_unfinished || contest.kind == Contest::Kind::challenge))
                    entry.standing = folder_.own_run(entrant.run).summary().standing;
            } catch (const Error&) {
                continue; // Its header is being written just now.
            }
            if (!shows_unfinished && !entry.is_over())
                entry.standing.reset();
        }
    }
    for (league::Entry& entry : entries)
        if (entry.standing) // What killed a player would tell of a level that others have not seen.
            entry.standing->cause.clear();
    return league::ranked(std::move(entries));
}

void ContestFiles::end(Contest& contest) const {
    if (contest.is_void)
        write(contest);
    store::discard(root_ / "open" / contest.id);
    contest.ended = true;
    std::vector<std::string> results;
    const std::vector<league::Entry> entries =
        contest.is_void ? std::vector<league::Entry>{} : standings(contest);
    for (const league::Entry& entry : entries)
        if (entry.standing)
            results.push_back(concat(entry.place, ':', entry.entrant.player, ':', entry.standing->score));
    log(folder_.layout().root, "raced", results.empty() ? "-" : entries.front().entrant.player,
        concat(name(contest.kind), ' ', contest.name.empty() ? contest.id : contest.name, ' ',
               contest.is_void ? "void" : join(results, " ")));
}

void ContestFiles::end_if_played(const std::string& id) const {
    if (id.find(name(Contest::Kind::scheduled)) != std::string::npos)
        return;
    const store::Descriptor held = lock();
    if (Contest contest = read(id);
        !contest.ended && std::ranges::all_of(standings(contest), &league::Entry::is_over))
        end(contest);
}

void ContestFiles::keep_time(journal::Moment now) const {
    const store::Descriptor held = lock();
    for (Contest& contest : read_each(root_ / "open", every_one, journal::is_run_id)) {
        if (now < contest.closes())
            continue;
        Contest next{.kind = contest.kind,
                     .name = contest.name,
                     .tier = contest.tier,
                     .opens = contest.opens,
                     .length = contest.length,
                     .weekly = true};
        while (contest.weekly && next.opens < now)
            next.opens = a_week_after(next.opens);
        // If this is cut short after the next one is made, that one is found by its name and time.
        if (contest.weekly && std::ranges::none_of(open(contest.kind), [&](const Contest& each) {
                return each.name == next.name && each.opens == next.opens;
            }))
            create(next);
        end(contest);
    }
    const store::Path heartbeat = root_ / "heartbeat";
    store::write_all(store::open_file(heartbeat, O_WRONLY | O_CREAT), journal::to_text(now), heartbeat);
}

void ContestFiles::make_up_for_downtime(journal::Moment now) const {
    constexpr std::chrono::minutes time_to_come_back{1};
    const store::Descriptor held = lock();
    const store::Path heartbeat = root_ / "heartbeat";
    const auto last_up =
        journal::parse_moment(store::is_present(heartbeat) ? store::read_start(heartbeat, 64) : "");
    for (Contest& contest : read_each(root_ / "open", every_one, journal::is_run_id)) {
        const journal::Moment lost_from = std::max(contest.opens, last_up.value_or(contest.opens));
        if (lost_from < now && lost_from < contest.closes()) {
            contest.extension += std::chrono::ceil<std::chrono::seconds>(now - lost_from) + time_to_come_back;
            write(contest);
        }
    }
}

void ContestFiles::call_off_challenges_of(const std::string& player) const {
    if (!store::is_present(root_))
        return;
    const store::Descriptor held = lock();
    for (Contest& contest : open_for(player)) {
        contest.is_void = contest.kind == Contest::Kind::challenge;
        if (contest.is_void)
            end(contest);
    }
}

void ContestFiles::replace_name(const std::string& from, const std::optional<std::string>& to) const {
    if (!store::is_present(root_))
        return;
    const store::Descriptor held = lock();
    for (Contest& contest : entered_by(from, every_one)) {
        for (league::Entrant& entrant : contest.entrants)
            if (folded(entrant.player) == folded(from))
                entrant.player = to.value_or("");
        std::erase_if(contest.entrants,
                      [](const league::Entrant& entrant) { return entrant.player.empty(); });
        if (to)
            place_mark(marks_of(*to) / contest.id);
        write(contest);
        if (!to || marks_of(*to) != marks_of(from))
            store::discard(marks_of(from) / contest.id);
    }
}

bool has_open_contests(const store::Path& data_folder) {
    std::error_code error;
    return !std::filesystem::is_empty(data_folder / "races" / "open", error) && !error;
}

} // namespace brough::host
