#include "brough/view/runs/poster.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/drawings.hpp"
#include "brough/view/kit/scenery.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::view {
namespace {

using Drawing = std::span<const std::string_view>;

// clang-format off
constexpr std::array<std::string_view, 5> victory{
    "#   # ### #  #",
    "#   #  #  ## #",
    "# # #  #  # ##",
    "## ##  #  #  #",
    "#   # ### #  #"};
constexpr std::array<std::string_view, 5> death{
    "###  ### ### ",
    "#  #  #  #  #",
    "###   #  ### ",
    "# #   #  #   ",
    "#  # ### #   "};
constexpr std::array<std::string_view, 5> retreat{
    "### #  # ### ",
    "#   ## # #  #",
    "##  # ## #  #",
    "#   #  # #  #",
    "### #  # ### "};
constexpr std::array<std::string_view, 5> victor{
    R"( *    ^    * )",
    R"(   __/_\__   )",
    R"( \_ ( @ ) _/ )",
    R"(   \|   |/   )",
    R"(   /_____\   )"};
// clang-format on

/// Paints a word in blocks that are two cells wide, with its top row centred on a point.
void paint_word(Grid& grid, Point top, Drawing word, Ink ink) {
    for (const std::string_view row : word) {
        for (Point at = top - Point{length(row), 0}; const char block : row) {
            if (block != ' ')
                grid.paint(at, "  ", ink);
            at.x += 2;
        }
        ++top.y;
    }
}

/// Paints a heap with a coin for each gold, as far as there is room. It grows down from a point.
void paint_heap(Grid& grid, Point top, int gold, int rows) {
    for (int coins = 5; gold > 0 && rows > 0; --rows, coins += 4, ++top.y) {
        const int here = std::min(gold, coins);
        grid.paint(top - Point{here / 2, 0}, std::string(static_cast<std::size_t>(here), '$'), Ink::gold);
        gold -= here;
    }
}

/// Returns the drawing of what killed the player, or of the guardian that they killed. It may be empty.
Span foe_of(const journal::Run& run) {
    const Status status = run.game().standing().status;
    const dungeon::Position* position = dungeon_position(run.game());
    if (position == nullptr)
        return {status == Status::dead ? "H" : "", Ink::purple};
    if (status == Status::won)
        return position->rules.guardian
                   ? Span{figure_of(*position, *position->rules.guardian, true), Ink::faint}
                   : Span(exit_symbol);
    for (const dungeon::Event& event : run.game().as<dungeon::Game>().events()) {
        if (event.kind != dungeon::EventKind::death || event.who != dungeon::the_player)
            continue;
        if (event.what.kind == dungeon::Actor::Kind::spikes)
            return spikes_symbol;
        const bool is_twist = event.what.kind == dungeon::Actor::Kind::twist;
        auto kind = is_twist ? position->rules.row(dungeon::Twist{event.what.index}).monster : std::nullopt;
        if (event.what.kind == dungeon::Actor::Kind::monster)
            kind = dungeon::MonsterKind{event.what.index};
        if (kind)
            return {figure_of(*position, *kind, event.what.guardian),
                    event.what.guardian ? Ink::gold : ink_of(position->rules.row(*kind))};
    }
    return {};
}

} // namespace

void draw_poster(Grid& grid, Point corner, Size size, const journal::Run& run, const Span& caption) {
    const Standing standing = run.summary().standing;
    const bool won = standing.status == Status::won;
    const bool died = standing.status == Status::dead;
    const dungeon::Position* position = dungeon_position(run.game());
    const Scenery scenery = position == nullptr ? Scenery::heath : scenery_of(*position);
    const Point bottom = corner + Point{0, size.height - 1};
    lay_page(grid);
    grid.fill(corner, size, ' ', Ink::grain, face_of(scenery));
    paint_top(grid, scenery, corner + Point{2, 1}, {size.width - 4, size.height - 3});
    paint_face(grid, scenery, bottom + Point{2, -1}, size.width - 4);
    grid.fill(corner + Point{6, 1}, {size.width - 12, size.height - 2}, ' ', Ink::text, Paper::even_floor);
    write_plaque(grid, corner + Point{2, 0}, {caption});
    const Line place{{concat(name_of(scenery), ", turn ", standing.turns), Ink::faint}};
    write_plaque(grid, corner + Point{size.width - 4 - width_of(place), 0}, place);

    const Point middle = corner + Point{size.width / 2, size.height / 2};
    if (won)
        paint_word(grid, middle - Point{17, 2}, victory, Ink::crown);
    else
        paint_word(grid, middle - Point{17, 2}, died ? death : retreat, died ? Ink::lethal : Ink::chosen);

    const Span foe = foe_of(run);
    const Point you = middle + Point{foe.text.empty() ? 9 : 2, -4};
    for (Point at = you; const std::string_view row : won ? Drawing{victor} : Drawing{}) {
        grid.paint(at, row, Ink::strong);
        ++at.y;
    }
    if (!won)
        draw_figure(grid, you, large_figure, died ? "%" : "@", died ? Ink::faint : Ink::strong);
    paint_heap(grid, you + Point{large_figure.width / 2, died ? 6 : 5}, standing.score, died ? 2 : 3);
    if (!foe.text.empty()) // A guardian that has been killed lies with its eyes shut.
        draw_figure(grid, you + Point{16, 1}, large_figure, foe.text, foe.ink, won);

    Line boons;
    for (const dungeon::Twist boon : position == nullptr ? dungeon::TwistSet{} : position->rules.boons)
        boons.push_back({concat(boons.empty() ? "" : "  ", position->rules.row(boon).name), Ink::good});
    write_plaque(grid, bottom + Point{(size.width - width_of(boons)) / 2 - 1, 0}, boons);
}

} // namespace brough::view
