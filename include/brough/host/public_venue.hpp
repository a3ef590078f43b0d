#pragma once

#include "brough/host/local_venue.hpp"
#include "brough/store/folder.hpp"

namespace brough::host {

/// The venue for one visitor to a host.
class PublicVenue final : public LocalVenue {
public:
    /// The folder is the visitor's view of it.
    PublicVenue(store::Folder& folder, std::string key);

    /// A host hides its random seeds, so they are keys that no map gives away.
    GameSeed random_seed() override { return store::secret_seed(); }
    /// The seed is a secret that is drawn at random for each day, so no day's seed says anything about the
    /// next.
    GameSeed daily_seed(const journal::Header& daily) override;
    league::Place place() const override { return league::Place::host; }
    /// The work gets one core, and waits in a queue with other players' work unless it is urgent.
    std::shared_future<void> in_background(WorkControl& control, std::function<void()> work) override;
    std::unique_ptr<ui::Link> listen(const std::string& run) override;
    std::unique_ptr<ui::Link> connect(const std::string& run) override;
    std::string message_of_the_day() override;
    std::string take_notice() override;
    ui::Dismissal dismissal(bool stopping) override;
    std::shared_ptr<void> watch(const journal::Header& run) override;
    int watchers() override;
    void on_refusal(std::string_view reason) override;

private:
    const store::Layout& layout() const { return folder_.layout(); }

    store::Folder& folder_;
    std::string key_;
    store::Stamp last_notice_;
    int refusals_ = 0;
};

} // namespace brough::host
