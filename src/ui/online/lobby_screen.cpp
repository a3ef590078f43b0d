#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

class LobbyScreen final : public PageScreen {
public:
    explicit LobbyScreen(const Context& context) : PageScreen(context) {
        every(2s, [this] { on_shown(); });
    }

    void on_shown() override {
        keeping_selection([this] { present_ = look_around(); });
    }

private:
    std::vector<Item> look_around() const {
        std::vector<Item> present;
        std::vector<journal::Header> runs = context().archive.live();
        if (league::Contests* contests = context().archive.contests()) {
            for (const league::Contest& race : contests->current()) {
                if (race.kind != league::Contest::Kind::live)
                    continue;
                std::erase_if(runs, [&](const journal::Header& run) { return run.contest == race.id; });
                present.push_back({view::title_of(race), view::racers_in(race),
                                   [this, id = race.id] { return open(contest_screen(context(), id)); }});
            }
            for (const league::Waiter& waiter : contests->waiting(journal::Mode::duel))
                present.push_back(
                    {waiter.player.name, "wants a duel: choose to accept",
                     [this, id = waiter.player.id] { return open(match_screen(context(), id)); }});
        }
        for (const journal::Header& run : runs)
            if (run.side == 1) // A duel between visitors has two journals, and is listed once.
                present.push_back({run.player,
                                   concat(view::title_of(run), run.rival.empty() ? "" : " against ",
                                          run.rival, league::is_sealed(run) ? " (sealed)" : ""),
                                   [this, id = run.id] { return open(watch_screen(context(), id)); }});
        return present;
    }

    Page page(Size /*room*/) const override {
        return {.heading = "who is playing",
                .above = {{{present_.empty() ? "Nobody is playing just now." : "Choose someone to watch."}}},
                .items = present_};
    }

    std::vector<Item> present_;
};

} // namespace

ScreenPtr lobby_screen(const Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace brough::ui
