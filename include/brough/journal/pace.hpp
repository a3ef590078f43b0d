// How a race stands while it is being played.
#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/journal/run.hpp"

namespace brough::journal {

/// Where a run of the dungeon stood, and with how much gold, before its first turn and after each.
class Trail {
public:
    struct Step {
        int level;
        int gold; ///< It is never doubled.
        Point at;
        TileSet map; ///< The level's floor as it was dealt.
    };

    explicit Trail(const Run& run);
    /// Adds the step of a turn that has just been played.
    void add(const AnyGame& game);

    const Step& last() const { return steps_.back(); }
    int turns_on_level() const;
    /// Returns the step after so many turns on a level, or the one that left the level or ended the run.
    const Step& after(int level, int turns) const;

private:
    std::vector<Step> steps_;
};

struct Pace {
    /// What the rival has left on the player's map.
    struct Mark {
        Point at;
        bool is_grave;
    };

    std::string rival;
    int computer = 0;    ///< The number of a computer rival, or 0 for a person.
    int goal = 0;        ///< This much gold wins the race, however the run ends.
    int goal_if_won = 0; ///< This much wins it in a run that is won. It is less where a win doubles the gold.
    int gold = 0;
    int lead = 0; ///< The lead over what the rival had after as many turns on this level.
    std::optional<Mark> mark{};
    bool is_beginning = false; ///< The player has done no more than answer the gauntlet's first offer.
    bool is_ended_by_hint = false;
};

/// `own` must have its rival's run. The two trails are those of the two runs.
Pace pace_of(const Run& own, const Trail& own_trail, const Trail& rivals_trail);

} // namespace brough::journal
