#pragma once

// The screens that any other may open, by the functions that make them. Each lives in the source file of its
// name. Those that only the dungeon opens are in dungeon/dungeon_screens.hpp.

#include "brough/league/access.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/menus/menus.hpp"
#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {

/// The choice of a tier, or of the daily.
ScreenPtr gauntlet_screen(const Context& context);
/// Asks for a seed, and starts the dungeon on it.
ScreenPtr seed_screen(const Context& context, int tier);

/// A run as it comes to the screen.
struct Opening {
    journal::Session session;
    std::string greeting{};
    std::optional<std::string> resumable{}; ///< An unfinished run that is on offer until the first move.
};

ScreenPtr dungeon_screen(const Context& context, Opening opening);
ScreenPtr chase_screen(const Context& context, Opening opening);
/// With a link, the second tank is a visitor's.
ScreenPtr duel_screen(const Context& context, Opening opening, std::unique_ptr<Link> rival = {});
ScreenPtr end_screen(const Context& context, std::shared_ptr<journal::Session> session);

ScreenPtr scores_screen(const Context& context, league::ScoreQuery query);
ScreenPtr profile_screen(const Context& context, const league::Profile& profile);
ScreenPtr replay_screen(const Context& context, journal::Run run);
/// Throws Error unless it is a finished run of the dungeon.
ScreenPtr review_screen(const Context& context, journal::Run run);
ScreenPtr bot_screen(const Context& context, const journal::Header& header);

ScreenPtr lobby_screen(const Context& context);
ScreenPtr watch_screen(const Context& context, std::string run);
/// Waits for another visitor who wants a duel: the one named, or anyone.
ScreenPtr match_screen(const Context& context, std::string rival = {});
ScreenPtr joined_duel_screen(const Context& context, const Challenge& challenge, std::unique_ptr<Link> link);

} // namespace brough::ui
