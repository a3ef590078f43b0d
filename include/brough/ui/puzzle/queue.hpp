// The one queue of what to try again. A player's deaths, failed puzzles and drills all go through it.
#pragma once

#include "brough/ui/puzzle/exercises.hpp"

namespace brough::ui {

/// What one sitting has still to set. An owed exercise that is failed comes back after three others, until it
/// is solved without a slip. One that is skipped waits for another sitting.
struct Queue {
    static constexpr int rest = 3;

    struct Owed {
        /// It throws Error if the exercise cannot be set, as when its run has gone, and is then passed over.
        std::function<Exercise(const Context&)> make;
        int wait = 0; ///< This many others come first.
    };

    std::vector<Owed> owed{};
    /// Deals an exercise when none that is owed is ready, and is given the subject of the last. Without this
    /// the sitting then ends.
    std::function<Exercise(const Context&, const std::string& last)> fresh{};
    std::string last{};
};

/// Opens the next exercise of a queue, from which the player goes on to the rest. It returns null at the end.
ScreenPtr open_next(const Context& context, Queue queue);

} // namespace brough::ui
