#include "brough/store/reserve.hpp"

#include "brough/core/error.hpp"
#include "brough/core/random.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/statvfs.h>

namespace brough::store {
namespace {

constexpr int pieces = 64;
constexpr std::uintmax_t largest_reserve = 16 << 20;

struct Space {
    std::uintmax_t reserve = 0; ///< The size that the reserve should have.
    std::uintmax_t free = 0;
    std::uintmax_t free_inodes = 0;

    bool has(std::uintmax_t bytes, std::uintmax_t inodes) const {
        return free >= bytes && free_inodes >= inodes;
    }
};

/// A file system that does not say how large it is, or that has no fixed number of inodes, counts as roomy.
Space space_at(const Path& root) {
    constexpr std::uintmax_t plenty = UINTMAX_MAX;
    struct statvfs disk {};
    if (::statvfs(root.c_str(), &disk) != 0 || disk.f_blocks == 0)
        return {largest_reserve, plenty, plenty};
    const std::uintmax_t block = disk.f_frsize;
    return {std::min(block * disk.f_blocks / 8, largest_reserve), block * disk.f_bavail,
            disk.f_files == 0 ? plenty : disk.f_favail};
}

/// The bytes are random, because a file system that compresses would set no room aside for zeros.
std::string filling(std::uintmax_t size) {
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ranges::generate(bytes, [random = Random{}]() mutable { return static_cast<char>(random.next()); });
    return bytes;
}

} // namespace

bool Reserve::refill() const {
    const auto is_roomy = [&] {
        const Space space = space_at(root_);
        return space.has(space.reserve, 2 * std::uintmax_t{pieces});
    };
    // Piece 0 is the last to be made and the first to go, so while it is there, all are.
    if (is_present(piece(0)))
        return is_roomy();
    try {
        for (int number = pieces - 1; number >= 0 && is_roomy(); --number) {
            make_folder(piece(number).parent_path());
            if (!is_present(piece(number)))
                write_all(open_file(piece(number), O_WRONLY | O_CREAT),
                          filling(space_at(root_).reserve / pieces), piece(number));
        }
    } catch (const Error&) {
        return false;
    }
    return is_roomy();
}

void Reserve::draw_on(std::uintmax_t bytes) const {
    constexpr std::uintmax_t a_few_files = 96 << 10;
    for (int number = 0; number < pieces && !space_at(root_).has(a_few_files + bytes, 6); ++number)
        discard(piece(number));
}

} // namespace brough::store
