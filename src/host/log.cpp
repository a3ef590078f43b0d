#include "brough/host/log.hpp"

#include "brough/core/text.hpp"
#include "brough/league/ranking.hpp"

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace brough::host {

void log(const store::Path& root, std::string_view event, std::string_view name, std::string_view detail) {
    constexpr int longest_line = 400; // A write to a pipe that is this short is never split.
    const std::string line =
        clipped(ascii(concat(event, ' ', name, detail.empty() ? "" : " ", detail)), longest_line) + '\n';
    const auto earlier = std::signal(SIGPIPE, SIG_IGN);
    if (const store::Descriptor pipe{::open(log_pipe(root).c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)}; pipe)
        [[maybe_unused]]
        const ssize_t written = ::write(pipe.get(), line.data(), line.size());
    std::signal(SIGPIPE, earlier);
}

void log_finish(const store::Path& root, const journal::Summary& run) {
    log(root, "finished", run.header.player,
        concat(name(run.standing.status), ' ', run.standing.score, ' ', league::course(run.header), ' ',
               run.header.id, run.practice ? " practice" : ""));
}

} // namespace brough::host
