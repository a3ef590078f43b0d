#include "brough/bot/dungeon/coach.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"

namespace brough::ui {
namespace {

using namespace dungeon;

class LookScreen final : public Screen {
public:
    LookScreen(const Context& context, Game game, view::DungeonOverlay overlay)
        : Screen(context), game_(std::move(game)), overlay_(std::move(overlay)) {
        overlay_.flash = false;
        overlay_.looking = true;
        overlay_.cursor = position().player.at;
    }

    Next on_input(Input input) override {
        if (input.command == Command::cancel || input.command == Command::look ||
            input.command == Command::accept)
            return close();
        // A plain console has been told everything at once, and has no cursor to move.
        if (context().plain && !slot_of(input.command))
            return {Next::Move::yield};
        if (const auto direction = direction_of(input.command))
            return look_at(overlay_.cursor.value_or(position().player.at) + *direction);
        if (input.key.kind == Key::Kind::click)
            return look_at(view::Board{context().size}.tile_at(input.key.at).value_or(position().player.at));
        const auto slot = slot_of(input.command);
        if (!slot || !holds_spell(*slot))
            return pass();
        overlay_.slot = slot;
        overlay_.preview = bot::preview(position(), Action::cast(*slot));
        overlay_.cursor.reset();
        return stay();
    }

    void draw(view::Grid& grid) const override {
        const std::string text =
            overlay_.slot ? preview_of(*overlay_.slot) : view::describe(position(), overlay_.cursor.value());
        view::KeyHints hints{{"arrows", "look around"}, keys().hint(Command::cancel, "close")};
        if (const int slots = position().player.spells.size(); slots > 0)
            hints.insert(hints.begin() + 1, {keys().slot_range(slots), "preview a spell"});
        view::draw(grid, game_, {.corner = "looking", .note = {{text}}, .quiet = true, .keys = hints},
                   overlay_);
    }

    Narration narrate() const override {
        std::string all;
        for (const Point tile : position().monster_tiles() | position().hoard | TileSet::of(position().exit))
            all += concat(view::bearing(position().player.at, tile), ". ", view::describe(position(), tile),
                          '\n');
        for (int slot = 0; slot < max_slots; ++slot)
            if (holds_spell(slot))
                all += preview_of(slot) + '\n';
        return {.introduction = all,
                .reply = overlay_.slot
                             ? preview_of(*overlay_.slot) + "\nThat was a preview. Enter stops looking.\n"
                             : ""};
    }

    Topic topic() const override { return overlay_.slot ? Topic::spells : Topic::monsters; }
    dungeon::Position subject() const override { return position(); }

private:
    const Position& position() const { return game_.position(); }

    bool holds_spell(int slot) const {
        return slot < position().player.spells.size() && position().player.spells[slot];
    }

    std::string preview_of(int slot) const {
        return view::describe(position().spell_in(slot), bot::preview(position(), Action::cast(slot)));
    }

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

ScreenPtr look_screen(const Context& context, const Game& game, view::DungeonOverlay overlay) {
    return std::make_unique<LookScreen>(context, game, std::move(overlay));
}

} // namespace brough::ui
