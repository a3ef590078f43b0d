#pragma once

#include "brough/host/admission.hpp"
#include "brough/host/visitor_contests.hpp"
#include "brough/store/folder.hpp"

namespace brough::host {

/// A host's data folder, with the limits that apply to one visitor.
class PublicFolder final : public store::Folder {
public:
    /// A visitor with no id is a guest, whose runs are not kept. `address` is as `address_in` returns it.
    PublicFolder(store::Path root, std::string visitor_id, const Limits& limits, std::string address,
                 Clock clock = store::system_time)
        : Folder(std::move(root), {std::move(visitor_id), store::Identity::By::id}, std::move(clock)),
          admission_(*this, limits, std::move(address)), contests_(*this) {}

    league::Contests* contests() override { return &contests_; }
    void rename(const std::string& name) override;
    void keep_options(const std::vector<Setting>& changes) override;
    /// A guest's progress lasts only as long as the visit.
    std::string progress() override;
    void add_progress(std::string_view lines) override;

    journal::Session begin(journal::Header header, journal::KeptFrom kept_from) override;
    /// Takes the run from any other connection that is playing it.
    journal::Session resume(const std::string& id) override;

    /// Refuses on a daily or a contest that is open, and while the visitor has another run, ranked and
    /// unfinished, on the same seed.
    void allow_coach(const journal::Header& header) override;
    void keep_assessment(const std::string& id, const std::string& text) override;

private:
    bool is_guest() { return player().id.empty(); }
    /// Refuses other players' runs of a daily or a contest that is open, except to a live racer who has
    /// finished.
    void allow_reading(const journal::Header& header) override;
    void on_finished(const journal::Summary& run) override;
    /// Ends the visit. Otherwise a player could see what a move does, or give a run up, and then come back to
    /// the turn before.
    [[noreturn]] void on_unsaved(const std::string& trouble) override;
    void evict(const std::string& run);

    Admission admission_;
    VisitorContests contests_;
    std::string guest_progress_;
};

} // namespace brough::host
