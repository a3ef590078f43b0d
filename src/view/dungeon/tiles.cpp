// A tile of a drawn board keeps a place for each fact, so that no fact hides another. Its top corners are for
// a guardian's mark and for rest. Its last row is for what lies underfoot, hit points and danger.

#include "brough/view/dungeon/tiles.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/symbols.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

class TilePainter {
public:
    TilePainter(Grid& grid, const Board& board, const Position& position, const DungeonOverlay& overlay,
                const Events& last_turn)
        : grid_(grid), board_(board), position_(position), overlay_(overlay), events_(last_turn) {}

    void paint() {
        board_.draw_terrain(grid_, position_.floor, scenery_of(position_));
        for (const Event& event : overlay_.preview.empty() ? events_ : overlay_.preview)
            trace(event, !overlay_.preview.empty());
        const TileSet has_signs = position_.prizes() | position_.spikes | position_.marked |
                                  overlay_.threatened | overlay_.starred | around(position_.player.at);
        for (const Point tile : has_signs - position_.monster_tiles() - TileSet::of(position_.player.at))
            empty_tile(tile);
        for (const Monster& each : position_.monsters)
            monster(each);
        player();
        highlights();
        grid_.cursor = board_.spot(overlay_.cursor.value_or(position_.player.at));
    }

private:
    /// Draws what an event of the last turn left behind, which is a ray or a corpse.
    void trace(const Event& event, bool previewing) {
        if (event.kind == EventKind::ray) {
            const std::string ray =
                event.from.y == event.at.y ? "-------------" : concat(stroke(event.at - event.from));
            board_.mark(grid_, event.at, ray, Ink::magic);
            if (previewing)
                board_.tint(grid_, event.at, Paper::magic);
        } else if (event.kind == EventKind::death && !previewing) {
            board_.clear(grid_, event.at);
            board_.mark(grid_, event.at, "%", Ink::faint);
        }
    }

    std::optional<Action> step_to(Point tile) const {
        const auto direction = step_between(position_.player.at, tile);
        return direction ? std::optional{Action::step(*direction)} : std::nullopt;
    }

    bot::Mark mark_at(Point tile) const {
        const auto step = step_to(tile);
        return step ? mark_in(overlay_.marks, *step) : bot::Mark{refusal, bot::Danger::safe};
    }

    Span danger_at(Point tile) const {
        Span sign = danger_sign(mark_at(tile));
        if (sign.ink == Ink::lethal && !board_.small())
            sign.ink = Ink::harm; // The whole tile is already as loud as it can be.
        return sign;
    }

    /// Returns the tint of the worst thing about a tile.
    std::optional<Paper> tint_of(Point tile) const {
        if (const bot::Danger danger = mark_at(tile).danger; danger != bot::Danger::safe)
            return danger == bot::Danger::lethal ? Paper::lethal : Paper::hurt;
        if (position_.marked.contains(tile))
            return Paper::marked;
        return overlay_.threatened.contains(tile) ? std::optional{Paper::watched} : std::nullopt;
    }

    /// Clears and tints a tile of floor. If it stays `bare`, a mark or a threat is also a pattern all over
    /// it.
    void background(Point tile, bool bare = false) {
        const bool marked = position_.marked.contains(tile);
        board_.clear(grid_, tile);
        if (const auto paper = tint_of(tile))
            board_.tint(grid_, tile, *paper);
        if (!marked && !overlay_.threatened.contains(tile))
            return;
        const Symbol shade = marked ? marked_symbol : threatened_symbol;
        const Size size = board_.frame().tile;
        for (Point cell; cell.y < size.height; ++cell.y)
            for (cell.x = 0; cell.x < size.width; ++cell.x)
                if (board_.small() ? bare || cell.x != 1 : bare && (cell.x + cell.y) % 2 == 0)
                    grid_.paint(board_.corner_of(tile) + cell, shade.text[0],
                                board_.small() ? shade.ink : Ink::grain);
    }

    /// Paints a drawing, and the signs in its top corners.
    void figure(Point tile, std::string_view symbol, Ink ink, bool asleep = false) {
        board_.figure(grid_, tile, symbol, ink, asleep);
        if (position_.marked.contains(tile))
            grid_.paint(board_.corner_of(tile), marked_symbol.text.front(), Ink::strong);
        else if (overlay_.threatened.contains(tile))
            grid_.paint(board_.corner_of(tile), threatened_symbol.text.front(), Ink::strong);
        if (asleep)
            top_right(tile, 'z', Ink::strong);
    }

    void top_right(Point tile, char sign, Ink ink) {
        grid_.paint(board_.corner_of(tile) + Point{board_.frame().tile.width - 1, 0}, sign, ink);
    }

    /// Returns the coach's word on the step to a tile.
    Span label_at(Point tile) const {
        const auto step = step_to(tile);
        if (step && step == overlay_.advised)
            return {step == overlay_.played ? "both" : "best", Ink::advised};
        return step && step == overlay_.played ? Span{"yours", Ink::played} : Span{};
    }

    void empty_tile(Point tile) {
        Span symbol = symbol_on(position_, tile);
        const Span danger = danger_at(tile);
        const bool is_thing = !symbol.text.empty();
        if (!is_thing && danger.text.empty() && overlay_.starred.contains(tile))
            symbol = starred_symbol;
        const bool bare = symbol.text.empty() && (danger.text.empty() || !board_.small());
        if (!position_.floor.contains(tile)) // A boon can make a step into a wall legal, and so dangerous.
            board_.mark(grid_, tile, position_.marked.contains(tile) ? marked_symbol.text : "",
                        marked_symbol.ink);
        else if (!symbol.text.empty() || !danger.text.empty() || tint_of(tile))
            background(tile, bare);
        if (const auto paper = tint_of(tile);
            paper && !danger.text.empty() && !position_.floor.contains(tile) && !board_.small())
            grid_.fill(board_.corner_of(tile), {board_.frame().tile.width, board_.frame().tile.height - 1},
                       ' ', Ink::text, *paper);
        if (board_.small()) {
            if (position_.marked.contains(tile) && length(symbol.text) == board_.frame().tile.width)
                symbol.text.front() = marked_symbol.text.front();
            const Span& sign = symbol.text.empty() ? danger : symbol;
            return board_.mark(grid_, tile, sign.text, sign.ink);
        }
        const Span label = label_at(tile);
        if (!is_thing) {
            const Span& sign = symbol.text.empty() ? danger : symbol;
            if (!sign.text.empty())
                board_.mark(grid_, tile, concat(' ', sign.text, ' '), sign.ink);
            return board_.footing(grid_, tile, {}, label);
        }
        figure(tile, symbol.text, symbol.ink);
        if (danger.text.empty() && label.text.empty())
            return;
        board_.footing(grid_, tile, {pad_right("", board_.frame().tile.width)}, {});
        board_.footing(grid_, tile, label, danger);
    }

    /// True if the last turn hurt the creature that now stands on a tile. It follows the creature's moves
    /// backward.
    bool was_hurt(Point tile, Actor who) const {
        for (auto event = events_.end(); event != events_.begin();) {
            --event;
            if (event->at != tile || event->who != who)
                continue;
            if (event->kind == EventKind::hit || event->kind == EventKind::spawn ||
                (event->kind == EventKind::death && who != the_player))
                return event->kind == EventKind::hit;
            if (event->kind == EventKind::move)
                tile = event->from;
        }
        return false;
    }

    /// Paints the row under a creature: what it stands on, its hit points, and the danger of attacking it.
    void footing(Point tile, Health hp, Ink ink) {
        const Span under = symbol_on(position_, tile);
        const Span danger = danger_at(tile);
        const int width = board_.frame().tile.width;
        const int gaps = (under.text.empty() ? 0 : 1) + (danger.text.empty() ? 0 : 1);
        const int room = width - length(under.text) - length(danger.text) - gaps;
        board_.footing(grid_, tile, under, {pips(hp.halves, room), ink}, danger);
    }

    static Span mark_sign() { return {concat(marked_symbol.text.front()), marked_symbol.ink}; }

    /// A small board has three cells for a monster: one sign, its letter and its hit points. With a half
    /// point, the sign goes last, and is `+`, or `Z` if the monster also skips its turn. A guardian's mark
    /// takes the place of any other sign, so the letter is then small if the monster skips its turn, and the
    /// points are rounded up.
    Line small_monster(const Monster& monster, const Span& symbol, Ink health_ink) const {
        const Span letter{concat(position_.rules.row(monster.kind).glyph), symbol.ink};
        if (position_.marked.contains(monster.at))
            return {mark_sign(),
                    {monster.acts_next_turn() ? letter.text : lower(letter.text), letter.ink},
                    {concat(monster.hp.rounded_up()), health_ink}};
        const Span points{concat(monster.hp.halves / 2), health_ink};
        if (monster.hp.has_half())
            return {letter, points, {monster.acts_next_turn() ? "+" : "Z", health_ink}};
        Span sign = symbol_on(position_, monster.at);
        sign.text = position_.hoard.contains(monster.at) ? "&" : sign.text.substr(sign.text.size() / 2, 1);
        if (!monster.acts_next_turn())
            sign = monster.still_arriving() ? Span{"(", symbol.ink} : Span{"z"};
        else if (sign.text.empty())
            sign = symbol.text.size() > 1 ? Span{symbol.text.substr(0, 1), symbol.ink} : Span{" "};
        return {sign, letter, points};
    }

    void monster(const Monster& monster) {
        const Point tile = monster.at;
        const Span symbol = symbol_of(position_, monster.kind, monster.guardian);
        const Ink ink = monster.guardian ? Ink::gold : symbol.ink;
        const Ink health_ink = was_hurt(tile, monster) ? Ink::flash : ink;
        if (monster.guardian)
            board_.tint(grid_, tile, position_.guardian_phase == 2 ? Paper::fire : Paper::royal);
        background(tile);
        if (board_.small())
            return board_.inscribe(grid_, tile, -1, small_monster(monster, symbol, health_ink));
        if (monster.still_arriving() && !monster.guardian) {
            figure(tile, "()", ink);
            board_.mark(grid_, tile, symbol.text, ink);
        } else {
            figure(tile, figure_of(position_, monster.kind, monster.guardian), ink,
                   !monster.acts_next_turn());
        }
        if (symbol.text.starts_with('\'')) // An omen of the first rules has changed it, but not its drawing.
            board_.mark(grid_, tile, symbol.text, ink);
        // A guardian's hit points are in its bar, so its drawing can fill a small tile.
        if (!monster.guardian || board_.frame().tile.height > 3)
            return footing(tile, monster.hp, health_ink);
        const Span under = symbol_on(position_, tile);
        const Span danger = danger_at(tile);
        if (!under.text.empty() || !danger.text.empty())
            board_.footing(grid_, tile, {pad_right("", board_.frame().tile.width)}, {});
        board_.footing(grid_, tile, under, {}, danger);
    }

    void player() {
        const Player& player = position_.player;
        const Point tile = player.at;
        const int hp = player.hp.rounded_up();
        const bool hurt = was_hurt(tile, the_player);
        const char facing = hp == 0 ? ' ' : arrow(player.facing);
        background(tile);
        if (board_.small()) { // The status line has the hit points too, so a mark can take their place.
            const Ink ink = hp > 1 ? Ink::player : Ink::lethal;
            const Span points{concat(hp), hurt ? Ink::flash : ink};
            return board_.inscribe(grid_, tile, -1,
                                   {{concat(facing, hp == 0 ? '%' : '@'), ink},
                                    position_.marked.contains(tile) ? mark_sign() : points});
        }
        const Ink ink = hp > 1 ? Ink::strong : Ink::harm;
        figure(tile, players_figure(hp), ink);
        if (hp == 0)
            return;
        grid_.paint(board_.spot(tile) + Point{player.facing == Direction::west ? -1 : 1, 0}, facing, ink);
        if (player.shield > 0) {
            grid_.paint(board_.spot(tile) - Point{3, 0}, '{', Ink::magic);
            grid_.paint(board_.spot(tile) + Point{3, 0}, '}', Ink::magic);
        }
        if (player.power)
            top_right(tile, '/', Ink::magic);
        footing(tile, player.hp, hurt ? Ink::flash : ink);
    }

    void highlights() {
        for (const Point tile : overlay_.lit - TileSet::of(position_.player.at))
            board_.highlight(grid_, tile, Ink::lit);
        for (const Point tile : overlay_.accused)
            board_.highlight(grid_, tile, Ink::lethal);
        for (const auto& [action, ink] :
             {std::pair{overlay_.played, Ink::played}, {overlay_.advised, Ink::advised}})
            // On a large board, a tile without a monster has a label in this ink.
            if (action && action->is_step() && (board_.small() || target_of(position_, *action) != nullptr))
                board_.highlight(grid_, position_.player.at + action->direction(), ink);
        for (const Event& event : overlay_.preview)
            if (event.kind != EventKind::ray)
                board_.highlight(grid_, event.at, event.kind == EventKind::hit ? Ink::flash : Ink::chosen);
        if (overlay_.cursor)
            board_.highlight(grid_, *overlay_.cursor, Ink::chosen);
    }

    Grid& grid_;
    const Board& board_;
    const Position& position_;
    const DungeonOverlay& overlay_;
    const Events& events_;
};

} // namespace

void draw_tiles(Grid& grid, const Board& board, const Position& position, const DungeonOverlay& overlay,
                const Events& last_turn) {
    TilePainter{grid, board, position, overlay, last_turn}.paint();
}

} // namespace brough::view
