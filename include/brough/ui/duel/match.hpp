// The ways in which a duel between visitors ends early. Each side applies them to its own journal.
#pragma once

#include "brough/journal/session.hpp"

namespace brough::ui {

/// The line that the joining side sends when the host ends its visit.
inline constexpr std::string_view void_line = "void";

/// Ends a match that neither player ended. It is marked as practice, so it is not ranked.
inline void make_void(journal::Session& session, journal::Moment now) {
    if (session.run().over())
        return;
    session.mark_practice();
    session.abandon(now);
}

/// Ends a match with one side's forfeit, which is ranked only if a point has been scored.
inline void forfeit(journal::Session& session, duel::Side loser, journal::Moment now) {
    if (session.run().over())
        return;
    if (const Standing standing = session.run().game().standing(); standing.score + standing.conceded == 0)
        session.mark_practice();
    session.play(notation(duel::Forfeit{loser}), now);
}

} // namespace brough::ui
