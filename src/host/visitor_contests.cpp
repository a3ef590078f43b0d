#include "brough/host/visitor_contests.hpp"

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/host/admission.hpp"
#include "brough/host/registry.hpp"
#include "brough/store/lock.hpp"

#include <algorithm>

namespace brough::host {
namespace {

using league::Contest;
using Kind = Contest::Kind;

constexpr int most_past_contests = 10;
constexpr int most_in_a_tally = 500;
constexpr int most_open_challenges = 5; ///< This counts those that a player has made and been given.
/// A challenge that was declined or ignored cannot be made again for this long.
constexpr std::chrono::days peace_after_refusal{7};
constexpr std::chrono::seconds countdown{4};

} // namespace

const std::string& VisitorContests::visitor() const {
    if (!visitor_)
        throw Refusal("a guest cannot race other visitors; connect with an ssh key");
    return *visitor_;
}

std::vector<Contest> VisitorContests::current() {
    std::vector<Contest> contests = visitor_ ? files_.open_for(*visitor_) : std::vector<Contest>{};
    std::erase_if(contests, [](const Contest& each) { return each.kind == Kind::scheduled; });
    std::ranges::move(files_.open(Kind::scheduled), std::back_inserter(contests));
    std::ranges::stable_sort(contests, {}, &Contest::opens);
    return contests;
}

std::vector<Contest> VisitorContests::past() {
    std::vector<Contest> contests =
        visitor_ ? files_.entered_by(*visitor_, 2 * most_past_contests) : std::vector<Contest>{};
    std::erase_if(contests, [](const Contest& each) { return each.kind == Kind::scheduled || !each.ended; });
    for (Contest& each : files_.latest_scheduled(most_past_contests))
        if (!each.is_void)
            contests.push_back(std::move(each));
    std::ranges::stable_sort(contests, std::greater{}, &Contest::opens);
    contests.resize(std::min<std::size_t>(contests.size(), most_past_contests));
    return contests;
}

league::Tally VisitorContests::tally_with(const std::string& player) {
    league::Tally tally;
    for (const Contest& contest : files_.entered_by(visitor(), most_in_a_tally)) {
        if (contest.kind == Kind::scheduled || !contest.ended || contest.is_void ||
            contest.entrant(player) == nullptr)
            continue;
        const std::vector<league::Entry> entries = files_.standings(contest);
        const int own = league::place_of(entries, visitor());
        const int other = league::place_of(entries, player);
        if (own > 0 && other > 0) {
            tally.won += own < other ? 1 : 0;
            tally.drawn += own == other ? 1 : 0;
            tally.lost += own > other ? 1 : 0;
        }
    }
    return tally;
}

journal::Header VisitorContests::enter(const std::string& id) {
    const store::Descriptor held = files_.lock();
    Contest contest = files_.read(id);
    if (!contest.takes_moves(venue_.now()))
        throw Refusal(!contest.ended && venue_.now() < contest.opens ? "that race has not begun"
                                                                     : "that race is over");
    if (contest.kind == Kind::scheduled && contest.entrant(visitor()) == nullptr) {
        allow_storing(folder_.layout().root);
        files_.add_entrant(contest, visitor());
        files_.write(contest);
    }
    const league::Entrant* own = contest.entrant(visitor());
    if (own == nullptr)
        throw Refusal("you are not in that race");
    return {.tier = contest.tier,
            .rules = contest.rules,
            .seed = contest.seed,
            .origin = journal::Origin::contest,
            .contest = id,
            .id = own->run};
}

void VisitorContests::allow_challenging(const std::string& player) const {
    if (folded(player) == folded(visitor()))
        throw Refusal("you cannot challenge yourself");
    const Registry registry{folder_.layout().root};
    if (const auto keys = registry.keys_of(player); keys.empty() || registry.is_banned(keys.front()))
        throw Refusal(player, " cannot be challenged");
    for (const std::string& each : {visitor(), player})
        if (std::ranges::count(files_.open_for(each), Kind::challenge, &Contest::kind) >=
            most_open_challenges)
            throw Refusal(each == player ? each + " has " : "you have ", most_open_challenges,
                          " challenges open already");
    for (const Contest& earlier : files_.entered_by(player, most_in_a_tally)) {
        const league::Entrant* other = earlier.entrant(player);
        if (earlier.kind != Kind::challenge || other == nullptr || earlier.entrant(visitor()) == nullptr)
            continue;
        if (!earlier.ended)
            throw Refusal("you and ", player, " have a challenge open already");
        if (other != earlier.entrants.data() && !folder_.holds(other->run) &&
            venue_.now() < earlier.opens + peace_after_refusal)
            throw Refusal(player, " did not take up your last challenge, so you can make another from ",
                          journal::day_of(earlier.opens + peace_after_refusal + std::chrono::days{1}));
    }
}

Contest VisitorContests::challenge(const std::string& player, int tier) {
    const Registry registry{folder_.layout().root};
    if (!registry.is_taken(player))
        throw Refusal("nobody here is called ", quote(player));
    const std::string name = registry.spelling_of(player);
    allow_storing(folder_.layout().root);
    const store::Descriptor held = files_.lock();
    allow_challenging(name);
    return files_.create({.kind = Kind::challenge,
                          .tier = tier,
                          .opens = venue_.now(),
                          .length = league::time_for_a_challenge,
                          .entrants = {{visitor(), ""}, {name, ""}}});
}

void VisitorContests::decline(const std::string& id) {
    const store::Descriptor held = files_.lock();
    Contest contest = files_.read(id);
    const league::Entrant* own = contest.entrant(visitor());
    if (contest.kind != Kind::challenge || contest.ended || own == nullptr ||
        own == contest.entrants.data() || folder_.holds(own->run))
        throw Refusal("only a challenge that you were given, and have not begun, can be declined");
    contest.is_void = true;
    files_.end(contest);
}

bool VisitorContests::has_run_to_finish(const Contest& contest, const std::string& player) const {
    const league::Entrant* own = contest.entrant(player);
    return own != nullptr && (!folder_.holds(own->run) || !folder_.own_run(own->run).over());
}

bool VisitorContests::is_in_live_race(const std::string& player) const {
    return std::ranges::any_of(files_.open_for(player), [&](const Contest& each) {
        return each.kind == Kind::live && venue_.now() < each.closes() && has_run_to_finish(each, player);
    });
}

bool VisitorContests::may_watch(const journal::Header& run) const {
    if (!visitor_ || run.origin != journal::Origin::contest || !files_.is_open(run.contest))
        return false;
    const Contest contest = files_.read(run.contest);
    return contest.kind == Kind::live && contest.entrant(*visitor_) != nullptr &&
           !has_run_to_finish(contest, *visitor_);
}

std::shared_ptr<void> VisitorContests::wait_for_live_race() {
    const store::Path place = files_.waiting_room() / visitor();
    store::make_folder(place.parent_path());
    std::shared_ptr<store::Lock> held = store::Lock::try_take(place);
    if (!held)
        throw Refusal("you are waiting for a live race in another window");
    return held;
}

std::vector<std::string> VisitorContests::waiting() {
    std::vector<std::string> names = store::list_folder(files_.waiting_room());
    std::erase_if(
        names, [&](const std::string& name) { return !store::Lock::holder(files_.waiting_room() / name); });
    return names;
}

void VisitorContests::start_live_race(int tier) {
    allow_storing(folder_.layout().root);
    const store::Descriptor held = files_.lock();
    if (is_in_live_race(visitor()))
        return;
    Contest contest{.kind = Kind::live,
                    .tier = tier,
                    .opens = venue_.now() + countdown,
                    .length = league::time_for_a_live_race(tier),
                    .entrants = {{visitor(), ""}}};
    for (const std::string& name : waiting())
        if (name != visitor() && length(contest.entrants) < league::most_live_racers &&
            !is_in_live_race(name))
            contest.entrants.push_back({name, ""});
    if (contest.entrants.size() < 2)
        throw Refusal("a live race needs someone else to be waiting too");
    files_.create(contest);
}

} // namespace brough::host
