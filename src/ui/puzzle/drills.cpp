// A drill sets the positions of one habit: the player's own first, and then shipped puzzles.
#include "brough/bot/dungeon/chances.hpp"
#include "brough/coach/contrast.hpp"
#include "brough/core/error.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using coach::Habit;
using puzzle::Progress;
using puzzle::Theme;

/// A position that was failed comes back after this many others.
constexpr std::size_t rest_after_failure = 3;

/// The themes of the shipped puzzles that train each habit, in the order of Habit.
constexpr std::array<std::array<Theme, 3>, coach::habits.size()> themes_of_habits{{
    {Theme::distance, Theme::stun, Theme::order},
    {Theme::choice, Theme::timing, Theme::combination},
    {Theme::detour, Theme::distance, Theme::stun},
    {Theme::parity, Theme::lure, Theme::waiting},
    {Theme::corridor, Theme::distance, Theme::detour},
    {Theme::boon, Theme::boon, Theme::omen},
}};

struct OwnPosition {
    std::string run;
    coach::Slip slip;

    std::string subject() const { return concat("slip ", run, ':', slip.turn); }
};

/// The state of one sitting.
struct Drill {
    Habit habit;
    std::vector<OwnPosition> own;    ///< The latest is first.
    std::vector<std::string> seen{}; ///< The subjects that have been set, in order.

    bool is_due(const Progress& progress, const std::string& subject) const {
        const auto recent = std::span{seen}.last(std::min(seen.size(), rest_after_failure));
        const Progress::Record record = progress.record(subject);
        return record.missed ? std::ranges::count(recent, subject) == 0
                             : !record.tried() && std::ranges::count(seen, subject) == 0;
    }

    bool trains(const puzzle::Listing& listing) const {
        return std::ranges::count(themes_of_habits[static_cast<std::size_t>(habit)], listing.theme) > 0;
    }
};

/// Shows an offer that the player answered poorly, and judges their new answer.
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
        const bot::Choices choices = bot::weigh_actions(position);
        const bool is_right =
            coach::fraction(choices[0].outlook.win - choice_of(choices, answer).outlook.win) <
            coach::noise_in_offers;
        answered_ = true;
        verdict_ = {{"That is as good as any here.", view::Ink::good}};
        if (!is_right)
            verdict_ = {{concat("Better: ", describe(position, choices[0].action), ", which ",
                                coach::contrast(position, choices[0].action, answer).gain, '.'),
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

ScreenPtr go_on_with(const Context& context, Drill drill);

Exercise::Sequel after(Drill drill, const std::string& subject) {
    drill.seen.push_back(subject);
    return [drill](const Context& later) { return go_on_with(later, drill); };
}

/// Throws Error if the run has gone, or may not be studied just now.
ScreenPtr set_own(const Context& context, const Drill& drill, const OwnPosition& own) {
    journal::Timeline timeline{context.archive.load(own.run)};
    context.archive.allow_coach(timeline.run().header());
    timeline.seek(own.slip.turn);
    const dungeon::Position& position = timeline.game().as<dungeon::Game>().position();
    Exercise exercise{.puzzle = {position, own.slip.task.value_or(bot::Task{})},
                      .subject = own.subject(),
                      .title = concat("drill: your own level ", position.level),
                      .next = after(drill, own.subject()),
                      .praise = concat("That beats the move that you played. ", row(drill.habit).cure),
                      .is_drill = true};
    if (own.slip.task)
        return puzzle_screen(context, std::move(exercise));
    return std::make_unique<OfferDrill>(context, std::move(exercise));
}

ScreenPtr go_on_with(const Context& context, Drill drill) {
    const Progress progress = progress_of(context);
    for (const OwnPosition& own : drill.own) {
        try {
            if (drill.is_due(progress, own.subject()))
                return set_own(context, drill, own);
        } catch (const Error&) {
            continue;
        }
    }
    const std::vector<int> missed = progress.missed();
    const auto again = std::ranges::find_if(missed, [&](int id) {
        return drill.trains(puzzle::catalogue()[static_cast<std::size_t>(id) - 1]) &&
               drill.is_due(progress, Progress::puzzle(id));
    });
    const int id = again != missed.end()
                       ? *again
                       : progress.choose(context.venue.entropy(), 0, [&](const puzzle::Listing& each) {
                             return drill.trains(each) && (drill.habit == Habit::boons || !each.gauntlet);
                         });
    Exercise exercise = exercise_for(id);
    exercise.title = "drill: " + exercise.title;
    exercise.picked = true;
    exercise.is_drill = true;
    exercise.next = after(drill, exercise.subject);
    return puzzle_screen(context, std::move(exercise));
}

Drill drill_for(std::span<const coach::AssessedRun> runs, Habit habit) {
    Drill drill{habit, {}};
    for (const coach::AssessedRun& run : runs.last(std::min<std::size_t>(runs.size(), coach::recent_runs)))
        for (const coach::Slip& slip : run.assessment.slips)
            if (slip.habit == habit && (slip.task || habit == Habit::boons))
                drill.own.insert(drill.own.begin(), {run.id, slip});
    return drill;
}

} // namespace

ScreenPtr drill(const Context& context, std::span<const coach::AssessedRun> runs) {
    return go_on_with(context, drill_for(runs, coach::habits_in(runs).at(0).habit));
}

int drills_due(std::span<const coach::AssessedRun> runs, Habit habit, const Progress& progress) {
    const Drill drill = drill_for(runs, habit);
    return static_cast<int>(std::ranges::count_if(
        drill.own, [&](const OwnPosition& own) { return drill.is_due(progress, own.subject()); }));
}

} // namespace brough::ui
