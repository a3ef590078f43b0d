#include "brough/league/archive.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

std::string players_in(const auto& racers) {
    std::vector<std::string> names(racers.size());
    std::ranges::transform(racers, names.begin(), [](const auto& each) { return each.player.name; });
    return join(names, ", ");
}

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
        waiting_ = contests_.waiting(journal::Mode::dungeon);
        for (const league::Contest& contest : contests_.current())
            if (contest.kind == league::Contest::Kind::live && contest.awaits_visitor(context().venue.now()))
                race_ = contest;
        if (race_)
            place_.reset();
    }

    view::Lines lines() const {
        const int tier =
            race_ || waiting_.empty() ? race_.value_or(league::Contest{}).tier : waiting_.front().tier;
        const view::Line rules{
            {concat("Up to ", league::most_live_racers, " visitors play ", view::course_of(tier),
                    " on one seed. The most gold after ", league::time_for_a_live_race(tier).count(),
                    " minutes wins. You see the others' level and gold, with + once they win, or x once they "
                    "are out.")}};
        if (!race_)
            return {rules,
                    {},
                    {{"Waiting: ", view::Ink::faint}, {players_in(waiting_), view::Ink::strong}},
                    {},
                    {{waiting_.size() > 1 ? "Any of you can start the race."
                                          : "Other visitors' menus show that you are here.",
                      view::Ink::good}}};
        return {rules,
                {},
                {{"Racing: ", view::Ink::faint}, {players_in(race_->entrants), view::Ink::strong}},
                {},
                {{"The race " +
                      view::timing_of(*race_, std::min(context().venue.now(),
                                                       race_->opens - journal::Moment::duration{1})) +
                      '.',
                  view::Ink::warning}}};
    }

    league::Contests& contests_;
    std::shared_ptr<void> place_;         ///< While this lives, the others see that the player is waiting.
    std::vector<league::Waiter> waiting_; ///< The race is on the tier that the first of them asked for.
    std::optional<league::Contest> race_;
    Task looking_;
};

} // namespace

ScreenPtr live_race_screen(const Context& context, int tier) {
    return std::make_unique<LiveRaceScreen>(context, tier);
}

} // namespace brough::ui
