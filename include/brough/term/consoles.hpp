#pragma once

#include "brough/ui/shell/console.hpp"

#include <memory>

namespace brough::term {

/// Opens the full-screen console. Input and output must be a terminal. Returns null if it cannot move its
/// cursor.
std::unique_ptr<ui::Console> open_terminal(const std::string& type, bool colour);

/// Opens the line-by-line console, which works anywhere.
std::unique_ptr<ui::Console> open_plain();

} // namespace brough::term
