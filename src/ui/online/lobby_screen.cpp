#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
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
    struct Presence {
        std::string run;
        std::string player;
        std::string doing;
        std::string duellist{}; ///< The player's id, if they are waiting for a duel.
    };

    std::vector<Presence> look_around() const {
        std::vector<Presence> present;
        for (const journal::Header& run : context().archive.live())
            if (run.side == 1) // A duel between visitors has two journals, and is listed once.
                present.push_back({run.id, run.player,
                                   concat(view::title_of(run), run.rival.empty() ? "" : " against ",
                                          run.rival, league::is_sealed(run) ? " (sealed)" : "")});
        if (league::Contests* contests = context().archive.contests())
            for (const league::Waiter& waiter : contests->waiting(journal::Mode::duel))
                present.push_back(
                    {waiter.run, waiter.player.name, "wants a duel: choose to accept", waiter.player.id});
        return present;
    }

    Page page(Size /*room*/) const override {
        Page page{
            .heading = "who is playing",
            .above = {{{present_.empty() ? "Nobody is playing just now." : "Choose someone to watch."}}}};
        for (const Presence& each : present_)
            page.items.push_back({each.player, each.doing, [this, &each] {
                                      return open(each.duellist.empty()
                                                      ? watch_screen(context(), each.run)
                                                      : match_screen(context(), each.duellist));
                                  }});
        return page;
    }

    std::vector<Presence> present_;
};

} // namespace

ScreenPtr lobby_screen(const Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace brough::ui
