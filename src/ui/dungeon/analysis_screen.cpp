#include "brough/bot/dungeon/chances.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_input.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/analysis_view.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace dungeon;

constexpr int nodes_for_an_action = 200'000;
constexpr std::size_t longest_line = 500;

using RatedActions = std::vector<view::RatedAction>;

/// Weighs every legal action, and puts those that are advised or proved first.
RatedActions weigh(const Position& position, std::optional<bot::Task> task, std::optional<Action> advised,
                   const Keymap& keys, const WorkControl& control) {
    RatedActions options;
    bot::Solver solver{task ? task->goal : bot::Goal::survive, task ? nodes_for_an_action : 0, &control};
    for (const bot::Choice& choice : bot::weigh_actions(position)) {
        const Action action = choice.action;
        view::RatedAction& option = options.emplace_back(
            view::RatedAction{choice, keys.key(action.is_step() ? static_cast<Command>(action.direction())
                                                                : slot_command(action.slot()))});
        if (task)
            option.proof =
                action == advised ? bot::Proof::proved : solver.prove(position, action, task->turns);
    }
    std::ranges::stable_sort(options, std::greater{}, [&](const view::RatedAction& option) {
        return std::pair{option.choice.action == advised, option.proof.value_or(bot::Proof::unknown)};
    });
    return options;
}

/// A board on which any move can be tried and taken back. It stores nothing.
class AnalysisScreen final : public Screen {
public:
    AnalysisScreen(const Context& context, Study study) : Screen(context), study_(std::move(study)) {
        enter({study_.game, study_.task, true});
    }

    void bind(KeyTable& table) override {
        table.add(Command::accept, "play best", [this] { return act(overlay().advised.value()); })
            .when(!now().options.empty());
        table.add(Command::back, "undo", [this] { go_back_to(std::max<std::size_t>(line_.size() - 1, 1)); });
        table.add(Command::retry, "restart", [this] { go_back_to(1); });
        bind_board(table, {*this, now().game, [this] { return overlay(); },
                           [this](Action action) { return act(action); }});
        table.add({Command::cancel, Command::analyse}, "close", close);
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        const view::Board board{grid.size()};
        view::Chrome chrome{.corner = line_.size() == 1 ? "analysis" : concat("analysis +", line_.size() - 1),
                            .note = note().empty() ? view::Line{{task_left(), view::Ink::strong}} : note(),
                            .keys = hints};
        chrome.panel = view::analysis_panel(position(), now().options, overlay(), board.sidebar_size(chrome));
        view::draw(grid, now().game, chrome, overlay());
    }

    Narration narrate() const override {
        return {.introduction = "Analysis. Nothing is stored.\n",
                .situation = has_jobs() ? ""
                                        : concat(view::narrate(now().game, overlay()), task_left(),
                                                 now().task ? "\n" : "",
                                                 view::tell_options(position(), now().options, overlay()))};
    }

    Traits traits() const override { return {.topic = Topic::dungeon, .position = &position()}; }

private:
    struct Node {
        Game game;
        std::optional<bot::Task> task;
        bool as_played; ///< True while every move has been the one that was really played.
        bot::Marks marks{};
        RatedActions options{}; ///< The best option is first.
    };

    const Node& now() const { return line_.back(); }
    const Position& position() const { return now().game.position(); }
    void go_back_to(std::size_t nodes) {
        line_.erase(line_.begin() + static_cast<std::ptrdiff_t>(nodes), line_.end());
        weigh_options();
    }
    std::string task_left() const {
        return now().task ? view::describe(now().task.value(), study_.game.position()) +
                                ". A move that \"works\" is proved to do this task."
                          : "";
    }

    void enter(Node node) {
        node.marks = bot::danger_marks(node.game.position());
        line_.push_back(std::move(node));
        weigh_options();
    }

    void weigh_options() {
        weighing_.cancel();
        if (now().options.empty())
            weighing_ = spawn(
                [position = position(), task = now().task,
                 advised = line_.size() == 1 ? study_.advised : std::nullopt, keys = keys()](
                    const WorkControl& control) { return weigh(position, task, advised, keys, control); },
                [this](RatedActions options) { line_.back().options = std::move(options); }, Urgency::urgent);
    }

    Next act(Action action) {
        if (line_.size() > longest_line)
            tell(concat("The analysis board goes no further than ", longest_line, " turns."));
        else if (allows(*this, position(), action))
            play(action);
        return stay();
    }

    void play(Action action) {
        Game game = now().game;
        game.play(action);
        const auto task = now().task;
        const bool open =
            task && judge(*task, position(), game.position(), game.player_was_hurt()) == bot::Proof::unknown;
        enter({game, open ? std::optional{task->rest()} : std::nullopt, action == overlay().played});
    }

    view::DungeonOverlay overlay() const {
        view::DungeonOverlay overlay = overlay_for(context().settings, now().marks);
        overlay.title = study_.title;
        if (study_.task && !study_.title.empty())
            overlay.exit_note = view::exit_note(study_.task->goal);
        overlay.in_full = true;
        if (now().as_played && line_.size() <= study_.played.size())
            overlay.played = parse_action(study_.played[line_.size() - 1]);
        if (!now().options.empty())
            overlay.advised = now().options.front().choice.action;
        return overlay;
    }

    Study study_;
    Task weighing_; ///< The job that weighs the options of the latest node.
    std::vector<Node> line_;
};

} // namespace

ScreenPtr analysis_screen(const Context& context, Study study) {
    return std::make_unique<AnalysisScreen>(context, std::move(study));
}

Study study_of(const journal::Timeline& timeline) {
    const journal::Run& run = timeline.run();
    league::allow_review(run);
    return {timeline.game().as<Game>(), {run.actions().begin() + timeline.turn(), run.actions().end()}};
}

} // namespace brough::ui
