#include "brough/ui/puzzle/exercises.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/puzzle/shipped.hpp"
#include "brough/ui/runs/launch.hpp"

#include <limits>

namespace brough::ui {
namespace {

using puzzle::Progress;

constexpr int classic_puzzles_first = 10;

/// Opens a death that is due, or else a shipped puzzle other than `but_not`. No death is dealt until
/// `puzzles_first` shipped puzzles have been.
ScreenPtr deal(const Context& context, int but_not, int puzzles_first);

int choose(const Context& context, int but_not, std::optional<puzzle::Theme> theme, int offset = 0) {
    const Progress progress = progress_of(context);
    // A newcomer is not dealt omens, boons or guardians unasked.
    const bool classic_only = !theme && progress.puzzles_solved() < classic_puzzles_first;
    return progress.choose(context.venue.entropy(), offset, [&](const puzzle::Listing& each) {
        return each.id != but_not && theme.value_or(each.theme) == each.theme &&
               (!classic_only || !each.gauntlet);
    });
}

/// Returns the exercise for a shipped puzzle. Going on from it deals another.
Exercise dealt(int id, int puzzles_first = 0) {
    Exercise exercise = exercise_for(id);
    exercise.next = [=](const Context& later) { return deal(later, id, puzzles_first); };
    return exercise;
}

/// Throws Error if the run has no such turn, or may not be studied just now.
Exercise exercise_of_death(const Context& context, const journal::Run& run, const puzzle::Death& death) {
    context.archive.allow_coach(run.header());
    if (!row(run.header().mode).has_review || !run.over() || death.turn >= length(run.actions()))
        throw Error("run ", death.run, " has no turn ", death.turn, " to solve");
    journal::Timeline timeline{run};
    timeline.seek(death.turn);
    const dungeon::Position& position = timeline.game().as<dungeon::Game>().position();
    return {.puzzle = {position, coach::to_live(death.task, death.turn, length(run.actions()))},
            .subject = Progress::death(death),
            .title = concat("your death on level ", position.level),
            .praise = death.task.goal == bot::Goal::unhurt ? "You could have dodged that blow."
                                                           : "You could have lived."};
}

ScreenPtr deal(const Context& context, int but_not, int puzzles_first) {
    const Progress progress = progress_of(context);
    for (const puzzle::Death& death :
         puzzles_first == 0 ? progress.deaths_due() : std::vector<puzzle::Death>{}) {
        try {
            Exercise exercise = exercise_of_death(context, context.archive.load(death.run), death);
            exercise.next = [=, last_try = progress.record(exercise.subject).last_try](const Context& later) {
                const bool skipped = progress_of(later).record(Progress::death(death)).last_try == last_try;
                return deal(later, but_not,
                            skipped ? std::numeric_limits<int>::max() : Progress::rest_for_a_death);
            };
            return puzzle_screen(context, std::move(exercise));
        } catch (const Error&) {
            continue; // The death's journal has gone, or its seed is in a ranked run just now.
        }
    }
    const int id = choose(context, but_not, {});
    return puzzle_screen(context, dealt(id, std::max(puzzles_first - 1, 0)));
}

ScreenPtr practise(const Context& context, int but_not, puzzle::Theme theme) {
    const int id = choose(context, but_not, theme);
    Exercise exercise = exercise_for(id);
    exercise.title += concat(": ", row(theme).word);
    exercise.picked = true;
    exercise.next = [=](const Context& later) { return practise(later, id, theme); };
    return puzzle_screen(context, std::move(exercise));
}

ScreenPtr go_through(const Context& context, const std::vector<int>& ids, std::size_t index) {
    if (index == ids.size())
        return nullptr;
    Exercise exercise = exercise_for(ids[index]);
    exercise.title += concat(", failed ", index + 1, '/', ids.size());
    exercise.next = [=](const Context& later) { return go_through(later, ids, index + 1); };
    return puzzle_screen(context, std::move(exercise));
}

/// The lessons from `first` to `last`, and the tier of the run that follows them.
struct Syllabus {
    int first;
    int last;
    int tier;
};

Syllabus gauntlet_syllabus() {
    return {dungeon_lessons + 1, length(puzzle::lessons()), 1};
}

std::optional<int> first_unsolved(const Progress& progress, Syllabus syllabus) {
    for (int number = syllabus.first; number <= syllabus.last; ++number)
        if (!progress.record(Progress::lesson(number)).solved)
            return number;
    return std::nullopt;
}

ScreenPtr teach(const Context& context, Syllabus syllabus, int number) {
    if (number > syllabus.last)
        return start_run(context, {.tier = syllabus.tier});
    const auto go_to = [syllabus](int other) {
        return [syllabus, other](const Context& later) { return teach(later, syllabus, other); };
    };
    const puzzle::Lesson& lesson = puzzle::lessons()[static_cast<std::size_t>(number) - 1];
    return puzzle_screen(
        context,
        {.puzzle = lesson.puzzle(),
         .subject = Progress::lesson(number),
         .title = concat("lesson ", number, '/', length(puzzle::lessons()), ": ", lesson.title),
         .next = go_to(number + 1),
         .previous = go_to(std::max(number - 1, 1)),
         .guidance = std::string{lesson.guidance},
         .praise = number == syllabus.last ? "Well done, that is all you need. Press Enter for a real run."
                                           : "Well done. Press Enter for the next lesson."});
}

} // namespace

Progress progress_of(const Context& context, std::string_view unsaved) {
    try {
        return Progress{concat(context.archive.progress(), unsaved.empty() ? "" : "\n", unsaved)};
    } catch (const Error& error) {
        Progress none{unsaved};
        none.trouble = concat("your progress is unknown: ", error.what());
        return none;
    }
}

ScreenPtr next_puzzle(const Context& context) {
    return deal(context, 0, Progress::rest_for_a_death);
}

Exercise exercise_for(int id) {
    const puzzle::Puzzle puzzle = puzzle::shipped(id);
    return {.puzzle = puzzle,
            .subject = Progress::puzzle(id),
            .title = Progress::puzzle(id),
            .praise = puzzle.notes.idea};
}

ScreenPtr offset_puzzle(const Context& context, bool harder) {
    constexpr int offset = 300;
    Exercise exercise = exercise_for(choose(context, 0, {}, harder ? offset : -offset));
    exercise.next = [=](const Context& later) { return offset_puzzle(later, harder); };
    return puzzle_screen(context, std::move(exercise));
}

ScreenPtr next_death(const Context& context) {
    return deal(context, 0, 0);
}

ScreenPtr numbered_puzzle(const Context& context, int id) {
    Exercise exercise = dealt(id);
    exercise.picked = true;
    return puzzle_screen(context, std::move(exercise));
}

ScreenPtr daily_puzzle(const Context& context) {
    const std::string day = journal::day_of(context.venue.now());
    Exercise exercise = dealt(puzzle::daily_id(day));
    exercise.title = "daily " + exercise.title;
    exercise.day = day;
    return puzzle_screen(context, std::move(exercise));
}

ScreenPtr themed_puzzle(const Context& context, puzzle::Theme theme) {
    return practise(context, 0, theme);
}

ScreenPtr failed_puzzle(const Context& context) {
    const Progress progress = progress_of(context);
    const std::vector<int> ids = progress.missed();
    if (ids.empty())
        throw Error(progress.trouble.empty() ? "you have no failed puzzle to try again" : progress.trouble);
    return go_through(context, ids, 0);
}

ScreenPtr lesson_screen(const Context& context) {
    constexpr Syllabus basics{1, dungeon_lessons, 0};
    const auto number = first_unsolved(progress_of(context), basics);
    return number ? teach(context, basics, *number) : all_lessons_screen(context);
}

ScreenPtr all_lessons_screen(const Context& context) {
    const Syllabus all{1, length(puzzle::lessons()), 0};
    return teach(context, all, first_unsolved(progress_of(context), all).value_or(all.first));
}

ScreenPtr gauntlet_lessons_screen(const Context& context) {
    const Syllabus syllabus = gauntlet_syllabus();
    return teach(context, syllabus, first_unsolved(progress_of(context), syllabus).value_or(syllabus.first));
}

bool knows_the_gauntlet(const Progress& progress) {
    return !first_unsolved(progress, gauntlet_syllabus());
}

int lessons_done(const Progress& progress) {
    int done = 0;
    for (int each = 1; each <= length(puzzle::lessons()); ++each)
        done += progress.record(Progress::lesson(each)).solved ? 1 : 0;
    return done;
}

void keep_death(const Context& context, const journal::Run& run, const coach::LastChance& chance) {
    if (run.header().player_id != context.archive.player().id || !context.archive.holds(run.header().id))
        return;
    try {
        if (const std::string line =
                progress_of(context).add({run.header().id, chance.turn, chance.task}, context.venue.now());
            !line.empty())
            context.archive.add_progress(line);
    } catch (const Error&) {
        return; // Another review of the run would find it again.
    }
}

ScreenPtr death_puzzle(const Context& context, const journal::Run& run, const coach::LastChance& chance) {
    return puzzle_screen(context,
                         exercise_of_death(context, run, {run.header().id, chance.turn, chance.task}));
}

} // namespace brough::ui
