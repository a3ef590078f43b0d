#pragma once

#include "brough/store/contest_table.hpp"
#include "brough/store/folder.hpp"

namespace brough::host {

/// Makes a host's contests, keeps their time, and declares their results, which are then final.
class Referee {
public:
    /// `viewer` is the id of the visitor who is looking, if any.
    explicit Referee(store::Folder& folder, const std::string& viewer = {})
        : folder_(folder), table_(folder.kept_for_writing(), viewer) {}

    const store::ContestTable& table() const { return table_; }

    /// Gives a contest its id and its seed, and each of its entrants the id of their run.
    league::Contest create(league::Contest contest) const;
    std::vector<league::Entry> standings(const league::Contest& contest) const;
    /// Returns the ladders, the month's table, and the contests that anyone may know of.
    league::Club club() const;

    /// Unseals a contest and logs how it ended, unless it has ended already.
    void end(const std::string& id, league::Contest::State state) const;
    /// Ends a live race or a challenge in which nobody has a run left to play.
    void end_if_played(const league::Contest& contest) const;
    void call_off_challenges_of(const league::Player& player) const;
    /// Gives a result to each run of a player's that has none, before their journals are deleted.
    void retire(const league::Player& player) const;

    /// Ends the contests that are due, and sets the next of each weekly one. The host calls this often.
    void keep_time() const;
    /// Gives each contest back the time for which the host was down. A folder that has been restored gets
    /// none, because its contests may have gone on without it.
    void make_up_for_downtime() const;

private:
    /// Returns an entrant's run as its journal stands.
    journal::Summary run_of(const league::Contest& contest, const league::Entrant& entrant) const;
    void hold_again(const league::Contest& weekly) const;
    void close_run(const league::Contest& contest, const league::Entrant& entrant) const;

    store::Folder& folder_;
    store::ContestTable table_;
};

/// Returns the id of a player's run in a contest that they have not entered yet.
std::string run_id_in(const league::Contest& contest, const league::Player& player);

} // namespace brough::host
