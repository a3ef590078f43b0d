#pragma once

#include "brough/dungeon/game.hpp"

#include <span>
#include <string_view>

namespace brough::ui {

/// A position to be solved without being hurt.
struct Lesson {
    enum class Goal : std::uint8_t { exit, kill_all, gold_then_exit };
    enum class Result : std::uint8_t { open, solved, hurt, missed };

    std::string_view title;
    std::string_view guidance;
    std::string_view picture;
    Goal goal = Goal::exit;
    std::string_view spell{};
    int turns = 99;
    std::string_view twists{}; ///< With spaces between: omens that are awake, and boons that are offered.

    dungeon::Game start() const;
    Result judge(const dungeon::Game& game) const;
};

std::span<const Lesson> lessons();

} // namespace brough::ui
