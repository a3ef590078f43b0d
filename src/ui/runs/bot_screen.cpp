#include "brough/bot/player.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/runs/pace.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;

class BotScreen final : public Screen {
public:
    BotScreen(const Context& context, const Header& header)
        : Screen(context), run_(header),
          pace_(header.mode, context.now, context.plain && context.interactive) {}

    Next on_input(Input input) override {
        if (pace_.on_command(input.command, context().now))
            return stay();
        if (input.command == Command::new_run)
            return replace(bot_screen(context(), {.mode = run_.header().mode,
                                                  .tier = run_.header().tier,
                                                  .rules = run_.header().rules,
                                                  .seed = context().venue.random_seed()}));
        if (input.command == Command::east) {
            pace_.pause();
            step();
        }
        return input.command == Command::cancel ? close() : pass();
    }

    Traits traits() const override {
        const std::optional<Time> deadline = run_.over() ? std::nullopt : pace_.deadline();
        return {.deadline = deadline,
                .busy = deadline.has_value(),
                .position = view::dungeon_position(run_.game())};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::deadline)
            for (int due = pace_.take_due(context().now); due > 0; --due)
                step();
        return stay();
    }

    void draw(view::Grid& grid) const override {
        view::Chrome chrome{.corner = concat("bot ", pace_.label(), "  seed ", run_.header().seed),
                            .keys = hints()};
        if (run_.over())
            chrome.note = {{result(), view::Ink::strong}};
        view::draw(grid, run_.header(), run_.game(), chrome);
    }

    Narration narrate() const override {
        return {.introduction = tell_keys(hints()),
                .situation = concat(view::narrate(run_.game()), run_.over() ? result() + '\n' : "")};
    }

private:
    void step() {
        if (!run_.over())
            run_.play(bot::next_action(run_.game()));
    }

    std::string result() const {
        return concat("The bot: ", view::outcome(run_.summary()), ", with ", run_.summary().standing.score,
                      " gold.");
    }

    view::KeyHints hints() const {
        view::KeyHints hints = pace_.hints(keys());
        view::extend(hints, {{"right", "step"},
                             keys().hint(Command::new_run, "new run"),
                             keys().hint(Command::cancel, "close"),
                             keys().hint(Command::quit, "quit")});
        return hints;
    }

    Run run_;
    Pace pace_;
};

} // namespace

ScreenPtr bot_screen(const Context& context, const Header& header) {
    return std::make_unique<BotScreen>(context, header);
}

} // namespace brough::ui
