// The sentences of a review.
#pragma once

#include "brough/coach/analysis.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// What a review says about one turn. Any part but `choice` may be empty.
struct Comment {
    Span title{};
    std::string cost{};
    Line choice{}; ///< What was played, and what came of it.
    Line better{}; ///< What to play instead, and why.
    std::string proof{};
    std::string sequel{};
    std::string_view lesson{};

    /// Returns the choice, the better move and its proof, as one paragraph.
    Line reason() const;
    /// Returns the whole comment as one paragraph.
    Line whole() const;
};

Comment comment_on(const coach::Analysis& analysis, int turn);

/// Returns the name and the ink of a finding.
Span title_of(const coach::Analysis& analysis, const coach::Finding& finding);

/// Returns the moves that follow the first of a finding's proof, in words.
std::vector<std::string> sequel_of(const coach::Analysis& analysis, const coach::Finding& finding);

/// Says where a blow came from and whether it could have been avoided.
std::string reason_of(const coach::Analysis& analysis, const coach::Blow& blow);

/// Gives a run's accuracy, or says that it has none.
std::string grade_of(const coach::Assessment& assessment);

} // namespace brough::view
