#include "brough/ui/dungeon/dungeon_input.hpp"

#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/forecast_words.hpp"

namespace brough::ui {
namespace {

using namespace dungeon;

Intent intend(const Position& position, Action action) {
    if (is_legal(position, action))
        return {.action = action};
    if (!position.offer.empty())
        return {.answer{"First take a boon, or the gold."}};
    return {.answer{action.is_step() ? concat("A wall is in the way to the ", name(action.direction()), '.')
                                     : "That slot holds no spell."}};
}

} // namespace

Intent interpret(const Context& context, Input input, const Game& game, const view::DungeonOverlay& overlay) {
    const Position& position = game.position();
    if (const auto direction = direction_of(input.command))
        return intend(position, Action::step(*direction));
    if (const auto slot = slot_of(input.command))
        return intend(position, Action::cast(*slot));
    if (input.command == Command::look)
        return {.screen = look_screen(context, game, overlay)};
    if (input.command == Command::board && context.plain)
        return {.answer{.printout = view::speak_row(position, input.presses)}};
    if (!position.offer.empty())
        return {};
    if (const auto tile = input.key.kind == Key::Kind::click ? view::Board{context.size}.tile_at(input.key.at)
                                                             : std::nullopt) {
        const auto direction = step_between(position.player.at, *tile);
        return direction ? intend(position, Action::step(*direction))
                         : Intent{.answer{view::forecast_at(position, *tile, overlay)}};
    }
    return {};
}

view::KeyHints dungeon_hints(const Context& context, const Position& position) {
    const Keymap& keys = context.settings.keys;
    if (!position.offer.empty())
        return {{keys.slot_range(boons_offered + 1), "choose"},
                keys.hint(Command::look, "see the level"),
                keys.hint(Command::gauntlet, "omens")};
    view::KeyHints hints{
        {context.plain && !keys.walking_keys().empty() ? keys.walking_keys() : keys.moving_keys(), "move"}};
    if (view::Frame::within(context.size).small())
        hints.front().key = "arrows";
    if (!position.player.spells.empty())
        hints.push_back({keys.slot_range(position.player.spells.size()), "cast"});
    hints.push_back(keys.hint(Command::look, "look"));

    if (context.plain)
        hints.push_back(keys.hint(Command::board, "say a row"));
    return hints;
}

view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks) {
    return {.marks = settings.danger ? marks : bot::Marks{},
            .slot_keys = settings.keys.slot_keys(),
            .omens_key = settings.keys.key(Command::gauntlet)};
}

} // namespace brough::ui
