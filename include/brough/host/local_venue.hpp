#pragma once

#include "brough/store/machine.hpp"
#include "brough/ui/shell/venue.hpp"

#include <list>

namespace brough::host {

/// The venue for play on one's own machine.
class LocalVenue : public ui::Venue {
public:
    journal::Moment now() override { return store::system_time(); }
    std::uint64_t entropy() override { return store::entropy(); }
    /// The seed is under 2^53, so that every JSON reader keeps it exact.
    GameSeed random_seed() override { return entropy() >> 11U; }
    /// The seed depends only on the date, so it is the same on every machine.
    GameSeed daily_seed(const journal::Header& daily) override;
    std::chrono::seconds utc_offset() override;
    league::Place place() const override { return league::Place::home; }

    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;

private:
    std::list<Thread> threads_;
};

} // namespace brough::host
