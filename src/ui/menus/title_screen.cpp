#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/ui/menus/today.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "brough/view/runs/insights_view.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

/// Draws the game's name out of dungeon walls, with creatures in the holes of its letters.
view::Lines logo() {
    constexpr std::array<std::string_view, 6> picture{
        "#                   #  ", "### ### ### # # ### ###", "#B# #   #@# #$# #S# # #",
        "### #   ### ### ### #>#", "                  #    ", "                ###    ",
    };
    constexpr std::string_view glyphs = "#B@$S> ";
    constexpr std::array inks{Ink::wall, Ink::blue, Ink::strong, Ink::gold, Ink::green, Ink::exit, Ink::text};
    view::Lines lines;
    for (const std::string_view row : picture) {
        view::Line& line = lines.emplace_back(view::Line{{"  "}});
        for (const char glyph : row)
            line.push_back({glyph == '#' ? "##" : concat(glyph, ' '), inks[glyphs.find(glyph)]});
    }
    // The motto goes beside the tail of the g.
    constexpr int tail = 16;
    view::Line& last = lines.back();
    last.erase(last.begin() + 1, last.begin() + 1 + tail);
    last.insert(last.begin() + 1, {pad_right("Six levels. No waiting.", 2 * tail), Ink::faint});
    return lines;
}

std::string progress(const Summary& run) {
    const Standing& standing = run.standing;
    const GameRow& game = row(run.header.mode);
    return concat(view::title_of(run.header),
                  game.stage.empty() ? "" : concat(", ", game.stage, ' ', standing.stage),
                  game.real_time ? "" : concat(", ", standing.score, " gold, turn ", standing.turns));
}

class UnfinishedScreen final : public PageScreen {
public:
    UnfinishedScreen(const Context& context, league::Unfinished unfinished)
        : PageScreen(context), unfinished_(std::move(unfinished)) {}

private:
    Page page(Size /*room*/) const override {
        Page page{.heading = "unfinished runs"};
        for (const Summary& run : unfinished_.runs)
            page.items.push_back(
                {progress(run),
                 concat(day_of(run.ended),
                        run.header.origin == Origin::chosen ? concat(", seed ", run.header.seed) : ""),
                 [this, &run] { return replace(continue_run(context(), run.header.id)); }});
        for (const std::string& complaint : unfinished_.complaints)
            page.above.push_back(
                {{concat("Cannot continue ", complaint, ". The file is left as it is."), Ink::harm}});
        return page;
    }

    league::Unfinished unfinished_;
};

/// The first screen. It says where the player stands and what to do next, and on a host, what others are
/// doing.
class TitleScreen final : public PageScreen {
public:
    explicit TitleScreen(const Context& context) : PageScreen(context) {
        using namespace std::chrono_literals;
        every([this] { return time_left_today(this->context()); },
              [this] { count_dailies(progress_of(this->context())); });
        if (!is_host())
            return;
        every(2s, [this] { keeping_selection([this] { look_around(); }); });
        refresh_every(10s, [this] { keeping_selection([this] { read_news(); }); });
    }

    void on_shown() override {
        try {
            trouble_.clear();
            read_archive();
            if (is_host()) {
                look_around();
                read_news();
            }
        } catch (const Error& error) {
            trouble_ = error.what(); // A notice would only lead back here.
        }
    }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        table.remove(Command::cancel);
        table.at(Command::north).in_help();
        // The keys that lead to these places from an ending lead there from the menu too.
        table.add(Command::new_run, "new run", [this] { return open(start_run(context(), {})); }).in_help();
        table.add(Command::gauntlet, "gauntlet", opens(gauntlet_screen)).in_help();
        table.add(Command::seed, "play a seed", [this] { return open(seed_screen(context(), 0)); }).in_help();
        table.add(Command::puzzle, "puzzles", opens(puzzle_menu)).in_help();
        table.add(Command::race, "race", opens(race_menu)).in_help();
        if (newcomer_) // A digit means the same to a newcomer, whose menu hides most rows.
            for (const Item& item : numbered_items())
                table.add(item.command, item.label, item.choose).in_help();
        table
            .add(Command::menu, newcomer_ ? "whole menu" : "first row",
                 [this] {
                     newcomer_ = false;
                     select(0);
                 })
            .in_help(!newcomer_);
        table.add(Command::look, "watch", [this] { return open(watch_another(context())); })
            .in_help(!is_host());
        table.show(Command::help, "help");
        table.show(Command::options, "options");
        table.show(Command::quit, "quit");
    }

private:
    bool is_host() const { return context().archive.contests() != nullptr; }

    void read_archive() {
        league::Archive& archive = context().archive;
        const puzzle::Progress progress = progress_of(context());
        unfinished_ = archive.unfinished();
        overview_ = archive.overview();
        lessons_done_ = lessons_done(progress);
        trouble_with_progress_ = !progress.trouble.empty();
        newcomer_ = !overview_.last_finished && unfinished_.runs.empty() && unfinished_.complaints.empty() &&
                    !trouble_with_progress_ && lessons_done_ < dungeon_lessons;
        count_dailies(progress);
        for (const bool gauntlet : {false, true})
            owed_[gauntlet ? 1 : 0] =
                unfinished_.runs.empty()
                    ? std::nullopt
                    : run_owed(context(), {.tier = gauntlet ? league::next_tier(overview_.rank) : 0});
        message_ = context().venue.message_of_the_day();
        race_left_ = unfinished_.runs.empty() ? "" : cost_of_leaving(context(), unfinished_.runs.front());
        select(0);
        if (!overview_.last_finished)
            return;
        const std::vector<league::RatedRace> races = archive.races(archive.player());
        const std::vector<league::Rating> history =
            league::rating_history(races, false, context().venue.now());
        ratings_ = {history.back(), league::rating_from(races, true, context().venue.now())};
        change_ = league::recent_change(history);
        const std::vector<coach::AssessedRun> runs =
            Memory{archive, archive.player(), coach::recent_runs}.assessed();
        const std::vector<coach::HabitRecord> habits = coach::habits_in(runs);
        const int due = habits.empty() ? 0 : drills_due(runs, habits.front().habit, progress);
        drill_ = due == 0 ? "" : concat(counted(due, "position"), " of yours to drill");
    }

    void count_dailies(const puzzle::Progress& progress) {
        dailies_ = dailies_begun(context(), progress, context().venue.now());
        days_ = days_in_a_row(context(), progress);
    }

    /// Looks for visitors who are waiting.
    void look_around() {
        league::Contests& contests = *context().archive.contests();
        duellist_.clear();
        for (const league::Waiter& waiter : contests.waiting(Mode::duel))
            duellist_ = waiter.player.id == context().archive.player().id ? duellist_ : waiter.player.name;
        racers_ = contests.waiting(Mode::dungeon);
    }

    void read_news() {
        league::Contests& contests = *context().archive.contests();
        due_ = contests.current();
        news_ = {context().archive.live(), context().archive.bulletin(), {}, {}};
        if (const auto next =
                std::ranges::find(due_, league::Contest::Kind::scheduled, &league::Contest::kind);
            next != due_.end()) {
            news_.next_race = *next;
            news_.standings = contests.standings(*next);
        }
        constexpr std::size_t most_results = 2;
        for (const league::Contest& each : contests.past())
            if (news_.results.size() < most_results &&
                context().venue.now() < each.closes() + std::chrono::hours{12})
                news_.results.push_back(
                    concat(view::title_of(each), " (", view::result_of(each, contests.standings(each)), ')'));
        live_race_.reset();
        for (const league::Contest& each : due_)
            if (each.kind == league::Contest::Kind::live)
                live_race_ = each;
        std::erase_if(due_,
                      [&](const league::Contest& each) { return !each.can_be_begun(context().venue.now()); });
    }

    template <typename Make>
    std::function<Next()> opens(Make make) const {
        return [this, make = std::move(make)] { return open(make(context())); };
    }

    /// Names the next rival in one of the two games, and gives the player's rating there.
    std::string next_race(bool gauntlet) const {
        const league::Rating& rating = ratings_[gauntlet ? 1 : 0];
        const std::string standing = rating.races == 0 ? "" : concat("; your rating ", rating);
        if (const std::optional<Summary>& owed = owed_[gauntlet ? 1 : 0])
            return owed->header.rival.empty() ? "finish the one that you left"
                                              : concat("still racing ", owed->header.rival, standing);
        const bot::Rival* rival = rival_for(context().settings, rating);
        if (rival == nullptr)
            return "no rival";
        if (!is_near(*rival, rating))
            return concat("race ", rival->name, " (", rival->rating, "), not rated");
        return concat("race ", rival->name, rating.races == 0 ? "" : concat(" (", rival->rating, ')'),
                      standing);
    }

    /// These rows are always there, so that a digit always means the same.
    std::vector<Item> numbered_items() const {
        const int lessons = length(puzzle::lessons());
        std::vector<Item> items{
            {"new run", next_race(false),
             opens([](const Context& context) { return start_run(context, {}); })},
            {"gauntlet",
             concat("tier ", league::next_tier(overview_.rank), ", ",
                    ratings_[1].races == 0 && !owed_[1] ? "omens and boons" : next_race(true)),
             opens(gauntlet_screen)},
            {"today",
             concat(dailies_ == 0 ? "three dailies to play" : concat(dailies_, " of 3 tried"),
                    days_ > 1 ? concat("; ", days_, " days in a row") : ""),
             opens(today_screen)},
            {"race", is_host() ? "other visitors, a rival, a seed" : "a friend, a rival or a seed",
             opens(race_menu)},
            {.label = "learn",
             .detail = lessons_done_ == 0 ? concat(lessons, " short lessons")
                                          : concat(lessons_done_, " of ", lessons, " lessons done"),
             .choose = opens(lesson_screen),
             .group = "Learn"},
            {"puzzles", "a minute each", opens(puzzle_menu)},
            {"insights", drill_.empty() ? "your trend and your habits" : drill_,
             opens(
                 [](const Context& context) { return insights_screen(context, context.archive.player()); })},
            {.label = "side games",
             .detail = duellist_.empty() ? "a chase and a tank duel" : duellist_ + " wants a duel",
             .choose =
                 opens([this](const Context& context) { return side_games_screen(context, duellist_); }),
             .group = "More"},
            {"scores", "boards and replays", opens(latest_scores)}};
        for (int slot = 0; Item & item : items)
            item.command = slot_command(slot++);
        return items;
    }

    /// These rows come and go: the runs to continue, and the races that are waiting for the player.
    std::vector<Item> pressing_items() const {
        constexpr std::size_t most_contests = 2;
        std::vector<Item> items;
        if (!unfinished_.runs.empty())
            items.push_back({"continue", progress(unfinished_.runs.front()),
                             opens([this](const Context& context) {
                                 return continue_run(context, unfinished_.runs.front().header.id);
                             }),
                             Command::resume});
        if (unfinished_.runs.size() > 1 || !unfinished_.complaints.empty())
            items.push_back({"unfinished",
                             counted(length(unfinished_.runs) + length(unfinished_.complaints), "run"),
                             opens([this](const Context& context) {
                                 return std::make_unique<UnfinishedScreen>(context, unfinished_);
                             })});
        for (const league::Contest& contest : std::span{due_}.first(std::min(due_.size(), most_contests))) {
            const bool is_challenge = contest.kind == league::Contest::Kind::challenge;
            items.push_back(
                {shortened(view::title_of(contest), 20),
                 concat(is_challenge ? "a challenge, " : "a race, ",
                        view::timing_of(contest, context().venue.now())),
                 opens([id = contest.id](const Context& context) { return contest_screen(context, id); })});
        }
        if (!racers_.empty())
            items.push_back({"join a race",
                             concat(racers_.size() == 1 ? racers_.front().player.name + " is"
                                                        : concat(racers_.size(), " visitors are"),
                                    " waiting, for ", view::course_of(racers_.front().tier)),
                             opens([tier = racers_.front().tier](const Context& context) {
                                 return live_race_screen(context, tier);
                             })});
        return items;
    }

    std::vector<Item> items() const {
        std::vector<Item> items = pressing_items();
        std::vector<Item> numbered = numbered_items();
        if (newcomer_) {
            numbered = {*std::ranges::find(numbered, "learn", &Item::label), numbered.front()};
            numbered.front().group.clear();
            for (Item& item : numbered) // On a screen, a 5 above a 1 would only puzzle.
                item.shows_key = false;
        }
        view::extend(items, numbered);
        if (is_host() && !newcomer_)
            items.push_back({"club", "the ladder, the month, the winners", opens(club_screen)});
        if (live_race_)
            items.push_back({"follow a race", shortened(view::racers_in(*live_race_), 34),
                             opens([id = live_race_->id](const Context& context) {
                                 return contest_screen(context, id);
                             })});
        items.front().group = newcomer_ ? "" : "Play";
        return items;
    }

    Page page(Size room) const override {
        Page page{.heading = concat("playing as ", context().archive.player().name),
                  .picture = logo(),
                  .above = view::front_page(news_, context().venue.now(), std::min(room.width, 60)),
                  .items = items(),
                  .below = advice(),
                  .centred = true,
                  .numbered = false};
        for (const std::string_view line : items_in(message_, '\n'))
            page.notice.push_back({{harmless(trim(line)), Ink::warning}});
        return page;
    }

    view::Line advice() const {
        if (!trouble_.empty())
            return {{concat("  ", capitalised(harmless(trouble_)), '.'), Ink::harm}};
        if (!unfinished_.complaints.empty())
            return {{"  A saved run cannot be read: see \"unfinished\".", Ink::harm}};
        if (trouble_with_progress_)
            return {{"  Your progress cannot be read: see \"puzzles\".", Ink::harm}};
        if (!duellist_.empty())
            return {{concat("  ", duellist_, " is waiting for a duel."), Ink::good}};
        if (!race_left_.empty())
            return {{"  " + race_left_, Ink::warning}};
        if (newcomer_)
            return {
                {lessons_done_ == 0 ? "  New here? Start with \"learn\"." : "  Go on learning, or try a run.",
                 Ink::good}};
        view::Line line{{" "}};
        if (overview_.streak)
            line.push_back({concat(" Your streak: ", counted(overview_.streak->wins, "win"), ", ",
                                   overview_.streak->gold, " gold."),
                            Ink::gold});
        if (change_ && !is_small())
            line.push_back({concat(" Rating ", view::rating_change(*change_), '.'),
                            *change_ > 0 ? Ink::good : Ink::text});
        if (overview_.has_won && overview_.rank == 0 && ratings_[1].races == 0)
            line.push_back({" Now try \"gauntlet\".", Ink::good});
        return line.size() == 1 ? view::Line{} : line;
    }

    league::Unfinished unfinished_;
    league::Overview overview_;
    std::array<league::Rating, 2> ratings_;      ///< The dungeon's, and then the gauntlet's.
    std::array<std::optional<Summary>, 2> owed_; ///< For each, the run that a new one would have to wait for.
    std::optional<int> change_;                  ///< How the dungeon's rating has lately moved.
    int lessons_done_ = 0;
    int dailies_ = 0;
    int days_ = 0;
    std::string drill_;
    std::string race_left_; ///< What the run to continue will cost if it is left.
    std::string trouble_;   ///< Why the stored runs cannot be read.
    bool newcomer_ = false;
    bool trouble_with_progress_ = false;

    // The rest are empty except on a host.
    std::string message_;
    view::FrontPage news_;
    std::vector<league::Contest> due_;         ///< The contests that the player could begin now.
    std::optional<league::Contest> live_race_; ///< The latest one that is under way.
    std::vector<league::Waiter> racers_;       ///< The visitors who are waiting for a live race.
    std::string duellist_;                     ///< A visitor who is waiting for a duel.
};

} // namespace

ScreenPtr title_screen(const Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace brough::ui
