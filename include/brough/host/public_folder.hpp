#pragma once

#include "brough/host/admission.hpp"
#include "brough/host/visitor_contests.hpp"
#include "brough/league/access.hpp"
#include "brough/store/folder.hpp"
#include "brough/ui/shell/venue.hpp"

namespace brough::host {

/// A host's data folder, with the limits that apply to one visitor.
class PublicFolder final : public store::Folder {
public:
    /// A visitor with no name is a guest, whose runs are not kept.
    PublicFolder(store::Path root, ui::Venue& venue, std::optional<std::string> visitor, Admission admission)
        : Folder(std::move(root)), venue_(venue), visitor_(std::move(visitor)),
          admission_(std::move(admission)), contests_(*this, venue, visitor_) {}

    league::Contests* contests() override { return &contests_; }
    /// The visit must end after this, because it is tied to the old name.
    void rename(const std::string& from, const std::string& to) override;

    std::shared_ptr<journal::Recorder> record(const journal::Header& header) override;
    /// Takes the run from any other connection that is playing it.
    journal::Session resume(const std::string& id) override;
    /// Refuses other players' journals of a daily or a contest that is open, except to a live racer who has
    /// finished.
    std::string read(const std::string& id, std::size_t offset) override;
    league::Scores scores(const league::ScoreQuery& query) override;
    league::Profile profile(const std::string& player) override;
    /// Refuses on a daily or a contest that is open, and while the visitor has another run, ranked and
    /// unfinished, on the same seed.
    void allow_coach(const journal::Header& header) override;

    /// Leaves out the runs on seeds that are sealed.
    std::vector<league::CoachedRun> coached_runs(const std::string& player, int most) override;
    void keep_assessment(const std::string& id, const std::string& text) override;
    /// A guest's progress lasts only as long as the visit.
    std::string progress(const std::string& player) override;
    void add_progress(const std::string& player, std::string_view lines) override;

private:
    void on_finished(const journal::Summary& run) override;
    /// Ends the visit. Otherwise a player could see what a move does, or give a run up, and then come back to
    /// the turn before.
    [[noreturn]] void on_unsaved(const std::string& trouble) override;
    league::Secrets secrets();

    ui::Venue& venue_;
    std::optional<std::string> visitor_;
    Admission admission_;
    VisitorContests contests_;
    std::string guest_progress_;
};

/// Returns what a host hides from a visitor, or from the public if there is none. Other folders have no
/// secrets.
league::Secrets secrets_from(const std::optional<std::string>& visitor, store::Folder& folder,
                             journal::Moment now);

/// Moves a player's keys, runs and contests to a new name, and returns how many runs they have. `once_named`
/// is called when the name is theirs, before any run has moved.
int rename_member(store::Folder& folder, const std::string& from, const std::string& to,
                  const std::function<void()>& once_named);

} // namespace brough::host
