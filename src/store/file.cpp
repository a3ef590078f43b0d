#include "brough/store/file.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::store {
namespace {

std::string read_some(const Descriptor& file, std::size_t count, const Path& path) {
    std::string text;
    std::array<char, 4096> buffer{};
    while (text.size() < count) {
        const ssize_t got = ::read(file.get(), buffer.data(), std::min(buffer.size(), count - text.size()));
        if (got == 0)
            break;
        if (got < 0)
            fail("read", path);
        text.append(buffer.data(), static_cast<std::size_t>(got));
    }
    return text;
}

void refuse_utf16(std::string_view start, const Path& path) {
    const bool has_mark = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    if (has_mark || (start.size() > 1 && (start[0] == '\0') != (start[1] == '\0')))
        throw Error(path.string(), " is in UTF-16; save it as UTF-8");
}

Stamp stamp_from(const struct stat& status) {
#ifdef __APPLE__
    const timespec written = status.st_mtimespec;
#else
    const timespec written = status.st_mtim;
#endif
    return {status.st_dev, status.st_ino, status.st_size,
            std::int64_t{written.tv_sec} * 1'000'000'000 + written.tv_nsec};
}

/// A temporary file beside `path` that holds the text. It is removed at the end, unless it has been renamed.
class Draft {
public:
    Draft(const Path& path, std::string_view text, std::optional<mode_t> mode = {}) : Draft(path) {
        // A game on a host may neither truncate a file as it opens it, nor change a mode.
        discard(path_);
        Descriptor file{::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode.value_or(0666))};
        if (!file || (mode && ::fchmod(file.get(), *mode) != 0 && errno != ENOSYS))
            fail("write", path);
        write_all(file, text, path);
        file.commit(path);
    }
    Draft(const Draft&) = delete;
    ~Draft() { discard(path_); }
    const char* c_str() const { return path_.c_str(); }

private:
    explicit Draft(const Path& path) : path_(concat(path.string(), ".new", ::getpid())) {}
    Path path_;
};

} // namespace

void fail(std::string_view verb, const Path& path) {
    const std::string cause = lower(std::strerror(errno));
    throw Error("cannot ", verb, ' ', path.string(), ": ", cause);
}

Descriptor::~Descriptor() {
    if (fd_ >= 0)
        ::close(fd_);
}

void Descriptor::commit(const Path& path) {
    // A pipe or a terminal cannot be synced, and says so with EINVAL.
    if ((::fsync(fd_) != 0 && errno != EINVAL) || ::close(std::exchange(fd_, -1)) != 0)
        fail("write", path);
}

Descriptor open_file(const Path& path, int flags) {
    Descriptor file{::open(path.c_str(), flags | O_CLOEXEC, 0666)};
    if (!file)
        fail((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path);
    return file;
}

void write_all(const Descriptor& file, std::string_view text, const Path& path) {
    while (!text.empty()) {
        const ssize_t written = ::write(file.get(), text.data(), text.size());
        if (written < 0)
            fail("write", path);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

std::string read_file(const Path& path, std::size_t limit, std::size_t offset) {
    const Descriptor file = open_file(path, O_RDONLY);
    if (offset > 0 && ::lseek(file.get(), static_cast<off_t>(offset), SEEK_SET) < 0)
        fail("read", path);
    std::string text = read_some(file, limit + 1, path);
    if (offset + text.size() > limit)
        throw Error(path.string(), " is too large: the limit is ",
                    limit >= 1U << 20U ? concat(limit >> 20U, " MiB") : concat(limit >> 10U, " KiB"));
    if (offset == 0)
        refuse_utf16(text, path);
    return text;
}

std::string read_start(const Path& path, std::size_t count) {
    return read_some(open_file(path, O_RDONLY), count, path);
}

void replace_file(const Path& path, std::string_view text) {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    std::error_code error;
    const Path target = exists ? std::filesystem::canonical(path, error) : path;
    if (exists ? !S_ISREG(old.st_mode) || error : std::filesystem::is_symlink(path, error)) {
        Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
        write_all(file, text, path);
        return file.commit(path);
    }
    const Draft draft{target, text, exists ? std::optional<mode_t>{old.st_mode & 0777U} : std::nullopt};
    if (::rename(draft.c_str(), target.c_str()) != 0)
        fail("write", path);
}

void append_lines(const Path& path, std::string_view lines) {
    Descriptor file = open_file(path, O_RDWR | O_CREAT | O_APPEND);
    refuse_utf16(read_some(file, 2, path), path);
    char last = '\n';
    if (const off_t size = stamp_of(file).size; size > 0 && ::pread(file.get(), &last, 1, size - 1) < 0)
        fail("read", path);
    write_all(file, concat(last == '\n' ? "" : "\n", lines), path);
    file.commit(path);
}

void make_folder(const Path& path, std::optional<mode_t> mode) {
    if (is_present(path / "."))
        return;
    const Path parent = path.has_parent_path() ? path.parent_path() : ".";
    if (parent != path && !is_present(parent))
        make_folder(parent, mode);
    struct stat above {};
    ::stat(parent.c_str(), &above);
    if (::mkdir(path.c_str(), mode.value_or((above.st_mode & 0777U) | S_IRWXU)) != 0) {
        const int cause = errno == EEXIST ? ENOTDIR : errno;
        if (is_present(path / ".")) // Another process made it first.
            return;
        errno = cause;
        fail("create", path);
    }
}

void sync_folder(const Path& path) {
    if (const Descriptor folder{::open(path.c_str(), O_RDONLY | O_CLOEXEC)})
        ::fsync(folder.get());
}

std::vector<std::string> list_folder(const Path& path) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{path, error}; !error && entry != end(entry);
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    errno = error.value();
    if (error && errno != ENOENT && errno != ENOTDIR)
        fail("read", path);
    std::ranges::sort(names);
    return names;
}

Stamp stamp_of(const Path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? stamp_from(status) : Stamp{};
}

Stamp stamp_of(const Descriptor& file) {
    struct stat status {};
    return ::fstat(file.get(), &status) == 0 ? stamp_from(status) : Stamp{};
}

bool is_present(const Path& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

void move_file(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0)
        fail("move", from);
}

void discard(const Path& path) {
    ::unlink(path.c_str());
}

} // namespace brough::store
