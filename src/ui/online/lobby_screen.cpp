#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/menu_screen.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

class LobbyScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// Refreshes the list, and keeps the selection on the same run as players come and go.
    Next on_cue(Cue cue) override {
        if (cue != Cue::shown && cue != Cue::deadline)
            return stay();
        const std::string chosen =
            present_.empty() ? "" : present_[static_cast<std::size_t>(selected(page()))].run;
        present_ = look_around();
        if (const auto same = std::ranges::find(present_, chosen, &Presence::run); same != present_.end())
            select(static_cast<int>(same - present_.begin()));
        next_look_ = context().now + 2s;
        return stay();
    }

    Traits traits() const override { return {.deadline = next_look_}; }

private:
    struct Presence {
        std::string run;
        std::string player;
        std::string doing;
        bool wants_duel = false;
    };

    std::vector<Presence> look_around() const {
        std::vector<Presence> present;
        for (const journal::Header& run : context().archive.live())
            if (run.side == 1) // A duel between visitors has two journals, and is listed once.
                present.push_back({run.id, run.player,
                                   concat(view::title_of(run), run.rival.empty() ? "" : " against ",
                                          run.rival, is_sealed(context(), run) ? " (sealed)" : "")});
        if (Matchmaker* matchmaker = context().venue.matchmaker())
            for (const Challenge& challenge : matchmaker->challenges())
                present.push_back({challenge.run, challenge.player, "wants a duel: choose to accept", true});
        return present;
    }

    Page page() const override {
        Page page{
            .heading = "who is playing",
            .above = {{{present_.empty() ? "Nobody is playing just now." : "Choose someone to watch."}}, {}}};
        for (const Presence& each : present_)
            page.items.push_back({each.player, each.doing, [this, &each] {
                                      return open(each.wants_duel ? match_screen(context(), each.player)
                                                                  : watch_screen(context(), each.run));
                                  }});
        return page;
    }

    std::vector<Presence> present_;
    Time next_look_;
};

} // namespace

ScreenPtr lobby_screen(const Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace brough::ui
