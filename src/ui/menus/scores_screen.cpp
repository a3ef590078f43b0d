#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/page.hpp"
#include "brough/view/runs/run_view.hpp"
#include "brough/view/runs/score_tables.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;
using view::Ink;

class ScoresScreen final : public PageScreen {
public:
    ScoresScreen(const Context& context, league::ScoreQuery query)
        : PageScreen(context), query_(std::move(query)), scores_(context.archive.scores(query_)) {
        show_tab(asked_for().empty() ? board_of_last_run() : asked_for());
    }

    void bind(KeyTable& table) override {
        table.add(left_right, "board", [this](const Input& input) { turn_tab(way_of(input.command).x); })
            .named("arrows");
        table.add(slower_faster, "tier", [this](const Input& input) {
            return show_next_tier(input.command == Command::slower ? -1 : 1);
        });
        table.add(Command::gauntlet, "next tier", [this] { return show_next_tier(1); }).in_help();
        PageScreen::bind(table);
        if (table.has(Command::north))
            table.at(Command::north).in_help();
        if (const int index = selected(current()); index >= 0)
            bind_row(table, shown_table(room().width).rows[static_cast<std::size_t>(index)]);
        table.show(Command::more, "in full").when(room().height > 0);
        for (int slot = 0; const char* game : names_of(Mode{})) {
            const auto mode = static_cast<Mode>(slot);
            table.add(slot_command(slot++), game, [this, mode] { return show(mode, 0); })
                .in_help(mode == query_.mode);
        }
        table.add(Command::back, "other rules", [this] { return show_other_rules(); })
            .when(!scores_.other_rules.empty())
            .in_help();
    }

private:
    void bind_row(KeyTable& table, const view::ScoreTable::Row& chosen) {
        const bool has_review = row(query_.mode).has_review;
        const auto run = [this, id = chosen.run] { return context().archive.load(id); };
        table.add({Command::accept, Command::replay}, "replay",
                  [this, run] { return open(replay_screen(context(), run())); });
        table.add(Command::race, "race", [this, run] { return open(start_race(context(), run())); })
            .refused(!has_review);
        table.add(Command::review, "review", [this, run] { return open(review_screen(context(), run())); })
            .refused(!has_review);
        table
            .add(Command::look, "player",
                 [this, player = chosen.player] {
                     return open(profile_screen(
                         context(), context().archive.profile(context().archive.player_named(player))));
                 })
            .when(!chosen.player.empty());
    }

    Page page(Size room) const override {
        const view::ScoreTable shown = shown_table(room.width);
        const std::string title =
            view::title_of({.mode = query_.mode, .tier = query_.tier, .rules = scores_.rules});
        Page page{
            .tab = tab_,
            .above = {{{capitalised(title) + ": ", Ink::strong}, {is_small() ? shown.name : shown.title}},
                      {{shortened(other_boards(), room.width), Ink::faint}}},
            .verb = "replay",
            .numbered = false};
        for (const view::ScoreTable& each : tables(room.width))
            page.tabs.push_back(each.name);
        for (const view::ScoreTable::Row& each : shown.rows) {
            Item& item =
                page.items.emplace_back(Item{.cells = each.line.empty() ? view::Line{{" "}} : each.line});
            if (!each.run.empty())
                item.choose = [this, id = each.run] {
                    return open(replay_screen(context(), context().archive.load(id)));
                };
        }
        // The screen shortens long names and may leave out columns, so Tab offers the whole table.
        for (const view::ScoreTable::Row& each : shown_table(view::printed_width).rows)
            page.in_full.push_back(each.line);
        return page;
    }

    Next show_other_rules() const {
        league::ScoreQuery query = query_;
        query.rules = next_rules();
        return replace(scores_screen(context(), query));
    }

    Next show(Mode mode, int tier) const {
        return replace(scores_screen(context(), {mode, query_.seed, query_.day, tier, query_.period}));
    }

    /// Goes on to the next tier that has a run. The classic dungeon is before the first, and the other games
    /// after the last.
    Next show_next_tier(int step) const {
        constexpr int count = dungeon::last_tier + static_cast<int>(modes.size());
        league::ScoreQuery query{Mode::dungeon, query_.seed, query_.day, 0, query_.period};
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
    std::vector<view::ScoreTable> tables(int width) const {
        std::vector<view::ScoreTable> all = view::score_tables(scores_, query_, width);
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
    view::ScoreTable shown_table(int width) const { return tables(width)[static_cast<std::size_t>(tab_)]; }

    /// Returns the next older version of the rules that has runs. After the oldest comes the newest again.
    int next_rules() const {
        const auto older =
            std::ranges::find_if(scores_.other_rules, [&](int rules) { return rules < scores_.rules; });
        return older == scores_.other_rules.end() ? scores_.other_rules.front() : *older;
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
        const auto all = tables(room().width);
        turn_tab(static_cast<int>(std::ranges::find(all, name, &view::ScoreTable::name) - all.begin()));
    }

    void turn_tab(int step) {
        const int count = length(tables(room().width));
        tab_ = (tab_ + step + count) % count;
        select(0);
    }

    league::ScoreQuery query_;
    league::Scores scores_;
    int tab_ = 0;
};

} // namespace

ScreenPtr scores_screen(const Context& context, league::ScoreQuery query) {
    return std::make_unique<ScoresScreen>(context, std::move(query));
}

ScreenPtr latest_scores(const Context& context) {
    const Header last = context.archive.overview().last_finished.value_or(Header{});
    return scores_screen(context, {.mode = last.mode, .tier = last.tier});
}

ScreenPtr profile_screen(const Context& context, const league::Profile& profile) {
    return text_screen(context, "player",
                       view::profile_lines(profile, view::Frame::within(context.size).size.width));
}

} // namespace brough::ui
