#include "brough/host/local_venue.hpp"

#include "brough/core/error.hpp"

#include <sys/random.h>
#include <unistd.h>

namespace brough::host {

journal::Moment LocalVenue::now() {
    return std::chrono::floor<journal::Moment::duration>(std::chrono::system_clock::now());
}

std::uint64_t LocalVenue::entropy() {
    std::uint64_t bits = 0;
    if (::getentropy(&bits, sizeof bits) != 0)
        throw Error("the system has no random numbers to give");
    return bits;
}

Seed LocalVenue::daily_seed(const std::string& day) {
    return hash_of(std::string_view{day}) % 1'000'000'000;
}

void LocalVenue::remember(const std::string& player, std::string_view toml) {
    const store::Path path = layout_.preferences(player);
    store::make_folder(path.parent_path());
    store::replace_file(path, toml);
}

} // namespace brough::host
