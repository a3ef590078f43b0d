#include "brough/core/text.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class EndScreen final : public Screen {
public:
    EndScreen(const Context& context, std::shared_ptr<Session> session)
        : Screen(context), session_(std::move(session)), run_(session_->run()), summary_(run_.summary()),
          trouble_(session_->trouble()) {
        if (header().origin == Origin::daily)
            share_ = view::share_text(run_);
        if (league::bears_on_streak(header()) && won() && trouble_.empty())
            streak_ = context.archive.form(header()).streak;
        points_to_gauntlet_ = game().has_tiers && won() && header().tier == 0 &&
                              context.archive.scores({.player = header().player}).rank == 0;
        if (game().has_review && summary_.standing.status == Status::dead)
            inquest_.emplace(context, [start = AnyGame{header()}.as<dungeon::Game>(),
                                       actions = run_.actions()](const Errand& errand) {
                return bot::find_last_chance(start, actions, errand);
            });
    }

    std::optional<Time> deadline() const override { return inquest_ ? inquest_->deadline() : std::nullopt; }
    bool busy() const override { return deadline().has_value(); }

    Next on_time() override {
        if (inquest_ && inquest_->poll() && last_chance())
            keep_death(context(), run_, last_chance().value());
        return stay();
    }

    Next on_input(Input input) override {
        if (std::ranges::count(choices(), input.command, &Choice::command) == 0)
            return pass();
        switch (input.command) {
        case Command::new_run:
            return replace(against_visitor()
                               ? match_screen(context())
                               : start_run(context(), {header().mode, header().tier, header().opponent}));
        case Command::gauntlet: return replace(gauntlet_screen(context()));
        case Command::retry: return replace(retry_run(context(), summary_));
        case Command::review: return open(review_screen(context(), run_));
        case Command::puzzle: return open(death_puzzle(context(), run_, last_chance().value()));
        case Command::replay: return open(replay_screen(context(), run_));
        default: return pass();
        }
    }

    void draw(view::Grid& grid) const override {
        const view::Board board{grid.size()};
        const bool cramped = board.small() && !game().real_time;
        view::Surround surround{
            .corner = seed_label(context(), run_),
            .quiet = cramped || !share_.empty() || summary_.standing.status == Status::abandoned,
            .alert = trouble_.empty() ? "" : "Not saved: " + trouble_,
            .keys = {keys().hint(Command::menu, "menu"), keys().hint(Command::quit, "quit")}};
        surround.panel = {{headline()}, {}};
        for (const std::string& fact : facts()) {
            if (cramped)
                surround.note.push_back({fact + ". "});
            else
                view::extend(surround.panel, view::wrap({{fact}}, std::max(board.sidebar_size().width, 34)));
        }
        if (!cramped)
            surround.panel.emplace_back();
        for (const Choice& choice : choices())
            surround.panel.push_back(view::line_of(keys().hint(choice.command, choice.label)));
        if (!cramped && !share_.empty())
            for (const std::string_view line : split(brough::trim(share_), '\n'))
                surround.note.push_back({pad_right(line, board.frame().size.width), Ink::gold});
        view::draw(grid, header(), run_.game(), surround);
    }

    Narration narrate() const override {
        view::KeyHints hints;
        for (const Choice& choice : choices())
            hints.push_back(keys().hint(choice.command, choice.label));
        view::extend(hints, {keys().hint(Command::menu, "menu"), keys().hint(Command::quit, "quit")});
        return {.situation =
                    concat(view::narrate(run_.game()), headline().text, ' ', harmless(join(facts(), ". ")),
                           ".\n", trouble_.empty() ? "" : concat("Not saved: ", harmless(trouble_), ".\n"),
                           tell_keys(hints))};
    }

    std::optional<Farewell> on_close() override {
        return Farewell{share_, take_leave(context(), session_).unsaved};
    }

    Size needs() const override { return view::screen_for(run_.game()); }
    Topic topic() const override { return topic_of(header().mode); }
    dungeon::Position subject() const override { return subject_of(run_.game()); }

private:
    struct Choice {
        Command command;
        std::string_view label;
    };

    const Header& header() const { return run_.header(); }
    const GameRow& game() const { return row(header().mode); }
    bool won() const { return summary_.standing.status == Status::won; }
    bool against_visitor() const { return header().opponent == Opponent::visitor; }

    std::optional<bot::LastChance> last_chance() const {
        return inquest_ && inquest_->done() ? *inquest_->result() : std::nullopt;
    }

    std::vector<Choice> choices() const {
        std::vector<Choice> choices{{Command::new_run, "new run"}};
        if (!against_visitor())
            choices.push_back({Command::retry, "same seed"});
        if (game().has_review && !run_.actions().empty())
            choices.push_back({Command::review, "review"});
        choices.push_back({Command::replay, "replay"});
        if (game().has_tiers && (won() || header().tier > 0))
            choices.push_back({Command::gauntlet, header().tier > 0 ? "other tier" : "gauntlet"});
        if (last_chance())
            choices.push_back({Command::puzzle, "Could you have lived?"});
        return choices;
    }

    view::Span headline() const {
        if (summary_.standing.status == Status::abandoned)
            return {session_->is_full() ? "The journal is full, so it ends here." : "You gave up.",
                    Ink::strong};
        if (!game().has_opponent)
            return won() ? view::Span{"You win!", Ink::good} : view::Span{"You died.", Ink::harm};
        const std::string winner = view::duellists(header())[won() == (header().side == 1) ? 0 : 1];
        return winner == context().settings.name && header().opponent != Opponent::keyboard
                   ? view::Span{"You win!", Ink::good}
                   : view::Span{"The winner: " + winner + '.', Ink::strong};
    }

    std::vector<std::string> facts() const {
        const Standing& standing = summary_.standing;
        std::vector<std::string> facts;
        if (game().has_opponent) {
            const auto& match = run_.game().as<duel::Game>();
            facts.push_back(concat(standing.score, " to ", standing.conceded));
            if (match.forfeiter())
                facts.push_back(won() ? header().rival + " has left or fallen silent, and forfeits"
                                      : "Your connection fell silent, so you forfeit");
        } else {
            if (standing.status == Status::dead)
                facts.push_back(capitalised(view::outcome(summary_)));
            facts.push_back(concat(standing.score,
                                   won() && standing.score > 0 && (game().win_doubles || header().tier > 0)
                                       ? " gold, doubled, in "
                                       : " gold in ",
                                   counted(standing.turns, "turn")));
        }
        if (streak_)
            facts.push_back(concat("Streak: ", counted(streak_->wins, "win"), ", ", streak_->gold, " gold"));
        facts.push_back(concat("Seed ", header().seed, run_.practice() ? ", practice" : ""));
        if (points_to_gauntlet_)
            facts.emplace_back("Next, the gauntlet: omens and boons");
        return facts;
    }

    std::shared_ptr<Session> session_;
    const Run& run_;
    Summary summary_;
    std::string trouble_;
    std::string share_;
    bool points_to_gauntlet_ = false;
    std::optional<league::Streak> streak_;
    std::optional<Job<std::optional<bot::LastChance>>> inquest_;
};

} // namespace

ScreenPtr end_screen(const Context& context, std::shared_ptr<Session> session) {
    return std::make_unique<EndScreen>(context, std::move(session));
}

} // namespace brough::ui
