#pragma once

#include "brough/host/local_venue.hpp"
#include "brough/host/pipe_matchmaker.hpp"

namespace brough::host {

/// The venue for one visitor to a host.
class PublicVenue final : public LocalVenue {
public:
    /// A visitor with no name is a guest.
    PublicVenue(const store::Layout& layout, std::optional<std::string> visitor, std::string key);

    /// A host hides its random seeds, so they are keys that no map gives away.
    GameSeed random_seed() override;
    /// The seed is a secret that is drawn at random for each day, so no day's seed says anything about the
    /// next.
    GameSeed daily_seed(const journal::Header& daily) override;
    void remember(const std::string& player, const std::vector<Setting>& changes) override;
    league::Place place() const override { return league::Place::host; }
    /// The work gets one core, and waits in a queue with other players' work unless it is urgent.
    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;
    ui::Matchmaker* matchmaker() override { return visitor_ ? &matchmaker_ : nullptr; }
    std::string message_of_the_day() override;
    std::string take_notice() override;
    ui::Dismissal dismissal(bool stopping) override;
    std::shared_ptr<void> watch(const journal::Header& run) override;
    int watchers() override;
    void on_refusal(std::string_view reason) override;

private:
    PipeMatchmaker matchmaker_;
    std::optional<std::string> visitor_;
    std::string key_;
    store::Stamp last_notice_;
    int refusals_ = 0;
};

/// Returns the seed that a host has drawn for a daily. Throws Error if it has drawn none.
GameSeed read_secret(const store::Layout& layout, const journal::Header& daily);

} // namespace brough::host
