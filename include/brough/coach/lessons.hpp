// A lesson is a rule of thumb that leads from a worse move to a better one, by what the board shows within a
// turn or two. A player can use it without any search.
#pragma once

#include "brough/coach/motifs.hpp"

namespace brough::coach {

struct LessonRow {
    // These name motifs, with commas between. One of each list must set the two moves apart, and is then
    // given as the reason. An empty list asks for nothing.
    std::string_view faults;
    std::string_view merits;
    bool (*fits)(const Candidate& better, const Candidate& worse);
    std::string_view words;
    bool is_subtle = false; ///< It takes some thought to see that it holds.
};

/// The lessons that are easiest to see are first.
std::span<const LessonRow> lessons();

} // namespace brough::coach
