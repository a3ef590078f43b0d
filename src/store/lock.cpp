#include "brough/store/lock.hpp"

#include <cerrno>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::store {
namespace {

/// The locks that this process holds. Closing any descriptor of a file drops a POSIX lock on it, so the
/// process must recognise its own locks without opening them.
std::set<Path>& held_here() {
    static std::set<Path> paths;
    return paths;
}

struct flock whole_file() {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    return range;
}

} // namespace

Lock::Lock(Path path, Descriptor file) : path_(std::move(path)), file_(std::move(file)) {
    held_here().insert(path_);
}

Lock::~Lock() {
    if (tidy_ && stands())
        discard(path_);
    held_here().erase(path_);
}

bool Lock::stands() const {
    return stamp_of(path_) == stamp_of(file_);
}

std::unique_ptr<Lock> Lock::try_take(const Path& path) {
    while (!held_here().contains(path)) {
        Descriptor file = open_file(path, O_RDWR | O_CREAT);
        struct flock range = whole_file();
        if (::fcntl(file.get(), F_SETLK, &range) != 0) {
            if (errno != EACCES && errno != EAGAIN)
                fail("lock", path);
            break;
        }
        // The last holder may have removed the file between our opening and locking it.
        if (struct stat status{}; ::fstat(file.get(), &status) == 0 && status.st_nlink > 0)
            return std::unique_ptr<Lock>{new Lock{path, std::move(file)}};
    }
    return nullptr;
}

std::optional<pid_t> Lock::holder(const Path& path) {
    if (held_here().contains(path))
        return ::getpid();
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    struct flock range = whole_file();
    if (!file || ::fcntl(file.get(), F_GETLK, &range) != 0 || range.l_type == F_UNLCK)
        return std::nullopt;
    return range.l_pid;
}

} // namespace brough::store
