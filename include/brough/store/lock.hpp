#pragma once

#include "brough/store/file.hpp"

#include <memory>

#include <sys/types.h>

namespace brough::store {

/// An exclusive lock on a file. The kernel releases it when the process ends, however that happens. A lock
/// file that exists but is not locked means that its holder did not finish cleanly.
class Lock {
public:
    Lock(const Lock&) = delete;
    ~Lock();

    /// False once the lock's file has been removed or replaced, because the lock then keeps nobody out.
    bool stands() const;
    /// Leaves the file behind on release, as a crash would.
    void leave_trace() { tidy_ = false; }

private:
    friend class Locks;
    Lock(Path path, Descriptor file);

    Path path_;
    Descriptor file_;
    bool tidy_ = true;
};

/// A folder of locks, which stand for whatever must end with its process: a run in play, a seat, a place in a
/// queue. Any thread may use them.
class Locks {
public:
    explicit Locks(Path folder) : folder_(std::move(folder)) {}

    // These return null if no such lock is free. They throw Error if its file cannot be made.
    std::unique_ptr<Lock> take(const std::string& name) const;
    /// Takes one of `count` locks, whose names are a prefix and a number.
    std::unique_ptr<Lock> take_any(std::string_view prefix, int count) const;

    /// Returns the process that holds a lock, if any.
    std::optional<pid_t> holder(const std::string& name) const;
    /// Lists the locks in the order of their names, with those that a crash has left behind.
    std::vector<std::string> names() const { return list_folder(folder_); }
    /// Lists the locks that are held and have a given ending, and removes the files of those that are not
    /// held.
    std::vector<std::string> held(std::string_view ending = {}) const;

private:
    Path folder_;
};

/// Returns a name for a lock that sorts after those which were made before it, and that has no dot.
std::string name_by_arrival();

} // namespace brough::store
