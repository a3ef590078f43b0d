#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class EndScreen final : public Screen {
public:
    EndScreen(const Context& context, Run run, std::string trouble)
        : Screen(context), run_(std::move(run)), summary_(run_.summary()), trouble_(std::move(trouble)) {
        if (header().origin == Origin::daily)
            share_ = view::share_text(run_);
        if (header().origin == Origin::random && won() && !run_.practice() && trouble_.empty())
            streak_ =
                context.archive.scores({.mode = header().mode, .player = header().player}).statistics.streak;
    }

    Next on_input(Input input) override {
        if (std::ranges::count(choices(), input.command, &Choice::command) == 0)
            return pass();
        switch (input.command) {
        case Command::new_run:
            return replace(against_visitor() ? match_screen(context())
                                             : start_run(context(), header().mode, {}, header().opponent));
        case Command::retry: return replace(retry_run(context(), header()));
        case Command::review: return open(review_screen(context(), run_));
        case Command::replay: return open(replay_screen(context(), run_));
        default: return pass();
        }
    }

    void draw(view::Grid& grid) const override {
        const view::Board board{grid.size()};
        const bool cramped = board.small() && header().mode != Mode::duel;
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
                    concat(view::narrate(run_.game()), headline().text, ' ', printable(join(facts(), ". ")),
                           ".\n", trouble_.empty() ? "" : concat("Not saved: ", printable(trouble_), ".\n"),
                           tell_keys(hints))};
    }

    std::optional<Farewell> on_close() override { return Farewell{share_}; }

    Size needs() const override { return view::screen_for(run_.game()); }
    Topic topic() const override { return topic_of(header().mode); }

private:
    struct Choice {
        Command command;
        std::string_view label;
    };

    const Header& header() const { return run_.header(); }
    bool won() const { return summary_.standing.status == Status::won; }
    bool against_visitor() const { return header().opponent == Opponent::visitor; }

    std::vector<Choice> choices() const {
        std::vector<Choice> choices{{Command::new_run, "new run"}};
        if (!against_visitor())
            choices.push_back({Command::retry, "same seed"});
        if (header().mode == Mode::dungeon && !run_.actions().empty())
            choices.push_back({Command::review, "review"});
        choices.push_back({Command::replay, "replay"});
        return choices;
    }

    view::Span headline() const {
        if (summary_.standing.status == Status::abandoned)
            return {"You gave up.", Ink::strong};
        if (header().mode != Mode::duel)
            return won() ? view::Span{"You win!", Ink::good} : view::Span{"You died.", Ink::harm};
        const std::string winner = view::duellists(header())[won() ? 0 : 1];
        return winner == context().settings.name && header().opponent != Opponent::keyboard
                   ? view::Span{"You win!", Ink::good}
                   : view::Span{"The winner: " + winner + '.', Ink::strong};
    }

    std::vector<std::string> facts() const {
        const Standing& standing = summary_.standing;
        std::vector<std::string> facts;
        if (header().mode == Mode::duel) {
            const auto& match = run_.game().as<duel::Game>();
            facts.push_back(concat(match.score(0), " to ", match.score(1)));
        } else {
            if (standing.status == Status::dead)
                facts.push_back(capitalised(view::outcome(summary_)));
            facts.push_back(concat(
                standing.score, won() && header().mode == Mode::chase ? " gold, doubled, in " : " gold in ",
                counted(standing.turns, "turn")));
        }
        if (streak_)
            facts.push_back(concat("Streak: ", counted(streak_->wins, "win"), ", ", streak_->gold, " gold"));
        facts.push_back(concat("Seed ", header().seed, run_.practice() ? ", practice" : ""));
        return facts;
    }

    Run run_;
    Summary summary_;
    std::string trouble_;
    std::string share_;
    std::optional<Streak> streak_;
};

} // namespace

ScreenPtr end_screen(const Context& context, Run run, std::string trouble) {
    return std::make_unique<EndScreen>(context, std::move(run), std::move(trouble));
}

} // namespace brough::ui
