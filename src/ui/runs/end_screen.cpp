#include "brough/bot/player.hpp"
#include "brough/coach/blows.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/code.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "brough/ui/shell/job.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "brough/view/runs/ending_view.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

/// The ending names this many of the things that a player can do. The rest are a key away.
constexpr std::size_t most_offers = 4;

class EndScreen final : public Screen {
public:
    EndScreen(const Context& context, std::shared_ptr<Session> session)
        : Screen(context), session_(std::move(session)), run_(session_->run()), summary_(run_.summary()),
          trouble_(session_->trouble()), ending_{headline()} {
        ending_.shows_seed = shows_seed(context, run_);
        if (header().mode == Mode::dungeon)
            ending_.ledger = view::ledger_of(run_);
        if (header().origin == Origin::daily)
            ending_.share = view::share_text(run_);
        if (run_.rival() != nullptr)
            ending_.rival = *run_.rival();
        if (trouble_.empty())
            read_standings();
        if (!is_sealed() && !run_.actions().empty())
            start_work();
        if (is_in_contest())
            follow_contest();
        if (league::Contests* contests = context.archive.contests())
            if (const std::vector<std::string> waiting = contests->waiting(); !waiting.empty())
                ending_.invitation = concat(waiting.front(), " is waiting for a live race: press ",
                                            keys().key(Command::menu), '.');
    }

    Traits traits() const override {
        std::optional<Time> deadline;
        const auto wait_for = [&](const auto& job) {
            if (job && !job->done())
                deadline = std::min(deadline.value_or(Time::max()), job->deadline().value());
        };
        wait_for(rival_);
        wait_for(way_out_);
        wait_for(assessment_);
        wait_for(par_);
        return {.deadline = deadline ? deadline : next_look_,
                .busy = deadline.has_value(),
                .needs = view::screen_for(run_.game()),
                .topic = topic_of(header().mode),
                .position = view::dungeon_position(run_.game())};
    }

    Next on_cue(Cue cue) override {
        if (cue == Cue::closing)
            return {.farewell = Farewell{code_.empty() ? ending_.share : code_ + '\n',
                                         close_session(context(), session_).save_again}};
        if (cue != Cue::deadline)
            return stay();
        if (next_look_ && context().now >= *next_look_)
            follow_contest();
        if (rival_ && rival_->poll())
            ending_.rival = rival_->result();
        if (par_ && par_->poll())
            ending_.par = par_->result();
        if (way_out_ && way_out_->poll()) {
            last_chance_ = way_out_->result();
            if (last_chance_)
                keep_death(context(), run_, *last_chance_);
        }
        if (assessment_ && assessment_->poll())
            remember(assessment_->result());
        return stay();
    }

    Next on_input(Input input) override {
        if (input.blind && (input.command == Command::new_run || input.command == Command::retry))
            return stay();
        switch (input.command) {
        case Command::accept: // A script is full of newlines, and a chase ends on one.
            return input.blind || context().plain ? pass()
                                                  : open(keys_screen(context(), "what next", offers()));
        case Command::new_run:
            return replace(against_visitor()
                               ? match_screen(context())
                               : start_run(context(), {header().mode, header().tier, header().opponent}));
        case Command::gauntlet: return offers_tiers() ? replace(gauntlet_screen(context())) : pass();
        case Command::retry:
            if (against_visitor())
                return pass();
            return replace(run_.rival() != nullptr ? retry_race(context(), run_)
                                                   : retry_run(context(), summary_));
        case Command::review: return has_review() ? open(review_screen(context(), run_)) : pass();
        case Command::puzzle:
            return last_chance_ ? open(death_puzzle(context(), run_, *last_chance_)) : pass();
        case Command::messages:
            return game().real_time ? pass() : open(messages_screen(context(), view::message_log(run_)));
        case Command::hint: return watch_rival();
        case Command::race: return has_review() ? show_code() : pass();
        case Command::replay: return open(replay_screen(context(), run_));
        default: return pass();
        }
    }

    void draw(view::Grid& grid) const override {
        view::KeyHints hints = offers();
        hints.resize(std::min(hints.size(), most_offers));
        hints.push_back(keys().hint(Command::accept, "more"));
        view::draw_ending(grid, run_, ending_,
                          {.alert = trouble_.empty() ? "" : "Not saved: " + trouble_, .keys = hints});
    }

    Narration narrate() const override {
        // The result of a race that the journal holds is known at once. Any other comparison comes later.
        const std::string compared = view::tell_comparisons(run_, ending_);
        const bool is_known = run_.rival() != nullptr;
        return {.alert = concat(view::tell_ending(run_, ending_), is_known ? compared : "",
                                trouble_.empty() ? "" : concat("Not saved: ", harmless(trouble_), ".\n")),
                .situation = traits().busy
                                 ? ""
                                 : concat(is_known ? "" : compared, ending_.coaching,
                                          ending_.coaching.empty() ? "" : "\n", tell_keys(offers()))};
    }

private:
    const Header& header() const { return run_.header(); }
    const GameRow& game() const { return row(header().mode); }
    bool won() const { return summary_.standing.status == Status::won; }
    bool against_visitor() const { return header().opponent == Opponent::visitor; }
    bool is_in_contest() const {
        return header().origin == Origin::contest && context().archive.contests() != nullptr;
    }
    bool is_sealed() const { return !ending_.shows_seed; }
    bool has_review() const { return game().has_review && !run_.actions().empty(); }
    bool offers_tiers() const { return game().has_tiers && (won() || header().tier > 0); }

    void read_standings() {
        league::Archive& archive = context().archive;
        ending_.placing = archive.placing(summary_);
        if (league::bears_on_streak(header()) && won())
            ending_.streak = archive.streak_state(header()).streak;
        is_ready_for_gauntlet_ =
            game().has_tiers && won() && header().tier == 0 && archive.overview(header().player).rank == 0;
        if (!is_rated(header()))
            return;
        std::vector<league::RatedRace> races = archive.races(header().player);
        const league::Rating after = league::rating_from(races, header().tier > 0);
        std::erase_if(races, [&](const league::RatedRace& race) { return race.id == header().id; });
        ending_.rating = {league::rating_from(races, header().tier > 0), after};
        if (const bot::Rival* next = rival_for(context().settings, after);
            next != nullptr && next->name != header().rival)
            ending_.next_rival = next->name;
    }

    /// Reads how a race between visitors stands. Its end unseals the seed and the review.
    void follow_contest() {
        next_look_.reset();
        league::Contests& contests = *context().archive.contests();
        const league::Contest contest = contests.find(header().contest);
        ending_.contest = "Race: " + view::result_of(contest, contests.standings(contest), header().player);
        can_watch_others_ = contest.kind == league::Contest::Kind::live && !contest.ended;
        if (!contest.ended && !context().plain)
            next_look_ = context().now + std::chrono::seconds{can_watch_others_ ? 1 : 15};
        if (is_sealed() && shows_seed(context(), run_)) {
            ending_.shows_seed = true;
            if (!run_.actions().empty())
                start_work();
        }
    }

    void start_work() {
        const bool gave_up = summary_.standing.status == Status::abandoned;
        if (header().mode == Mode::chase && !gave_up)
            par_.emplace(context(), [header = header()](const WorkControl& control) {
                return bot::result_on(header, control);
            });
        if (!game().has_review)
            return;
        // A run that was no race is compared with a rival's all the same.
        if (const bot::Rival* rival = ending_.rival || gave_up || is_in_contest()
                                          ? nullptr
                                          : next_rival(context(), header().tier > 0))
            rival_.emplace(context(), [rival, header = header()](const WorkControl& control) {
                return bot::run_of(*rival, header, control);
            });
        const dungeon::Game start = AnyGame{header()}.as<dungeon::Game>();
        if (!won() && !gave_up)
            way_out_.emplace(context(), [start, actions = run_.actions()](const WorkControl& control) {
                const auto chance = coach::find_last_chance(start, actions, control);
                return chance
                           ? chance
                           : coach::puzzle_among({}, coach::account_for_blows(start, actions, {}, control));
            });
        if (trouble_.empty() && !run_.practice())
            assessment_.emplace(context(), [start, actions = run_.actions()](const WorkControl& control) {
                return coach::assess(start, actions, control);
            });
    }

    void remember(const coach::Assessment& assessment) {
        context().archive.keep_assessment(header().id, to_text(assessment));
        const Memory memory{context().archive, header().player};
        if (const auto runs = memory.assessed(); !runs.empty() && runs.back().id == header().id)
            ending_.coaching =
                coach::remark_on_last(runs, memory.missing() == 0 && memory.runs() < coach::runs_remembered);
    }

    bool lost_race() const { return ending_.rival && verdict_on(run_, *ending_.rival) == Verdict::lost; }

    int level_to_watch() const {
        const Run& rival = ending_.rival.value();
        return lost_race() ? deciding_level(rival, run_) : deciding_level(run_, rival);
    }

    Next watch_rival() {
        if (is_in_contest())
            return open(contest_screen(context(), header().contest));
        context().archive.allow_coach(header());
        if (ending_.rival)
            return open(replay_screen(context(), *ending_.rival, level_to_watch()));
        return ending_.par ? open(bot_screen(context(), header())) : pass();
    }

    Next show_code() {
        if (is_sealed())
            throw Refusal("a code holds its seed, which is still secret");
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

    /// Lists what the player can do, with the most useful first.
    view::KeyHints offers() const {
        view::KeyHints hints;
        const auto offer = [&](bool applies, Command command, std::string_view label) {
            if (applies)
                hints.push_back(keys().hint(command, label));
        };
        const bool is_open = has_review() && !is_sealed();
        const bool was_a_blow = last_chance_ && last_chance_->task.goal == bot::Goal::unhurt;
        const std::string watch =
            ending_.rival ? "watch " + shortened(ending_.rival->header().player, 8) : "watch the bot";
        offer(is_in_contest(), Command::hint, can_watch_others_ ? "watch the others" : "see the standings");
        offer(true, Command::new_run, "new run");
        offer(is_open, Command::review, "review");
        offer(last_chance_.has_value(), Command::puzzle, was_a_blow ? "dodge that blow" : "find the way out");
        offer(is_ready_for_gauntlet_, Command::gauntlet, "try the gauntlet");
        offer(lost_race() || ending_.par, Command::hint, watch);
        offer(is_open && won(), Command::race, "dare a friend");
        offer(!against_visitor() && !(is_in_contest() && is_sealed()), Command::retry, "same seed");
        offer(true, Command::replay, "replay");
        offer(is_open && !won(), Command::race, "dare a friend");
        offer(ending_.rival && !lost_race(), Command::hint, watch);
        offer(offers_tiers() && !is_ready_for_gauntlet_, Command::gauntlet,
              header().tier > 0 ? "other tier" : "gauntlet");
        offer(true, Command::menu, "menu");
        offer(true, Command::quit, "quit");
        return hints;
    }

    view::Span headline() const {
        if (summary_.standing.status == Status::abandoned && against_visitor() && run_.practice())
            return {"The match is void.", Ink::strong};
        if (summary_.standing.status == Status::abandoned && is_in_contest() &&
            summary_.ended >= context().archive.contests()->find(header().contest).closes())
            return {"Time is up.", Ink::strong};
        if (summary_.standing.status == Status::abandoned)
            return {session_->is_full() ? "The journal is full, so it ends here." : "You gave up.",
                    Ink::strong};
        if (won() && run_.rival() != nullptr && verdict_on(run_, *run_.rival()) == Verdict::lost)
            return {"You got out alive.", Ink::strong};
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
    bool is_ready_for_gauntlet_ = false;
    bool can_watch_others_ = false;
    std::optional<Time> next_look_; ///< It is set while a race between visitors is open.
    std::string code_;              ///< It is empty until the player asks for it.
    std::optional<coach::LastChance> last_chance_;
    std::optional<Job<Run>> rival_;
    std::optional<Job<std::optional<coach::LastChance>>> way_out_;
    std::optional<Job<coach::Assessment>> assessment_;
    std::optional<Job<Standing>> par_;
};

} // namespace

ScreenPtr end_screen(const Context& context, std::shared_ptr<Session> session) {
    return std::make_unique<EndScreen>(context, std::move(session));
}

} // namespace brough::ui
