#include "brough/bot/player.hpp"
#include "brough/coach/blows.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/runs/ending_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class EndScreen final : public Screen {
public:
    EndScreen(const Context& context, std::shared_ptr<Session> session)
        : Screen(context), session_(std::move(session)), run_(session_->run()), summary_(run_.summary()),
          trouble_(session_->trouble()), ending_{headline()} {
        ending_.shows_seed = league::shows_seed(context.venue.place(), run_, context.venue.now());
        if (header().mode == Mode::dungeon)
            ending_.ledger = view::ledger_of(run_);
        if (header().origin == Origin::daily)
            ending_.share = view::share_text(run_);
        if (trouble_.empty())
            ending_.placing = context.archive.placing(summary_);
        if (league::bears_on_streak(header()) && won() && trouble_.empty())
            ending_.streak = context.archive.streak_state(header()).streak;
        if (game().has_tiers && won() && header().tier == 0 &&
            context.archive.scores({.player = header().player}).rank == 0)
            ending_.offers.push_back(keys().hint(Command::gauntlet, "Next, the gauntlet"));
        if (is_sealed())
            return;
        if (game().has_review && summary_.standing.status == Status::dead)
            way_out_.emplace(context, [start = AnyGame{header()}.as<dungeon::Game>(),
                                       actions = run_.actions()](const WorkControl& control) {
                const auto chance = coach::find_last_chance(start, actions, control);
                return chance
                           ? chance
                           : coach::puzzle_among({}, coach::account_for_blows(start, actions, {}, control));
            });
        if (!game().has_opponent && summary_.standing.status != Status::abandoned)
            par_.emplace(context, [header = header()](const WorkControl& control) {
                return bot::par_for(header, control);
            });
    }

    Traits traits() const override {
        const auto way_out = way_out_ ? way_out_->deadline() : std::nullopt;
        const auto deadline = way_out || !par_ ? way_out : par_->deadline();
        return {.deadline = deadline,
                .busy = deadline.has_value(),
                .needs = view::screen_for(run_.game()),
                .topic = topic_of(header().mode),
                .position = view::dungeon_position(run_.game())};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::closing)
            return {.farewell = Farewell{ending_.share, close_session(context(), session_).save_again}};
        if (cue != Cue::deadline)
            return stay();
        if (way_out_ && way_out_->poll()) {
            last_chance_ = way_out_->result();
            if (last_chance_)
                keep_death(context(), run_, *last_chance_);
            ending_.offers.insert(ending_.offers.begin(), keys().hint(Command::puzzle, puzzle_offer()));
        }
        if (par_ && par_->poll()) {
            ending_.par = par_->result();
            ending_.offers.push_back(keys().hint(Command::hint, "Watch the bot make its par"));
        }
        return stay();
    }

    Next on_input(Input input) override {
        if (input.blind && (input.command == Command::new_run || input.command == Command::retry))
            return stay();
        switch (input.command) {
        case Command::new_run:
            return replace(against_visitor()
                               ? match_screen(context())
                               : start_run(context(), {header().mode, header().tier, header().opponent}));
        case Command::gauntlet: return offers_tiers() ? replace(gauntlet_screen(context())) : pass();
        case Command::retry: return against_visitor() ? pass() : replace(retry_run(context(), summary_));
        case Command::review: return has_review() ? open(review_screen(context(), run_)) : pass();
        case Command::puzzle:
            if (last_chance_)
                return open(death_puzzle(context(), run_, *last_chance_));
            return way_out_ ? open(review_screen(context(), run_)) : pass();
        case Command::messages:
            return game().real_time ? pass() : open(messages_screen(context(), view::message_log(run_)));
        case Command::hint:
            context().archive.allow_coach(header());
            return ending_.par ? open(bot_screen(context(), header())) : pass();
        case Command::replay: return open(replay_screen(context(), run_));
        default: return pass();
        }
    }

    void draw(view::Grid& grid) const override {
        view::draw_ending(grid, run_, ending_,
                          {.corner = seed_label(context(), run_),
                           .alert = trouble_.empty() ? "" : "Not saved: " + trouble_,
                           .keys = hints()});
    }

    Narration narrate() const override {
        return {.alert = concat(view::tell_ending(run_, ending_),
                                trouble_.empty() ? "" : concat("Not saved: ", harmless(trouble_), ".\n"),
                                tell_keys(hints())),
                .situation = traits().busy ? "" : view::tell_par_and_offers(ending_)};
    }

private:
    const Header& header() const { return run_.header(); }
    const GameRow& game() const { return row(header().mode); }
    bool won() const { return summary_.standing.status == Status::won; }
    bool against_visitor() const { return header().opponent == Opponent::visitor; }
    bool is_sealed() const {
        return league::is_secret_daily(context().venue.place(), header(), context().venue.now());
    }
    bool has_review() const { return game().has_review && !run_.actions().empty(); }
    bool offers_tiers() const { return game().has_tiers && (won() || header().tier > 0); }

    std::string_view puzzle_offer() const {
        if (!last_chance_)
            return "No way out was proved. See the turning point";
        return last_chance_->task.goal == bot::Goal::unhurt ? "Could you have dodged a blow?"
                                                            : "Could you have lived?";
    }

    view::KeyHints hints() const {
        view::KeyHints hints{keys().hint(Command::new_run, "new run")};
        if (!against_visitor())
            hints.push_back(keys().hint(Command::retry, "same seed"));
        if (has_review() && !is_sealed())
            hints.push_back(keys().hint(Command::review, "review"));
        hints.push_back(keys().hint(Command::replay, "replay"));
        if (offers_tiers())
            hints.push_back(keys().hint(Command::gauntlet, header().tier > 0 ? "other tier" : "gauntlet"));
        view::extend(hints, {keys().hint(Command::menu, "menu"), keys().hint(Command::quit, "quit")});
        return hints;
    }

    view::Span headline() const {
        if (summary_.standing.status == Status::abandoned && against_visitor() && run_.practice())
            return {"The match is void.", Ink::strong};
        if (summary_.standing.status == Status::abandoned)
            return {session_->is_full() ? "The journal is full, so it ends here." : "You gave up.",
                    Ink::strong};
        if (!game().has_opponent)
            return won() ? view::Span{"You win!", Ink::good} : view::Span{"You died.", Ink::harm};
        const std::string winner = view::duellists(header())[won() == (header().side == 1) ? 0 : 1];
        return won() && header().opponent != Opponent::keyboard
                   ? view::Span{"You win!", Ink::good}
                   : view::Span{"The winner: " + winner + '.', Ink::strong};
    }

    std::shared_ptr<Session> session_;
    const Run& run_;
    Summary summary_;
    std::string trouble_;
    view::Ending ending_;
    std::optional<coach::LastChance> last_chance_;
    std::optional<Job<std::optional<coach::LastChance>>> way_out_;
    std::optional<Job<Standing>> par_;
};

} // namespace

ScreenPtr end_screen(const Context& context, std::shared_ptr<Session> session) {
    return std::make_unique<EndScreen>(context, std::move(session));
}

} // namespace brough::ui
