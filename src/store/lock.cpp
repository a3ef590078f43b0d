#include "brough/store/lock.hpp"

#include "brough/store/machine.hpp"

#include <cerrno>
#include <chrono>
#include <mutex>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::store {
namespace {

/// The locks that this process holds. Closing any descriptor of a file drops a POSIX lock on it, so the
/// process must recognise its own locks without opening them.
struct OwnLocks {
    std::recursive_mutex guard;
    std::set<Path> paths;
};

OwnLocks& own_locks() {
    static OwnLocks locks;
    return locks;
}

struct flock whole_file() {
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    return range;
}

} // namespace

Lock::Lock(Path path, Descriptor file) : path_(std::move(path)), file_(std::move(file)) {
    own_locks().paths.insert(path_);
}

Lock::~Lock() {
    const std::scoped_lock guard{own_locks().guard};
    if (tidy_ && stands())
        discard(path_);
    file_ = Descriptor{};
    own_locks().paths.erase(path_);
}

bool Lock::stands() const {
    return stamp_of(path_) == stamp_of(file_);
}

std::unique_ptr<Lock> Locks::take(const std::string& name) const {
    const std::scoped_lock guard{own_locks().guard};
    const Path path = folder_ / name;
    make_folder(folder_);
    while (!own_locks().paths.contains(path)) {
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

/// Each process starts from a different number, so that a nearly full set is not searched from end to end.
std::unique_ptr<Lock> Locks::take_any(std::string_view prefix, int count) const {
    for (int tried = 0; tried < count; ++tried)
        if (auto lock = take(concat(prefix, 1 + (::getpid() % count + tried) % count)))
            return lock;
    return nullptr;
}

std::optional<pid_t> Locks::holder(const std::string& name) const {
    const std::scoped_lock guard{own_locks().guard};
    const Path path = folder_ / name;
    if (own_locks().paths.contains(path))
        return ::getpid();
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    struct flock range = whole_file();
    if (!file || ::fcntl(file.get(), F_GETLK, &range) != 0 || range.l_type == F_UNLCK)
        return std::nullopt;
    return range.l_pid;
}

std::vector<std::string> Locks::held(std::string_view ending) const {
    // A file that has only just been made may be about to be locked.
    constexpr std::chrono::minutes stale{1};
    std::vector<std::string> held;
    for (std::string& name : names()) {
        if (!name.ends_with(ending))
            continue;
        if (holder(name))
            held.push_back(std::move(name));
        else if (written_at(folder_ / name) + stale < system_time())
            take(name); // Releasing a lock removes its file.
    }
    return held;
}

std::string name_by_arrival() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return concat(hex(static_cast<std::uint64_t>(now.count()), 16), '-', ::getpid());
}

} // namespace brough::store
