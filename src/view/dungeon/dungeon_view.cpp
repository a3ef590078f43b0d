#include "brough/view/dungeon/dungeon_view.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/dungeon_sidebar.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/offer_view.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/drawings.hpp"
#include "brough/view/runs/game_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// Draws the tiles of one position. Each tile's text is put together before it is written, so that no sign
/// covers another.
class BoardPainter {
public:
    BoardPainter(Grid& grid, const Board& board, const Game& game, const DungeonOverlay& overlay)
        : grid_(grid), board_(board), position_(game.position()), overlay_(overlay),
          events_(game.level_was_dealt() ? Events{} : game.events()) {}

    void paint() {
        const int tint = position_.has_clock() ? position_.level - 1 : 0;
        board_.draw_terrain(grid_, position_.floor, static_cast<Ink>(static_cast<int>(Ink::wall) + tint));
        for (const Event& event : overlay_.preview.empty() ? events_ : overlay_.preview)
            trace(event, !overlay_.preview.empty());
        const TileSet has_signs = position_.prizes() | position_.spikes | position_.marked |
                                  overlay_.threatened | overlay_.starred | around(position_.player.at);
        for (const Point tile : TileSet::inner()) {
            if (tile == position_.player.at)
                player();
            else if (const Monster* found = position_.monster_at(tile))
                monster(*found);
            else if (has_signs.contains(tile))
                empty_tile(tile);
        }
        highlights();
        grid_.cursor = board_.spot(overlay_.cursor.value_or(position_.player.at));
    }

private:
    /// Draws what an event of the last turn left behind, which is a ray or a corpse.
    void trace(const Event& event, bool previewing) {
        if (event.kind == EventKind::ray && event.from.y == event.at.y) {
            board_.mark(grid_, event.at, "-------------", Ink::strong);
        } else if (event.kind == EventKind::ray) {
            board_.mark(grid_, event.at, concat(stroke(event.at - event.from)), Ink::strong);
        } else if (event.kind == EventKind::death && !previewing) {
            board_.clear(grid_, event.at);
            board_.mark(grid_, event.at, "%", Ink::harm);
        }
    }

    /// Clears a tile. A marked or threatened tile is shaded all over if it is `bare`, and otherwise at its
    /// sides.
    void background(Point tile, bool bare = false) {
        const bool marked = position_.marked.contains(tile);
        const Size size = board_.frame().tile;
        if (!position_.floor.contains(tile))
            return board_.mark(grid_, tile, marked ? marked_symbol.text : "", marked_symbol.ink);
        if (!marked && !overlay_.threatened.contains(tile))
            return board_.clear(grid_, tile);
        const Symbol shade = marked ? marked_symbol : threatened_symbol;
        grid_.fill(board_.corner_of(tile), size, shade.text[0], shade.ink);
        if (!bare)
            grid_.fill(board_.corner_of(tile) + Point{1, 0}, {size.width - 2, size.height}, ' ', Ink::text);
    }

    /// Paints a drawing. A guardian's mark still shows in its top corners.
    void figure(Point tile, std::string_view symbol, Ink ink, bool asleep = false) {
        draw_figure(grid_, board_, tile, symbol, ink, asleep);
        if (board_.large() && position_.marked.contains(tile))
            for (const int x : {0, board_.frame().tile.width - 1})
                grid_.paint(board_.corner_of(tile) + Point{x, 0}, marked_symbol.text.front(),
                            marked_symbol.ink);
    }

    std::optional<Action> step_to(Point tile) const {
        const auto direction = step_between(position_.player.at, tile);
        return direction ? std::optional{Action::step(*direction)} : std::nullopt;
    }

    Span danger_at(Point tile) const {
        const auto step = step_to(tile);
        return step ? danger_sign(mark_in(overlay_.marks, *step)) : Span{};
    }

    void empty_tile(Point tile) {
        Span symbol = symbol_on(position_, tile);
        const Span danger = board_.small() && !symbol.text.empty() ? Span{} : danger_at(tile);
        const std::string drawing = symbol.text;
        if (board_.small() && position_.marked.contains(tile) &&
            length(symbol.text) == board_.frame().tile.width)
            symbol.text.front() = marked_symbol.text.front();
        if (symbol.text.empty() && danger.text.empty() && overlay_.starred.contains(tile))
            symbol = starred_symbol;
        const Line line{symbol, danger};
        if (width_of(line) > 0 || (position_.marked | overlay_.threatened).contains(tile))
            background(tile, width_of(line) == 0);
        figure(tile, drawing, symbol.ink);
        const int centred = (1 - std::max(length(symbol.text), 1)) / 2;
        board_.write(grid_, tile, std::min(centred, board_.frame().tile.width / 2 + 1 - width_of(line)),
                     line);

        if (const auto step = step_to(tile); step && step == overlay_.advised)
            board_.write_below(grid_, tile, {{step == overlay_.played ? "both" : "best", Ink::advised}});
        else if (step && step == overlay_.played)
            board_.write_below(grid_, tile, {{"yours", Ink::played}});
    }

    /// True if the last turn hurt the creature that now stands on a tile. It follows the creature's moves
    /// backward.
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

    /// Returns one character for what lies under a creature, or nothing for bare floor.
    Span underfoot(Point tile) const {
        const Span symbol = symbol_on(position_, tile);
        return {symbol.text.substr(symbol.text.size() / 2, 1), symbol.ink};
    }

    /// Writes the row under a creature: what it stands on, its hit points, and the danger of attacking it.
    /// The exit shows as its two brackets.
    void footing(Point tile, Health hp, Ink ink) {
        const std::string points = to_text(hp);
        const bool on_exit = tile == position_.exit;
        const Span under = on_exit ? Span{"[", Ink::exit} : underfoot(tile);
        const Span gap{on_exit || under.text.empty() ? "" : " "};
        const Span end{on_exit ? "]" : "", Ink::exit};
        const Span danger = danger_at(tile);
        const std::array forms{Line{under, gap, {points + "hp", ink}, end, danger},
                               Line{under, gap, {points, ink}, end, danger},
                               Line{under, {points, ink}, end, danger}, Line{{points, ink}, danger}};
        board_.write_below(grid_, tile, *std::ranges::find_if(forms, [&](const Line& form) {
                               return width_of(form) <= board_.frame().tile.width;
                           }));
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
        Span sign = underfoot(monster.at);
        if (!monster.acts_next_turn())
            sign = monster.still_arriving() ? Span{"(", symbol.ink} : Span{"z"};
        else if (sign.text.empty())
            sign = symbol.text.size() > 1 ? Span{symbol.text.substr(0, 1), symbol.ink} : Span{" "};
        return {sign, letter, points};
    }

    void monster(const Monster& monster) {
        const Span symbol = symbol_of(position_, monster.kind, monster.guardian);
        const Ink ink = monster.guardian ? Ink::gold : symbol.ink;
        const Ink health_ink = was_hurt(monster.at, monster) ? Ink::flash : ink;
        background(monster.at);
        if (board_.small())
            return board_.write(grid_, monster.at, -1, small_monster(monster, symbol, health_ink));
        const bool own_drawing = monster.guardian || position_.form_of(monster.kind) != nullptr;
        figure(monster.at, own_drawing ? symbol.text : concat(position_.rules.row(monster.kind).glyph), ink,
               !monster.acts_next_turn());
        const int column = -length(symbol.text) / 2;
        if (monster.still_arriving() && !monster.guardian)
            board_.write(grid_, monster.at, -1,
                         {{concat('(', position_.rules.row(monster.kind).glyph, ')'), symbol.ink}});
        else if (!monster.acts_next_turn())
            board_.write(grid_, monster.at, column - 1, {{"z"}, symbol});
        else
            board_.write(grid_, monster.at, column, {symbol});
        footing(monster.at, monster.hp, health_ink);
    }

    void player() {
        const Player& player = position_.player;
        const bool dead = position_.status == Status::dead;
        const bool hurt = was_hurt(player.at, the_player);
        const char facing = dead ? ' ' : arrow(player.facing);
        const char glyph = dead ? '%' : '@';
        const Ink ink = dead ? Ink::lethal : Ink::player;
        background(player.at);
        const Span points{concat(player.hp.rounded_up()), hurt ? Ink::flash : ink};
        if (board_.small()) // The status line has the hit points too, so a mark can take their place.
            return board_.write(
                grid_, player.at, -1,
                {{concat(facing, glyph), ink}, position_.marked.contains(player.at) ? mark_sign() : points});
        figure(player.at, "@", dead ? Ink::harm : Ink::strong);
        const Span figure{
            player.facing == Direction::west ? concat(facing, glyph, ' ') : concat(' ', glyph, facing), ink};
        if (player.shield > 0)
            board_.write(grid_, player.at, -2, {{"{", Ink::magic}, figure, {"}", Ink::magic}});
        else
            board_.write(grid_, player.at, -1, {figure});
        footing(player.at, player.hp, hurt ? Ink::flash : Ink::strong);
    }

    void highlights() {
        for (const Point tile : overlay_.lit - TileSet::of(position_.player.at))
            board_.highlight(grid_, tile, Ink::lit);
        for (const Point tile : overlay_.accused)
            board_.highlight(grid_, tile, Ink::lethal);
        for (const auto& [action, ink] :
             {std::pair{overlay_.played, Ink::played}, {overlay_.advised, Ink::advised}})
            if (action && action->is_step())
                board_.highlight(grid_, position_.player.at + action->direction(), ink);
        for (const Event& event : overlay_.preview)
            if (event.kind != EventKind::ray)
                board_.highlight(grid_, event.at, event.kind == EventKind::hit ? Ink::flash : Ink::chosen);
        if (overlay_.flash)
            flash();
        if (overlay_.cursor)
            board_.highlight(grid_, *overlay_.cursor, Ink::chosen);
    }

    void flash() {
        // A guardian's arrival and its rising light up all the tiles around it.
        if (const Monster* guardian = position_.guardian();
            guardian != nullptr && (has(events_, EventKind::phase) || has(events_, EventKind::boon)))
            for (const Point tile : TileSet::of(guardian->at).spread(TileSet::inner(), 2))
                board_.highlight(grid_, tile, Ink::flash);
        for (const Event& event : events_)
            if (event.kind == EventKind::ray || event.kind == EventKind::cast ||
                event.kind == EventKind::smash)
                board_.highlight(grid_, event.at, Ink::advised);
        for (const Event& event : events_)
            if (event.kind == EventKind::hit)
                board_.highlight(grid_, event.at, Ink::flash);
    }

    Grid& grid_;
    const Board& board_;
    const Position& position_;
    const DungeonOverlay& overlay_;
    Events events_; ///< The last turn's events. They are left out if that turn dealt a new map.
};

} // namespace

void draw(Grid& grid, const Game& game, const Chrome& chrome, const DungeonOverlay& overlay) {
    if (!game.position().offer.empty() && !overlay.looking && chrome.panel.empty())
        return draw_offer(grid, game, chrome, overlay);
    const Board board{grid.size()};
    BoardPainter{grid, board, game, overlay}.paint();
    board.draw_text(grid, dungeon_text(board, game, overlay), chrome);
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
