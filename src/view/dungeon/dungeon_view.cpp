#include "brough/view/dungeon/dungeon_view.hpp"

#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/effects.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/offer_view.hpp"
#include "brough/view/dungeon/tiles.hpp"
#include "brough/view/kit/playhead.hpp"
#include "brough/view/runs/game_view.hpp"
#include "brough/view/runs/pace_view.hpp"
#include "brough/view/runs/third_person.hpp"

#include <algorithm>

namespace brough::view {

namespace {

void light(Lines& lines, std::string_view words, Ink ink) {
    for (Line& line : lines)
        for (Span& span : line)
            if (trim(span.text) == words)
                span.ink = ink;
}

/// Draws the frame of the last turn's show that is due, and returns false if none is.
bool draw_show(Grid& grid, const Board& board, const dungeon::Game& game, const Chrome& chrome,
               const DungeonOverlay& overlay) {
    const auto elapsed =
        grid.playhead == nullptr ? std::nullopt : grid.playhead->elapsed(game.standing().turns);
    if (!elapsed || *elapsed >= longest_show || !may_have_show(game.events()))
        return false;
    const std::vector<Beat> beats = beats_of(game);
    const std::vector<Shot> shots = shots_of(beats);
    const auto shot = std::ranges::upper_bound(shots, *elapsed, {}, &Shot::until);
    if (shot == shots.end())
        return false;
    grid.playhead->hold_until(shot->until);
    const Beat& beat = beats[shot->beat];
    draw_beat(grid, board, beat, shot->stage);
    if (overlay.pace && overlay.pace->mark && !game.level_was_dealt())
        draw_mark(grid, board, *overlay.pace->mark);
    // The jolt lasts from the first wound to the end, so that several wounds do not make it flash.
    for (const Beat& landed : std::span{beats}.first(shot->beat + (shot->stage > 0 ? 1 : 0)))
        if (std::ranges::any_of(landed.events, &dungeon::Event::hurts_player))
            board.jolt(grid);
    // Only the sidebar's figures follow the beats. A change in its layout would cost many bytes.
    dungeon::Position figures = game.position();
    const dungeon::Position& shown = position_in(beat, shot->stage);
    figures.player.hp = shown.player.hp;
    figures.score = shown.score;
    if (shown.guardian() != nullptr) {
        figures.monsters = shown.monsters;
        figures.guardian_phase = shown.guardian_phase;
    }
    Board::Text text = dungeon_text(board, game, figures, chrome, overlay);
    if (beat.cause.kind == dungeon::Actor::Kind::twist)
        light(text.sidebar, name(beat.cause, shown), Ink::chosen);
    if (shown.score > beat.before.score)
        light(text.sidebar, concat(shown.score, " gold"), Ink::crown);
    board.draw_text(grid, retold(std::move(text), chrome.hero), chrome);
    return true;
}

} // namespace

void draw(Grid& grid, const dungeon::Game& game, const Chrome& chrome, const DungeonOverlay& overlay) {
    const Board board{grid.size()};
    if (draw_show(grid, board, game, chrome, overlay))
        return;
    if (!game.position().offer.empty() && !overlay.looking && chrome.panel.empty())
        return draw_offer(grid, game, chrome, overlay);
    draw_tiles(grid, board, game.position(), overlay,
               game.level_was_dealt() ? dungeon::Events{} : game.events());
    if (overlay.pace && overlay.pace->mark)
        draw_mark(grid, board, *overlay.pace->mark);
    board.draw_text(grid, retold(dungeon_text(board, game, game.position(), chrome, overlay), chrome.hero),
                    chrome);
}

constexpr GameView dungeon_view{
    .draw = [](Grid& grid, const journal::Header& /*header*/, GameView::Game game,
               const Chrome& chrome) { draw(grid, game.as<dungeon::Game>(), chrome); },
    .narrate = [](GameView::Game game) { return narrate(game.as<dungeon::Game>()); },
    .news = [](GameView::Game game) { return news(game.as<dungeon::Game>()); },
    .win_doubles =
        [](GameView::Game game) {
            return game.as<dungeon::Game>().position().rules.set->scoring.win_doubles;
        }};

} // namespace brough::view
