#pragma once

#include "brough/puzzle/puzzle.hpp"

#include <span>

namespace brough::puzzle {

/// A puzzle with a sentence of guidance.
struct Lesson {
    std::string_view title;
    std::string_view guidance;
    std::string_view picture;
    bot::Task task;
    int hp = 3;
    int gold = 0;
    std::string_view spell{};
    std::string_view twists{}; ///< With spaces between: omens that are awake, and boons that are offered.

    Puzzle puzzle() const;
};

std::span<const Lesson> lessons();

} // namespace brough::puzzle
