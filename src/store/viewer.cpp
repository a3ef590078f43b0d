#include "brough/store/viewer.hpp"

#include <algorithm>

namespace brough::store {

Viewer::Viewer(const Kept& kept, league::Player player, Standpoint standpoint, journal::Moment now)
    : players_(kept), player_(std::move(player)), standpoint_(standpoint),
      seals_(ContestTable{kept, player_.id}.seals(now)) {}

std::string Viewer::name_of(const std::string& player_id) {
    return players_.find(player_id).value_or(league::Player{}).name;
}

const ContestTable::Seal* Viewer::seal_on(const GameSeed& seed) const {
    const auto seal = std::ranges::find(seals_, seed, &ContestTable::Seal::seed);
    return seal == seals_.end() ? nullptr : &*seal;
}

void Viewer::present(journal::Header& header, bool is_over) {
    players_.identify(header);
    const bool is_drawn_by_host = standpoint_ != Standpoint::home && header.origin == journal::Origin::random;
    header.seed.hidden = seal_on(header.seed) != nullptr || (is_drawn_by_host && !is_over);
}

void Viewer::present(journal::Run& run) {
    journal::Header header = run.header();
    present(header, run.over());
    run.relabel(std::move(header));
}

bool Viewer::present(journal::Summary& run) {
    present(run.header, run.over());
    const ContestTable::Seal* seal = seal_on(run.header.seed);
    if (run.header.seed.hidden) {
        run.header.seed = {};
        run.header.seed.hidden = true;
    }
    if (seal == nullptr || (is_own(run.header) && standpoint_ == Standpoint::host_visitor))
        return true;
    run.standing.cause.clear();
    return !seal->hides_scores || standpoint_ != Standpoint::host_visitor;
}

} // namespace brough::store
