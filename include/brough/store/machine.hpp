// The machine's clock and its random numbers.
#pragma once

#include "brough/core/game_seed.hpp"
#include "brough/journal/calendar.hpp"
#include "brough/store/file.hpp"

namespace brough::store {

journal::Moment system_time();
/// Returns the time at which a file was last written, or the year 1970 if there is no such file.
journal::Moment written_at(const Path& path);

/// Returns 64 bits that nobody can predict.
std::uint64_t entropy();

inline GameSeed secret_seed() {
    return GameSeed::secret(entropy(), entropy());
}

} // namespace brough::store
