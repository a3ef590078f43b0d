#include "brough/bot/dungeon/transposition_table.hpp"

#include "brough/core/hash.hpp"

#include <bit>

namespace brough::bot {

using namespace dungeon;

std::uint64_t fingerprint(const Position& position, const Turn::Progress& progress) {
    // Each word is scrambled independently, with a salt for its place, so that the processor can overlap the
    // work.
    std::uint64_t state = 0;
    std::uint64_t salt = 0;
    const auto mix = [&](std::uint64_t word) { state += scramble(word + (salt += golden_gamma)); };
    const auto bytes = [](auto... values) {
        std::uint64_t word = 0;
        ((word = word << 8U | static_cast<std::uint8_t>(values)), ...);
        return word;
    };
    const Player& player = position.player;
    for (const std::uint64_t word :
         {position.floor.bits(), position.gold.bits(), position.hoard.bits(), position.spikes.bits(),
          position.marked.bits(), position.spent.bits(), position.twists().bits()})
        mix(word);
    mix(bytes(player.at.x, player.at.y, player.hp.halves, player.facing, player.power, player.shield,
              position.exit.x, position.exit.y));
    mix(bytes(position.spawn_in, position.spawn_in >> 8, position.spawn_gap, position.score,
              position.offer.size() + 4 * position.rules.tier, progress.waiting, progress.calls,
              progress.ended));
    mix(bytes(position.spare_gold, position.guardian_phase));
    for (const auto slot : player.spells)
        mix(slot ? bytes(*slot, 1) : 0);
    for (const Monster& monster : position.monsters)
        mix(bytes(monster.kind, monster.at.x, monster.at.y, monster.hp.halves, monster.stunned,
                  monster.arriving, monster.guardian, 2));
    return scramble(state);
}

TranspositionTable::TranspositionTable(int nodes)
    : entries_(std::bit_floor(static_cast<std::size_t>(std::clamp(nodes / 4, 1 << 8, 1 << 20)))) {}

std::optional<Proof> TranspositionTable::recall(std::uint64_t key, unsigned hardness) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    if (entry.check != key >> 16U)
        return std::nullopt;
    if (hardness <= entry.hardest_proved)
        return Proof::proved;
    if (hardness >= entry.easiest_refuted)
        return Proof::refuted;
    return hardness == entry.unknowable ? std::optional{Proof::unknown} : std::nullopt;
}

void TranspositionTable::keep(std::uint64_t key, unsigned hardness, Proof proof) {
    Entry& entry = entries_[key & (entries_.size() - 1)];
    if (entry.check != key >> 16U)
        entry = {.check = std::rotr(key, 16) & 0xffff'ffff'ffffU};
    if (proof == Proof::proved)
        entry.hardest_proved = hardness & 31U;
    else if (proof == Proof::refuted)
        entry.easiest_refuted = hardness & 31U;
    else
        entry.unknowable = hardness & 31U;
}

} // namespace brough::bot
