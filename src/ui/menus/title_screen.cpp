#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/menu_screen.hpp"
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

class UnfinishedScreen final : public MenuScreen {
public:
    UnfinishedScreen(const Context& context, league::Unfinished unfinished)
        : MenuScreen(context), unfinished_(std::move(unfinished)) {}

private:
    Page page() const override {
        Page page{.heading = "unfinished runs"};
        for (const Summary& run : unfinished_.runs)
            page.items.push_back(
                {progress(run),
                 concat(day_of(run.ended),
                        run.header.origin == Origin::chosen ? concat(", seed ", run.header.seed) : ""),
                 [this, &run] { return replace(continue_run(context(), run.header.id)); }});
        for (const std::string& complaint : unfinished_.complaints)
            view::extend(
                page.above,
                {{{concat("Cannot continue ", complaint, ". The file is left as it is."), Ink::harm}}, {}});
        return page;
    }

    league::Unfinished unfinished_;
};

class SideGamesScreen final : public MenuScreen {
public:
    SideGamesScreen(const Context& context, std::string waiting)
        : MenuScreen(context), waiting_(std::move(waiting)) {
        select(waiting_.empty() ? 0 : length(page().items) - 1);
    }

    Traits traits() const override { return {.topic = selected(page()) == 0 ? Topic::chase : Topic::duel}; }

private:
    Page page() const override {
        const auto starts = [this](Mode mode, Opponent opponent = Opponent::normal) {
            return [this, mode, opponent] {
                return replace(start_run(context(), {.mode = mode, .opponent = opponent}));
            };
        };
        Page page{.heading = "side games",
                  .items = {{.label = "chase",
                             .detail = "outlast the hunters",
                             .choose = starts(Mode::chase),
                             .group = "On foot"},
                            {.label = "easy",
                             .detail = "a slow computer",
                             .choose = starts(Mode::duel, Opponent::easy),
                             .group = "Tank duel"},
                            {"normal", "a computer that dodges", starts(Mode::duel)},
                            {"hard", "one that banks its shots", starts(Mode::duel, Opponent::hard)},
                            {"keyboard", "a friend beside you", starts(Mode::duel, Opponent::keyboard)}},
                  .centred = true};
        if (context().venue.matchmaker() != nullptr)
            page.items.push_back({"visitor",
                                  waiting_.empty() ? "someone else on this host" : waiting_ + " is waiting",
                                  [this] { return replace(match_screen(context())); }});
        return page;
    }

    std::string waiting_;
};

class TitleScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next on_cue(Cue cue) override {
        if (cue == Cue::shown)
            read_archive();
        if (cue == Cue::shown || cue == Cue::deadline)
            look_for_challenges();
        return stay();
    }

    Traits traits() const override {
        return {.deadline =
                    context().venue.matchmaker() == nullptr ? std::nullopt : std::optional{next_look_}};
    }

    Next on_input(Input input) override {
        // The keys that lead to these places from an ending lead there from the menu too.
        switch (input.command) {
        case Command::new_run: return open(start_run(context(), {}));
        case Command::gauntlet: return open(gauntlet_screen(context()));
        case Command::seed: return open(seed_screen(context(), 0));
        case Command::puzzle: return open(puzzle_menu(context()));
        case Command::race: return open(rivals_screen(context()));
        case Command::cancel: return stay();
        default: return MenuScreen::on_input(input);
        }
    }

    void draw(view::Grid& grid) const override {
        MenuScreen::draw(grid);
        for (const std::string_view line : items_in(message_, '\n'))
            grid.overflow.push_back({{harmless(trim(line)), Ink::warning}});
    }

private:
    void read_archive() {
        const std::string& player = context().settings.name;
        unfinished_ = context().archive.unfinished(player);
        const league::Scores scores = context().archive.scores({.player = player});
        streak_ = scores.statistics.streak;
        const puzzle::Progress learned = progress_of(context());
        lessons_done_ = lessons_done(learned);
        trouble_with_progress_ = !learned.trouble.empty();
        newcomer_ =
            !scores.has_played && unfinished_.runs.empty() && lessons_done_ < length(puzzle::lessons());
        rank_ = scores.rank;
        has_won_ = scores.statistics.wins > 0;
        daily_detail_ = daily_detail(context(), false);
        message_ = context().venue.message_of_the_day();
        const std::vector<Item> all = items();
        select(newcomer_ ? static_cast<int>(std::ranges::find(all, "learn", &Item::label) - all.begin()) : 0);
    }

    void look_for_challenges() {
        next_look_ = context().now + std::chrono::seconds{2};
        waiting_.clear();
        if (Matchmaker* matchmaker = context().venue.matchmaker())
            for (const Challenge& challenge : matchmaker->challenges())
                waiting_ = challenge.player == context().settings.name ? waiting_ : challenge.player;
    }

    view::KeyHints hints() const override {
        return {keys().hint(Command::accept, "choose"), keys().hint(Command::help, "help"),
                keys().hint(Command::options, "options"), keys().hint(Command::quit, "quit")};
    }

    template <typename Make>
    std::function<Next()> opens(Make make) const {
        return [this, make] { return open(make(context())); };
    }

    /// The rows that are always there are numbered in order. Those that come and go are not, so that a digit
    /// always means the same.
    std::vector<Item> items() const {
        std::vector<Item> items{
            {"new run", "the classic dungeon",
             opens([](const Context& context) { return start_run(context, {}); })},
            {"gauntlet",
             concat("tier ", league::next_tier(rank_),
                    rank_ > 0 ? concat("; your rank is ", rank_) : ": omens and boons"),
             opens(gauntlet_screen)},
            {"daily", daily_detail_,
             opens([](const Context& context) { return start_daily(context, false); })},
            {"seed", "a dungeon that you name",
             opens([](const Context& context) { return seed_screen(context, 0); })},
            {.label = "learn",
             .detail =
                 concat(lessons_done_ == 0 ? "" : concat(lessons_done_, " of "), puzzle::lessons().size(),
                        lessons_done_ == 0 ? " short lessons" : " lessons done"),
             .choose = opens(lesson_screen),
             .group = "Learn"},
            {"puzzles", "a minute each", opens(puzzle_menu)},
            {.label = "side games",
             .detail = waiting_.empty() ? "a chase and a tank duel" : waiting_ + " wants a duel",
             .choose = opens([this](const Context& context) {
                 return std::make_unique<SideGamesScreen>(context, waiting_);
             }),
             .group = "More"},
            {"scores", "boards and replays", opens([](const Context& context) {
                 return scores_screen(context, {.player = context.settings.name});
             })},
            {"watch", "who is playing now", opens(lobby_screen)}};
        for (int slot = 0; Item & item : items)
            item.command = slot_command(slot++);
        if (unfinished_.runs.size() > 1 || !unfinished_.complaints.empty())
            items.insert(items.begin(),
                         {"unfinished",
                          counted(length(unfinished_.runs) + length(unfinished_.complaints), "run"),
                          opens([this](const Context& context) {
                              return std::make_unique<UnfinishedScreen>(context, unfinished_);
                          })});
        if (!unfinished_.runs.empty())
            items.insert(items.begin(), {"continue", progress(unfinished_.runs.front()),
                                         opens([this](const Context& context) {
                                             return continue_run(context, unfinished_.runs.front().header.id);
                                         }),
                                         Command::resume});
        items.front().group = "Play";
        return items;
    }

    Page page() const override {
        Page page{.heading = concat("playing as ", context().settings.name),
                  .items = items(),
                  .below = advice(),
                  .centred = true,
                  .numbered = false};
        page.above = banner(length(page.items) + (page.below.empty() ? 0 : 1));
        return page;
    }

    /// Returns the host's message. The logo goes above it if there is room for both and for the menu.
    view::Lines banner(int menu_rows) const {
        const auto frame = view::Frame::within(context().size);
        view::Lines lines;
        for (const std::string_view line : items_in(message_, '\n'))
            view::extend(lines,
                         view::wrap({{harmless(trim(line)), Ink::warning}}, std::min(frame.size.width, 60)));
        if (const int most = frame.small() ? 2 : 6; length(lines) > most && !context().plain) {
            lines.resize(static_cast<std::size_t>(most));
            lines.back() = {view::more_sign};
        }
        const view::Lines picture = logo();
        const int spare = page_rows(frame) - length(picture) - length(lines) - menu_rows;
        if (!context().plain && !frame.small() && spare > 0)
            lines.insert(lines.begin(), picture.begin(), picture.end());
        if (!lines.empty())
            lines.emplace_back();
        return lines;
    }

    view::Line advice() const {
        if (!unfinished_.complaints.empty())
            return {{"  A saved run cannot be read: see \"unfinished\".", Ink::harm}};
        if (trouble_with_progress_)
            return {{"  Your progress cannot be read: see \"puzzles\".", Ink::harm}};
        if (!waiting_.empty())
            return {{concat("  ", waiting_, " is waiting for a duel."), Ink::good}};
        if (newcomer_)
            return {{"  New here? Start with \"learn\".", Ink::good}};
        view::Line line{{" "}};
        if (streak_)
            line.push_back(
                {concat(" Your streak: ", counted(streak_->wins, "win"), ", ", streak_->gold, " gold."),
                 Ink::gold});
        if (has_won_ && rank_ == 0)
            line.push_back({" Now try \"gauntlet\".", Ink::good});
        return line.size() == 1 ? view::Line{} : line;
    }

    league::Unfinished unfinished_;
    std::optional<league::Streak> streak_;
    int rank_ = 0;
    int lessons_done_ = 0;
    bool has_won_ = false;
    bool newcomer_ = false;
    bool trouble_with_progress_ = false;
    std::string daily_detail_;
    std::string message_;
    std::string waiting_; ///< The name of a visitor who is waiting for a duel, if there is one.
    Time next_look_;
};

} // namespace

ScreenPtr title_screen(const Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace brough::ui
