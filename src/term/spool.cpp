#include "brough/term/spool.hpp"

#include "brough/term/tty_mode.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace brough::term {

Spool::Spool() : output_(::dup(STDOUT_FILENO)) {
#ifdef __linux__
    buffer_ = ::memfd_create("frame", MFD_CLOEXEC);
#endif
}

Spool::~Spool() {
    send(unsent_);
    ::close(output_);
    ::close(buffer_);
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
