// These are the operator's commands for scheduled races.
#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/cli/times.hpp"
#include "brough/core/error.hpp"
#include "brough/host/referee.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

using league::Contest;

constexpr int most_scheduled = 20;
constexpr int longest_race_name = 24;
constexpr std::chrono::days longest_scheduled_race{7};

host::Referee referee_of(const Call& call) {
    need_host_folder(call);
    return host::Referee{call.folder};
}

std::optional<Contest> named_so(const host::Referee& referee, const std::string& name) {
    for (Contest& contest : referee.table().open(Contest::Kind::scheduled))
        if (lower(contest.name) == lower(name))
            return std::move(contest);
    return std::nullopt;
}

std::string describe(const Contest& contest) {
    return concat(contest.name, ": ", view::course_of(contest), ", from ", local_time(contest.opens), " to ",
                  local_time(contest.closes()), contest.weekly_since ? ", every week" : "");
}

} // namespace

int host_race_add(const Call& call) {
    const ScheduleOptions& options = call.options.schedule;
    const std::string name{trim(call.options.operands.front())};
    if (name.empty() || length(name) > longest_race_name || ascii(name) != name)
        throw UsageError("a race's name is 1 to ", longest_race_name, " characters of printable ASCII");
    if (options.at.empty() || !options.length)
        throw UsageError("host race add needs --at, such as \"friday 7pm\", and --for, such as 2h");
    if (options.length <= std::chrono::seconds{} || options.length > longest_scheduled_race)
        throw UsageError("--for: a race lasts from 1 second to ", longest_scheduled_race.count(), " days");
    const journal::Moment now = call.venue.now();
    Contest contest{
        .kind = Contest::Kind::scheduled, .name = name, .tier = options.tier, .length = *options.length};
    try {
        contest.opens = time_in(options.at, now);
    } catch (const UsageError& error) {
        throw UsageError("--at: ", error.what());
    }
    if (contest.closes() <= now)
        throw UsageError("--at: a race from ", local_time(contest.opens), " would be over already");
    if (options.weekly)
        contest.weekly_since = contest.opens;

    const host::Referee referee = referee_of(call);
    referee.table().writing([&] {
        if (named_so(referee, name))
            throw Error("there is a race called ", name, " already; remove it first");
        if (length(referee.table().open(Contest::Kind::scheduled)) >= most_scheduled)
            throw Error("a host can have at most ", most_scheduled, " races scheduled");
        referee.create(contest);
    });
    print(concat("Scheduled ", describe(contest), ".\n"));
    return 0;
}

int host_race_list(const Call& call) {
    const host::Referee referee = referee_of(call);
    std::vector<Contest> contests = referee.table().past({}, most_scheduled);
    std::ranges::move(referee.table().open(Contest::Kind::scheduled), std::back_inserter(contests));
    std::ranges::stable_sort(contests, {}, &Contest::opens);
    std::vector<league::ContestReport> reports;
    reports.reserve(contests.size());
    for (const Contest& contest : contests)
        reports.push_back({contest, referee.standings(contest)});
    if (call.options.json) {
        print(contests_json(reports, call.venue.now()));
        return 0;
    }
    if (reports.empty())
        print("No race is scheduled.\n");
    for (const auto& [contest, standings] : reports) {
        print(concat(describe(contest), " (", contest.stage(call.venue.now()), ")\n"));
        for (const league::Entry& entry : standings)
            print(harmless(concat("  ", view::label_of(entry), "  ", view::progress_of(contest, entry))) +
                  '\n');
    }
    return 0;
}

int host_race_remove(const Call& call) {
    const std::string& name = call.options.operands.front();
    const host::Referee referee = referee_of(call);
    const auto contest = named_so(referee, name);
    if (!contest)
        throw Error("no race called ", quote(name), " is open or to come");
    referee.end(contest->id, Contest::State::called_off);
    print(concat("Removed ", contest->name, ".\n"));
    return 0;
}

} // namespace brough::cli
