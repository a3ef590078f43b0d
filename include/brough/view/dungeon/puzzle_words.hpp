#pragma once

#include "brough/puzzle/attempt.hpp"
#include "brough/puzzle/progress.hpp"

namespace brough::view {

/// Why an attempt that is over has failed, in a sentence. `trap` is the first that it walked into, if any.
std::string failure_of(const puzzle::Attempt& attempt, const std::string& trap);

/// What stepping on the exit means for a goal, in a sentence.
std::string exit_note(bot::Goal goal);

/// A daily puzzle's result, for pasting to friends. It gives nothing away.
std::string share_line(const std::string& day, const puzzle::Puzzle& puzzle,
                       const puzzle::Progress::Record& record);

} // namespace brough::view
