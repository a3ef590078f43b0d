#include "brough/coach/effects.hpp"
#include "brough/coach/threats.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/dungeon/dungeon_screens.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/forecast_words.hpp"
#include "brough/view/runs/pace_view.hpp"

namespace brough::ui {
namespace {

using namespace dungeon;

class LookScreen final : public Screen {
public:
    LookScreen(const Context& context, Game game, view::DungeonOverlay overlay)
        : Screen(context), game_(std::move(game)), overlay_(std::move(overlay)) {
        overlay_.looking = true;
        look_at(position().player.at);
    }

    void bind(KeyTable& table) override {
        // Plain mode has already described everything, and has no cursor to move.
        table
            .add(arrows, "look around",
                 [this](const Input& input) {
                     look_at(overlay_.cursor.value_or(position().player.at) + way_of(input.command));
                 })
            .when(!context().plain);
        table
            .add(Command::click, "look there",
                 [this](const Input& input) {
                     look_at(
                         view::Board{context().size}.tile_at(input.key.at).value_or(position().player.at));
                 })
            .when(!context().plain)
            .in_help();
        const int spells = position().player.spells.size();
        table
            .add(slots(), "preview a spell",
                 [this](const Input& input) { preview(slot_of(input.command).value()); })
            .named(keys().slot_range(spells))
            .refused(spells == 0);
        table.add({Command::cancel, Command::look, Command::accept}, "close", close);
    }

    void draw(view::Grid& grid, const view::KeyHints& hints) const override {
        view::draw(grid, game_, {.corner = "looking", .note = {{text_}}, .quiet = true, .keys = hints},
                   overlay_);
    }

    Narration narrate() const override {
        std::string all = view::survey(game_, overlay_);
        if (overlay_.pace)
            all += view::text_of(view::pace_line(*overlay_.pace, false)) + ".\n";
        TileSet tiles = position().monster_tiles() | position().hoard | TileSet::of(position().exit);
        for (const bot::Mark& mark : overlay_.marks)
            if (mark.action.is_step() && (mark.danger != bot::Danger::safe || mark.risks_ward))
                tiles.insert(tile_of(position(), mark.action));
        for (const Point tile : tiles)
            all += concat(view::bearing(position().player.at, tile), ". ", words_for(tile), '\n');
        for (int slot = 0; slot < max_slots; ++slot)
            if (holds_spell(slot))
                all += words_for(slot) + '\n';
        return {.introduction = all};
    }

    Traits traits() const override {
        return {.yields = context().plain,
                .topic = overlay_.advised ? Topic::spells : Topic::monsters,
                .position = &position()};
    }

private:
    const Position& position() const { return game_.position(); }

    bool holds_spell(int slot) const {
        return slot < position().player.spells.size() && position().player.spells[slot];
    }

    std::string words_for(Point tile) const { return view::forecast_at(position(), tile, overlay_); }

    std::string words_for(int slot) const {
        const SpellRow& spell = position().spell_in(slot);
        return overlay_.forecasts ? view::forecast_of_spell(position(), slot)
                                  : concat(capitalised(spell.name), ": ", spell.detail);
    }

    /// Clears the previous highlights, and highlights the monsters that would strike after `action`.
    void show_action(std::optional<Action> action) {
        const bool possible =
            overlay_.forecasts && action && position().offer.empty() && is_legal(position(), *action);
        overlay_.accused = possible ? coach::threat_of(position(), *action).monsters() : TileSet{};
        overlay_.starred = overlay_.threatened = {};
        overlay_.advised.reset();
        overlay_.preview.clear();
    }

    void preview(int slot) {
        if (!holds_spell(slot))
            return;
        show_action(Action::cast(slot));
        overlay_.advised = Action::cast(slot);
        overlay_.preview = coach::preview(position(), Action::cast(slot));
        overlay_.cursor.reset();
        text_ = words_for(slot);
        print(text_ + "\nThat was a preview. Enter stops looking.\n");
    }

    void look_at(Point tile) {
        if (!board_size.holds(tile))
            return;
        const auto direction = step_between(position().player.at, tile);
        show_action(direction ? std::optional{Action::step(*direction)} : std::nullopt);
        if (overlay_.forecasts && position().monster_at(tile) != nullptr && position().offer.empty()) {
            overlay_.starred = coach::prospects_of(position(), tile).steps;
            overlay_.threatened = coach::reach_of(position(), tile);
        }
        overlay_.cursor = tile;
        text_ = words_for(tile);
    }

    std::string text_;
    Game game_;
    view::DungeonOverlay overlay_;
};

} // namespace

ScreenPtr look_screen(const Context& context, const Game& game, view::DungeonOverlay overlay) {
    return std::make_unique<LookScreen>(context, game, std::move(overlay));
}

} // namespace brough::ui
