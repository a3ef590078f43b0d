#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"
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
        show_tab(query_.seed ? "seeds" : "days");
        if (!query_.seed && !query_.day)
            show_tab(scores_.best.empty() && !scores_.recent.empty() ? "yours" : "best");
    }

    Next on_input(Input input) override {
        if (const auto slot = slot_of(input.command); slot && *slot < length(names_of(Mode{})))
            return show(static_cast<Mode>(*slot), 0);
        if (input.command == Command::gauntlet || input.command == Command::faster ||
            input.command == Command::slower) {
            constexpr int divisions = dungeon::last_tier + 1;
            const int tier =
                (query_.tier + (input.command == Command::slower ? divisions - 1 : 1)) % divisions;
            return show(Mode::dungeon, tier);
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
        const auto whole = view::score_tables(scores_, query_, view::printed_width);
        for (const auto& row : whole[static_cast<std::size_t>(tab_)].rows)
            grid.overflow.push_back(row.line);
    }

private:
    Next show(Mode mode, int tier) const {
        return replace(
            scores_screen(context(), {mode, query_.player, query_.seed, query_.day, tier, query_.period}));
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

    std::vector<view::ScoreTable> tables() const {
        return view::score_tables(scores_, query_, view::Frame::within(context().size).size.width);
    }
    view::ScoreTable table() const { return tables()[static_cast<std::size_t>(tab_)]; }

    /// Returns the next older version of the rules that has runs. After the oldest comes the newest again.
    int next_rules() const {
        const auto older =
            std::ranges::find_if(scores_.other_rules, [&](int rules) { return rules < scores_.rules; });
        return older == scores_.other_rules.end() ? scores_.other_rules.front() : *older;
    }

    view::KeyHints hints(bool has_runs) const {
        view::KeyHints hints{{"left/right", "board"}};
        if (has_runs)
            view::extend(hints,
                         {keys().hint(Command::accept, "replay"), keys().hint(Command::look, "player")});
        if (has_runs && row(query_.mode).has_review)
            hints.insert(hints.begin() + 2,
                         {keys().hint(Command::race, "race"), keys().hint(Command::review, "review")});
        hints.push_back({concat(keys().key(Command::slower), ' ', keys().key(Command::faster)), "tier"});
        hints.push_back({"Tab", "in full"});
        for (int slot = 0; const char* game : names_of(Mode{}))
            if (const Command command = slot_command(slot++); game != name(query_.mode))
                hints.push_back(keys().hint(command, game));
        hints.push_back(keys().hint(Command::cancel, "close"));
        return hints;
    }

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

ScreenPtr profile_screen(const Context& context, const league::Profile& profile) {
    return text_screen(context, "player",
                       view::profile_lines(profile, view::Frame::within(context.size).size.width));
}

} // namespace brough::ui
