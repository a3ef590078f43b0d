#include "brough/ui/puzzle/exercises.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/puzzle/shipped.hpp"
#include "brough/ui/puzzle/queue.hpp"
#include "brough/ui/runs/launch.hpp"

namespace brough::ui {
namespace {

using puzzle::Progress;

constexpr int classic_puzzles_first = 10;

Exercise fresh_puzzle(const Context& context, const std::string& but_not,
                      std::optional<puzzle::Theme> theme = {}, int offset = 0) {
    const Progress progress = progress_of(context);
    // A newcomer is not dealt omens, boons or guardians unasked.
    const bool classic_only = !theme && progress.puzzles_solved() < classic_puzzles_first;
    return exercise_for(progress.choose(context.venue.entropy(), offset, [&](const puzzle::Listing& each) {
        return Progress::puzzle(each.id) != but_not && theme.value_or(each.theme) == each.theme &&
               (!classic_only || !each.gauntlet);
    }));
}

Exercise exercise_of_death(const Context& context, const journal::Run& run, const puzzle::Death& death) {
    const dungeon::Position position = own_position(context, run, death.turn);
    return {.puzzle = {position, coach::to_live(death.task, death.turn, length(run.actions()))},
            .subject = Progress::death(death),
            .title = concat("your death on level ", position.level),
            .praise = death.task.goal == bot::Goal::unhurt ? "You could have dodged that blow."
                                                           : "You could have lived."};
}

/// Returns a queue of fresh puzzles, with the player's unsolved deaths spread among them.
Queue puzzles_and_deaths(const Context& context, int puzzles_first) {
    Queue queue{
        .fresh = [](const Context& later, const std::string& last) { return fresh_puzzle(later, last); }};
    for (const puzzle::Death& death : progress_of(context).unsolved_deaths())
        queue.owed.push_back({[death](const Context& later) {
                                  return exercise_of_death(later, later.archive.load(death.run), death);
                              },
                              puzzles_first + length(queue.owed) * (Queue::rest + 1)});
    return queue;
}

/// Opens one exercise, from which the player goes on to the usual ones.
ScreenPtr open_first(const Context& context, Exercise exercise) {
    exercise.next = [last = exercise.subject](const Context& later) {
        Queue queue = puzzles_and_deaths(later, 0);
        queue.last = last;
        return open_next(later, std::move(queue));
    };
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
    return open_next(context, puzzles_and_deaths(context, Queue::rest));
}

Exercise exercise_for(int id) {
    const puzzle::Puzzle puzzle = puzzle::shipped(id);
    return {.puzzle = puzzle,
            .subject = Progress::puzzle(id),
            .title = Progress::puzzle(id),
            .praise = puzzle.notes.idea};
}

dungeon::Position own_position(const Context& context, const journal::Run& run, int turn) {
    context.archive.allow_coach(run.header());
    if (!row(run.header().mode).has_review || !run.over() || turn >= length(run.actions()))
        throw Error("run ", run.header().id, " has no turn ", turn, " to solve");
    journal::Timeline timeline{run};
    timeline.seek(turn);
    return timeline.game().as<dungeon::Game>().position();
}

ScreenPtr offset_puzzle(const Context& context, bool harder) {
    const int offset = harder ? 300 : -300;
    return open_next(context, {.fresh = [offset](const Context& later, const std::string& last) {
                         return fresh_puzzle(later, last, {}, offset);
                     }});
}

ScreenPtr next_death(const Context& context) {
    return open_next(context, puzzles_and_deaths(context, 0));
}

ScreenPtr numbered_puzzle(const Context& context, int id) {
    Exercise exercise = exercise_for(id);
    exercise.picked = true;
    return open_first(context, std::move(exercise));
}

ScreenPtr daily_puzzle(const Context& context) {
    const std::string day = journal::day_of(context.venue.now());
    Exercise exercise = exercise_for(puzzle::daily_id(day));
    exercise.title = "daily " + exercise.title;
    exercise.day = day;
    return open_first(context, std::move(exercise));
}

ScreenPtr themed_puzzle(const Context& context, puzzle::Theme theme) {
    const auto practise = [theme](const Context& later, const std::string& last) {
        Exercise exercise = fresh_puzzle(later, last, theme);
        exercise.title += concat(": ", row(theme).word);
        exercise.picked = true;
        return exercise;
    };
    return open_next(context, {.fresh = practise});
}

ScreenPtr failed_puzzle(const Context& context) {
    const Progress progress = progress_of(context);
    const std::vector<int> ids = progress.missed();
    if (ids.empty())
        throw Error(progress.trouble.empty() ? "you have no failed puzzle to try again" : progress.trouble);
    Queue queue;
    for (const int id : ids) {
        Exercise exercise = exercise_for(id);
        exercise.title += concat(", failed ", queue.owed.size() + 1, '/', ids.size());
        queue.owed.push_back({[exercise](const Context& /*later*/) { return exercise; }});
    }
    return open_next(context, std::move(queue));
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
