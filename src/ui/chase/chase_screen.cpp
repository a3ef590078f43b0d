#include "brough/bot/chase/chase_search.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/chase/chase_view.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/runs/run_view.hpp"

#include <utility>

namespace brough::ui {
namespace {

using namespace chase;

class ChaseScreen final : public PlayScreen {
public:
    ChaseScreen(const Context& context, Opening opening) : PlayScreen(context, std::move(opening)) {
        if (run().actions().empty() && chrome().note.empty())
            tell("Outlast the hunters. Plan up to three steps, then Enter. Stop on gold to take it; a win "
                 "doubles it.");
    }

    void draw(view::Grid& grid) const override {
        view::draw(grid, game(), chrome(), {.plan = plan_, .flash = flashing()});
    }

private:
    const Game& game() const { return run().game().as<Game>(); }
    const Position& position() const { return game().position(); }

    view::KeyHints hints() const override {
        view::KeyHints hints{
            {context().plain && !keys().walking_keys().empty() ? keys().walking_keys() : "arrows", "plan"},
            keys().hint(Command::accept, "go"),
            keys().hint(Command::back, "undo"),
            keys().hint(Command::help, "help"),
            keys().hint(Command::hint, "hint"),
            keys().hint(Command::menu, "menu"),
            keys().hint(Command::quit, "quit")};
        if (context().plain)
            hints.push_back(keys().hint(Command::board, "say a row"));
        return hints;
    }

    std::string situation() const override {
        return concat(view::narrate(run().game()), view::describe(position(), Stride{}), '\n');
    }

    Next on_game_input(Input input) override {
        if (const auto direction = direction_of(input.command))
            return extend_plan(*direction);
        if (input.key.kind == Key::Kind::click)
            return click(input.key.at);
        switch (input.command) {
        case Command::accept: return commit();
        case Command::back:
            if (!plan_.empty())
                plan_.pop_back();
            return planned();
        case Command::cancel: plan_.clear(); return planned();
        case Command::hint: return hint();
        case Command::look: tell(view::describe(position(), plan_)); return stay();
        case Command::board:
            print(view::speak_row(view::picture_rows(position()), input.presses,
                                  [](char /*glyph*/) { return std::string_view{"hunter"}; }));
            return stay();
        default: return pass();
        }
    }

    Next extend_plan(Direction step) {
        if (plan_.full()) {
            tell("Three steps is the most. Enter goes; Backspace undoes one.");
            return stay();
        }
        plan_.push_back(step);
        if (position().end_of(plan_))
            return planned();
        plan_.pop_back();
        tell(concat("The way ", name(step), " is blocked."));
        return stay();
    }

    Next click(Point cell) {
        const auto tile = view::Board{context().size}.tile_at(cell);
        const Point end = position().end_of(plan_).value();
        if (tile == end && !plan_.empty())
            return commit();
        if (const auto step = tile ? step_between(end, *tile) : std::nullopt)
            return extend_plan(*step);
        if (tile)
            tell(view::describe(position(), *tile));
        return stay();
    }

    Next planned() {
        if (context().plain)
            tell(view::describe(position(), plan_));
        return stay();
    }

    Next commit() {
        const bool fatal = view::foresee(position(), plan_).hits() >= position().hp;
        if (fatal && context().settings.confirm && context().interactive &&
            !confirmed("That stride kills you. Press again to take it."))
            return stay();
        Next next = play(notation(std::exchange(plan_, {})));
        const bool hurt = game().events().hits() > 0;
        if (hurt)
            flash();
        return interrupting(std::move(next), hurt);
    }

    Next hint() {
        if (may_hint()) {
            plan_ = bot::suggest(position());
            tell("Hint, ready for Enter. " + view::describe(position(), plan_), view::Ink::good);
        }
        return stay();
    }

    Stride plan_;
};

} // namespace

ScreenPtr chase_screen(const Context& context, Opening opening) {
    return std::make_unique<ChaseScreen>(context, std::move(opening));
}

} // namespace brough::ui
