#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/lessons.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

#include <algorithm>
#include <utility>

namespace brough::ui {
namespace {

using Result = Lesson::Result;
using view::Ink;

class LessonScreen final : public Screen {
public:
    LessonScreen(const Context& context, int number)
        : Screen(context), number_(number), lesson_(lessons()[static_cast<std::size_t>(number)]),
          game_(lesson_.start()) {}

    Next on_input(Input input) override {
        remark_.clear();
        printout_.clear();
        if (input.command == Command::retry)
            return replace(lesson_screen(context(), number_));
        if (input.command == Command::accept && (result() == Result::solved || context().interactive))
            return replace(is_last() ? start_run(context(), {journal::Mode::dungeon})
                                     : lesson_screen(context(), number_ + 1));
        if (input.command == Command::back)
            return replace(lesson_screen(context(), std::max(number_ - 1, 0)));
        if (input.command == Command::cancel)
            return {Next::Move::menu};
        if (result() != Result::open)
            return pass();
        Intent intent = interpret(context(), input, game_, overlay());
        if (intent.screen)
            return open(std::move(intent.screen));
        if (intent.action)
            game_.play(*intent.action);
        remark_ = intent.remark;
        printout_ = intent.printout;
        return startling(pass(), result() != Result::open);
    }

    void draw(view::Grid& grid) const override {
        view::Surround surround{.corner = "take no hit",
                                .note = {advice()},
                                .quiet = result() == Result::open && view::Board{grid.size()}.small(),
                                .keys = hints()};
        if (!remark_.empty())
            surround.note = {{remark_}};
        view::draw(grid, game_, surround, overlay());
    }

    Narration narrate() const override {
        const bool advises = game_.standing().turns == 0 || result() != Result::open;
        return {.introduction = concat(capitalised(overlay().lesson), ".\n", tell_keys(hints())),
                .situation = concat(view::narrate(game_, overlay()), advises ? advice().text + '\n' : ""),
                .reply = concat(printout_, remark_, remark_.empty() ? "" : "\n")};
    }

    Topic topic() const override { return Topic::dungeon; }
    dungeon::Position subject() const override { return game_.position(); }

private:
    Result result() const { return lesson_.judge(game_); }
    bool is_last() const { return number_ + 1 == length(lessons()); }

    view::DungeonOverlay overlay() const {
        view::DungeonOverlay overlay =
            overlay_for(context().settings,
                        result() == Result::open ? bot::danger_marks(game_.position()) : bot::Marks{});
        overlay.lesson = concat("lesson ", number_ + 1, '/', lessons().size(), ": ", lesson_.title);
        return overlay;
    }

    view::Span advice() const {
        const std::string again = concat(" Press ", keys().key(Command::retry), " to try again.");
        switch (result()) {
        case Result::solved:
            return {is_last() ? "Well done, that is all. Press Enter for a real run."
                              : "Well done. Press Enter for the next lesson.",
                    Ink::good};
        case Result::hurt: return {"This one can be done without a scratch." + again, Ink::warning};
        case Result::missed: return {"That was not quite the task." + again, Ink::warning};
        case Result::open: break;
        }
        return {std::string{lesson_.guidance}, Ink::strong};
    }

    view::KeyHints hints() const {
        view::KeyHints hints =
            result() == Result::open ? dungeon_hints(context(), game_.position()) : view::KeyHints{};
        view::extend(hints, {keys().hint(Command::retry, "retry"),
                             keys().hint(Command::accept, result() == Result::solved ? "next" : "skip"),
                             keys().hint(Command::back, "back"), keys().hint(Command::menu, "menu")});
        return hints;
    }

    int number_;
    const Lesson& lesson_;
    dungeon::Game game_;
    std::string remark_;
    std::string printout_;
};

} // namespace

ScreenPtr lesson_screen(const Context& context, int lesson) {
    return std::make_unique<LessonScreen>(context, lesson);
}

} // namespace brough::ui
