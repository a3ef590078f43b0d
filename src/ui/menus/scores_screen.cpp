#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/run_view.hpp"
#include "brough/view/runs/score_tables.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class ScoresScreen final : public Screen {
public:
    ScoresScreen(const Context& context, league::ScoreQuery query)
        : Screen(context), query_(std::move(query)), scores_(context.archive.scores(query_)) {
        show_tab(asked_for().empty() ? board_of_last_run() : asked_for());
    }

    Next on_input(Input input) override {
        if (const auto slot = slot_of(input.command); slot && *slot < length(names_of(Mode{})))
            return show(static_cast<Mode>(*slot), 0);
        if (input.command == Command::gauntlet || input.command == Command::faster ||
            input.command == Command::slower) {
            return show_next_tier(input.command == Command::slower ? -1 : 1);
        }
        if (input.command == Command::back && !scores_.other_rules.empty()) {
            league::ScoreQuery query = query_;
            query.rules = next_rules();
            return replace(scores_screen(context(), query));
        }
        if (const auto direction = direction_of(input.command))
            return move(offset(*direction));
        const auto [line, run, player] = table().rows[static_cast<std::size_t>(row_)];
        if (input.command == Command::look && !player.empty())
            return open(profile_screen(context(), context().archive.profile(player)));
        if ((input.command == Command::accept || input.command == Command::replay) && !run.empty())
            return open(replay_screen(context(), league::load_run(context().archive, run)));
        if (input.command == Command::race && !run.empty())
            return open(start_race(context(), league::load_run(context().archive, run)));
        if (input.command == Command::review && !run.empty())
            return open(review_screen(context(), league::load_run(context().archive, run)));
        return input.command == Command::cancel ? close() : pass();
    }

    void draw(view::Grid& grid) const override {
        const auto frame = view::Frame::within(grid.size());
        const std::vector<view::ScoreTable> all = tables();
        const view::ScoreTable& shown = all[static_cast<std::size_t>(tab_)];
        view::Lines lines{{{concat(capitalised(view::title_of(
                                       {.mode = query_.mode, .tier = query_.tier, .rules = scores_.rules})),
                                   ": "),
                            Ink::strong},
                           {frame.small() ? shown.name : shown.title}},
                          {{shortened(other_boards(), frame.size.width), Ink::faint}}};
        for (int index = 0; const auto& row : shown.rows) {
            lines.push_back(row.line);
            if (index++ == row_ && !row.run.empty())
                lines.back() = {{view::text_of(row.line).replace(0, 1, ">"), Ink::chosen}};
        }
        std::vector<std::string> tabs;
        tabs.reserve(all.size());
        for (const view::ScoreTable& each : all)
            tabs.push_back(each.name);
        const int scroll =
            std::clamp(row_ + 2 - page_rows(frame) / 2, 0, std::max(length(lines) - page_rows(frame), 0));
        view::draw_scrolled_page(grid, view::tab_line(tabs, tab_, frame.size.width), lines, scroll,
                                 {.keys = hints(!shown.rows.back().run.empty())});
        // The screen shortens long names and may leave out columns, so Tab offers the whole table.
        const auto whole = tables(view::printed_width);
        for (const auto& row : whole[static_cast<std::size_t>(tab_)].rows)
            grid.overflow.push_back(row.line);
    }

private:
    Next show(Mode mode, int tier) const {
        return replace(
            scores_screen(context(), {mode, query_.player, query_.seed, query_.day, tier, query_.period}));
    }

    /// Goes on to the next tier that has a run. The classic dungeon is before the first, and the other games
    /// after the last.
    Next show_next_tier(int step) const {
        constexpr int count = dungeon::last_tier + static_cast<int>(modes.size());
        league::ScoreQuery query{Mode::dungeon, query_.player, query_.seed, query_.day, 0, query_.period};
        int index =
            query_.mode == Mode::dungeon ? query_.tier : dungeon::last_tier + static_cast<int>(query_.mode);
        for (int tries = 0; tries < count; ++tries) {
            index = (index + count + step) % count;
            query.mode = static_cast<Mode>(std::max(index - dungeon::last_tier, 0));
            query.tier = query.mode == Mode::dungeon ? index : 0;
            if (const league::Scores scores = context().archive.scores(query);
                !scores.best.empty() || !scores.seeds.empty() || !scores.days.empty() ||
                !scores.recent.empty())
                return replace(scores_screen(context(), query));
        }
        return stay();
    }

    /// Says where else the seed or the day has runs, or failing that, how to reach other versions of the
    /// rules.
    std::string other_boards() const {
        std::vector<std::string> names;
        for (const auto& [mode, tier, rules] : scores_.divisions)
            if (const std::string title = tier > 0 ? concat("tier ", tier) : std::string{name(mode)};
                (mode != query_.mode || tier != query_.tier) && std::ranges::count(names, title) == 0)
                names.push_back(title);
        if (!names.empty())
            return "Also played in: " + join(names, ", ");
        return scores_.other_rules.empty()
                   ? ""
                   : concat(keys().key(Command::back), ": the boards of rules ", next_rules());
    }

    /// Leaves out the empty boards, unless all are empty or the player has asked for one.
    std::vector<view::ScoreTable> tables(int width = 0) const {
        std::vector<view::ScoreTable> all = view::score_tables(
            scores_, query_, width > 0 ? width : view::Frame::within(context().size).size.width);
        if (!std::ranges::all_of(all, &view::ScoreTable::is_empty))
            std::erase_if(
                all, [&](const view::ScoreTable& each) { return each.is_empty && each.name != asked_for(); });
        else
            all.resize(1);
        return all;
    }

    std::string asked_for() const {
        if (query_.seed)
            return "seeds";
        return query_.day ? "days" : "";
    }
    view::ScoreTable table() const { return tables()[static_cast<std::size_t>(tab_)]; }

    /// Returns the next older version of the rules that has runs. After the oldest comes the newest again.
    int next_rules() const {
        const auto older =
            std::ranges::find_if(scores_.other_rules, [&](int rules) { return rules < scores_.rules; });
        return older == scores_.other_rules.end() ? scores_.other_rules.front() : *older;
    }

    view::KeyHints hints(bool has_runs) const {
        view::KeyHints hints{{"arrows", "board"},
                             {concat(keys().key(Command::slower), ' ', keys().key(Command::faster)), "tier"}};
        if (has_runs)
            hints.push_back(keys().hint(Command::accept, "replay"));
        if (has_runs && row(query_.mode).has_review)
            view::extend(hints, {keys().hint(Command::race, "race"), keys().hint(Command::review, "review")});
        if (has_runs)
            hints.push_back(keys().hint(Command::look, "player"));
        hints.push_back({"Tab", "in full"});
        for (int slot = 0; const char* game : names_of(Mode{}))
            if (const Command command = slot_command(slot++); game != name(query_.mode))
                hints.push_back(keys().hint(command, game));
        hints.push_back(keys().hint(Command::cancel, "close"));
        return hints;
    }

    std::string board_of_last_run() const {
        using Kind = league::Leaderboard::Kind;
        switch (scores_.recent.empty() ? Kind::random : league::board_of(scores_.recent.front()).kind) {
        case Kind::random: return "best";
        case Kind::seed: return "seeds";
        case Kind::day: return "days";
        default: return "yours";
        }
    }

    /// Shows the first board if there is none of that name.
    void show_tab(std::string_view name) {
        const auto all = tables();
        tab_ = 0;
        move({static_cast<int>(std::ranges::find(all, name, &view::ScoreTable::name) - all.begin()), 0});
    }

    /// Moves sideways to another board, or up and down to the next run. A board with no runs scrolls by rows.
    Next move(Point way) {
        const int count = length(tables());
        tab_ = (tab_ + way.x + count) % count;
        const auto rows = table().rows;
        const bool has_runs = !rows.back().run.empty();
        if (way.y == 0)
            row_ = 0;
        const int step = way.y == 0 ? 1 : way.y;
        for (int row = row_ + way.y; row >= 0 && row < length(rows); row += step) {
            if (!has_runs || !rows[static_cast<std::size_t>(row)].run.empty()) {
                row_ = row;
                break;
            }
        }
        return stay();
    }

    league::ScoreQuery query_;
    league::Scores scores_;
    int tab_ = 0;
    int row_ = 0;
};

} // namespace

ScreenPtr scores_screen(const Context& context, league::ScoreQuery query) {
    return std::make_unique<ScoresScreen>(context, std::move(query));
}

ScreenPtr latest_scores(const Context& context) {
    const std::string& player = context.settings.name;
    const Header last = context.archive.overview(player).has_played
                            ? context.archive.profile(player).latest.front().header
                            : Header{};
    return scores_screen(context, {.mode = last.mode, .player = player, .tier = last.tier});
}

ScreenPtr profile_screen(const Context& context, const league::Profile& profile) {
    return text_screen(context, "player",
                       view::profile_lines(profile, view::Frame::within(context.size).size.width));
}

} // namespace brough::ui
