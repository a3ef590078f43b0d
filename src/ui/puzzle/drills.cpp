// A drill sets the positions of one habit: the player's own first, and then shipped puzzles.
#include "brough/bot/dungeon/chances.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/puzzle/queue.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using coach::Habit;
using puzzle::Progress;

struct OwnSlip {
    std::string run;
    coach::Slip slip;

    std::string subject() const { return concat("slip ", run, ':', slip.turn); }
};

/// Lists the player's recent slips of a habit that make a drill and are not mastered, the latest first.
std::vector<OwnSlip> slips_owed(std::span<const coach::AssessedRun> runs, Habit habit,
                                const Progress& progress) {
    std::vector<OwnSlip> owed;
    for (const coach::AssessedRun& run : coach::runs_that_count(runs)) {
        for (const coach::Slip& slip : run.assessment.slips) {
            const OwnSlip own{run.id, slip};
            const Progress::Record record = progress.record(own.subject());
            if (slip.habit == habit && (slip.task || habit == Habit::boons) &&
                (record.missed || !record.tried()))
                owed.insert(owed.begin(), own);
        }
    }
    return owed;
}

Exercise exercise_of_slip(const Context& context, const OwnSlip& own) {
    const dungeon::Position position = own_position(context, context.archive.load(own.run), own.slip.turn);
    return {.puzzle = {position, own.slip.task.value_or(bot::Task{})},
            .subject = own.subject(),
            .title = concat("drill: your own level ", position.level),
            .praise = concat("That beats the move that you played. ", row(own.slip.habit).cure),
            .is_drill = true};
}

bool trains(Habit habit, const puzzle::Listing& listing) {
    return std::ranges::count(split(row(habit).themes, ' '), row(listing.theme).word) > 0 &&
           (habit == Habit::boons || !listing.gauntlet);
}

Exercise shipped_drill(int id) {
    Exercise exercise = exercise_for(id);
    exercise.title = "drill: " + exercise.title;
    exercise.picked = true;
    exercise.is_drill = true;
    return exercise;
}

class OfferDrill final : public Screen {
public:
    OfferDrill(const Context& context, Exercise exercise)
        : Screen(context), exercise_(std::move(exercise)), game_(exercise_.puzzle.position, 0) {}

    void bind(KeyTable& table) override {
        const auto answer = [this](const Input& input) {
            if (const auto action = dungeon::Action::cast(slot_of(input.command).value());
                is_legal(game_.position(), action))
                judge(action);
        };
        table.add(slots(dungeon::boons_offered + 1), "choose", answer).when(!answered_).lasting();
        table.add({Command::accept, Command::new_run}, answered_ ? "next" : "skip",
                  [this] { return replace(exercise_.next(context())); });
        table.add(Command::cancel, "close", close);
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::draw(grid, game_, {.corner = "drill", .note = verdict_, .keys = hints},
                   overlay_for(context().settings, {}));
    }

    Narration narrate() const override {
        return {.introduction = view::narrate(game_), .situation = view::line_or_nothing(verdict_)};
    }

private:
    void judge(dungeon::Action answer) {
        const dungeon::Position& position = game_.position();
        const dungeon::Action best = bot::weigh_actions(position)[0].action;
        const coach::AnswerComparison both = coach::compare_answers(position, best, answer);
        const bool is_right = both.better.chance - both.worse.chance < coach::noise_in_offers;
        answered_ = true;
        verdict_ = {{"That is as good as any here.", view::Ink::good}};
        if (!is_right)
            verdict_ = {{concat("Better: ", describe(position, best), ", which ",
                                view::gain_of_answer(position, best, answer), '.'),
                         view::Ink::warning}};
        Progress progress = progress_of(context());
        const journal::Moment now = context().venue.now();
        std::string lines =
            progress.add(exercise_.subject, is_right ? puzzle::Result::solved : puzzle::Result::failed, now);
        lines += is_right ? progress.add(exercise_.subject, puzzle::Result::mastered, now) : "";
        if (!lines.empty())
            context().archive.add_progress(lines);
    }

    Exercise exercise_;
    dungeon::Game game_;
    view::Line verdict_{{"You had this offer before. Which is best?", view::Ink::strong}};
    bool answered_ = false;
};

} // namespace

ScreenPtr offer_drill(const Context& context, Exercise exercise) {
    return std::make_unique<OfferDrill>(context, std::move(exercise));
}

ScreenPtr drill(const Context& context, std::span<const coach::AssessedRun> runs) {
    const Habit habit = coach::habits_in(runs).at(0).habit;
    const Progress progress = progress_of(context);
    Queue queue;
    for (const OwnSlip& own : slips_owed(runs, habit, progress))
        queue.owed.push_back({[own](const Context& later) { return exercise_of_slip(later, own); }});
    for (const int id : progress.missed())
        if (trains(habit, puzzle::catalogue()[static_cast<std::size_t>(id) - 1]))
            queue.owed.push_back({[id](const Context& /*later*/) { return shipped_drill(id); }});
    queue.fresh = [habit](const Context& later, const std::string& last) {
        return shipped_drill(
            progress_of(later).choose(later.venue.entropy(), 0, [&](const puzzle::Listing& each) {
                return trains(habit, each) && Progress::puzzle(each.id) != last;
            }));
    };
    return open_next(context, std::move(queue));
}

int drills_due(std::span<const coach::AssessedRun> runs, Habit habit, const Progress& progress) {
    return length(slips_owed(runs, habit, progress));
}

} // namespace brough::ui
