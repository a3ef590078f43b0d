#pragma once

// Every screen, by the function that makes it. Each lives in the source file of its name.

#include "brough/bot/dungeon/solver.hpp"
#include "brough/journal/session.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

#include <functional>

namespace brough::ui {

ScreenPtr title_screen(const Context& context);
/// The choice of a tier, or of the daily.
ScreenPtr gauntlet_screen(const Context& context);
ScreenPtr help_screen(const Context& context, Topic topic, const dungeon::Position& subject);
/// The keys and a topic's page, for a plain console.
std::string help_text(const Keymap& keys, Topic topic, const dungeon::Position& subject);
/// Only what is needed to play.
std::string short_help(const Keymap& keys, Topic topic);
ScreenPtr options_screen(const Context& context);
/// Shows an error message as a sentence.
ScreenPtr notice_screen(const Context& context, std::string_view text);
/// A page of text, from its end.
ScreenPtr messages_screen(const Context& context, view::Lines messages);

/// A question that is answered by typing.
struct Prompt {
    std::string question;
    std::string what; ///< "name".
    std::string aside{};
    /// Given the answer less any spaces around it. If it throws Error, the question is asked again.
    std::function<Next(const std::string&)> take;
    bool may_close = true;
};
ScreenPtr prompt_screen(const Context& context, Prompt prompt);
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
ScreenPtr look_screen(const Context& context, const dungeon::Game& game, view::DungeonOverlay overlay);
ScreenPtr end_screen(const Context& context, std::shared_ptr<journal::Session> session);

ScreenPtr scores_screen(const Context& context, league::ScoreQuery query);
ScreenPtr replay_screen(const Context& context, journal::Run run);
/// Throws Error unless it is a finished run of the dungeon.
ScreenPtr review_screen(const Context& context, journal::Run run);
/// A position to explore.
struct Study {
    dungeon::Game game;
    std::vector<std::string> played{};        ///< What followed it in fact.
    std::optional<dungeon::Action> advised{}; ///< In place of the bot's choice.
    std::optional<bot::Task> task{}; ///< To be proved of each action. Any advised one is known to solve it.
    std::string title{};             ///< Of a puzzle.
};
ScreenPtr analysis_screen(const Context& context, Study study);
/// The study of a turn of a run. Throws Refusal unless the run could be reviewed.
Study study_of(const journal::Timeline& timeline);
ScreenPtr bot_screen(const Context& context, const journal::Header& header);

ScreenPtr lobby_screen(const Context& context);
ScreenPtr watch_screen(const Context& context, std::string run);
/// Waits for another visitor who wants a duel: the one named, or anyone.
ScreenPtr match_screen(const Context& context, std::string rival = {});
ScreenPtr joined_duel_screen(const Context& context, const Challenge& challenge, std::unique_ptr<Link> link);

} // namespace brough::ui
