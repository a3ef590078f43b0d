#include "brough/view/dungeon/dungeon_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/gauntlet_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// Draws one position's tiles, from the floor up.
class Painter {
public:
    Painter(Grid& grid, const Board& board, const Game& game)
        : grid_(grid), board_(board), position_(game.position()),
          events_(game.level_was_dealt() ? Events{} : game.events()) {}

    void paint(const DungeonOverlay& overlay) {
        board_.draw_terrain(grid_, position_.floor);
        for (const Event& event : overlay.preview.empty() ? events_ : overlay.preview)
            trace(event, !overlay.preview.empty());
        for (const Point tile : position_.gold)
            board_.mark(grid_, tile, "$", Ink::gold);
        for (const Point tile : position_.hoard)
            board_.mark(grid_, tile, board_.small() ? "&" : "$&$", Ink::gold);
        board_.mark(grid_, position_.exit, "[>]", Ink::exit);
        for (const Monster& monster : position_.monsters)
            creature(monster);
        creature(position_.player);
        for (const bot::Mark& mark : overlay.marks)
            if (mark.action.is_step())
                warn(position_.player.at + mark.action.direction(), mark.danger);
        for (const Point tile : overlay.starred& position_.floor)
            if (grid_.at(board_.spot(tile)).ink == Ink::floor)
                board_.mark(grid_, tile, "*", Ink::warning);
        for (const Point tile : overlay.accused)
            board_.highlight(grid_, tile, Ink::lethal);
        point_out(overlay.played, "yours", Ink::played);
        point_out(overlay.advised, "best", Ink::advised);
        for (const Event& event : overlay.preview)
            if (event.kind != EventKind::ray)
                board_.highlight(grid_, event.at, event.kind == EventKind::hit ? Ink::flash : Ink::chosen);
        if (overlay.flash)
            flash();
        if (overlay.cursor)
            board_.highlight(grid_, *overlay.cursor, Ink::chosen);
        grid_.cursor = board_.spot(overlay.cursor.value_or(position_.player.at));
    }

private:
    bool is_prize(Point tile) const {
        return tile == position_.exit || (position_.gold | position_.hoard).contains(tile);
    }

    void beside(Point tile, int x, char glyph, Ink ink) {
        grid_.put(board_.spot(tile) + Point{x, 0}, glyph, ink);
    }

    /// What the last turn left on the floor.
    void trace(const Event& event, bool previewing) {
        if (event.kind == EventKind::ray && event.from.y == event.at.y)
            board_.mark(grid_, event.at, "---------", Ink::magic);
        else if (event.kind == EventKind::ray)
            board_.mark(grid_, event.at, concat(stroke(event.at - event.from)), Ink::magic);
        else if (event.kind == EventKind::wall && !previewing)
            board_.mark(grid_, event.at, ".:.", Ink::floor);
        else if (event.kind == EventKind::death && !previewing)
            board_.mark(grid_, event.at, "%", Ink::harm);
    }

    /// What the last turn took from the creature that now stands on a tile.
    Health lost_at(Point tile, Actor who) const {
        Health lost;
        for (auto event = events_.end(); event != events_.begin();) {
            --event;
            if (event->at != tile || event->who != who)
                continue;
            if (event->kind == EventKind::hit)
                lost = lost + event->amount;
            else if (event->kind == EventKind::move)
                tile = event->from;
            else if (event->kind == EventKind::death && who != the_player)
                break;
        }
        return lost;
    }

    /// An `o` for each hit point, `,` for a half, and `x` for each just lost.
    void health(Point tile, Health hp, Health lost, Ink ink, int room) {
        if (board_.small())
            return beside(tile, 1, static_cast<char>('0' + hp.rounded_up()), lost.any() ? Ink::flash : ink);
        const auto repeated = [](int count, char glyph) {
            return std::string(static_cast<std::size_t>(count), glyph);
        };
        Line line{{concat(repeated(hp.halves / 2, 'o'), hp.has_half() ? "," : ""), ink}};
        if (hp.rounded_up() > room)
            line = {{to_text(hp) + (hp.has_half() ? "" : "hp"), ink}};
        line.push_back({repeated(std::min(lost.rounded_up(), room - width_of(line)), 'x'), Ink::harm});
        board_.mark_below(grid_, tile, line);
    }

    void creature(const Monster& monster) {
        const MonsterRow& kind = row(monster.kind);
        const Ink ink = ink_of(kind);
        const Point tile = monster.at;
        const bool arriving = monster.still_arriving();
        const bool covers = is_prize(tile);
        const Cell under = tile == position_.exit
                               ? Cell{'>', Ink::exit}
                               : Cell{position_.hoard.contains(tile) ? '&' : '$', Ink::gold};
        // On a small board another sign may need the cell of the +, and then the letter is small instead.
        const bool changed = is_changed(monster.kind, position_);
        const bool crowded = board_.small() && (!monster.acts_next_turn() || covers);
        const char glyph = changed && crowded ? lower(kind.glyph) : kind.glyph;
        board_.mark(grid_, tile, arriving ? concat('(', glyph, ')') : concat(' ', glyph, ' '), ink);
        if (changed && !crowded)
            beside(tile, arriving ? -2 : -1, '+', ink);
        if (monster.stunned && !arriving)
            beside(tile, board_.small() ? -1 : 1, 'z', Ink::text);
        if (covers && !board_.small())
            grid_.put(board_.spot(tile) + Point{-2, 1}, under.glyph, under.ink);
        else if (covers && monster.acts_next_turn())
            beside(tile, -1, under.glyph, under.ink);
        health(tile, monster.hp, lost_at(tile, monster.kind), ink, covers ? 4 : 5);
    }

    void creature(const Player& player) {
        const bool dead = position_.status == Status::dead;
        board_.mark(grid_, player.at, dead ? " % " : " @ ", dead ? Ink::lethal : Ink::player);
        if (!dead)
            beside(player.at, board_.small() || player.facing == Direction::west ? -1 : 1,
                   arrow(player.facing), Ink::player);
        if (player.shield > 0 && !board_.small()) {
            beside(player.at, -2, '{', Ink::magic);
            beside(player.at, 2, '}', Ink::magic);
        }
        health(player.at, player.hp, lost_at(player.at, the_player),
               board_.small() ? Ink::player : Ink::strong, 5);
    }

    void warn(Point tile, bot::Danger danger) {
        if (danger == bot::Danger::safe)
            return;
        const Span sign = danger_sign(danger);
        const bool bare = position_.monster_at(tile) == nullptr && !is_prize(tile);
        if (bare) {
            board_.mark(grid_, tile, sign.text, sign.ink);
        } else if (!board_.small()) {
            beside(tile, 2, '!', sign.ink);
            if (danger == bot::Danger::lethal)
                beside(tile, -2, '!', sign.ink);
        }
    }

    void point_out(std::optional<Action> action, const char* label, Ink ink) {
        if (!action || !action->is_step())
            return;
        const Point tile = position_.player.at + action->direction();
        board_.highlight(grid_, tile, ink);
        if (position_.monster_at(tile) == nullptr)
            board_.mark_below(grid_, tile, {{label, ink}});
    }

    void flash() {
        for (const Event& event : events_)
            if (event.kind == EventKind::ray || event.kind == EventKind::cast)
                board_.highlight(grid_, event.at, Ink::advised);
        for (const Event& event : events_)
            if (event.kind == EventKind::hit)
                board_.highlight(grid_, event.at, Ink::flash);
    }

    Grid& grid_;
    const Board& board_;
    const Position& position_;
    Events events_; ///< Those of the last turn, unless they happened on the level before.
};

} // namespace

Ink ink_of(const MonsterRow& monster) {
    return static_cast<Ink>(static_cast<int>(Ink::blue) + static_cast<int>(monster.hue));
}

void draw(Grid& grid, const Game& game, const Surround& surround, const DungeonOverlay& overlay) {
    if (!game.position().offer.empty() && !overlay.looking && surround.panel.empty())
        return draw_offer(grid, game, surround, overlay);
    const Board board{grid.size()};
    Painter{grid, board, game}.paint(overlay);
    board.draw_text(grid, dungeon_text(board, game, overlay), surround);
}

} // namespace brough::view
