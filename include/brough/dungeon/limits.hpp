// The sizes that every ruleset shares.
#pragma once

namespace brough::dungeon {

inline constexpr int last_level = 6;
inline constexpr int last_tier = 10;
inline constexpr int max_slots = 9;
inline constexpr int boons_offered = 3;
inline constexpr int most_monster_kinds = 6;
inline constexpr int most_spells = 32;

} // namespace brough::dungeon
