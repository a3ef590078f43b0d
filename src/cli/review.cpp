#include "brough/cli/commands.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {

int review(const Call& call) {
    const journal::Run run = find_run(call, [&] {
        return league::last_finished_run(call.folder, call.options.settings.name, journal::Mode::dungeon);
    });
    return show(call, [&](const ui::Context& context) { return ui::review_screen(context, run); });
}

} // namespace brough::cli
