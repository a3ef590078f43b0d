#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/ui/puzzle/memory.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {

int insights(const Call& call) {
    const Options& options = call.options;
    call.folder.check_readable();
    const league::Player player =
        options.operands.empty() ? call.folder.player() : call.folder.player_named(options.operands.front());
    if (!options.json)
        return show(call, [&](const ui::Context& context) { return ui::insights_screen(context, player); });

    ui::Memory memory{call.folder, player};
    while (const ui::Memory::Work work = memory.next_work()) {
        std::optional<coach::Analysis> analysis;
        WorkControl control;
        call.venue.in_background(control, [&] { analysis = work(control); }).get();
        memory.keep(analysis.value());
    }
    print(insights_json(player.name, memory.assessed()));
    return 0;
}

} // namespace brough::cli
