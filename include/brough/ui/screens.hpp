#pragma once

// The functions that make the screens which any other screen may open. Each is defined in the source file of
// the same name. The screens that only the dungeon opens are in dungeon/dungeon_screens.hpp.

#include "brough/league/access.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/menus/menus.hpp"
#include "brough/ui/shell/dialogs.hpp"

namespace brough::ui {

/// Asks for a tier of the gauntlet, or for its daily.
ScreenPtr gauntlet_screen(const Context& context);
/// Asks for a seed, and starts the dungeon on it.
ScreenPtr seed_screen(const Context& context, int tier);

ScreenPtr race_menu(const Context& context);
/// Shows the player's ratings and the rivals, and lets them choose one.
ScreenPtr rivals_screen(const Context& context);
/// Shows what a player's latest runs have in common, once the coach has been through them.
ScreenPtr insights_screen(const Context& context, league::Player player);
/// Asks for a code, and races its run.
ScreenPtr code_screen(const Context& context);

/// What a play screen is opened with.
struct Opening {
    journal::Session session;
    std::string greeting{};
    /// The id of an unfinished run that the player may switch to, until their first move.
    std::optional<std::string> resumable{};
};

ScreenPtr dungeon_screen(const Context& context, Opening opening);
ScreenPtr chase_screen(const Context& context, Opening opening);
/// If `joiner` is given, a visitor drives the second tank through that link.
ScreenPtr duel_screen(const Context& context, Opening opening, std::unique_ptr<Link> joiner = {});
ScreenPtr end_screen(const Context& context, std::shared_ptr<journal::Session> session);

ScreenPtr scores_screen(const Context& context, league::ScoreQuery query);
/// Opens the scores of the game and tier that the player finished last.
ScreenPtr latest_scores(const Context& context);
ScreenPtr profile_screen(const Context& context, const league::Profile& profile);
/// The replay starts where the run reached `level`.
ScreenPtr replay_screen(const Context& context, journal::Run run, int level = 1);
/// Throws Error unless the run is a finished run of the dungeon.
ScreenPtr review_screen(const Context& context, journal::Run run);
ScreenPtr bot_screen(const Context& context, const journal::Header& header);

ScreenPtr lobby_screen(const Context& context);
ScreenPtr watch_screen(const Context& context, std::string run);
/// Watches the next run in play that is not sealed. If there is none, it lists who is playing.
ScreenPtr watch_another(const Context& context, const std::string& current = {}, bool forward = true);

// These are only for a host.
ScreenPtr club_screen(const Context& context);
ScreenPtr contest_screen(const Context& context, std::string id);
ScreenPtr live_race_screen(const Context& context, int tier);

/// Waits for a visitor who wants a duel. If `wanted` is not empty, it joins only the player with that id.
ScreenPtr match_screen(const Context& context, std::string wanted = {});
ScreenPtr joined_duel_screen(const Context& context, const league::Waiter& waiter,
                             std::unique_ptr<Link> link);

} // namespace brough::ui
