#include "brough/core/error.hpp"
#include "brough/league/archive.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/menus/today.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/dungeon/puzzle_words.hpp"
#include "brough/view/runs/contest_view.hpp"

namespace brough::ui {
namespace {

using journal::Moment;

/// How far a player has got with one of the day's two runs.
struct DailyRun {
    int tier;
    std::string detail;
    std::string to_paste{}; ///< It is empty until the run is over.
};

DailyRun look_up(const Context& context, Moment now, bool gauntlet) {
    const journal::Header daily = league::daily_of(now, gauntlet, context.archive.player());
    if (!context.archive.holds(daily.id))
        return {daily.tier, "not played"};
    try {
        const journal::Summary run = context.archive.load(daily.id).summary();
        if (!run.over())
            return {daily.tier, concat("continue on level ", run.standing.stage)};
        const std::string result =
            concat(run.standing.score, " gold, ",
                   run.standing.status == Status::won ? "won" : concat("level ", run.standing.stage));
        const auto placing = context.archive.placing(run);
        return {daily.tier,
                concat(result,
                       placing ? concat("; place ", placing->place, " of ", placing->runs) : "; practice"),
                concat(gauntlet ? concat("tier ", daily.tier) : "dungeon", ' ', result,
                       run.practice ? " (practice)" : "")};
    } catch (const Error&) {
        return {daily.tier, "its journal cannot be read"};
    }
}

class TodayScreen final : public PageScreen {
public:
    explicit TodayScreen(const Context& context) : PageScreen(context) {
        every([&context] { return time_left_today(context); }, [this] { on_shown(); });
        refresh_every(std::chrono::minutes{1}, [this] { keep_time(); });
    }

    void on_shown() override {
        now_ = context().venue.now();
        left_ = time_left_today(context());
        const puzzle::Progress progress = progress_of(context());
        runs_ = {look_up(context(), now_, false), look_up(context(), now_, true)};
        puzzle_ = progress.record(puzzle::Progress::daily(journal::day_of(now_)));
        days_ = days_in_a_row(context(), progress);
    }

    void bind(KeyTable& table) override {
        PageScreen::bind(table);
        if (!is_stale())
            return;
        // The rows are about a day that has ended, so a choice only brings up the new one.
        Commands choices = slots();
        choices.add(Command::accept);
        choices.add(Command::click);
        table.add(choices, "show the new day", [this] { on_shown(); }).named(keys().key(Command::accept));
    }

    std::optional<Farewell> on_close() override {
        return line_to_paste().empty() ? std::nullopt : std::optional{Farewell{line_to_paste() + '\n'}};
    }

private:
    /// Timers stand still while a computer sleeps, so the day can turn unnoticed.
    bool is_stale() const { return journal::day_of(context().venue.now()) != journal::day_of(now_); }

    void keep_time() {
        left_ = time_left_today(context());
        if (is_stale())
            on_shown();
    }

    std::string line_to_paste() const {
        std::vector<std::string> parts;
        for (const DailyRun& run : runs_)
            if (!run.to_paste.empty())
                parts.push_back(run.to_paste);
        if (puzzle_.tried())
            parts.push_back("puzzle " + view::result_of(puzzle_));
        return parts.empty()
                   ? ""
                   : concat("brough ", journal::day_of(now_), ", day ", days_, ": ", join(parts, "; "));
    }

    Next show_board(int tier) const {
        return open(scores_screen(context(), {.day = journal::day_of(now_), .tier = tier}));
    }

    Page page(Size /*room*/) const override {
        const std::string paste = line_to_paste();
        return {
            .heading = "today",
            .above = {{{journal::day_of(now_), view::Ink::strong},
                       {days_ == 0 ? "" : concat(": ", counted(days_, "day"), " in a row"), view::Ink::gold},
                       {concat(". New ones in ",
                               view::time_span(std::chrono::ceil<std::chrono::minutes>(left_)),
                               ", at midnight UTC.")}},
                      {{"Everyone gets the same three, and your first try counts.", view::Ink::faint}}},
            .items = {{"dungeon", runs_[0].detail, [this] { return open(start_daily(context(), false)); }},
                      {concat("gauntlet, tier ", runs_[1].tier), runs_[1].detail,
                       [this] { return open(start_daily(context(), true)); }},
                      {"puzzle", puzzle_.tried() ? view::result_of(puzzle_) : "not tried",
                       [this] { return open(daily_puzzle(context())); }},
                      {"dungeon's board", "", [this] { return show_board(0); }},
                      {"gauntlet's board", "", [this] { return show_board(runs_[1].tier); }}},
            .below = paste.empty() ? view::Line{} : view::Line{{paste, view::Ink::gold}}};
    }

    Moment now_;
    Duration left_{};
    std::array<DailyRun, 2> runs_{};
    puzzle::Progress::Record puzzle_;
    int days_ = 0;
};

} // namespace

Duration time_left_today(const Context& context) {
    const Moment now = context.venue.now();
    return std::chrono::floor<std::chrono::days>(now) + std::chrono::days{1} - now;
}

int dailies_begun(const Context& context, const puzzle::Progress& progress, Moment day) {
    int begun = progress.record(puzzle::Progress::daily(journal::day_of(day))).tried() ? 1 : 0;
    for (const bool gauntlet : {false, true})
        begun += context.archive.holds(league::daily_of(day, gauntlet, context.archive.player()).id) ? 1 : 0;
    return begun;
}

/// It looks further back only while the row reaches to the start of what it has looked at.
int days_in_a_row(const Context& context, const puzzle::Progress& progress) {
    const Moment now = context.venue.now();
    for (int days = 16;; days *= 4) {
        std::vector<Moment> times = context.archive.times_played(now - std::chrono::days{days});
        view::extend(times, progress.times());
        if (const int row = league::days_in_a_row(std::move(times), now, context.venue.utc_offset());
            row + 3 < days)
            return row;
    }
}

ScreenPtr today_screen(const Context& context) {
    return std::make_unique<TodayScreen>(context);
}

} // namespace brough::ui
