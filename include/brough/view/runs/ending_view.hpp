#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/rating.hpp"
#include "brough/league/scores.hpp"
#include "brough/view/dungeon/ledger.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// Everything that the ending screen says about a finished run.
struct Ending {
    Span headline;
    std::vector<LevelRecord> ledger{}; ///< Only a dungeon run has a ledger.
    std::optional<league::Placing> placing{};
    std::string contest{}; ///< How a race between visitors stands. It is shown instead of the placing.
    std::optional<league::Streak> streak{};
    std::optional<league::RatingChange> rating{};
    std::string next_rival{};      ///< It is set only if the new rating brings another rival.
    std::optional<Standing> par{}; ///< The chase has no rivals, so it is compared with the bot's result.
    std::string coaching{};   ///< One line from the coach, on what this run has in common with earlier ones.
    std::string invitation{}; ///< The races between visitors that are waiting for the player.
    std::string share{};
};

void draw_ending(Grid& grid, const journal::Run& run, const Ending& ending, Chrome chrome);

/// Tells the ending in sentences, for plain mode. It leaves out what may arrive later.
std::string tell_ending(const journal::Run& run, const Ending& ending);

/// Tells the race or the par.
std::string tell_comparisons(const journal::Run& run, const Ending& ending);

} // namespace brough::view
