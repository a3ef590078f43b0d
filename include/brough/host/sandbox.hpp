#pragma once

#include "brough/store/file.hpp"

namespace brough::host {

/// Says in a sentence which part of the sandbox this machine lacks. It is empty if nothing is missing.
std::string gap_in_sandbox();

/// Confines this process for good, as far as the kernel can. It may then use only the data folder, and read
/// the folders of terminfo, with limited memory and only the system calls that a game needs. Throws Error if
/// a supported step fails.
void confine(const store::Path& data_folder, const std::vector<std::string>& terminfo);

} // namespace brough::host
