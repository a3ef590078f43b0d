#include "brough/core/text.hpp"
#include "brough/ui/menu_screen.hpp"
#include "brough/ui/screens.hpp"

namespace brough::ui {
namespace {

using namespace std::chrono_literals;

class LobbyScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void on_shown() override {
        live_ = context().archive.live();
        if (Matchmaker* matchmaker = context().venue.matchmaker())
            challenges_ = matchmaker->challenges();
        next_look_ = context().now + 2s;
    }

    std::optional<Time> deadline() const override { return next_look_; }
    Next on_time() override {
        on_shown();
        return stay();
    }

private:
    Page page() const override {
        Page page{.heading = "who is playing"};
        for (const journal::Header& run : live_)
            page.items.push_back({run.player,
                                  concat(run.origin == journal::Origin::daily ? "daily" : name(run.mode),
                                         run.rival.empty() ? "" : " with ", run.rival),
                                  [this, &run] { return open(watch_screen(context(), run.id)); }});
        for (const Challenge& challenge : challenges_)
            page.items.push_back({challenge.player, "wants a duel: choose to accept", [this, &challenge] {
                                      return open(match_screen(context(), challenge.player));
                                  }});
        page.above = {{{page.items.empty() ? "Nobody is playing just now." : "Choose someone to watch."}},
                      {}};
        return page;
    }

    std::vector<journal::Header> live_;
    std::vector<Challenge> challenges_;
    Time next_look_;
};

} // namespace

ScreenPtr lobby_screen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace brough::ui
