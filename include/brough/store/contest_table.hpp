#pragma once

#include "brough/league/club.hpp"
#include "brough/store/kept.hpp"

namespace brough::store {

/// A host's contests and dailies, in the kept database. The rules about them are in the host module.
class ContestTable {
public:
    /// `viewer` is the id of the player who is looking, if any.
    explicit ContestTable(Kept kept, std::string viewer = {})
        : kept_(std::move(kept)), viewer_(std::move(viewer)) {}

    /// Does some work on the contests while no other process can change them.
    void writing(const std::function<void()>& work) const { kept_->writing(work); }

    /// Throws Refusal if there is no such contest.
    league::Contest find(const std::string& id) const;
    // These list contests with the first to open first.
    std::vector<league::Contest> open(league::Contest::Kind kind) const;
    std::vector<league::Contest> open_for(const league::Player& player) const;
    /// Lists the open contests whose time is up, or in which nobody has a run left to play.
    std::vector<league::Contest> due(journal::Moment now) const;
    /// Lists the contests that have been played out, and still have a run that is not over.
    std::vector<league::Contest> with_runs_to_close() const;
    /// Lists the latest scheduled contests that were played, and the latest other ones that a player was in.
    std::vector<league::Contest> past(const league::Player& player, int most) const;
    std::vector<league::Contest> challenges_between(const league::Player& one, const league::Player& other,
                                                    journal::Moment since) const;
    league::Tally tally(const league::Player& one, const league::Player& other) const;
    /// Counts each player's results since a time, in no order. A scheduled contest is dated by its close, and
    /// any other by its opening. It counts only if two players have a result that has not been struck.
    std::vector<league::Record> records(journal::Moment since) const;

    /// Returns a row for each entrant whose run has not been struck. Only a final result is filled in.
    std::vector<league::Entry> results(const league::Contest& contest) const;

    /// Adds a contest with its entrants, unless its id is taken.
    void insert(const league::Contest& contest) const;
    /// Stores a contest's state and extension.
    void update(const league::Contest& contest) const;
    /// Notes that a player has begun their run, and enters them if need be.
    void note_start(const journal::Header& run) const;
    /// Notes the result of a run of a contest, unless it has one. A run that is not over stands as it is.
    void note_result(const journal::Summary& run) const;
    /// Gives a loss to the maker of a challenge who never played, if the other player did.
    void note_forfeit(const league::Contest& contest) const;

    /// Returns the seed of a daily, if one has been drawn.
    std::optional<GameSeed> seed_of(const journal::Header& daily) const;
    /// Gives a daily its header's seed, unless it has one.
    void insert_daily(const journal::Header& daily) const;

    /// A seed that nobody may have yet.
    struct Seal {
        GameSeed seed;
        bool hides_scores; ///< It is of a challenge in which the viewer has not begun a run.
    };
    /// This is the one definition of what is sealed.
    std::vector<Seal> seals(journal::Moment now) const;

private:
    template <typename... Values>
    std::vector<league::Contest> select(std::string_view condition, const Values&... values) const;

    Kept kept_;
    std::string viewer_;
};

} // namespace brough::store
