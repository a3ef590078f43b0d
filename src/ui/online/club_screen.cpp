#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/club_view.hpp"
#include "brough/view/runs/contest_view.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

constexpr int margins = 15; ///< The columns of a race's row that hold neither its name nor its detail.

/// Shows the ladders and the month's table, and under them the races, each of which leads to its standings.
class ClubScreen final : public PageScreen {
public:
    explicit ClubScreen(const Context& context) : PageScreen(context) {
        refresh_every(std::chrono::seconds{10}, [this] { on_shown(); });
    }

    void on_shown() override { club_ = context().archive.contests()->club(); }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.show(Command::more, "in full").when(has_columns(room()));
    }

private:
    static bool has_columns(Size room) { return room.width >= view::club_width && room.height > 0; }

    Page page(Size room) const override {
        const journal::Moment now = context().venue.now();
        if (!has_columns(room))
            return {.heading = "club", .above = view::club_lines(club_, now)};
        Page page{.heading = "club",
                  .in_full = view::club_lines(club_, now),
                  .verb = "standings",
                  .numbered = false};
        const auto list = [&](std::string group, const std::vector<league::ContestReport>& races) {
            for (const league::ContestReport& race : races)
                page.items.push_back(
                    {.label = view::title_of(race.contest),
                     .detail = view::gist_of(race, now),
                     .choose = [this, &race] { return open(contest_screen(context(), race.contest.id)); },
                     .group = std::exchange(group, {})});
        };
        list("Races", club_.open);
        list("Winners", club_.past);
        // A detail that is too long would hide all the others.
        int taken = 0;
        for (const Item& item : page.items)
            taken = std::max(taken, cells_in(item.label) + margins);
        for (Item& item : page.items)
            item.detail = shortened(item.detail, room.width - taken);
        // The tables keep half of the page, however many races there are.
        page.above =
            view::club_columns(club_, std::max(room.height - length(page.items) - 4, room.height / 2 - 3));
        return page;
    }

    league::Club club_;
};

} // namespace

ScreenPtr club_screen(const Context& context) {
    return std::make_unique<ClubScreen>(context);
}

} // namespace brough::ui
