#pragma once

#include "brough/host/local_venue.hpp"
#include "brough/host/pipe_matchmaker.hpp"

namespace brough::host {

/// A host, as one visitor meets it.
class PublicVenue final : public LocalVenue {
public:
    PublicVenue(const store::Layout& layout, bool guest)
        : LocalVenue(layout), matchmaker_(layout.root / "duels"), guest_(guest) {}

    /// A secret drawn once for each day, so that no day's seed says anything about the next.
    Seed daily_seed(const journal::Header& daily) override;
    void remember(const std::string& player, const std::vector<Setting>& changes) override;
    league::Place place() const override { return league::Place::host; }
    /// On one core, and only while no player's key needs it.
    std::future<void> in_background(std::function<void(int cores)> work) override;
    ui::Matchmaker* matchmaker() override { return guest_ ? nullptr : &matchmaker_; }

private:
    PipeMatchmaker matchmaker_;
    bool guest_;
};

} // namespace brough::host
