#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/score_tables.hpp"

#include <utility>

namespace brough::cli {

int scores(const Call& call) {
    const Options& options = call.options;
    const league::ScoreQuery query{options.mode, options.settings.name, options.seed, options.day,
                                   options.tier.value_or(0)};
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
        for (const journal::Summary& run : call.folder.all_runs())
            print(view::xlog_line(run));
    } else if (options.output == Output::json) {
        print(scores_json(query, call.folder.scores(query)));
    } else if (has_screen(options)) {
        return show(call, [&](const ui::Context& context) { return ui::scores_screen(context, query); });
    } else {

        for (std::string_view gap; const view::ScoreTable& table : view::score_tables(
                                       call.folder.scores(query), query, view::printed_width)) {
            print(concat(std::exchange(gap, "\n"), table.title, '\n'));
            for (const view::ScoreTable::Row& row : table.rows)
                print(view::text_of(row.line) + '\n');
        }
    }
    return 0;
}

} // namespace brough::cli
