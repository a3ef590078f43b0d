#pragma once

#include "brough/store/file.hpp"

namespace brough::host {

/// What this kernel cannot keep a visitor's process from, in a sentence; empty if it can do all.
std::string gap_in_sandbox();

/// Confines this process for good, as far as the kernel can: to the data folder and to reading terminfo, with
/// no programs, no sockets, no new privileges and limited memory. Throws Error if the kernel can, and yet it
/// fails.
void confine(const store::Path& data_folder);

} // namespace brough::host
