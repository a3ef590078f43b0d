#include "brough/ui/dungeon/dungeon_input.hpp"

#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/forecast_words.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using dungeon::Action;

Next click(const PlayableBoard& board, Point cell) {
    const auto tile = view::Board{board.screen.context().size}.tile_at(cell);
    if (!tile)
        return stay();
    if (const auto direction = step_between(board.game.position().player.at, *tile))
        return board.act(Action::step(*direction));
    board.screen.tell(view::forecast_at(board.game.position(), *tile, board.overlay()));
    return stay();
}

} // namespace

void bind_board(KeyTable& table, const PlayableBoard& board) {
    const Screen& screen = board.screen;
    const Context& context = screen.context();
    const Keymap& keys = screen.keys();
    const dungeon::Position& position = board.game.position();
    const bool has_offer = !position.offer.empty();
    const int spells = position.player.spells.size();
    const bool can_cast =
        std::ranges::any_of(position.player.spells, [](const auto& slot) { return slot.has_value(); });
    const std::string letters =
        context.plain && !keys.walking_keys().empty() ? keys.walking_keys() : keys.moving_keys();

    table
        .add(arrows, "move",
             [board](const Input& input) {
                 return board.act(Action::step(direction_of(input.command).value()));
             })
        .named(screen.is_small() ? "arrows" : letters)
        .refused(has_offer);
    table
        .add(slots(), has_offer ? "choose" : "cast",
             [board](const Input& input) { return board.act(Action::cast(slot_of(input.command).value())); })
        .named(keys.slot_range(has_offer ? dungeon::boons_offered + 1 : spells))
        .refused(!has_offer && !can_cast);
    table.add(Command::look, has_offer ? "see the level" : "look",
              [board] { return open(look_screen(board.screen.context(), board.game, board.overlay())); });
    table
        .add(Command::board, "say a row",
             [board](const Input& input) {
                 board.screen.print(view::speak_row(board.game.position(), input.presses));
             })
        .when(context.plain)
        .in_help(has_offer);
    table
        .add(Command::click, "move, or describe a tile",
             [board](const Input& input) { return click(board, input.key.at); })
        .when(!has_offer)
        .in_help();
    if (has_offer)
        table.show(Command::gauntlet, "omens");
}

bool allows(Screen& screen, const dungeon::Position& position, Action action) {
    if (is_legal(position, action))
        return true;
    if (!position.offer.empty())
        screen.tell("First take a boon, or the gold.");
    else if (action.is_step())
        screen.tell(concat("A wall is in the way to the ", name(action.direction()), '.'));
    else
        screen.tell("That slot holds no spell.");
    return false;
}

view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks) {
    return {.marks = settings.danger ? marks : bot::Marks{},
            .slot_keys = settings.keys.slot_keys(),
            .omens_key = settings.keys.key(Command::gauntlet)};
}

} // namespace brough::ui
