// The two sides of a duel are joined by a named pipe. The kernel tells either side when the other has gone.
#pragma once

#include "brough/store/file.hpp"
#include "brough/ui/shell/venue.hpp"

namespace brough::host {

/// Makes a pipe, and returns the end that reads.
std::unique_ptr<ui::Link> listen_on(const store::Path& pipe);
/// Opens the end that writes, and removes the pipe's name. Returns null if someone else has done so first.
std::unique_ptr<ui::Link> connect_to(const store::Path& pipe);

} // namespace brough::host
