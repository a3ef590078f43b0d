#pragma once

#include "brough/dungeon/turn.hpp"

#include <vector>

namespace brough::bot {

enum class Proof : std::uint8_t { refuted, unknown, proved };

/// Returns a key for a position in the middle of a turn. It costs a quarter as much as `hash`.
std::uint64_t fingerprint(const dungeon::Position& position, const dungeon::Turn::Progress& progress);

/// The solver's transposition table. An entry is found by a position's fingerprint, and records results by
/// the hardness of the task, from 1 to 30. A proof also holds for every easier task, and a refutation for
/// every harder one. When two keys share a slot, the newer one replaces the older.
class TranspositionTable {
public:
    /// The table takes two bytes for each node that the solver may use, up to 8 MiB.
    explicit TranspositionTable(int nodes);

    std::optional<Proof> recall(std::uint64_t key, unsigned hardness) const;
    void keep(std::uint64_t key, unsigned hardness, Proof proof);

private:
    struct Entry {
        std::uint64_t check : 48 = 0; ///< The high bits of the key, which tell apart the keys of one slot.
        std::uint64_t hardest_proved : 5 = 0;
        std::uint64_t easiest_refuted : 5 = 31;
        std::uint64_t unknowable : 5 = 0;
    };

    std::vector<Entry> entries_;
};

} // namespace brough::bot
