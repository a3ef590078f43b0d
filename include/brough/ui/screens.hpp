#pragma once

// Every screen, by the function that makes it. Each lives in the source file of its name.

#include "brough/journal/session.hpp"
#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

#include <functional>

namespace brough::ui {

ScreenPtr title_screen(Context& context);
ScreenPtr help_screen(Context& context, Topic topic);
/// The keys and a topic's page, for a plain console.
std::string help_text(const Keymap& keys, Topic topic);
ScreenPtr options_screen(Context& context);
/// Shows an error message as a sentence.
ScreenPtr notice_screen(Context& context, std::string_view text);
/// Asks until `claim` takes a name without throwing Error, and then closes.
ScreenPtr name_screen(Context& context, std::function<void(const std::string&)> claim);

ScreenPtr dungeon_screen(Context& context, journal::Session session);
ScreenPtr chase_screen(Context& context, journal::Session session);
/// With a link, the second tank is a visitor's.
ScreenPtr duel_screen(Context& context, journal::Session session, std::unique_ptr<Link> rival = {});
ScreenPtr look_screen(Context& context, const dungeon::Game& game, view::DungeonOverlay overlay);
/// A description of every spell in hand, every kind of monster in sight, and the exit.
std::string look_text(const dungeon::Position& position);
/// `trouble` is why the run was not saved, if it was not.
ScreenPtr end_screen(Context& context, journal::Run run, std::string trouble = {});
ScreenPtr lesson_screen(Context& context, int lesson = 0);

ScreenPtr scores_screen(Context& context, journal::ScoreQuery query);
ScreenPtr replay_screen(Context& context, journal::Run run);
/// Throws Error unless it is a finished run of the dungeon.
ScreenPtr review_screen(Context& context, journal::Run run);
ScreenPtr bot_screen(Context& context, journal::Mode mode, Seed seed);

ScreenPtr lobby_screen(Context& context);
ScreenPtr watch_screen(Context& context, std::string run);
/// Waits for another visitor who wants a duel: the one named, or anyone.
ScreenPtr match_screen(Context& context, std::string rival = {});
ScreenPtr joined_duel_screen(Context& context, const Challenge& challenge, std::unique_ptr<Link> link);

} // namespace brough::ui
