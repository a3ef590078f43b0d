#pragma once

#include "brough/store/contest_table.hpp"
#include "brough/store/players.hpp"

namespace brough::store {

/// Turns a run as it is stored into a run as one player may see it. Every run leaves the archive through
/// here, so nothing else needs to know what is secret, or what anyone is called now.
class Viewer {
public:
    /// Where a data folder is, and who is looking at it.
    enum class Standpoint : std::uint8_t { home, host_operator, host_visitor };

    Viewer(const Kept& kept, league::Player player, Standpoint standpoint, journal::Moment now);

    const league::Player& player() const { return player_; }
    bool is_own(const journal::Header& header) const { return id_of_player(header) == player_.id; }
    std::string name_of(const std::string& player_id);

    /// Puts the present names in a header, and hides its seed if that is secret.
    void present(journal::Header& header, bool is_over);
    void present(journal::Run& run);
    /// This also erases a secret seed, and what killed another player on it, which would tell of levels that
    /// the viewer has not seen. It returns false if the viewer may not see the run's score at all.
    bool present(journal::Summary& run);

private:
    const ContestTable::Seal* seal_on(const GameSeed& seed) const;

    Players players_;
    league::Player player_;
    Standpoint standpoint_;
    std::vector<ContestTable::Seal> seals_;
};

} // namespace brough::store
