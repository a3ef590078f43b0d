#pragma once

#include "brough/puzzle/puzzle.hpp"

#include <span>

namespace brough::puzzle {

/// A puzzle with a line or two of guidance.
struct Lesson {
    std::string_view title;
    std::string_view guidance;
    std::string_view picture;
    bot::Task task;
    int hp = 3;
    int gold = 0;
    std::string_view spells{};
    Direction facing = Direction::west;
    // These make it a lesson of the gauntlet. The lists have spaces between their names.
    std::string_view omens{};
    std::string_view offer{};
    std::string_view prices{};
    int guardian_hp = 0; ///< If this is not 0, the picture's first monster is a guardian.

    Puzzle puzzle() const;
};

std::span<const Lesson> lessons();

} // namespace brough::puzzle
