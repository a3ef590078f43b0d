#pragma once

#include "brough/journal/any_game.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// How one of the games is shown to an onlooker. Each game fills this in within its own folder.
struct GameView {
    using Game = const journal::AnyGame&;

    void (*draw)(Grid&, const journal::Header&, Game, const Chrome&);
    /// Tells the last turn and the position after it, in plain sentences.
    std::string (*narrate)(Game);
    /// Tells what the last turn did.
    Line (*news)(Game) = [](Game /*game*/) { return Line{}; };
    Size (*smallest_screen)(Game) = [](Game /*game*/) { return view::smallest_screen; };
    /// Returns the help page, wrapped to a width.
    Lines (*help)(int width) = nullptr;
    bool (*win_doubles)(Game) = [](Game /*game*/) { return false; };
    bool (*was_forfeited)(Game) = [](Game /*game*/) { return false; };
};

extern const GameView dungeon_view;
extern const GameView chase_view;
extern const GameView duel_view;

const GameView& view_of(journal::Mode mode);

} // namespace brough::view
