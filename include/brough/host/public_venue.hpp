#pragma once

#include "brough/host/local_venue.hpp"
#include "brough/host/pipe_matchmaker.hpp"

namespace brough::host {

/// A host, as one visitor meets it.
class PublicVenue final : public LocalVenue {
public:
    /// A visitor with no name is a guest.
    PublicVenue(const store::Layout& layout, std::optional<std::string> visitor)
        : LocalVenue(layout), matchmaker_(layout.root / "duels"), visitor_(std::move(visitor)) {}

    /// A secret drawn once for each day, so that no day's seed says anything about the next.
    Seed daily_seed(const journal::Header& daily) override;
    void remember(const std::string& player, const std::vector<Setting>& changes) override;
    league::Place place() const override { return league::Place::host; }
    /// On one core, in turn with other visitors' work, so that a core is left for players' keys.
    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;
    ui::Matchmaker* matchmaker() override { return visitor_ ? &matchmaker_ : nullptr; }
    std::string message_of_the_day() override;
    void on_refusal(std::string_view reason) override;

private:
    PipeMatchmaker matchmaker_;
    std::optional<std::string> visitor_;
    int refusals_ = 0;
};

/// The seed that a host has drawn for a daily. Throws Error if it has drawn none.
Seed read_secret(const store::Layout& layout, const journal::Header& daily);

} // namespace brough::host
