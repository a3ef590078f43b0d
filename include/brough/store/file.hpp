#pragma once

#include "brough/core/error.hpp"

#include <cerrno>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }

private:
    int fd_;
};

// Unless they say otherwise, these throw Error on failure.

Descriptor open_file(const Path& path, int flags);
void write_all(const Descriptor& file, std::string_view text, const Path& path);

/// A file's text from `offset` on. One of more than `limit` bytes is refused.
std::string read_file(const Path& path, std::size_t limit, std::size_t offset = 0);
/// At most the first `count` bytes of a file.
std::string read_start(const Path& path, std::size_t count);

/// Puts a whole file in place in one step, so that nobody sees a part of it.
void replace_file(const Path& path, std::string_view text);
/// The same, but only if there is no such file. Returns whether this call made it.
bool create_file(const Path& path, std::string_view text);

void make_folder(const Path& path);
/// Makes a new file's name survive a loss of power. Failure is ignored.
void sync_folder(const Path& path);
/// The names in a folder; none if it cannot be read.
std::vector<std::string> list_folder(const Path& path);

bool is_present(const Path& path);
/// Removes a file if it can.
void discard(const Path& path);

/// Any name as a file name that is the same whatever the name's letter case.
std::string file_name_for(std::string_view name);

} // namespace brough::store
