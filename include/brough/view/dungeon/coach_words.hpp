// Puts what the coach knows about one position into words.
#pragma once

#include "brough/coach/reasons.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Formats a chance, which is in thousandths, as a whole percentage.
std::string percentage(int chance);

/// Returns a phrase that follows "it", as in "kills the bird".
std::string describe(const dungeon::Position& position, const coach::Effect& effect);
/// Returns the same phrase, with any boons that an action needs for that effect.
std::string describe_with_boons(const dungeon::Position& position, dungeon::Action action,
                                const coach::Effect& effect);

/// Says all that a threat holds, as in "the spikes will hurt you, and the snake may hit you". It is empty if
/// nothing threatens.
std::string describe(const dungeon::Position& position, const coach::Threat& threat);

/// Says why no step is safe, as in "two snakes close both ends of the corridor". It is empty if a step is.
std::string describe_trap(const dungeon::Position& position);

/// Fills in one of a motif's two patterns for the move that it is said of. The words that name the motif's
/// tiles have the ink with which the board lights them.
Line words_for(std::string_view pattern, const coach::Difference& difference,
               const dungeon::Position& position, dungeon::Action action);

/// Says what an action gains by a reason, and admits any danger that it runs. The words follow "it" or
/// "which", and lack their last full stop. There are none if the reason tells of no gain.
Line gain_of(const coach::Reason& reason, const dungeon::Position& position, dungeon::Action action);

/// Says the same of one answer to an offer, against another.
std::string gain_of_answer(const dungeon::Position& position, dungeon::Action better, dungeon::Action worse);

/// Returns whole sentences, each of which begins with a space.
std::string describe(const dungeon::Position& position, dungeon::Action action,
                     const coach::Respite& respite);

std::string hint_of(const dungeon::Position& position, const coach::Advice& advice);

} // namespace brough::view
