#include "brough/host/visitor_contests.hpp"

#include "brough/core/error.hpp"
#include "brough/host/admission.hpp"
#include "brough/host/registry.hpp"

#include <algorithm>

namespace brough::host {
namespace {

using league::Contest;
using Kind = Contest::Kind;

constexpr int most_past_contests = 10;
constexpr int most_open_challenges = 5; ///< This counts those that a player has made and been given.
// A challenge that the other player did not take up cannot be made again for a while.
constexpr std::chrono::days peace_after_refusal{7};
constexpr std::chrono::hours peace_after_withdrawal{1};
constexpr std::chrono::seconds countdown{4};

} // namespace

const league::Player& VisitorContests::visitor() const {
    if (folder_.player().id.empty())
        throw Refusal("a guest cannot play other visitors; connect with an ssh key");
    return folder_.player();
}

std::vector<Contest> VisitorContests::current() {
    const Referee host = referee();
    std::vector<Contest> contests = host.table().open_for(folder_.player());
    std::erase_if(contests, [](const Contest& each) { return each.kind != Kind::challenge; });
    for (const Kind kind : {Kind::live, Kind::scheduled})
        std::ranges::move(host.table().open(kind), std::back_inserter(contests));
    std::ranges::stable_sort(contests, {}, &Contest::opens);
    return contests;
}

std::vector<Contest> VisitorContests::past() {
    std::vector<Contest> contests = referee().table().past(folder_.player(), most_past_contests);
    std::ranges::reverse(contests);
    return contests;
}

league::Club VisitorContests::club() {
    league::Club club = referee().club();
    club.viewer = folder_.player();
    return club;
}

journal::Header VisitorContests::header_for(const std::string& id) {
    const Contest contest = find(id);
    const league::Entrant* own = contest.own();
    const journal::Moment now = folder_.now();
    if (!contest.takes_moves(now))
        throw Refusal(!contest.has_ended() && now < contest.opens ? "that race has not begun"
                                                                  : "that race is over");
    if (own == nullptr && contest.kind != Kind::scheduled)
        throw Refusal("you are not in that race");
    if (own != nullptr && !own->begun && now >= contest.last_start())
        throw Refusal("that race has started without you");
    return {.tier = contest.tier,
            .rules = contest.rules,
            .seed = contest.seed,
            .origin = journal::Origin::contest,
            .contest = id,
            .player_id = visitor().id,
            .id = own == nullptr ? run_id_in(contest, visitor()) : own->run};
}

void VisitorContests::note_start(const std::string& id) {
    referee().table().note_start(header_for(id));
}

void VisitorContests::allow_challenging(const league::Player& player) const {
    if (player.id == visitor().id)
        throw Refusal("you cannot challenge yourself");
    const Registry registry{folder_};
    if (const auto keys = registry.keys_of(player); keys.empty() || registry.is_banned(keys.front()))
        throw Refusal(player.name, " cannot be challenged");
    const Referee host = referee();
    for (const league::Player& each : {visitor(), player})
        if (std::ranges::count(host.table().open_for(each), Kind::challenge, &Contest::kind) >=
            most_open_challenges)
            throw Refusal(each == player ? each.name + " has " : "you have ", most_open_challenges,
                          " challenges open already");
    const journal::Moment now = folder_.now();
    for (const Contest& earlier :
         host.table().challenges_between(visitor(), player, now - peace_after_refusal)) {
        if (!earlier.has_ended())
            throw Refusal("you and ", player.name, " have a challenge open already");
        if (!earlier.entrants.front().is_own)
            continue;
        if (earlier.state == Contest::State::declined || earlier.was_ignored())
            throw Refusal(player.name, " did not take up your last challenge, so you can make another from ",
                          journal::day_of(earlier.opens + peace_after_refusal + std::chrono::days{1}));
        if (earlier.state == Contest::State::withdrawn && now < earlier.opens + peace_after_withdrawal)
            throw Refusal("you have withdrawn a challenge to ", player.name,
                          ", so you can make another an hour after you made that one");
    }
}

Contest VisitorContests::make_challenge(const league::Player& player, int tier) const {
    const Referee host = referee();
    allow_storing(folder_.layout().root);
    Contest contest{.kind = Kind::challenge,
                    .tier = tier,
                    .opens = folder_.now(),
                    .length = league::time_for_a_challenge,
                    .entrants = {{visitor()}, {player}}};
    host.table().writing([&] {
        allow_challenging(player);
        contest = host.create(contest);
    });
    return contest;
}

Contest VisitorContests::challenge(const std::string& player, int tier) {
    const auto other = store::Players{folder_.kept()}.named(player);
    if (!other)
        throw Refusal("nobody here is called ", quote(player));
    return make_challenge(*other, tier);
}

/// Both players may ask at the same moment, and must then get the same challenge.
Contest VisitorContests::challenge_again(const Contest& played) {
    const Referee host = referee();
    Contest contest;
    host.table().writing([&] {
        const std::vector<Contest> open =
            host.table().challenges_between(visitor(), played.opponent(), journal::Moment::max());
        contest = open.empty() ? make_challenge(played.opponent(), played.tier) : open.front();
    });
    return contest;
}

void VisitorContests::back_out(const std::string& id) {
    const Referee host = referee();
    host.table().writing([&] {
        const Contest contest = host.table().find(id);
        if (!contest.can_be_declined() && !contest.can_be_withdrawn())
            throw Refusal(contest.has_ended()
                              ? "that race is over"
                              : "a run of that race has begun, so it is too late to back out");
        host.end(id, contest.can_be_declined() ? Contest::State::declined : Contest::State::withdrawn);
    });
}

/// A waiter is a lock, whose name has all that the others need to know.
std::shared_ptr<void> VisitorContests::wait(const league::Waiter& wish) {
    for (const league::Waiter& waiter : waiting(wish.mode))
        if (waiter.player.id == visitor().id)
            throw Refusal("you are waiting in another window");
    return folder_.layout().locks("waiting").take(concat(store::name_by_arrival(), '.', visitor().id, '.',
                                                         wish.tier, '.', wish.run, '.', name(wish.mode)));
}

std::vector<league::Waiter> VisitorContests::waiting(journal::Mode mode) {
    const std::vector<std::string> locks = folder_.layout().locks("waiting").held(concat('.', name(mode)));
    std::vector<league::Waiter> waiters;
    if (locks.empty())
        return waiters;
    store::Players players{folder_.kept()};
    for (const std::string& lock : locks)
        if (const auto parts = split(lock, '.'); parts.size() == 5)
            if (const auto player = players.find(std::string{parts[1]}))
                waiters.push_back(
                    {mode, parse_decimal<int>(parts[2]).value_or(0), std::string{parts[3]}, *player});
    return waiters;
}

bool VisitorContests::is_about_to_race(const league::Player& player) const {
    return std::ranges::any_of(
        Referee{folder_, player.id}.table().open_for(player),
        [&](const Contest& each) { return each.kind == Kind::live && each.awaits_visitor(folder_.now()); });
}

void VisitorContests::start_live_race() {
    allow_storing(folder_.layout().root);
    const Referee host = referee();
    host.table().writing([&] {
        if (is_about_to_race(visitor()))
            return;
        std::vector<league::Waiter> waiters = waiting(journal::Mode::dungeon);
        std::erase_if(waiters, [&](const league::Waiter& each) { return is_about_to_race(each.player); });
        if (waiters.size() < 2)
            throw Refusal("a live race needs someone else to be waiting too");
        Contest contest{.kind = Kind::live,
                        .tier = waiters.front().tier,
                        .opens = folder_.now() + countdown,
                        .length = league::time_for_a_live_race(waiters.front().tier),
                        .entrants = {{visitor()}}};
        for (const league::Waiter& waiter : waiters)
            if (waiter.player.id != visitor().id && length(contest.entrants) < league::most_live_racers)
                contest.entrants.push_back({waiter.player});
        host.create(contest);
    });
}

} // namespace brough::host
