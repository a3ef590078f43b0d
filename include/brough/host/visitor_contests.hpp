#pragma once

#include "brough/host/contest_files.hpp"
#include "brough/ui/shell/venue.hpp"

namespace brough::host {

/// The rules for who may enter, start and decline a host's contests.
class VisitorContests final : public league::Contests {
public:
    /// A visitor with no name is a guest, who can only look.
    VisitorContests(store::Folder& folder, ui::Venue& venue, std::optional<std::string> visitor)
        : folder_(folder), files_(folder), venue_(venue), visitor_(std::move(visitor)) {}

    league::Contest find(const std::string& id) override { return files_.read(id); }
    bool is_sealed(const std::string& id) override { return files_.is_open(id); }
    std::vector<league::Contest> current() override;
    std::vector<league::Contest> past() override;
    std::vector<league::Entry> standings(const league::Contest& contest) override {
        return files_.standings(contest);
    }
    league::Tally tally_with(const std::string& player) override;
    journal::Header enter(const std::string& id) override;
    league::Contest challenge(const std::string& player, int tier) override;
    void decline(const std::string& id) override;
    std::shared_ptr<void> wait_for_live_race() override;
    std::vector<std::string> waiting() override;
    void start_live_race(int tier) override;

    /// True if a run is in a live race in which the visitor's own run is over.
    bool may_watch(const journal::Header& run) const;

private:
    /// Throws Refusal for a guest.
    const std::string& visitor() const;
    bool has_run_to_finish(const league::Contest& contest, const std::string& player) const;
    bool is_in_live_race(const std::string& player) const;
    void allow_challenging(const std::string& player) const;

    store::Folder& folder_;
    ContestFiles files_;
    ui::Venue& venue_;
    std::optional<std::string> visitor_;
};

} // namespace brough::host
