#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/score_tables.hpp"

#include <utility>

namespace brough::cli {
namespace {

void print_boards(const league::Scores& all, const league::ScoreQuery& query) {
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

} // namespace

int scores(const Call& call) {
    const Options& options = call.options;
    league::ScoreQuery query{options.mode, options.settings.name, options.seed, options.day,
                             options.tier.value_or(0)};
    if (options.exact_rules() && options.output != Output::xlogfile)
        query.rules = rules_to_deal(options, query.mode, query.tier);
    if (options.since && options.until && options.since > options.until)
        throw UsageError("--since is after --until");
    if (options.since || options.until)
        query.period = league::Period::of(options.since, options.until);
    // What an operator prints is for the public. A visitor's folder keeps its own secrets.
    const league::Secrets secrets = call.venue.place() == league::Place::home
                                        ? host::secrets_from(std::nullopt, call.folder, call.venue.now())
                                        : league::Secrets{{}, {}};
    const auto boards = [&] {
        league::Scores all = call.folder.scores(query);
        secrets.withhold_from(all);
        return all;
    };
    call.folder.check_readable();
    if (options.data_dir_given && !store::is_present(options.data_dir))
        complain(concat("there is no data folder ", options.data_dir.string()));
    if (options.rebuild) {
        const int runs = call.folder.rebuild();
        if (options.output == Output::text) {
            print(concat("Rebuilt the scores from ", counted(runs, "finished run"), ".\n"));
            return 0;
        }
    }
    if (options.output == Output::xlogfile) {
        std::vector<journal::Summary> runs = call.folder.all_runs();
        std::erase_if(runs, [&](const journal::Summary& run) {
            return !query.period.value_or(league::Period{}).holds(run) ||
                   run.header.rules != options.exact_rules().value_or(run.header.rules);
        });
        secrets.withhold_from(runs);
        for (const journal::Summary& run : runs)
            print(view::xlog_line(run));
    } else if (options.output == Output::json) {
        print(scores_json(query, boards()));
    } else if (has_screen(options)) {
        return show(call, [&](const ui::Context& context) { return ui::scores_screen(context, query); });
    } else {
        print_boards(boards(), query);
    }
    return 0;
}

} // namespace brough::cli
