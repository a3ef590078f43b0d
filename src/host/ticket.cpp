#include "brough/host/ticket.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace brough::host {

Ticket::Ticket(const store::Path& queue, int at_once, WorkControl& control) {
    const auto arrival =
        static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
    const std::string name = concat(hex(arrival, 16), '.', ::getpid());
    try {
        // The file is locked under a name that sorts last, so that nobody takes it for a dead ticket.
        store::make_folder(queue);
        path_ = queue / ("new." + name);
        lock_ = store::open_file(path_, O_RDWR | O_CREAT);
        if (::flock(lock_.get(), LOCK_EX) != 0 || std::rename(path_.c_str(), (queue / name).c_str()) != 0)
            return;
        path_ = queue / name;
        for (int ahead = tickets_ahead(); ahead >= at_once && !control.cancelled; ahead = tickets_ahead()) {
            control.queued = true;
            std::this_thread::sleep_for(std::chrono::milliseconds{20} * std::min(ahead, 25));
        }
        control.queued = false;
    } catch (const Error&) {
        control.queued = false;
    }
}

int Ticket::tickets_ahead() const {
    int ahead = 0;
    for (const std::string& name : store::list_folder(path_.parent_path())) {
        const store::Path other = path_.parent_path() / name;
        if (other >= path_)
            break;
        const store::Descriptor file{::open(other.c_str(), O_RDONLY | O_CLOEXEC)};
        if (file && ::flock(file.get(), LOCK_SH | LOCK_NB) != 0)
            ++ahead;
        else
            store::discard(other);
    }
    return ahead;
}

} // namespace brough::host
