#include "brough/ui/online/invitations.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

std::string invitation_from(league::Contests& contests, const Context& context,
                            const league::Contest& played) {
    using Kind = league::Contest::Kind;
    constexpr std::size_t most_named = 2;
    const auto is_rematch = [&](Kind kind, const league::Player& other) {
        return played.can_be_rematched() && played.kind == kind &&
               std::ranges::count(played.entrants, other, &league::Entrant::player) > 0;
    };
    const auto asks_again = [&](const league::Player& other) {
        return concat(other.name, " wants a rematch: press ", context.settings.keys.key(Command::new_run),
                      '.');
    };
    std::vector<std::string> news;
    for (const league::Waiter& waiter : contests.waiting(journal::Mode::dungeon)) {
        if (waiter.player.id == context.archive.player().id)
            continue;
        if (is_rematch(Kind::live, waiter.player))
            return asks_again(waiter.player);
        if (news.empty())
            news.push_back(waiter.player.name + " is waiting for a live race");
    }
    for (const league::Contest& contest : contests.current()) {
        if (contest.can_be_declined() && is_rematch(Kind::challenge, contest.opponent()))
            return asks_again(contest.opponent());
        if (contest.can_be_begun(context.venue.now()) && news.size() < most_named)
            news.push_back(view::invitation_to(contest));
    }
    return news.empty()
               ? ""
               : concat(join(news, ", and "), ": press ", context.settings.keys.key(Command::menu), '.');
}

} // namespace

std::string invitation(const Context& context, const league::Contest& played) {
    league::Contests* contests = context.archive.contests();
    try {
        return contests == nullptr || context.archive.player().id.empty()
                   ? ""
                   : invitation_from(*contests, context, played);
    } catch (const Error&) {
        return ""; // The menu reports it, and it must not stop a run from starting or ending.
    }
}

ScreenPtr rematch(const Context& context, const league::Contest& played) {
    return played.kind == league::Contest::Kind::live
               ? live_race_screen(context, played.tier)
               : contest_screen(context, context.archive.contests()->challenge_again(played).id);
}

} // namespace brough::ui
