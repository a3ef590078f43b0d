#pragma once

#include "brough/store/file.hpp"

#include <memory>

#include <sys/types.h>

namespace brough::store {

/// An exclusive lock on a file. The kernel releases it when the process ends, however that happens. A lock
/// file that exists but is not locked means that its holder did not finish cleanly.
class Lock {
public:
    /// Returns null if the lock is already held. Throws Error if the file cannot be made.
    static std::unique_ptr<Lock> try_take(const Path& path);
    /// Returns the process that holds the lock, if any.
    static std::optional<pid_t> holder(const Path& path);

    Lock(const Lock&) = delete;
    ~Lock();

    /// False once the lock's file has been removed or replaced, because the lock then keeps nobody out.
    bool stands() const;
    /// Leaves the file behind on release, as a crash would.
    void leave_trace() { tidy_ = false; }

private:
    Lock(Path path, Descriptor file);

    Path path_;
    Descriptor file_;
    bool tidy_ = true;
};

} // namespace brough::store
