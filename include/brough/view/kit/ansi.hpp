#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Returns the escape sequences that turn one screen into the next on a 256-colour terminal, for recordings.
/// If the size has changed, they clear the screen first.
std::string repaint(const Grid& before, const Grid& after, Theme theme);

} // namespace brough::view
