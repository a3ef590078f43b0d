#pragma once

#include "brough/dungeon/turn.hpp"

#include <vector>

namespace brough::bot {

enum class Proof : std::uint8_t { refuted, unknown, proved };

/// Tells apart the states of a turn. `hash` would do, at four times the cost.
std::uint64_t fingerprint(const dungeon::Position& position, const dungeon::Turn::Progress& progress);

/// What a solver has found, by fingerprint and by how hard the task was, from 1 to 30. A proof holds for
/// every easier task, and a refutation for every harder one. A newcomer takes over its slot.
class ProofMemory {
public:
    /// It takes two bytes for each of a solver's nodes, and at most 8 MiB.
    explicit ProofMemory(int nodes);

    std::optional<Proof> recall(std::uint64_t key, unsigned hardness) const;
    void keep(std::uint64_t key, unsigned hardness, Proof proof);

private:
    struct Entry {
        std::uint64_t check : 48 = 0; ///< The bits of the key that its slot does not imply.
        std::uint64_t hardest_proved : 5 = 0;
        std::uint64_t easiest_refuted : 5 = 31;
        std::uint64_t unknowable : 5 = 0;
    };

    std::vector<Entry> entries_;
};

} // namespace brough::bot
