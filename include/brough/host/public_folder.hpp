#pragma once

#include "brough/league/access.hpp"
#include "brough/store/folder.hpp"
#include "brough/ui/shell/venue.hpp"

namespace brough::host {

/// A host's data folder, with the limits that apply to one visitor.
class PublicFolder final : public store::Folder {
public:
    /// A visitor with no name is a guest, whose runs are not kept.
    PublicFolder(store::Path root, ui::Venue& venue, std::optional<std::string> visitor, int most_runs)
        : Folder(std::move(root)), venue_(venue), visitor_(std::move(visitor)), most_runs_(most_runs) {}

    std::shared_ptr<journal::Recorder> record(const journal::Header& header) override;
    /// Takes the run from any other connection that is playing it.
    journal::Session resume(const std::string& id) override;
    /// Refuses the journals of today's daily to a visitor who has not finished it.
    std::string read(const std::string& id, std::size_t offset) override;
    league::Scores scores(const league::ScoreQuery& query) override;
    league::Profile profile(const std::string& player) override;
    /// Refuses while the visitor has another run, ranked and unfinished, on the same seed.
    void allow_coach(const journal::Header& header) override;

    /// A guest's progress lasts only as long as the visit.
    std::string progress(const std::string& player) override;
    void add_progress(const std::string& player, std::string_view lines) override;

private:
    void on_finished(const journal::Summary& run) override;
    league::Secrets secrets();

    ui::Venue& venue_;
    std::optional<std::string> visitor_;
    int most_runs_;
    std::string guest_progress_;
};

/// Returns what a host hides from a visitor, or from the public if there is none. Other folders have no
/// secrets.
league::Secrets secrets_from(const std::optional<std::string>& visitor, store::Folder& folder,
                             journal::Moment now);

} // namespace brough::host
