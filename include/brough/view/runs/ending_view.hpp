#pragma once

#include "brough/league/scores.hpp"
#include "brough/view/dungeon/ledger.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// All that is told of a run that is over.
struct Ending {
    Span headline;
    std::vector<LevelRecord> ledger{}; ///< Of the dungeon.
    std::optional<league::Placing> placing{};
    std::optional<league::Streak> streak{};
    std::optional<Standing> par{};
    bool shows_seed = true;
    std::string share{};
    KeyHints offers{}; ///< What the player is invited to do next.
};

void draw_ending(Grid& grid, const journal::Run& run, const Ending& ending, Surround surround);

/// The same in sentences, less what may come later: the par and the offers.
std::string tell_ending(const journal::Run& run, const Ending& ending);
/// Those.
std::string tell_afterthoughts(const Ending& ending);

} // namespace brough::view
