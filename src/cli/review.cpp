#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/league/access.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {

int review(const Call& call) {
    const journal::Run run = find_run(call, journal::Mode::dungeon).run;
    if (!call.options.json)
        return show(call, [&](const ui::Context& context) { return ui::review_screen(context, run); });
    league::allow_review(run);
    call.folder.allow_coach(run.header());
    coach::Analysis review = ui::recall(call.folder, run);
    if (WorkControl control; review.stage != coach::Stage::reviewed) {
        call.venue.in_background(control, [&] { review = deepened(review, coach::Stage::reviewed, control); })
            .get();
        ui::remember(call.folder, run, review);
    }
    print(review_json(run, review));
    return 0;
}

} // namespace brough::cli
