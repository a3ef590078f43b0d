#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Returns a rival's portrait, with its name and how it plays beside it. `computer` is 0 for a person.
Lines portrait_of(const std::string& name, int computer, int width);

} // namespace brough::view
