#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/journal/code.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {

int race(const Call& call) {
    if (call.options.operands.empty())
        return show(call, ui::code_screen);
    const journal::Run other = find_run(call).run;
    journal::check_raceable(other);
    return show(call, [&](const ui::Context& context) { return ui::start_race(context, other); });
}

int list_rivals(const Call& call) {
    if (call.options.json) {
        print(rivals_json());
        return 0;
    }
    for (const bot::Rival& rival : bot::rivals())
        print(concat(pad_left(concat(rival.number), 2), "  ", pad_right(rival.name, 7),
                     pad_left(concat(rival.rating), 4), "  ", rival.manner, '\n'));
    return 0;
}

} // namespace brough::cli
