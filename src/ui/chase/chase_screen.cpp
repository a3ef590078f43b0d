#include "brough/bot/chase/chase_search.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/chase/chase_view.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

using namespace chase;

class ChaseScreen final : public PlayScreen {
public:
    ChaseScreen(const Context& context, Opening opening) : PlayScreen(context, std::move(opening)) {
        if (run().actions().empty() && note().empty())
            tell("Outlast the hunters. Plan up to three steps, then Enter. Stop on gold to take it; a win "
                 "doubles it.");
    }

    void bind(KeyTable& table) override {
        PlayScreen::bind(table);
        table
            .add(arrows, "plan",
                 [this](const Input& input) { extend_plan(direction_of(input.command).value()); })
            .named(context().plain ? keys().walking_keys() : "");
        table.add(Command::accept, "go", [this] { return commit(); });
        table.add(Command::back, "undo", [this] { shorten_plan(plan_.size() - 1); });
        table.add(Command::cancel, "clear the plan", [this] { shorten_plan(0); }).in_help();
        table
            .add(Command::click, "plan, or describe a tile",
                 [this](const Input& input) { return click(input.key.at); })
            .in_help();
        table.add(Command::look, "describe the plan", [this] { tell(view::describe(position(), plan_)); })
            .in_help();
        table.show(Command::help, "help");
        bind_hint(table, [this] { hint(); });
        table.show(Command::menu, "menu");
        table.show(Command::quit, "quit");
        table.add(Command::board, "say a row", [this](const Input& input) { say_row(input.presses); })
            .when(context().plain);
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::draw(grid, game(), chrome(hints), {.plan = plan_});
    }

private:
    const Game& game() const { return run().game().as<Game>(); }
    const Position& position() const { return game().position(); }

    std::string situation() const override {
        return concat(view::narrate(run().game()), view::describe(position(), Stride{}), '\n');
    }

    void say_row(int presses) {
        print(view::speak_row(view::picture_rows(position()), presses,
                              [](char /*glyph*/) { return std::string_view{"hunter"}; }));
    }

    void extend_plan(Direction step) {
        if (plan_.full())
            return tell("Three steps is the most. Enter goes; Backspace undoes one.");
        plan_.push_back(step);
        if (position().end_of(plan_))
            return say_plan();
        plan_.pop_back();
        tell(concat("The way ", name(step), " is blocked."));
    }

    void shorten_plan(int steps) {
        while (plan_.size() > std::max(steps, 0))
            plan_.pop_back();
        say_plan();
    }

    Next click(Point cell) {
        const auto tile = view::Board{context().size}.tile_at(cell);
        const Point end = position().end_of(plan_).value();
        if (tile == end && !plan_.empty())
            return commit();
        if (const auto step = tile ? step_between(end, *tile) : std::nullopt)
            extend_plan(*step);
        else if (tile)
            tell(view::describe(position(), *tile));
        return stay();
    }

    void say_plan() { print(view::describe(position(), plan_) + '\n'); }

    Next commit() {
        const bool fatal = view::foresee(position(), plan_).hits() >= position().hp;
        if (fatal && context().settings.confirm && context().interactive &&
            !confirmed("That stride kills you. Press again to take it."))
            return interrupting(stay());
        Next next = play(notation(std::exchange(plan_, {})));
        return interrupting(std::move(next), game().events().hits() > 0);
    }

    void hint() {
        plan_ = bot::suggest(position());
        tell("Hint, ready for Enter. " + view::describe(position(), plan_), view::Ink::good);
    }

    Stride plan_;
};

} // namespace

ScreenPtr chase_screen(const Context& context, Opening opening) {
    return std::make_unique<ChaseScreen>(context, std::move(opening));
}

} // namespace brough::ui
