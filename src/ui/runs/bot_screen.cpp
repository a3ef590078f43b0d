#include "brough/bot/player.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/viewer.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;

class BotScreen final : public PacedViewer {
public:
    BotScreen(const Context& context, const Header& header) : PacedViewer(context), run_(header) { begin(); }

    void bind(KeyTable& table) override {
        bind_pace(table);
        table.add({{Command::east}, "right"}, "step", [this] {
            pause();
            advance(1);
        });
        table.add(Command::new_run, "new run", [this] {
            const Header& old = run_.header();
            return replace(bot_screen(context(), {.mode = old.mode,
                                                  .tier = old.tier,
                                                  .rules = old.rules,
                                                  .seed = context().venue.random_seed()}));
        });
        table.show(Command::quit, "quit");
        table.add(Command::cancel, "close", close);
    }

private:
    const Run& run() const override { return run_; }
    std::string hero() const override { return "the bot"; }

    bool advance(int actions) override {
        for (; actions > 0 && !run_.over(); --actions)
            run_.play(bot::next_action(run_.game()));
        return !run_.over();
    }

    view::Chrome chrome() const override {
        view::Chrome chrome{.corner = concat("bot ", pace(), "  seed ", run_.header().seed)};
        if (run_.over())
            chrome.note = {{concat("The bot: ", view::outcome(run_.summary()), ", with ",
                                   run_.summary().standing.score, " gold."),
                            view::Ink::strong}};
        return chrome;
    }

    Run run_;
};

} // namespace

ScreenPtr bot_screen(const Context& context, const Header& header) {
    return std::make_unique<BotScreen>(context, header);
}

} // namespace brough::ui
