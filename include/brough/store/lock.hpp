#pragma once

#include "brough/store/file.hpp"

#include <memory>

#include <sys/types.h>

namespace brough::store {

/// A process's exclusive claim on a name. It is a kernel lock on a file, so it ends with the
/// process, however that ends; the file alone means only that a holder did not finish cleanly.
class Lock {
public:
    /// Null if it is held already. Throws Error if the file cannot be made.
    static std::unique_ptr<Lock> try_take(const Path& path);
    /// The process that holds it, if any.
    static std::optional<pid_t> holder(const Path& path);

    Lock(const Lock&) = delete;
    ~Lock();

    /// False once its file has been removed or replaced, when it keeps nobody out.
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
