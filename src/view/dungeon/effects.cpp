#include "brough/view/dungeon/effects.hpp"

#include "brough/core/text.hpp"
#include "brough/view/dungeon/tiles.hpp"
#include "brough/view/kit/strokes.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace dungeon;

/// An effect is drawn on the tiles of its beat's events, and on these around its origin.
enum class Halo : std::uint8_t { none, sides, ring };

struct Effect {
    std::string_view name;
    Halo halo;
    Paper paper;
    Sprite sprite;
    std::string_view ray = "-|"; ///< The glyphs of a ray that goes across, and of one that goes up or down.
};

// clang-format off
/// The first row is for a cause that has none of its own.
constexpr std::array effect_rows{
    Effect{"",          Halo::sides, Paper::magic, {R"(  .    )", R"(   *   )", R"(    .  )"}},
    Effect{"woop",      Halo::sides, Paper::magic, {R"( .   * )", R"(  (*)  )", R"( *   . )"}},
    Effect{"quake",     Halo::ring,  Paper::royal, {R"(_/\  _/)", R"(  \_/  )", R"(/\_  \_)"}},
    Effect{"maelstrom", Halo::ring,  Paper::magic, {R"( .--.  )", R"(( (9 ) )", R"( `--'  )"}},
    Effect{"mulligan",  Halo::ring,  Paper::magic, {R"( ?   ? )", R"(   ?   )", R"( ?   ? )"}},
    Effect{"aura",      Halo::sides, Paper::boon,  {R"( +     )", R"(   +   )", R"(     + )"}},
    Effect{"dash",      Halo::none,  Paper::magic, {R"( -  -  )", R"(- - - -)", R"(  -  - )"}, "~:"},
    Effect{"dig",       Halo::none,  Paper::royal, {R"( .  ' .)", R"(' .:. ')", R"(.:::::.)"}},
    Effect{"kingmaker", Halo::none,  Paper::royal, {R"( \WWW/ )", R"(  \W/  )", R"(       )"}},
    Effect{"alchemy",   Halo::none,  Paper::royal, {R"( * ' * )", R"(- ($) -)", R"( * . * )"}},
    Effect{"power",     Halo::sides, Paper::fire,  {R"(   /\  )", R"(  /\/  )", R"(  \/   )"}},
    Effect{"bubble",    Halo::sides, Paper::magic, {R"( O   . )", R"(  .O   )", R"( .   O )"}},
    Effect{"bravery",   Halo::sides, Paper::magic, {R"( .---. )", R"( |{+}| )", R"(  \_/  )"}},
    Effect{"bolt",      Halo::none,  Paper::magic, {R"(  \ /  )", R"(-- * --)", R"(  / \  )"}, "#H"},
    Effect{"cross",     Halo::none,  Paper::magic, {R"(   |   )", R"(---+---)", R"(   |   )"}, "=|"},
    Effect{"ex",        Halo::none,  Paper::magic, {R"(  \ /  )", R"(   X   )", R"(  / \  )"}},
    Effect{"lunge",     Halo::none,  Paper::boon,  {R"(       )", R"( ==+=> )", R"(       )"}},
    Effect{"graze",     Halo::none,  Paper::boon,  {R"(    // )", R"(  ///  )", R"( //    )"}},
    Effect{"spear",     Halo::none,  Paper::boon,  {R"(       )", R"(---|-->)", R"(       )"}},
    Effect{"sweep",     Halo::none,  Paper::boon,  {R"( --.   )", R"(   ))  )", R"( --'   )"}},
    Effect{"shove",     Halo::none,  Paper::boon,  {R"(  \|   )", R"( ==]|  )", R"(  /|   )"}},
    Effect{"gust",      Halo::sides, Paper::boon,  {R"(~~-.   )", R"( ~~~~' )", R"(  ~~-. )"}},
    Effect{"slam",      Halo::none,  Paper::boon,  {R"( \   / )", R"(  >#<  )", R"( /   \ )"}},
    Effect{"dazzle",    Halo::ring,  Paper::royal, {R"(   '   )", R"( - * - )", R"(   .   )"}},
    Effect{"flash",     Halo::sides, Paper::boon,  {R"( \ ' / )", R"(- { } -)", R"( / . \ )"}},
    Effect{"dread",     Halo::none,  Paper::magic, {R"(  .-.  )", R"( (x.x) )", R"(  |=|  )"}},
    Effect{"arc",       Halo::ring,  Paper::magic, {R"(  _/   )", R"(  /_   )", R"(   /   )"}},
    Effect{"sting",     Halo::none,  Paper::boon,  {R"(   |   )", R"(  \|/  )", R"(   V   )"}},
    Effect{"pyre",      Halo::ring,  Paper::fire,  {R"(  ) (  )", R"( ( ) ) )", R"( (_(_) )"}},
    Effect{"bounty",    Halo::none,  Paper::royal, {R"(  \ /  )", R"(- ($) -)", R"(  / \  )"}},
    Effect{"gilt",      Halo::none,  Paper::royal, {R"(    /  )", R"(  */*  )", R"( -+    )"}},
    Effect{"magnet",    Halo::none,  Paper::royal, {R"( (   ) )", R"(((($))))", R"( (   ) )"}},
    Effect{"feast",     Halo::sides, Paper::boon,  {R"(  ( (  )", R"(   +   )", R"( \___/ )"}},
    Effect{"echo",      Halo::sides, Paper::magic, {R"(  ( )  )", R"((( * )))", R"(  ( )  )"}},
    Effect{"pick",      Halo::none,  Paper::royal, {R"( .-+-. )", R"(  .|'  )", R"( . | . )"}},
    Effect{"rubble",    Halo::ring,  Paper::royal, {R"( #   . )", R"(  .#   )", R"( .   # )"}},
    Effect{"vault",     Halo::none,  Paper::boon,  {R"(  .-.  )", R"( / ^ \ )", R"(       )"}},
    Effect{"ward",      Halo::sides, Paper::boon,  {R"( /---\ )", R"( | w | )", R"( \---/ )"}},
    Effect{"bomber",    Halo::sides, Paper::fire,  {R"(\ \|/ /)", R"(- -#- -)", R"(/ /|\ \)"}},
    Effect{"roc",       Halo::none,  Paper::hurt,  {R"(\ \ / /)", R"( \\V// )", R"(  \V/  )"}},
    Effect{"basilisk",  Halo::none,  Paper::hurt,  {R"(~ ~ ~ ~)", R"( <(O)> )", R"(~ ~ ~ ~)"}},
    Effect{"colossus",  Halo::none,  Paper::hurt,  {R"( |   | )", R"(_|###|_)", R"(/\/\/\/)"}},
    Effect{"maw",       Halo::none,  Paper::hurt,  {R"(\/\/\/\)", R"(  >X<  )", R"(/\/\/\/)"}},
    Effect{"fool",      Halo::none,  Paper::hurt,  {R"( ha  * )", R"(* HA! *)", R"( *  ha )"}},
};
constexpr Sprite burst{R"( \ | / )", R"(-  *  -)", R"( / | \ )"};
constexpr Sprite glint{R"( \ ' / )", R"(-  $  -)", R"( / . \ )"};
constexpr Sprite shock{R"( ' . ' )", R"(.  *  .)", R"( ' . ' )"};
// clang-format on

const Effect& effect_named(std::string_view name) {
    const auto* found = std::ranges::find(effect_rows, name, &Effect::name);
    return found == effect_rows.end() ? effect_rows.front() : *found;
}

/// Returns the tiles that are a number of king's moves from a centre.
TileSet ring_at(Point centre, int distance) {
    TileSet tiles;
    for (const Point tile : TileSet::inner())
        if (kings_moves(tile, centre) == distance)
            tiles.insert(tile);
    return tiles;
}

class BeatPainter {
public:
    BeatPainter(Grid& grid, const Board& board, const Beat& beat, int stage)
        : grid_(grid), board_(board), beat_(beat), stage_(stage), position_(position_in(beat, stage)),
          creatures_(position_.monster_tiles() | TileSet::of(position_.player.at)),
          name_(name(beat.cause, position_)), effect_(effect_named(name_)) {}

    void paint() {
        draw_tiles(grid_, board_, position_, {});
        switch (beat_.kind) {
        case Beat::Kind::steps: return;
        case Beat::Kind::deed: return deed();
        case Beat::Kind::new_level: return darken_beyond(beat_.origin, stage_ == 3 ? 4 : stage_ + 1);
        case Beat::Kind::guardian_arrives:
            darken_beyond(beat_.origin, stage_ * stage_);
            return proclaim(concat("The ", name_, " awaits"));
        case Beat::Kind::guardian_rises:
            wave(1, Paper::fire, stage_ == 0 ? shock : effect_.sprite);
            return proclaim(concat("The ", name_, " rises"));
        case Beat::Kind::guardian_falls: return wave(stage_, Paper::royal, glint);
        case Beat::Kind::player_falls: return darken_beyond(position_.player.at, 3 - stage_);
        }
    }

private:
    /// Hides the tiles that are further than some king's moves from a centre, except the beat's origin.
    void darken_beyond(Point centre, int distance) {
        for (const Point tile : TileSet::inner() - TileSet::of(beat_.origin))
            if (kings_moves(tile, centre) > distance)
                grid_.fill(board_.corner_of(tile), board_.frame().tile, ' ', Ink::text, Paper::page);
    }

    void wave(int distance, Paper paper, const Sprite& sprite) {
        for (const Point tile : ring_at(beat_.origin, distance))
            splash(tile, paper, sprite);
    }

    /// Paints a line across the half of the board that the beat's origin is not in.
    void proclaim(const std::string& words) {
        const Point at = board_.spot({4, beat_.origin.y > 3 ? 2 : 6});
        const std::string text = concat(' ', words, "! ");
        if (length(text) <= 7 * board_.frame().tile.width)
            grid_.paint(at - Point{length(text) / 2, 0}, text, Ink::crown);
    }

    /// Paints a sprite on a tile of floor. A creature that took part is only tinted, and any other is left
    /// alone.
    void splash(Point tile, Paper paper, const Sprite& sprite) {
        if (creatures_.contains(tile) ? !beat_.touched().contains(tile) : !beat_.after.floor.contains(tile))
            return;
        board_.tint(grid_, tile, paper);
        if (!creatures_.contains(tile))
            paint_sprite(grid_, board_, tile, sprite, Ink::gold);
    }

    void ray(Point tile, Point step, Paper paper) {
        splash(tile, paper, {"", "   ", ""});
        if (creatures_.contains(tile) || !position_.floor.contains(tile))
            return;
        const Size size = board_.frame().tile;
        if (step.y == 0)
            return board_.mark(grid_, tile, std::string(static_cast<std::size_t>(size.width), effect_.ray[0]),
                               Ink::strong);
        for (int y = 0; y < size.height; ++y) {
            const int slant = step.x * step.y * (2 * y + 1 - size.height) * size.width / (2 * size.height);
            grid_.paint({board_.spot(tile).x + slant, board_.corner_of(tile).y + y},
                        step.x == 0 ? effect_.ray[1] : stroke(step), Ink::strong);
        }
    }

    bool is_melee() const {
        return beat_.cause == the_player ||
               (beat_.cause.kind == Actor::Kind::monster && !beat_.cause.guardian);
    }
    bool has_name() const {
        return beat_.cause.kind == Actor::Kind::spell || beat_.cause.kind == Actor::Kind::twist;
    }

    void deed() {
        if (has_name() || beat_.cause.guardian)
            spread_effect();
        if (has_name()) {
            const int width = board_.frame().tile.width;
            const std::string label =
                pad_left(clipped(name_, width), std::min((width + length(name_)) / 2, width));
            board_.footing(grid_, beat_.origin, {pad_right(label, width), Ink::chosen}, {});
        }
        for (const Event& event : beat_.events)
            if (is_melee() && event.at != beat_.origin && event.what == beat_.cause &&
                event.kind != EventKind::death)
                blow(event.at);
        for (const Event& event : beat_.events)
            if (stage_ == 1 || event.kind == EventKind::gold || event.kind == EventKind::hoard)
                outcome(event);
    }

    void spread_effect() {
        TileSet tiles = TileSet::of(beat_.origin);
        if (effect_.halo != Halo::none && !is_monsters_trick())
            tiles |= (effect_.halo == Halo::ring ? ring_at(beat_.origin, 1) : around(beat_.origin)) -
                     position_.prizes();
        for (const Event& event : beat_.events)
            tiles.insert(event.at);
        for (const Point tile : tiles)
            if (!beat_.cause.guardian || tile != beat_.origin)
                splash(tile, effect_.paper, effect_.sprite);
        for (const Event& event : beat_.events)
            if (event.kind == EventKind::ray)
                ray(event.at, event.at - event.from, effect_.paper);
    }

    /// True for an omen with no effect of its own, which shows only on the tiles of its events.
    bool is_monsters_trick() const {
        return effect_.name.empty() && beat_.cause.kind == Actor::Kind::twist &&
               is_omen(Twist{beat_.cause.index});
    }

    /// The striker leans toward its target and then points at it. A blow from afar leaves a trail.
    void blow(Point target) {
        const Point away = target - beat_.origin;
        const Point step{sign(away.x), sign(away.y)};
        if (away == step * kings_moves(target, beat_.origin))
            for (Point tile = beat_.origin + step; tile != target; tile = tile + step)
                ray(tile, step, beat_.cause == the_player ? Paper::boon : Paper::marked);
        if (stage_ == 1)
            point_at(grid_, board_, beat_.origin, target);
        else if (!std::exchange(has_leant_, true))
            lean(grid_, board_, beat_.origin, target);
    }

    /// Returns all that the beat's events of one kind did to a tile.
    Health total(EventKind kind, Point tile) const {
        Health sum;
        for (const Event& event : beat_.events)
            sum = sum + (event.kind == kind && event.at == tile ? event.amount : Health{});
        return sum;
    }

    void outcome(const Event& event) {
        const Point tile = event.at;
        const bool is_player = event.who == the_player;
        const Span damage{concat('-', total(EventKind::hit, tile)), is_player ? Ink::lethal : Ink::chosen};
        switch (event.kind) {
        case EventKind::hit:
            board_.tint(grid_, tile, is_player ? Paper::lethal : Paper::royal);
            return paint_tag(grid_, board_, tile, damage);
        case EventKind::death:
            if (is_player || creatures_.contains(tile))
                return;
            paint_sprite(grid_, board_, tile, burst, Ink::strong);
            return board_.small() ? void() : paint_tag(grid_, board_, tile, damage);
        case EventKind::heal:
            return paint_tag(grid_, board_, tile, {concat('+', total(EventKind::heal, tile)), Ink::life});
        case EventKind::block:
        case EventKind::ward:
            board_.tint(grid_, tile, Paper::magic);
            return paint_tag(grid_, board_, tile, {"{0}", Ink::lit});
        case EventKind::gold:
        case EventKind::hoard:
            if (!creatures_.contains(tile) || beat_.touched().contains(tile))
                paint_tag(grid_, board_, tile, {event.kind == EventKind::gold ? "+$" : "+$$$", Ink::crown});
            return;
        default: return;
        }
    }

    Grid& grid_;
    const Board& board_;
    const Beat& beat_;
    int stage_;
    const Position& position_;
    TileSet creatures_;
    std::string_view name_;
    const Effect& effect_;
    bool has_leant_ = false;
};

} // namespace

const Position& position_in(const Beat& beat, int stage) {
    // A step that takes gold has no wind-up, so that the player moves at once.
    const bool has_stepped = beat.cause == the_player && beat.before.player.at != beat.after.player.at;
    return beat.kind == Beat::Kind::deed && stage == 0 && !has_stepped ? beat.before : beat.after;
}

void draw_beat(Grid& grid, const Board& board, const Beat& beat, int stage) {
    BeatPainter{grid, board, beat, stage}.paint();
}

bool has_own_effect(std::string_view name) {
    return !effect_named(name).name.empty();
}

} // namespace brough::view
