#pragma once

#include "brough/core/error.hpp"

#include <cerrno>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sys/types.h>

namespace brough::store {

using Path = std::filesystem::path;

/// Throws an Error of the form "cannot VERB PATH: cause", with the cause from errno.
[[noreturn]] void fail(std::string_view verb, const Path& path);

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int fd = -1) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor();

    /// Waits for the disk and closes the file. Throws Error if either fails, which may be the only report of
    /// a failed write.
    void commit(const Path& path);

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }

private:
    int fd_;
};

// The functions below throw Error on failure, unless they say otherwise.

Descriptor open_file(const Path& path, int flags);
void write_all(const Descriptor& file, std::string_view text, const Path& path);

/// Reads a file from `offset` on. A file of more than `limit` bytes is refused, and so is one in UTF-16.
std::string read_file(const Path& path, std::size_t limit, std::size_t offset = 0);
/// Reads at most the first `count` bytes of a file.
std::string read_start(const Path& path, std::size_t count);

/// Replaces a file atomically, so that nobody sees a part of it. It follows a symbolic link and keeps the
/// permissions. Anything that is not a plain file, such as a pipe, is simply written to.
void replace_file(const Path& path, std::string_view text);

/// Appends whole lines in one write, and waits for the disk. If the file's last line has no newline, it adds
/// one.
void append_lines(const Path& path, std::string_view lines);

/// Makes a folder and any missing folders above it. Each gets `mode`, or by default its parent's permissions.
void make_folder(const Path& path, std::optional<mode_t> mode = {});
/// Makes a new file's name survive a loss of power. Failure is ignored.
void sync_folder(const Path& path);
/// Returns the sorted names in a folder, or none if there is no such folder.
std::vector<std::string> list_folder(const Path& path);

/// A file's identity, size and time. It changes if the file is written to or replaced.
struct Stamp {
    dev_t device = 0;
    ino_t inode = 0;
    off_t size = 0;
    std::int64_t written = 0; ///< The time of the last write, in nanoseconds since 1970.

    friend bool operator==(const Stamp&, const Stamp&) = default;
};
/// The stamp is all zero if there is no such file.
Stamp stamp_of(const Path& path);
Stamp stamp_of(const Descriptor& file);

bool is_present(const Path& path);
void move_file(const Path& from, const Path& to);
/// Removes a file if it can.
void discard(const Path& path);

} // namespace brough::store
