#pragma once

#include "brough/league/scores.hpp"
#include "brough/view/dungeon/ledger.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// Everything that the ending screen says about a finished run.
struct Ending {
    Span headline;
    std::vector<LevelRecord> ledger{}; ///< Only a dungeon run has a ledger.
    std::optional<league::Placing> placing{};
    std::optional<league::Streak> streak{};
    std::optional<Standing> par{};
    bool shows_seed = true;
    std::string share{};
    KeyHints offers{}; ///< The keys for what the player may do next.
};

void draw_ending(Grid& grid, const journal::Run& run, const Ending& ending, Chrome chrome);

/// Tells the ending in sentences, for plain mode. It leaves out the par and the offers, which may arrive
/// later.
std::string tell_ending(const journal::Run& run, const Ending& ending);
/// Tells the par and the offers, once they have arrived.
std::string tell_par_and_offers(const Ending& ending);

} // namespace brough::view
