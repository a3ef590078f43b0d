#include "brough/view/kit/drawings.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

// clang-format off
/// A sheet of cards. Each card has a symbol, and under it that symbol's drawing for a tile that is 9 wide and
/// for one that is 13 wide. Smaller tiles crop the first. Each `o` is an eye, which closes in sleep.
constexpr std::string_view sheet = R"art(
B                         S                         T                         E
  (o,o)       ,___,         .--o><     .----.__       [o_o]       .---.        /o\_/o\    .-.   .-.
 //{B}\\      (o,o)         `-S-.     / .--._o_>~    [==T==]     _|o_o|_       |VvEvV|   ( o )_( o )
   " "     \\\{ B }///     ~~___/     \ `-S-.        (OOOOO)   [|== T ==|]     \^^^^^/   |\/\ E /\/|
             `{   }'                   `---. \                  /_______\                |/\/\_/\/\|
              -"-"-                  ~-.____/                   (O)(O)(O)                 `-------'

J                         H                         @                         $
 *\\^//*    *._ * _.*       .o-o.       .---.         _/^\_         ^             _
  (oJo)       \\|//         ( H )      / o o \        ( @ )      __/_\__        _($)_         _   *
  _/ \_      (o J o)        /\/\/    \_|  H  |_/      /|_|\       ( @ )  *     (_)_(_)      _($)_
             <\___/>                   |     |                   /|   |\_|                _(_)_(_)_
             _/   \_                   \/\/\/\/                  /_____\ |               (_)_(_)_(_)

$$$                       [>]                       [X]                       +++
 .-----.     _______        .---.      .-----.        .---.      .-----.        +   +      +     +
 |$$$$$|    /$$$$$$$\      / [>] \    /       \      / [X] \    /+-+-+-+\      + +++ +    /|\   /|\
 '-----'   |==$$$$$==|     | ___ |   |   [>]   |     |+++++|   |+-+[X]+-+|     /|\ /|\    +  +++  +
           |    O    |     |/===\|   |   ___   |     |+|+|+|   |+-+-+-+-+|               /|\ /|\ /|\
           '---------'               |  /===\  |               |+-+-+-+-+|               """""""""""
                                     | /=====\ |               | | | | | |
\B/                       oBo                       ~B~                       =S=
\\ o,o // \\   ,_,   //     (o>o)       .vvv.         <o,o>         ,          /(o o)\    .-------.
 \\\B///  \\\ (o,o) ///   (( oBo ))     (o>o)        =~~B~~=      <o,o>        \ =S= /   / ( o o ) \
   v v     \\\\\B/////      _(_)_    (( (oBo) ))       /^\    ==~~~~B~~~~==    (_____)   \   =S=   /
              \   /                   \_______/                    \ /                    `.| Y |.'
               v v                   (_) (_) (_)                  // \\                   (_______)

_S_                       /S/                       =T=                       {T}
   -o-                     /\  /o>   /\    /\o>~     6[o_o]9   (6).---.(9)      .-o-.       (o o)
 (__S__)      .-o-.        / /S/ /   /  \  /  /      <==T==>    \_|o_o|_/      /{{T}}\    .-/---\-.
(_______)   (___S___)      \/   \/   /   /S/   /     (OOOOO)  <<====T====>>    U-----U   /_/_{T}_\_\
           (_________)               \  /   \  /                /_______\                \_\_____/_/
          (___________)               \/     \/                 (O)(O)(O)                 U       U

+T+                       -E-                       >E<                       oEo
  [o_o]     + .---. +      /o\_/o\    .-.   .-.       (o.o)       .---.        /o\|/o\   .--. | .--.
 [++T++]    +_|o_o|_+      *--E--*   ( o )_( o )     >>>E<<<     ( o.o )       ( oEo )  ( o  )|(  o )
 +(OOO)+   [|+++T+++|]     \_(O)_/  *-|- -E- -|-*    .:''':.  >>>= >E< =<<<    \_/|\_/  |VvV oEo VvV|
            /_______\                |  ((O))  |               .:\_____/:.              |^^^ )|( ^^^|
          + (O)(O)(O) +               `-------'               .:::::::::::.              `--' | `--'

*J*                       xJx                       /J\                       vBv
  \ ! /      \  *  /       \ _o_ /   *.   _   .*     _/^o\         _/\^^       \|WWW|/  \\  \WWW/  //
 (o*J*o)     .--!--.        -xJx-     \ (o o) /      (_/J\ )    _/ o   \      \\\vBv/// \\\ (o,o) ///
  \___/    ( o *J* o )     / """ \   *-- xJx --*     [_____]   (__ /J\  |      /(o,o)\  \\\\\vBv/////
            \ \___/ /                 / \___/ \                  /     \                  \\\{ }///
             `-----'                 *'       '*                [_______]                  /|\ /|\

&S&                       [T]                       ^E^                       ?J?
  \WWW/       \WWW/        _\WWW/_      \WWW/        o\WWW/o  (o) \WWW/ (o)    *\WWW/*  *._ \WWW/ _.*
-(o&S&o)- -- ( o o ) --   [|o[T]o|]  ___|o_o|___    |VV^E^VV| /\/\/\/\/\/\/    ?(?J?)?   ?  (o o)  ?
(=======)  .==\&S&/==.     |_| |_|  [|==|[T]|==|]   \^^^^^^^/ |    ^E^    |    _/ o \_    \__?J?__/
          ( (=======) )             []|_______|[]             \/\/\/\/\/\/\                <\___/>
           `========='                |__| |__|                `---------'               *_/     \_*
)art";
constexpr Size card{26, 7};
constexpr int wide_drawing_column = 10;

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

/// Returns the character at a point on the sheet, or a space beyond its edges.
char sheet_at(Point cell) {
    static const std::vector<std::string_view> rows = rows_of(sheet);
    const std::string_view row = cell.y < length(rows) ? rows[static_cast<std::size_t>(cell.y)] : "";
    return cell.x < length(row) ? row[static_cast<std::size_t>(cell.x)] : ' ';
}

/// Finds the top left corner of a symbol's card on the sheet.
std::optional<Point> card_of(std::string_view symbol) {
    for (Point corner; sheet_at(corner) != ' '; corner = {0, corner.y + card.height}) {
        for (; sheet_at(corner) != ' '; corner.x += card.width) {
            const std::string label{sheet_at(corner), sheet_at(corner + Point{1, 0}),
                                    sheet_at(corner + Point{2, 0})};
            if (trim(label) == symbol)
                return corner;
        }
    }
    return std::nullopt;
}

} // namespace

void draw_figure(Grid& grid, const Board& board, Point tile, std::string_view symbol, Ink ink, bool asleep) {
    const auto corner = board.large() && !symbol.empty() ? card_of(symbol) : std::nullopt;
    if (!corner)
        return;
    const Size size = board.frame().tile;
    const Point first = *corner + Point{size.width >= 13 ? wide_drawing_column : (9 - size.width) / 2, 1};
    // A creature needs the last row for its hit points.
    const bool is_creature =
        std::string_view{"$>X+"}.find(symbol[symbol.size() / 2]) == std::string_view::npos;
    const int height = size.height - (is_creature ? 1 : 0);
    for (Point cell; cell.y < height; ++cell.y)
        for (cell.x = 0; cell.x < size.width; ++cell.x)
            if (const char stroke = sheet_at(first + cell); stroke != ' ')
                grid.paint(board.corner_of(tile) + cell, asleep && stroke == 'o' ? '-' : stroke, ink);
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
    // The heap has a coin for each gold, as far as there is room.
    for (int row = 0, coins = 3; gold > 0 && row < (large ? 12 : 6); ++row, coins += 2) {
        const int here = gold < 2 * coins ? std::min(gold, 17) : coins;
        picture.push_back({{join(std::vector(static_cast<std::size_t>(here), '$'), " "), Ink::gold}});
        gold -= here;
    }
    return picture;
}

} // namespace brough::view
