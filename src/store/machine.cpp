#include "brough/store/machine.hpp"

#include <sys/random.h>
#include <unistd.h>

namespace brough::store {

journal::Moment system_time() {
    return std::chrono::floor<journal::Moment::duration>(std::chrono::system_clock::now());
}

journal::Moment written_at(const Path& path) {
    const std::chrono::nanoseconds written{stamp_of(path).written};
    return journal::Moment{std::chrono::floor<journal::Moment::duration>(written)};
}

std::uint64_t entropy() {
    std::uint64_t bits = 0;
    if (::getentropy(&bits, sizeof bits) != 0)
        throw Error("the system has no random numbers to give");
    return bits;
}

} // namespace brough::store
