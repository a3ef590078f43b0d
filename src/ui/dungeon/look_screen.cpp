#include "brough/bot/dungeon/coach.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

namespace brough::ui {
namespace {

using namespace dungeon;

class LookScreen final : public Screen {
public:
    LookScreen(Context& context, Game game, view::DungeonOverlay overlay)
        : Screen(context), game_(std::move(game)), overlay_(std::move(overlay)) {
        overlay_.flash = false;
        overlay_.cursor = position().player.at;
    }

    Next on_input(Input input) override {
        if (input.command == Command::cancel || input.command == Command::look ||
            input.command == Command::accept)
            return close();
        if (const auto direction = direction_of(input.command))
            return look_at(overlay_.cursor.value_or(position().player.at) + *direction);
        if (input.key.kind == Key::Kind::click)
            return look_at(view::Board{context().size}.tile_at(input.key.at).value_or(position().player.at));
        const auto slot = slot_of(input.command);
        if (!slot || !is_legal(position(), Action::cast(*slot)))
            return pass();
        overlay_.slot = slot;
        overlay_.preview = bot::preview(position(), Action::cast(*slot));
        overlay_.cursor.reset();
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const std::string text =
            overlay_.slot ? view::describe(position().player.spell_in(*overlay_.slot), overlay_.preview)
                          : view::describe(position(), overlay_.cursor.value());
        view::KeyHints hints{{"arrows", "look around"}, keys().hint(Command::cancel, "close")};
        if (const int slots = position().player.spells.size(); slots > 0)
            hints.insert(hints.begin() + 1, {keys().slot_range(slots), "preview a spell"});
        view::draw(grid, game_, {.corner = "looking", .note = {{text}}, .quiet = true, .keys = hints},
                   overlay_);
    }

    Topic topic() const override { return overlay_.slot ? Topic::spells : Topic::monsters; }

private:
    const Position& position() const { return game_.position(); }

    Next look_at(Point tile) {
        if (board_size.holds(tile))
            overlay_.cursor = tile;
        overlay_.slot.reset();
        overlay_.preview.clear();
        return stay();
    }

    Game game_;
    view::DungeonOverlay overlay_;
};

} // namespace

ScreenPtr look_screen(Context& context, const Game& game, view::DungeonOverlay overlay) {
    return std::make_unique<LookScreen>(context, game, std::move(overlay));
}

std::string look_text(const Position& position) {
    std::string text;
    for (const Point tile : position.monster_tiles() | TileSet::of(position.exit))
        text += concat(view::bearing(position.player.at, tile), ". ", view::describe(position, tile), '\n');
    for (const Action action : legal_actions(position))
        if (!action.is_step())
            text += view::describe(position.player.spell_in(action.slot()), bot::preview(position, action)) +
                    '\n';
    return text;
}

} // namespace brough::ui
