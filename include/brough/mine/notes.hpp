#pragma once

#include "brough/mine/main_line.hpp"

namespace brough::mine {

/// Finds the theme of a solution, the turn that it hinges on, and the sentence that explains that turn. The
/// line must not be empty, and the solver must be for its goal.
puzzle::Notes notes_on(const MainLine& line, bot::Solver& solver);

} // namespace brough::mine
