#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/host/referee.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/club_view.hpp"

namespace brough::cli {

int club(const Call& call) {
    need_host_folder(call);
    league::Contests* visitors = call.folder.contests();
    if (visitors != nullptr && !call.options.json && has_screen(call.options))
        return show(call, ui::club_screen);
    const league::Club standing = visitors != nullptr ? visitors->club() : host::Referee{call.folder}.club();
    print(call.options.json ? club_json(standing, call.venue.now())
                            : view::text_of(view::club_lines(standing, call.venue.now())));
    return 0;
}

} // namespace brough::cli
