#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/analysis_view.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"

#include <deque>

namespace brough::ui {
namespace {

using puzzle::Result;
using view::Ink;

constexpr std::chrono::milliseconds step_time{800};
/// The proof of a death may need as many nodes as its review used.
constexpr int nodes_for_a_death = 1'000'000;

/// Appends lines to the player's progress file and clears them. It returns the cause of any failure.
std::string save(const Context& context, std::string& lines) {
    try {
        if (!lines.empty())
            context.archive.add_progress(lines);
        lines.clear();
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

/// The screen on which the player solves a puzzle. It can also play moves itself, to show the solution or to
/// show why a move fails.
class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(const Context& context, Exercise exercise)
        : Screen(context), exercise_(std::move(exercise)), attempt_(puzzle()),
          progress_(progress_of(context)) {}

    void bind(KeyTable& table) override {
        const bool is_at_stake = is_rated();
        const auto go_to_next = [this] { return go_on(exercise_.next); };
        if (settled()) {
            table.add({Command::accept, Command::new_run}, "next", go_to_next).lasting(is_at_stake);
        } else {
            bind_board(table, {*this, attempt_.game(), [this] { return overlay(); },
                               [this](dungeon::Action action) { return act(action); }});
            for (const Command command : {Command::north, Command::slot1, Command::click})
                if (table.has(command))
                    table.at(command).lasting(is_at_stake);
        }
        table.add(Command::retry, "retry", [this] { restart(false); }).lasting(is_at_stake);
        table
            .add(Command::hint, has_nudge() ? "nudge" : "solution",
                 [this] { has_nudge() ? nudge() : restart(true); })
            .lasting(is_at_stake);
        table.add(Command::analyse, "analyse", [this] { return analyse(); }).when(settled());
        // In a script, Enter does not skip a lesson, because scripts are full of newlines.
        const bool enter_skips = is_lesson() && context().interactive;
        table
            .add(enter_skips ? Commands{Command::accept, Command::new_run} : Commands{Command::new_run},
                 "skip", go_to_next)
            .when(!settled())
            .lasting(is_at_stake);
        table.add(Command::back, "back", [this] { return go_on(exercise_.previous); })
            .when(exercise_.previous != nullptr);
        table.show(Command::menu, "menu");
        table.add(Command::cancel, "close", is_lesson() ? to_menu : close).in_help();
    }

    Traits traits() const override {
        return {.topic = Topic::dungeon, .position = &position(), .is_puzzle = true};
    }

    /// Another window may have added to the progress.
    void on_key() override { progress_ = progress_of(context(), unsaved_); }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        const bool small = view::Board{grid.size()}.small();
        view::Chrome chrome{.corner = corner(),
                            .note = verdict(),
                            .quiet = small && (attempt_.over() || (is_lesson() && !settled())),
                            .alert = trouble(),
                            .keys = hints};
        if (!note().empty())
            chrome.note = note();
        if (attempt_.over() && !share().empty())
            chrome.to_paste = {{{share(), Ink::gold}}};
        view::draw(grid, attempt_.game(), chrome, overlay());
    }

    Narration narrate() const override {
        const bool repeats = settled() ? !attempt_.over() && !shown_.empty() : is_lesson() && last_move_;
        const std::string played = shown_.empty() ? "" : capitalised(shown_.back()) + ".\n";
        const std::string ending = attempt_.over() ? concat(share(), share().empty() ? "" : "\n") : "";
        std::string twists;
        for (const dungeon::Twist twist : position().twists())
            twists += concat(capitalised(position().rules.row(twist).name), ": ",
                             position().rules.row(twist).brief, ".\n");
        return {.introduction = concat(capitalised(exercise_.title), corner().empty() ? "" : ", ", corner(),
                                       ".\n", twists),
                .alert = trouble().empty() ? "" : harmless(trouble()) + ".\n",
                .situation = has_jobs() ? ""
                                        : concat(played, view::narrate(attempt_.game(), overlay()),
                                                 repeats ? "" : view::line_or_nothing(verdict()), ending)};
    }

    std::optional<Farewell> on_close() override {
        record(Result::unrated);
        Farewell farewell{share().empty() ? "" : share() + '\n'};
        if (!unsaved_.empty())
            farewell.save_again = [&context = context(), lines = unsaved_]() mutable {
                const std::string failure = save(context, lines);
                return failure.empty()
                           ? ""
                           : concat("Your try at a puzzle is NOT saved: ", harmless(failure), ".\n");
            };
        return farewell.text.empty() && unsaved_.empty() ? std::nullopt : std::optional{farewell};
    }

private:
    /// The result of a job, which plays one turn.
    struct PlayedTurn {
        dungeon::Action action;
        puzzle::Attempt after;
    };

    const puzzle::Puzzle& puzzle() const { return exercise_.puzzle; }
    const dungeon::Position& position() const { return attempt_.game().position(); }
    bool is_lesson() const { return !exercise_.guidance.empty(); }
    bool is_shipped() const { return puzzle().rating > 0; }
    /// True if this try will move the player's rating.
    bool is_rated() const {
        const puzzle::Progress::Record record = progress_.record(exercise_.subject);
        return is_shipped() && !exercise_.picked && !record.unrated && !record.tried();
    }
    bool has_nudge() const {
        return puzzle().notes.theme != puzzle::Theme::none && nudges_ < puzzle::Progress::most_nudges &&
               !attempt_.solved();
    }
    /// True once the player has no more moves to make.
    bool settled() const { return showing_ || attempt_.lost() || attempt_.over(); }

    /// Plays the next turn of a solution or a refutation after a pause, if one is being shown.
    void play_on() {
        if (settled() && !attempt_.over())
            turn_ =
                step_after(context().plain ? Duration{} : step_time, [this] { start_turn(std::nullopt); });
    }

    Next act(dungeon::Action action) {
        if (has_jobs()) {
            typed_ahead_.push_back(action);
        } else if (allows(*this, position(), action)) {
            last_move_ = {
                attempt_.game(), {notation(action)}, std::nullopt, attempt_.task(), exercise_.title};
            start_turn(action);
        }
        return stay();
    }

    /// Starts a job that plays the player's action, or the best remaining action if none is given.
    void start_turn(std::optional<dungeon::Action> chosen) {
        if (!solver_)
            solver_ = std::make_shared<bot::Solver>(puzzle().task.goal, puzzle().position.has_clock()
                                                                            ? nodes_for_a_death
                                                                            : puzzle::nodes_for_a_move);
        thinking_since_ = context().now;
        turn_ = spawn(
            [attempt = attempt_, solver = solver_, chosen](const WorkControl& control) {
                solver->obey(control);
                PlayedTurn step{chosen ? *chosen : attempt.best_try(*solver), attempt};
                step.after.play(step.action, *solver);
                return step;
            },
            [this](PlayedTurn step) { return finish_turn(std::move(step)); }, Urgency::urgent);
    }

    Next finish_turn(PlayedTurn step) {
        const bool by_player = !settled();
        if (!by_player)
            shown_.push_back(describe(position(), step.action));
        attempt_ = std::move(step.after);
        play_on();
        if (by_player && settled())
            record(attempt_.solved() ? Result::solved : Result::failed);
        if (by_player && attempt_.solved() && !slipped_)
            record(Result::mastered);
        for (; !typed_ahead_.empty() && !settled() && !has_jobs(); typed_ahead_.pop_front())
            act(typed_ahead_.front());
        return interrupting(stay(), by_player && settled());
    }

    void restart(bool to_show) {
        if (to_show)
            record(Result::shown);
        if (has_jobs()) // The cancelled job may still be using the solver.
            solver_.reset();
        turn_.cancel();
        typed_ahead_.clear();
        attempt_ = puzzle::Attempt{puzzle()};
        showing_ = to_show;
        last_move_.reset();
        shown_.clear();
        play_on();
    }

    void nudge() {
        ++nudges_;
        record(Result::nudged);
        if (settled())
            restart(false);
    }

    Next go_on(const Exercise::Sequel& sequel) {
        record(Result::unrated);
        ScreenPtr screen = sequel ? sequel(context()) : nullptr;
        return screen ? replace(std::move(screen)) : close();
    }

    Next analyse() const {
        const Study whole{.game = {puzzle().position, 0}, .task = puzzle().task, .title = exercise_.title};
        return open(analysis_screen(context(), attempt_.lost() ? last_move_.value_or(whole) : whole));
    }

    /// Records a result. `unrated` is sent whenever the player leaves, and is ignored if they have tried the
    /// puzzle.
    void record(Result result) {
        slipped_ = slipped_ || result == Result::failed || result == Result::shown;
        if ((is_lesson() && result != Result::solved) || (result == Result::unrated && !is_shipped()))
            return;
        progress_ = progress_of(context(), unsaved_);
        const int rating = progress_.rating();
        const journal::Moment now = context().venue.now();
        if (exercise_.picked)
            unsaved_ += progress_.add(exercise_.subject, Result::unrated, now);
        unsaved_ += progress_.add(exercise_.subject, result, now);
        if (!exercise_.day.empty() && (is_try(result) || result == Result::nudged))
            unsaved_ += progress_.add(puzzle::Progress::daily(exercise_.day), result, now);
        rating_change_ += progress_.rating() - rating;
        failure_ = save(context(), unsaved_);
    }

    std::string trouble() const {
        return failure_.empty() ? capitalised(progress_.trouble) : "Not saving: " + failure_;
    }

    std::string share() const {
        const puzzle::Progress::Record record = progress_.record(puzzle::Progress::daily(exercise_.day));
        return !record.tried() ? "" : view::share_line(exercise_.day, puzzle(), record);
    }

    std::string corner() const {
        if (!progress_.trouble.empty())
            return "";
        if (!is_shipped())
            return progress_.record(exercise_.subject).solved ? "done" : "";
        if (exercise_.picked || progress_.record(exercise_.subject).unrated)
            return concat("rated ", puzzle().rating, ", practice");
        return concat("rated ", puzzle().rating, ", you ", progress_.rating(),
                      rating_change_ == 0 ? "" : concat(rating_change_ > 0 ? " +" : " ", rating_change_));
    }

    /// Explains a last position that does not look like the end of a solved puzzle.
    std::string_view note_on_ending() const {
        if (attempt_.game().level_was_dealt())
            return " The puzzle ends here, on a new map.";
        const bool lives_on = is_shipped() && !puzzle().retired && puzzle().task.goal == bot::Goal::survive;
        return lives_on && position().marked.contains(position().player.at)
                   ? " You can survive these marks too."
                   : "";
    }

    view::Line verdict() const {
        const std::string moves = join(shown_, ", ");
        if (showing_)
            return {{"The solution: ", Ink::strong},
                    {concat(moves, attempt_.over() ? ". " : "..."), Ink::text},
                    {attempt_.over() && is_shipped() ? exercise_.praise : "", Ink::good}};
        if (attempt_.solved())
            return {{is_lesson() ? "" : view::solved_heading(puzzle().notes.theme), Ink::good},
                    {exercise_.praise, is_shipped() ? Ink::text : Ink::good},
                    {std::string{note_on_ending()}}};
        if (attempt_.lost() && !attempt_.over())
            return {
                {"That fails. ", Ink::warning},
                {moves.empty() ? "Here is why." : concat("Watch the best try from there: ", moves, "...")}};
        if (attempt_.lost())
            return {{"That fails. ", Ink::warning},
                    {view::failure_of(attempt_)},
                    {is_lesson() ? concat(" Press ", keys().key(Command::retry), " to try again.") : ""}};
        const bool slow = has_jobs() && context().now - thinking_since_ > std::chrono::milliseconds{150};
        return {{is_lesson() ? exercise_.guidance : view::describe(attempt_.task(), puzzle().position) + '.',
                 Ink::strong},
                {view::nudge(puzzle().notes, nudges_, attempt_), Ink::gold},
                {is_rated() && has_nudge() && attempt_.moves() == 0 ? " A nudge costs a third of the credit."
                                                                    : "",
                 Ink::faint},
                {slow ? " Checking your move..." : "", Ink::faint}};
    }

    view::DungeonOverlay overlay() const {
        const bool marked = !attempt_.over() && (is_lesson() || exercise_.is_drill || attempt_.lost());
        view::DungeonOverlay overlay =
            overlay_for(context().settings, marked ? bot::danger_marks(position()) : bot::Marks{});
        overlay.title = exercise_.title;
        overlay.exit_note = view::exit_note(puzzle().task.goal);
        if (nudges_ == puzzle::Progress::most_nudges && !settled())
            overlay.lit = TileSet::of(puzzle().notes.tile);
        overlay.in_full = !settled();
        overlay.forecasts = is_lesson();
        return overlay;
    }

    Exercise exercise_;
    /// Only the job uses the solver, which keeps its proofs between moves.
    std::shared_ptr<bot::Solver> solver_;
    Task turn_;                               ///< The job that plays a turn, or the pause before it.
    std::deque<dungeon::Action> typed_ahead_; ///< The actions that arrived while the job was working.
    puzzle::Attempt attempt_;
    puzzle::Progress progress_;
    int rating_change_ = 0;
    int nudges_ = 0;
    bool slipped_ = false; ///< True if the player has failed or seen the solution since the screen opened.
    bool showing_ = false; ///< True while the screen is playing the solution.
    Time thinking_since_;
    std::optional<Study> last_move_; ///< The player's last move, which is where a lost attempt went wrong.
    std::vector<std::string> shown_; ///< The moves that the screen has played, in words.
    std::string unsaved_;
    std::string failure_; ///< Why `unsaved_` could not be saved.
};

} // namespace

ScreenPtr puzzle_screen(const Context& context, Exercise exercise) {
    return std::make_unique<PuzzleScreen>(context, std::move(exercise));
}

} // namespace brough::ui
