#include "brough/view/kit/drawings.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

/// Each drawing has its glyph in the middle of a tile, and an `o` for each eye. The smallest tile that has
/// drawings crops the first.
struct Figure {
    char glyph;
    std::string_view nine_wide;
    std::string_view thirteen_wide;
};

// clang-format off
constexpr std::array figures{
    Figure{'B', R"art(
  (o,o)
 //{B}\\
   " ")art", R"art(
    ,___,
    (o,o)
 \\\{ B }///
   `{   }'
    -"-"-)art"},
    Figure{'S', R"art(
  .--o><
  `-S-.
 ~~___/)art", R"art(
   .----.__
  / .--._o_>~
  \ `-S-.
   `---. \
 ~-.____/)art"},
    Figure{'T', R"art(
  [o_o]
 [==T==]
 (OOOOO))art", R"art(
    .---.
   _|o_o|_
 [|== T ==|]
  /_______\
  (O)(O)(O))art"},
    Figure{'E', R"art(
 /o\_/o\
 |VvEvV|
 \^^^^^/)art", R"art(
  .-.   .-.
 ( o )_( o )
 |\/\ E /\/|
 |/\/\_/\/\|
  `-------')art"},
    Figure{'J', R"art(
 *\\^//*
  (oJo)
  _/ \_)art", R"art(
  *._ * _.*
    \\|//
   (o J o)
   <\___/>
   _/   \_)art"},
    Figure{'H', R"art(
  .o-o.
  ( H )
  /\/\/)art", R"art(
    .---.
   / o o \
 \_|  H  |_/
   |     |
   \/\/\/\/)art"},
    Figure{'@', R"art(
  _/^\_
  ( @ )
  /|_|\)art", R"art(
      ^
   __/_\__
    ( @ )  *
   /|   |\_|
   /_____\ |)art"},
    Figure{'$', R"art(
    _
  _($)_
 (_)_(_))art", R"art(

      _   *
    _($)_
  _(_)_(_)_
 (_)_(_)_(_))art"},
    Figure{'&', R"art(
 .-----.
 |$$&$$|
 '-----')art", R"art(
   _______
  /$$$$$$$\
 |==$ & $==|
 |    O    |
 '---------')art"},
    Figure{'>', R"art(
  .---.
 / [>] \
 | ___ |
 |/===\|)art", R"art(
   .-----.
  /       \
 |   [>]   |
 |   ___   |
 |  /===\  |
 | /=====\ |)art"}};

constexpr std::string_view you_win = R"art(
# # ### # #   #   # # #  #
# # # # # #   #   # # ## #
### # # # #   # # # # # ##
 #  ### ###   ##### # #  #)art";

constexpr std::string_view victor = R"art(
 *  _/^\_  *
  \_( @ )_/
    /|_|\)art";
// clang-format on

std::vector<std::string_view> rows_of(std::string_view drawing) {
    return split(drawing.substr(1), '\n');
}

} // namespace

void draw_figure(Grid& grid, const Board& board, Point tile, char glyph, Ink ink, bool asleep) {
    const Size size = board.frame().tile;
    const auto* figure = std::ranges::find(figures, glyph, &Figure::glyph);
    if (!board.large() || figure == figures.end())
        return;
    const bool wide = size.width >= 13;
    const int height = size.height - (std::string_view{"$&>"}.find(glyph) == std::string_view::npos ? 1 : 0);
    for (Point cell; const std::string_view row : rows_of(wide ? figure->thirteen_wide : figure->nine_wide)) {
        for (cell.x = (size.width - (wide ? 13 : 9)) / 2; const char stroke : row) {
            if (Size{size.width, height}.holds(cell))
                grid.put(board.corner_of(tile) + cell, asleep && stroke == 'o' ? '-' : stroke, ink);
            ++cell.x;
        }
        ++cell.y;
    }
}

Lines triumph(int gold, bool large) {
    Lines picture;
    for (const std::string_view row : rows_of(you_win)) {
        picture.emplace_back();
        for (const char stroke : row)
            picture.back().push_back(
                {std::string(large ? 2 : 1, stroke), stroke == '#' ? Ink::moss_wall : Ink::text});
    }
    picture.emplace_back();
    for (const std::string_view row : rows_of(victor))
        picture.push_back({{pad_right(row, 13), Ink::strong}});
    // A coin for each gold, as far as there is room.
    for (int row = 0, coins = 3; gold > 0 && row < (large ? 12 : 6); ++row, coins += 2) {
        const int here = gold < 2 * coins ? std::min(gold, 17) : coins;
        picture.push_back({{join(std::vector(static_cast<std::size_t>(here), '$'), " "), Ink::gold}});
        gold -= here;
    }
    return picture;
}

} // namespace brough::view
