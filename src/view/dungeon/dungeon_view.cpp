#include "brough/view/dungeon/dungeon_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/gauntlet_view.hpp"
#include "brough/view/kit/drawings.hpp"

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
        const int tint = position_.has_clock() ? position_.level - 1 : 0;
        board_.draw_terrain(grid_, position_.floor, static_cast<Ink>(static_cast<int>(Ink::wall) + tint));
        for (const Event& event : overlay.preview.empty() ? events_ : overlay.preview)
            trace(event, !overlay.preview.empty());
        for (const Point tile : position_.gold)
            prize(tile, '$', "$", Ink::gold);
        for (const Point tile : position_.hoard)
            prize(tile, '&', board_.small() ? "&" : "$&$", Ink::gold);
        prize(position_.exit, '>', "[>]", Ink::exit);
        for (const Monster& monster : position_.monsters)
            creature(monster);
        creature(position_.player);
        for (const bot::Mark& mark : overlay.marks)
            if (mark.action.is_step())
                warn(position_.player.at + mark.action.direction(), mark.danger);
        const TileSet starred = overlay.starred & position_.free_tiles();
        for (const Point tile : starred)
            if (!is_prize(tile) && grid_.at(board_.spot(tile)).glyph != '!')
                sign(tile, "*", Ink::warning);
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

    /// Text that has a tile to itself.
    void sign(Point tile, std::string_view text, Ink ink) {
        if (position_.floor.contains(tile))
            board_.clear(grid_, tile);
        board_.mark(grid_, tile, text, ink);
    }

    void prize(Point tile, char glyph, std::string_view text, Ink ink) {
        sign(tile, text, ink);
        draw_figure(grid_, board_, tile, glyph, ink);
    }

    /// What the last turn left on the floor.
    void trace(const Event& event, bool previewing) {
        if (event.kind == EventKind::ray && event.from.y == event.at.y)
            sign(event.at, "-------------", Ink::strong);
        else if (event.kind == EventKind::ray)
            sign(event.at, concat(stroke(event.at - event.from)), Ink::strong);
        else if (event.kind == EventKind::wall && !previewing)
            sign(event.at, ".:.", Ink::floor);
        else if (event.kind == EventKind::death && !previewing)
            sign(event.at, "%", Ink::harm);
    }

    /// Whether the last turn hurt the creature that now stands on a tile.
    bool was_hurt(Point tile, Actor who) const {
        for (auto event = events_.end(); event != events_.begin();) {
            --event;
            if (event->at != tile || event->who != who)
                continue;
            if (event->kind == EventKind::hit || (event->kind == EventKind::death && who != the_player))
                return event->kind == EventKind::hit;
            if (event->kind == EventKind::move)
                tile = event->from;
        }
        return false;
    }

    /// The blows of 1 that it would take to kill.
    void health(Point tile, Health hp, Actor who, Ink ink) {
        ink = was_hurt(tile, who) ? Ink::flash : ink;
        if (board_.small())
            beside(tile, 1, static_cast<char>('0' + hp.rounded_up()), ink);
        board_.mark_below(grid_, tile, {{concat(hp.rounded_up(), "hp"), ink}});
    }

    /// The signs that go before a monster's letter, the most urgent first.
    std::vector<Cell> badges(const Monster& monster, Ink ink) const {
        std::vector<Cell> all;
        if (monster.stunned && !monster.still_arriving())
            all.push_back({'z', Ink::text});
        if (monster.at == position_.exit)
            all.push_back({'>', Ink::exit});
        else if (is_prize(monster.at))
            all.push_back({position_.hoard.contains(monster.at) ? '&' : '$', Ink::gold});
        if (is_changed(monster.kind, position_))
            all.push_back({'+', ink});
        return all;
    }

    void creature(const Monster& monster) {
        const MonsterRow& kind = position_.rules.row(monster.kind);
        const Ink ink = ink_of(kind);
        const Point tile = monster.at;
        const bool arriving = monster.still_arriving();
        const std::vector<Cell> signs = badges(monster, ink);
        const int room = board_.large()
                             ? length(signs)
                             : std::min(length(signs), (board_.small() ? 1 : 2) - (arriving ? 1 : 0));
        board_.clear(grid_, tile);
        draw_figure(grid_, board_, tile, kind.glyph, ink, !monster.acts_next_turn());
        // Where the + has no room, the letter is small instead.
        const char glyph = room < length(signs) && signs.back().glyph == '+' ? lower(kind.glyph) : kind.glyph;
        board_.mark(grid_, tile, arriving ? concat('(', glyph, ')') : concat(glyph), ink);
        const Point last_row = board_.corner_of(tile) + Point{0, board_.frame().tile.height - 1};
        for (int index = 0; const Cell badge : std::span{signs}.first(static_cast<std::size_t>(room))) {
            const Point on_large = last_row + Point{index < 2 ? index : board_.frame().tile.width - 1, 0};
            grid_.put(board_.large() ? on_large : board_.spot(tile) - Point{index + (arriving ? 2 : 1), 0},
                      badge.glyph, badge.ink);
            ++index;
        }
        health(tile, monster.hp, monster.kind, ink);
    }

    void creature(const Player& player) {
        const bool dead = position_.status == Status::dead;
        board_.clear(grid_, player.at);
        draw_figure(grid_, board_, player.at, '@', dead ? Ink::harm : Ink::strong);
        board_.mark(grid_, player.at, dead ? " % " : " @ ", dead ? Ink::lethal : Ink::player);
        if (!dead)
            beside(player.at, board_.small() || player.facing == Direction::west ? -1 : 1,
                   arrow(player.facing), Ink::player);
        if (player.shield > 0 && !board_.small()) {
            beside(player.at, board_.large() ? -3 : -2, '{', Ink::magic);
            beside(player.at, board_.large() ? 3 : 2, '}', Ink::magic);
        }
        health(player.at, player.hp, the_player, board_.small() ? Ink::player : Ink::strong);
    }

    void warn(Point tile, bot::Danger danger) {
        const Span mark = danger_sign(danger);
        if (mark.text.empty())
            return;
        if (position_.monster_at(tile) == nullptr && !is_prize(tile))
            sign(tile, mark.text, mark.ink);
        else if (!board_.small()) // at the end of the tile's first row
            grid_.put(board_.corner_of(tile) + Point{board_.frame().tile.width - length(mark.text), 0},
                      mark.text, mark.ink);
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
