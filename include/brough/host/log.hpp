#pragma once

#include "brough/journal/run.hpp"
#include "brough/store/file.hpp"

namespace brough::host {

/// Returns the named pipe from which `serve` reads the lines for its log.
inline store::Path log_pipe(const store::Path& root) {
    return root / "log.pipe";
}

/// Sends `serve` a line for its log. It never waits, and with nobody listening it does nothing.
void log(const store::Path& root, std::string_view event, std::string_view name,
         std::string_view detail = {});
void log_finish(const store::Path& root, const journal::Summary& run);

} // namespace brough::host
