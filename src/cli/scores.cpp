#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/run_view.hpp"
#include "brough/view/runs/score_tables.hpp"

#include <utility>

namespace brough::cli {
namespace {

void print_boards(const league::Scores& all, const league::ScoreQuery& query) {
    if (!all.divisions.empty())
        print(
            concat(capitalised(view::title_of({.mode = query.mode, .tier = query.tier, .rules = all.rules})),
                   ".\n"));
    for (const league::Division& other : all.divisions)
        if (other.mode != query.mode || other.tier != query.tier)
            print(concat("There are also runs of the ",
                         view::title_of({.mode = other.mode, .tier = other.tier, .rules = other.rules}),
                         ". To see them, add ",
                         other.mode == journal::Mode::dungeon ? concat("--tier ", other.tier)
                                                              : concat("--mode ", name(other.mode)),
                         ".\n"));
    print(all.divisions.empty() ? "" : "\n");
    for (const int rules : all.other_rules)
        print(concat("These boards are for rules ", all.rules, ". For the ",
                     rules < all.rules ? "older" : "newer", " boards, add --rules ", rules, ".\n\n"));
    for (std::string_view gap;
         const view::ScoreTable& table : view::score_tables(all, query, view::printed_width)) {
        print(concat(std::exchange(gap, "\n"), table.title, '\n'));
        for (const view::ScoreTable::Row& row : table.rows)
            print(view::text_of(row.line) + '\n');
    }
}

/// If a query's seed or day has no run in its own game and tier, this returns the query for one that has.
league::ScoreQuery where_there_are_runs(const Call& call, league::ScoreQuery query) {
    if (!query.seed && !query.day)
        return query;
    std::vector<league::Division> divisions = call.folder.scores(query).divisions;
    std::erase_if(divisions, [&](const league::Division& each) {
        return each.rules != query.rules.value_or(each.rules);
    });
    if (!divisions.empty() && std::ranges::none_of(divisions, [&](const league::Division& each) {
            return each.mode == query.mode && each.tier == query.tier;
        })) {
        query.mode = divisions.front().mode;
        query.tier = divisions.front().tier;
    }
    return query;
}

int show_profile(const Call& call) {
    const Options& options = call.options;
    league::Profile profile = call.folder.profile(call.folder.player_named(options.operands.front()));
    for (auto* runs : {&profile.bests, &profile.latest}) {
        std::erase_if(*runs, [&](const journal::Summary& run) {
            return run.header.rules != options.scores.rules.value_or(run.header.rules);
        });
    }
    if (!options.json && has_screen(options))
        return show(call, [&](const ui::Context& context) { return ui::profile_screen(context, profile); });
    print(options.json ? profile_json(profile)
                       : view::text_of(view::profile_lines(profile, view::printed_width)));
    return 0;
}

} // namespace

int scores(const Call& call) {
    const Options& options = call.options;
    call.folder.check_readable();
    if (!options.operands.empty())
        return show_profile(call);
    league::ScoreQuery query{options.scores.mode.value_or(journal::Mode::dungeon), options.seed,
                             options.scores.day, options.scores.tier.value_or(0)};
    if (options.scores.rules && !options.scores.xlogfile)
        query.rules = header_for(options.scores).rules;
    if (options.scores.since || options.scores.until)
        query.period = league::Period::of(options.scores.since, options.scores.until);
    if (!options.scores.mode && !options.scores.tier && !options.scores.rebuild)
        query = where_there_are_runs(call, query);
    if (options.data_dir_given && !store::is_present(options.data_dir))
        complain(concat("there is no data folder ", options.data_dir.string()));
    if (options.scores.rebuild) {
        const int runs = call.folder.rebuild();
        if (!options.json && !options.scores.xlogfile) {
            print(concat("Rebuilt the scores from ", counted(runs, "finished run"), ".\n"));
            return 0;
        }
    }
    if (options.scores.xlogfile) {
        std::vector<journal::Summary> runs = call.folder.all_runs();
        std::erase_if(runs, [&](const journal::Summary& run) {
            return !query.period.value_or(league::Period{}).holds(run) ||
                   run.header.rules != options.scores.rules.value_or(run.header.rules);
        });
        for (const journal::Summary& run : runs)
            print(view::xlog_line(run));
    } else if (options.json) {
        print(scores_json(query, call.folder.scores(query)));
    } else if (has_screen(options)) {
        return show(call, [&](const ui::Context& context) {
            const bool is_plain_call = !options.scores.mode && !options.scores.tier && !query.seed &&
                                       !query.day && !query.period && !query.rules;
            return is_plain_call ? ui::latest_scores(context) : ui::scores_screen(context, query);
        });
    } else {
        print_boards(call.folder.scores(query), query);
    }
    return 0;
}

} // namespace brough::cli
