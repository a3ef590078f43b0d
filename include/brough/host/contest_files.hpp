#pragma once

#include "brough/league/contest.hpp"
#include "brough/store/folder.hpp"

#include <functional>

namespace brough::host {

/// A host's contests, as files under `races/`. A file says who entered, and their journals say how they did,
/// so standings follow from whatever is done to runs. Failures throw Error.
class ContestFiles {
public:
    explicit ContestFiles(store::Folder& folder) : folder_(folder), root_(folder.layout().root / "races") {}

    /// Other processes change no contest while the result lives. Every change must be made under it.
    [[nodiscard]] store::Descriptor lock() const;

    league::Contest read(const std::string& id) const;
    /// Gives a contest its id and its seed, and each of its entrants the id of their run.
    league::Contest create(league::Contest contest) const;
    void write(const league::Contest& contest) const;
    void add_entrant(league::Contest& contest, const std::string& player) const;

    bool is_open(const std::string& id) const;
    // These list contests of one kind, the oldest first, and leave out any that cannot be read.
    std::vector<league::Contest> open(league::Contest::Kind kind) const;
    std::vector<league::Contest> latest_scheduled(int most) const;
    /// Lists the latest contests that a player has entered, of any kind.
    std::vector<league::Contest> entered_by(const std::string& player, int most) const;
    std::vector<league::Contest> open_for(const std::string& player) const;

    std::vector<league::Entry> standings(const league::Contest& contest) const;

    /// Unseals a contest, and logs its result.
    void end(league::Contest& contest) const;

    // The rest take the lock themselves.

    /// Ends a live race or a challenge if all its runs are over.
    void end_if_played(const std::string& id) const;
    /// Ends the contests whose time is up, and sets the next of each weekly one. The host calls this often.
    void keep_time(journal::Moment now) const;
    /// Gives each contest back the time for which the host was down.
    void make_up_for_downtime(journal::Moment now) const;
    void call_off_challenges_of(const std::string& player) const;
    /// Renames a player in every contest. With no new name, it takes them out of all.
    void replace_name(const std::string& from, const std::optional<std::string>& to) const;

    store::Path waiting_room() const { return root_ / "waiting"; }

private:
    store::Path marks_of(const std::string& player) const {
        return root_ / "of" / store::file_name_for(player);
    }
    std::vector<league::Contest> read_each(const store::Path& marks, int most,
                                           const std::function<bool(const std::string&)>& is_wanted) const;

    store::Folder& folder_;
    store::Path root_;
};

/// True if a host's folder has a contest that has not ended. It opens no file.
bool has_open_contests(const store::Path& data_folder);

} // namespace brough::host
