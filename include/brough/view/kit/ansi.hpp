#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// The escape sequences that turn one screen into the next on a 256-colour terminal, for
/// recordings. If `before` is of another size, the screen is cleared first.
std::string repaint(const Grid& before, const Grid& after, Theme theme);

} // namespace brough::view
