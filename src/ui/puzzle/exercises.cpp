#include "brough/ui/puzzle/exercises.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/shell/menu_screen.hpp"

namespace brough::ui {
namespace {

using puzzle::Progress;

ScreenPtr puzzle_after(const Context& context, int id, bool may_be_death);

Exercise exercise_for(int id) {
    const puzzle::Puzzle puzzle = puzzle::shipped(id);
    return {.puzzle = puzzle,
            .subject = Progress::puzzle(id),
            .title = Progress::puzzle(id),
            .next = [id](const Context& context) { return puzzle_after(context, id, true); },
            .praise = concat("Theme: ", name(puzzle.motif), '.')};
}

/// Throws Error if the run has no such turn.
Exercise exercise_for(const journal::Run& run, const puzzle::Death& death) {
    if (!row(run.header().mode).has_review || !run.over() || death.turn >= length(run.actions()))
        throw Error("run ", death.run, " has no turn ", death.turn, " to solve");
    journal::Timeline timeline{run};
    timeline.seek(death.turn);
    const dungeon::Position& position = timeline.game().as<dungeon::Game>().position();
    return {.puzzle = {position, bot::to_live(death.task, death.turn, length(run.actions()))},
            .subject = Progress::death(death),
            .title = concat("your death on level ", position.level),
            .praise = death.task.goal == bot::Goal::unhurt ? "You could have dodged that blow."
                                                           : "You could have lived."};
}

ScreenPtr puzzle_after(const Context& context, int id, bool may_be_death) {
    const Progress progress = progress_of(context);
    for (const puzzle::Death& death : may_be_death ? progress.deaths_due() : std::vector<puzzle::Death>{}) {
        try {
            Exercise exercise = exercise_for(league::load_run(context.archive, death.run), death);
            exercise.next = [id](const Context& later) { return puzzle_after(later, id, false); };
            return puzzle_screen(context, std::move(exercise));
        } catch (const Error&) {
            continue; // its journal has gone
        }
    }
    return numbered_puzzle(context, progress.choose(context.venue.entropy(), id));
}

class PuzzleMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void on_shown() override { progress_ = progress_of(context()); }

private:
    view::Line standing() const {
        if (!progress_.trouble.empty())
            return {{progress_.trouble, view::Ink::harm}};
        return {{"Your rating is "},
                {concat(progress_.rating()), view::Ink::gold},
                {concat(", with ", progress_.puzzles_solved(), " of ", puzzle::shipped_count(), " solved.")}};
    }

    Page page() const override {
        const bool daily_done =
            progress_.record(Progress::puzzle(puzzle::daily_id(journal::day_of(context().venue.now()))))
                .solved;
        return {.heading = "puzzles",
                .above = {standing(), {}},
                .items = {{"next", "one near your rating", [this] { return open(next_puzzle(context())); }},
                          {"daily", daily_done ? "solved" : "one for everyone",
                           [this] { return open(daily_puzzle(context())); }}},
                .below = {{"Each is proved to have one solution, however chance falls. Their ratings are "
                           "computed, and not taken from players.",
                           view::Ink::faint}},
                .centred = true};
    }

    Progress progress_{""};
};

} // namespace

Progress progress_of(const Context& context) {
    try {
        return Progress{context.archive.progress(context.settings.name)};
    } catch (const Error& error) {
        Progress none{""};
        none.trouble = concat("Your progress is unknown: ", error.what(), '.');
        return none;
    }
}

ScreenPtr puzzle_menu(const Context& context) {
    return std::make_unique<PuzzleMenu>(context);
}

ScreenPtr next_puzzle(const Context& context) {
    return puzzle_after(context, 0, true);
}

ScreenPtr numbered_puzzle(const Context& context, int id) {
    return puzzle_screen(context, exercise_for(id));
}

ScreenPtr daily_puzzle(const Context& context) {
    const std::string day = journal::day_of(context.venue.now());
    Exercise exercise = exercise_for(puzzle::daily_id(day));
    exercise.title = "daily " + exercise.title;
    exercise.day = day;
    return puzzle_screen(context, std::move(exercise));
}

ScreenPtr lesson_screen(const Context& context, std::optional<int> number) {
    const int last = length(puzzle::lessons());
    const Progress progress = progress_of(context);
    for (int each = 1; each <= last && !number; ++each)
        if (!progress.record(Progress::lesson(each)).solved)
            number = each;
    const int own = number.value_or(1);
    const puzzle::Lesson& lesson = puzzle::lessons()[static_cast<std::size_t>(own) - 1];
    return puzzle_screen(
        context,
        {.puzzle = lesson.puzzle(),
         .subject = Progress::lesson(own),
         .title = concat("lesson ", own, '/', last, ": ", lesson.title),
         .next =
             [=](const Context& later) {
                 return own == last ? start_run(later, {}) : lesson_screen(later, own + 1);
             },
         .previous = [=](const Context& later) { return lesson_screen(later, std::max(own - 1, 1)); },
         .guidance = std::string{lesson.guidance},
         .praise = own == last ? "Well done, that is all. Press Enter for a real run."
                               : "Well done. Press Enter for the next lesson."});
}

int lessons_done(const Progress& progress) {
    int done = 0;
    for (int each = 1; each <= length(puzzle::lessons()); ++each)
        done += progress.record(Progress::lesson(each)).solved ? 1 : 0;
    return done;
}

void keep_death(const Context& context, const journal::Run& run, const bot::LastChance& chance) {
    const std::string& player = context.settings.name;
    if (lower(run.header().player) != lower(player) || !context.archive.holds(run.header().id))
        return;
    try {
        if (const std::string line =
                progress_of(context).add({run.header().id, chance.turn, chance.task}, context.venue.now());
            !line.empty())
            context.archive.add_progress(player, line);
    } catch (const Error&) {
        return; // another review would find it again
    }
}

ScreenPtr death_puzzle(const Context& context, const journal::Run& run, const bot::LastChance& chance) {
    return puzzle_screen(context, exercise_for(run, {run.header().id, chance.turn, chance.task}));
}

} // namespace brough::ui
