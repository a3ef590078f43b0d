#pragma once

#include "brough/store/layout.hpp"
#include "brough/ui/shell/venue.hpp"

#include <list>

namespace brough::host {

/// The venue for play on one's own machine.
class LocalVenue : public ui::Venue {
public:
    explicit LocalVenue(store::Layout layout) : layout_(std::move(layout)) {}

    journal::Moment now() override;
    std::uint64_t entropy() override;
    /// The seed is under 2^53, so that every JSON reader keeps it exact.
    GameSeed random_seed() override { return entropy() >> 11U; }
    /// The seed depends only on the date, so it is the same on every machine.
    GameSeed daily_seed(const journal::Header& daily) override;
    void remember(const std::string& player, const std::vector<Setting>& changes) override;
    league::Place place() const override { return league::Place::home; }

    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;

protected:
    const store::Layout& layout() const { return layout_; }

private:
    store::Layout layout_;
    std::list<Thread> threads_;
};

} // namespace brough::host
