// Up to release 2.0.0, a data folder kept in small files what the kept database now holds. These steps take
// such a folder in, in this order. Each is done within a transaction, and can be done again.
#pragma once

#include "brough/store/kept.hpp"

namespace brough::store {

/// Takes in a host's keys, bans, strikes, old ids, dailies and contests.
void take_in_host_files(const Layout& layout, const Kept& kept);
/// Takes in the players who have progress but no run, and notes whose login has a new name.
void take_in_players(const Layout& layout, const Kept& kept);
/// Names each player's options and progress after their id, and removes what has been taken in.
void move_old_files(const Layout& layout);

} // namespace brough::store
