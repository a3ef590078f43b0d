#include "brough/host/public_venue.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"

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

void PublicVenue::remember(const std::string& player, const std::vector<Setting>& changes) {
    if (!guest_)
        LocalVenue::remember(player, changes);
}

} // namespace brough::host
