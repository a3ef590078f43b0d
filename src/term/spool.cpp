#include "brough/term/spool.hpp"

#include "brough/term/tty_mode.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace brough::term {

namespace {

/// Returns this process's one buffer. It cannot grow, because no limit on memory would count it.
int frame_buffer() {
#ifdef __linux__
    static const int buffer = [] {
        constexpr off_t largest_frame = 4 << 20;
        const int made = ::memfd_create("frame", MFD_CLOEXEC | MFD_ALLOW_SEALING);
        return ::ftruncate(made, largest_frame) == 0 && ::fcntl(made, F_ADD_SEALS, F_SEAL_GROW) == 0 ? made
                                                                                                     : -1;
    }();
    return buffer;
#else
    return -1;
#endif
}

} // namespace

Spool::Spool() : output_(::dup(STDOUT_FILENO)), buffer_(frame_buffer()) {}

void Spool::prepare() {
    frame_buffer();
}

Spool::~Spool() {
    send(unsent_);
    ::close(output_);
}

void Spool::capture(const std::function<void()>& writer) {
    if (output_ < 0 || ::dup2(buffer_, STDOUT_FILENO) < 0)
        return writer();
    writer();
    ::dup2(output_, STDOUT_FILENO);
    std::string written(static_cast<std::size_t>(std::max<off_t>(::lseek(buffer_, 0, SEEK_CUR), 0)), '\0');
    if (::pread(buffer_, written.data(), written.size(), 0) > 0)
        unsent_ += written;
    ::lseek(buffer_, 0, SEEK_SET);
}

bool Spool::trickle() {
    if (unsent_.empty())
        return true;
    const int flags = ::fcntl(STDOUT_FILENO, F_GETFL);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t sent = ::write(STDOUT_FILENO, unsent_.data(), unsent_.size());
    ::fcntl(STDOUT_FILENO, F_SETFL, flags);
    unsent_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    return unsent_.empty();
}

} // namespace brough::term
