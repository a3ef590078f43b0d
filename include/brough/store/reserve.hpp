#pragma once

#include "brough/store/file.hpp"

namespace brough::store {

/// Disk that a host holds back, so that it can go on when the disk fills: an eighth of the file system, up to
/// 16 MiB. It is a folder of files, so that giving some up frees both blocks and inodes.
class Reserve {
public:
    explicit Reserve(Path root) : root_(std::move(root)) {}

    /// Fills the reserve as far as it can. Returns true if it is whole, and as much again is free beside it.
    bool refill() const;

    /// If the disk is nearly full, this frees enough for a few small files, and `bytes` more. It does nothing
    /// in a folder that has no reserve.
    void draw_on(std::uintmax_t bytes = 0) const;

    /// A host writes the time in this file while it is up. It is here because no backup holds the reserve, so
    /// a folder that has been restored is never taken for one whose host was down.
    Path heartbeat() const { return root_ / "reserve" / "heartbeat"; }

private:
    Path piece(int number) const { return root_ / "reserve" / std::to_string(number); }

    Path root_;
};

} // namespace brough::store
