#include "brough/league/archive.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"

namespace brough::ui {
namespace {

/// The room in which visitors wait for a live race, and count down to its start.
class LiveRaceScreen final : public PageScreen {
public:
    LiveRaceScreen(const Context& context, int tier)
        : PageScreen(context), contests_(*context.archive.contests()),
          place_(contests_.wait({.tier = tier})) {
        look();
        looking_ = every(std::chrono::milliseconds{250}, [this] { return start_if_due(); });
    }

    Traits traits() const override { return {.stays_on_top = true}; }

    void bind(KeyTable& table) override {
        const auto start = [this] {
            contests_.start_live_race();
            look();
        };
        PageScreen::bind(table);
        table.add(Command::accept, "start", start).when(!race_).refused(waiting_.size() < 2).lasting();
        table.add(Command::cancel, "leave", close);
    }

private:
    Page page(Size /*room*/) const override { return {.heading = "live race", .above = lines()}; }

    Next start_if_due() {
        look();
        if (!race_ || context().venue.now() < race_->opens)
            return stay();
        looking_.cancel(); // If the run is refused, this must not ask again and again.
        return interrupting(replace(enter_contest(context(), race_->id)));
    }

    void look() {
        const std::vector<league::Waiter> waiters = contests_.waiting(journal::Mode::dungeon);
        waiting_.clear();
        for (const league::Waiter& waiter : waiters)
            waiting_.push_back(waiter.player.name);
        if (!waiters.empty())
            tier_ = waiters.front().tier;
        for (const league::Contest& contest : contests_.current())
            if (contest.kind == league::Contest::Kind::live && contest.awaits_visitor(context().venue.now()))
                race_ = contest;
        if (race_)
            place_.reset();
    }

    view::Lines lines() const {
        const int tier = race_ ? race_->tier : tier_;
        const view::Line rules{
            {concat("Up to ", league::most_live_racers, " visitors play ", view::course_of(tier),
                    " on one seed. The most gold after ", league::time_for_a_live_race(tier).count(),
                    " minutes wins. You see the others' level and gold, with + once they win, or x once they "
                    "are out.")}};
        const view::Line players{{race_ ? "Racing: " : "Waiting: ", view::Ink::faint},
                                 {race_ ? view::racers_in(*race_) : join(waiting_, ", "), view::Ink::strong}};
        return {rules, {}, players, {}, {advice()}};
    }

    view::Span advice() const {
        if (!race_)
            return {waiting_.size() > 1 ? "Any of you can start the race."
                                        : "Other visitors are told that you are here.",
                    view::Ink::good};
        return {concat("The race starts in ", view::time_span(race_->opens - context().venue.now()), '.'),
                view::Ink::warning};
    }

    league::Contests& contests_;
    std::shared_ptr<void> place_; ///< While this lives, the others see that the player is waiting.
    std::vector<std::string> waiting_;
    int tier_ = 0; ///< The race is on the tier that the first of them asked for.
    std::optional<league::Contest> race_;
    Task looking_;
};

} // namespace

ScreenPtr live_race_screen(const Context& context, int tier) {
    return std::make_unique<LiveRaceScreen>(context, tier);
}

} // namespace brough::ui
