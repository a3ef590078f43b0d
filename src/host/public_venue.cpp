#include "brough/host/public_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"

#include <sys/resource.h>

namespace brough::host {

Seed PublicVenue::daily_seed(const journal::Header& daily) {
    const std::string day = daily.day + (daily.tier > 0 ? "-gauntlet" : "");
    const store::Path path = layout().root / "dailies" / day;
    if (!store::is_present(path)) {
        store::make_folder(path.parent_path());
        store::create_file(path, concat(ui::random_seed(*this), '\n'));
    }
    const auto seed = parse_decimal<Seed>(trim(store::read_start(path, 32)));
    if (!seed)
        throw Error("the host's secret for ", day, " is damaged");
    return *seed;
}

std::future<void> PublicVenue::in_background(std::function<void(int cores)> work) {
    return std::async(std::launch::async, [work = std::move(work)] {
        ::setpriority(PRIO_PROCESS, 0, PRIO_MAX); // on Linux, of this thread alone
        work(1);
    });
}

void PublicVenue::remember(const std::string& player, const std::vector<Setting>& changes) {
    if (!guest_)
        LocalVenue::remember(player, changes);
}

} // namespace brough::host
