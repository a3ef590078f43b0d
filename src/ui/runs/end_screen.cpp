#include "brough/bot/player.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/code.hpp"
#include "brough/ui/online/invitations.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/runs/play_screen.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "brough/view/runs/ending_view.hpp"
#include "brough/view/runs/insights_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

/// The ending names this many of the things that a player can do. The rest are a key away.
constexpr std::size_t most_offers = 4;

/// The end of a run may unhide its seed. If that cannot be told, the seed stays as it was.
Run as_it_is_now(const Context& context, Run run) {
    try {
        context.archive.refresh(run);
    } catch (const Error&) {
        return run;
    }
    return run;
}

class EndScreen final : public Screen {
public:
    EndScreen(const Context& context, std::shared_ptr<Session> session)
        : Screen(context), session_(std::move(session)), run_(as_it_is_now(context, session_->run())),
          summary_(run_.summary()), trouble_(session_->trouble()), ending_{headline()},
          has_coach_(is_coach_allowed(context, header())) {
        if (header().mode == Mode::dungeon)
            ending_.ledger = view::ledger_of(run_);
        if (header().origin == Origin::daily)
            ending_.share = view::share_text(run_);
        try {
            if (trouble_.empty())
                read_standings();
        } catch (const Error& error) {
            trouble_with_scores_ = error.what();
        }
        if (has_coach_ && !run_.actions().empty())
            start_work();
        if (context.archive.contests() == nullptr)
            return;
        look_around();
        refresh_every(std::chrono::seconds{is_in_contest() ? 2 : 10}, [this] { look_around(); });
    }

    Traits traits() const override {
        return {.needs = view::screen_for(run_.game()),
                .topic = topic_of(header().mode),
                .position = view::dungeon_position(run_.game())};
    }

    void on_key() override { is_review_wanted_ = false; }

    std::optional<Farewell> on_close() override {
        return Farewell{code_.empty() ? ending_.share : code_ + '\n',
                        close_session(context(), session_).save_again};
    }

    /// Lists what the player can do, with the most useful first. A later row for a key is the one that
    /// counts.
    void bind(KeyTable& table) override {
        const bool was_a_blow = last_chance_ && last_chance_->task.goal == bot::Goal::unhurt;
        const bool has_comparison = !is_in_contest() && (is_race() || ending_.par);
        const std::string watch =
            is_race() ? "watch " + shortened(run_.rival()->header().player, 8) : "watch the bot";
        const auto to_gauntlet = [this] { return replace(gauntlet_screen(context())); };
        const auto to_rival = [this] { return watch_rival(); };
        const auto to_code = [this] { return show_code(); };

        table.most_shown = most_offers;
        table
            .add(Command::hint,
                 contest_.can_be_watched() && !contest_.has_ended() ? "watch the others"
                                                                    : "see the standings",
                 [this] { return open(contest_screen(context(), header().contest)); })
            .when(is_in_contest());
        table
            .add(Command::new_run, contest_.can_be_rematched() ? "rematch" : "new run",
                 [this] { return new_run(); })
            .lasting();
        table.add(Command::review, "review", [this] { return review(); })
            .when(has_review())
            .refused(!has_coach_);
        table
            .add(Command::puzzle, was_a_blow ? "dodge that blow" : "find the way out",
                 [this] { return open(death_puzzle(context(), run_, last_chance_.value())); })
            .when(last_chance_.has_value());
        table.add(Command::gauntlet, "try the gauntlet", to_gauntlet).when(is_ready_for_gauntlet_);
        table.add(Command::hint, watch, to_rival).when(has_comparison).refused(!has_coach_);
        table.add(Command::race, "dare a friend", to_code).when(has_review()).refused(is_sealed());
        table.add(Command::retry, "same seed", [this] { return retry(); })
            .when(!against_visitor())
            .refused(is_in_contest() && is_sealed())
            .lasting();
        table.add(Command::replay, "replay", [this] { return open(replay_screen(context(), run_)); });
        table.add(Command::race, "dare a friend", to_code).when(has_review() && !won() && !is_sealed());
        table.add(Command::hint, watch, to_rival)
            .when(has_comparison && has_coach_ && is_race() && !race_was(Verdict::lost));
        table.add(Command::gauntlet, header().tier > 0 ? "other tier" : "gauntlet", to_gauntlet)
            .when(offers_tiers() && !is_ready_for_gauntlet_);
        table
            .add(Command::messages, "messages",
                 [this] { return open(messages_screen(context(), view::message_log(run_))); })
            .when(!game().real_time)
            .in_help();
        table.show(Command::menu, "menu");
        table.show(Command::quit, "quit");
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::draw_ending(grid, run_, ending_, {.note = note(), .alert = alert(), .keys = hints});
    }

    Narration narrate() const override {
        // The chase's par and the coach's line come later.
        const std::string compared = view::tell_comparisons(run_, ending_);
        return {.alert = concat(view::tell_ending(run_, ending_), is_race() ? compared : "",
                                alert().empty() ? "" : harmless(alert()) + ".\n"),
                .situation = has_jobs() ? ""
                                        : concat(is_race() ? "" : compared, ending_.coaching,
                                                 ending_.coaching.empty() ? "" : "\n")};
    }

private:
    const Header& header() const { return run_.header(); }
    const GameRow& game() const { return row(header().mode); }
    bool is_race() const { return run_.rival() != nullptr; }
    bool won() const { return summary_.standing.status == Status::won; }
    bool against_visitor() const { return header().opponent == Opponent::visitor; }
    bool is_in_contest() const {
        return header().origin == Origin::contest && context().archive.contests() != nullptr;
    }
    bool is_sealed() const { return header().seed.hidden; }
    std::string alert() const {
        if (!trouble_.empty())
            return "Not saved: " + trouble_;
        return trouble_with_scores_.empty() ? "" : "Saved, but " + trouble_with_scores_;
    }
    bool has_review() const { return game().has_review && !run_.actions().empty(); }
    bool offers_tiers() const { return game().has_tiers && (won() || header().tier > 0); }

    void read_standings() {
        league::Archive& archive = context().archive;
        ending_.placing = archive.placing(summary_);
        if (league::bears_on_streak(header()) && won())
            ending_.streak = archive.streak_state(header()).streak;
        is_ready_for_gauntlet_ =
            game().has_tiers && won() && header().tier == 0 && archive.overview().rank == 0;
        if (!is_rated(header()))
            return;
        const league::RatingChange change = league::change_from(archive.races(archive.player()), header().id);
        ending_.rating = change;
        if (const bot::Rival* next = rival_for(context().settings, change.after);
            next != nullptr && next->name != header().rival)
            ending_.next_rival = next->name;
    }

    void look_around() {
        if (is_in_contest() && !contest_.has_ended())
            follow_contest();
        ending_.invitation = invitation(context(), contest_);
    }

    /// Reads how a race between visitors stands. Its end unseals the seed and the review.
    void follow_contest() {
        league::Contests& contests = *context().archive.contests();
        contest_ = contests.find(header().contest);
        ending_.contest = "Race: " + view::result_of(contest_, contests.standings(contest_));
        if (is_sealed() && contest_.has_ended()) {
            context().archive.refresh(run_);
            summary_ = run_.summary();
            has_coach_ = is_coach_allowed(context(), header());
            if (has_coach_ && !run_.actions().empty())
                start_work();
        }
    }

    void start_work() {
        const bool gave_up = summary_.standing.status == Status::abandoned;
        if (header().mode == Mode::chase && !gave_up)
            spawn([header = header()](const WorkControl& control) { return bot::result_on(header, control); },
                  [this](const Standing& par) { ending_.par = par; });
        if (!game().has_review)
            return;
        analysing_ =
            spawn([known = recall(context().archive, run_)](
                      WorkControl& control) { return deepened(known, coach::Stage::proved, control); },
                  [this](const coach::Analysis& analysis) {
                      take_in(analysis);
                      return is_review_wanted_ ? review() : stay();
                  });
    }

    /// The review goes on from the ending's analysis, so it waits for that and does not repeat it.
    Next review() {
        context().archive.allow_coach(header());
        is_review_wanted_ = analysing_.pending();
        if (!is_review_wanted_)
            return open(review_screen(context(), run_));
        tell(analysing_.queued() ? "Waiting for other reviews on this host..." : "Reviewing...");
        return stay();
    }

    void take_in(const coach::Analysis& analysis) {
        remember(context().archive, run_, analysis);
        last_chance_ = analysis.proofs.puzzle();
        if (last_chance_)
            keep_death(context(), run_, *last_chance_);
        if (!trouble_.empty() || !trouble_with_scores_.empty())
            return;
        const Memory memory{context().archive, context().archive.player()};
        if (const auto runs = memory.assessed(); !runs.empty() && runs.back().id == header().id)
            ending_.coaching =
                view::remark_on_last(runs, memory.missing() == 0 && memory.runs() < coach::runs_remembered);
    }

    bool race_was(Verdict verdict) const { return is_race() && verdict_on(run_, *run_.rival()) == verdict; }

    int level_to_watch() const {
        const Run& rival = *run_.rival();
        return race_was(Verdict::lost) ? deciding_level(rival, run_) : deciding_level(run_, rival);
    }

    Next new_run() const {
        if (contest_.can_be_rematched())
            return replace(rematch(context(), contest_));
        return replace(against_visitor()
                           ? match_screen(context())
                           : start_run(context(), {header().mode, header().tier, header().opponent}));
    }

    Next retry() const {
        return replace(is_race() ? retry_race(context(), run_) : retry_run(context(), summary_));
    }

    Next watch_rival() const {
        context().archive.allow_coach(header());
        return open(is_race() ? replay_screen(context(), *run_.rival(), level_to_watch())
                              : bot_screen(context(), header()));
    }

    Next show_code() {
        code_ = code_of(run_);
        return open(text_screen(context(), "this run's code",
                                {{{"Send this to a friend, who races it with: brough race CODE"}},
                                 {},
                                 {{code_, Ink::gold}},
                                 {},
                                 {{concat("It carries the name ", header().player,
                                          ", which you can change in the options. It is printed again, as "
                                          "one line, if you quit from here."),
                                   Ink::faint}}}));
    }

    view::Span headline_if_abandoned() const {
        if (against_visitor() && run_.practice())
            return {"The match is void.", Ink::strong};
        if (is_in_contest() &&
            summary_.ended >= context().archive.contests()->find(header().contest).closes())
            return {"Time is up.", Ink::strong};
        if (session_->is_full())
            return {"The journal is full, so it ends here.", Ink::strong};
        if (race_was(Verdict::won))
            return {"You stopped, and won the race.", Ink::good};
        return {"You gave up.", Ink::strong};
    }

    view::Span headline() const {
        if (summary_.standing.status == Status::abandoned)
            return headline_if_abandoned();
        if (won() && race_was(Verdict::lost))
            return {"You got out alive.", Ink::strong};
        if (!won() && race_was(Verdict::won))
            return {"You died, but won the race.", Ink::good};
        if (!game().has_opponent)
            return won() ? view::Span{"You win!", Ink::good} : view::Span{"You died.", Ink::harm};
        const std::string winner = view::duellists(header())[won() == (header().side == 1) ? 0 : 1];
        return won() && header().opponent != Opponent::keyboard
                   ? view::Span{"You win!", Ink::good}
                   : view::Span{"The winner: " + winner + '.', Ink::strong};
    }

    std::shared_ptr<Session> session_;
    Run run_;
    Summary summary_;
    std::string trouble_;
    std::string trouble_with_scores_;
    view::Ending ending_;
    bool has_coach_;
    bool is_ready_for_gauntlet_ = false;
    league::Contest contest_; ///< It has no entrants unless the run is of a race between visitors.
    std::string code_;        ///< It is empty until the player asks for it.
    std::optional<coach::LastChance> last_chance_;
    Task analysing_;
    bool is_review_wanted_ = false;
};

} // namespace

ScreenPtr end_screen(const Context& context, std::shared_ptr<Session> session) {
    return std::make_unique<EndScreen>(context, std::move(session));
}

} // namespace brough::ui
