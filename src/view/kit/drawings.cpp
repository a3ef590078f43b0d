#include "brough/view/kit/drawings.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

// clang-format off
/// A sheet of cards. Each card has a symbol, and under it that symbol's drawings for tiles that are 7, 9 and 13
/// wide. Each `o` is an eye, which closes in sleep. A creature leaves its tile's last row for its hit points.
constexpr std::string_view sheet = R"art(
B                                   S                                   T
 (o,o)     (o,o)        ,___,         .-o>~    .--o><      .----.__      [o_o]     [o_o]        .---.
//(B)\\   //(B)\\       (o,o)       ~._S_)     `-S-.      / .--._o_>~   [==T==]   [==T==]      _|o_o|_
            " "      \\\( B )///              ~~___/      \ `-S-.                 (OOOOO)    [|== T ==|]
                       `(   )'                             `---. \                            /_______\
                        -"-"-                            ~-.____/                             (O)(O)(O)

E                                   J                                   H
 o\_/o    /o\_/o\     .-.   .-.      *\^/*    *\\^//*     *._ * _.*      .o-o.     .o-o.        .---.
|VvEvV|   |VvEvV|    ( o )_( o )     (oJo)     (oJo)        \\|//       /vvHvv\    ( H )       / o o \
          \^^^^^/    |\/\ E /\/|               _/ \_       (o J o)                 /\/\/     \_|  H  |_/
                     |/\/\_/\/\|                           <\___/>                             |     |
                      `-------'                            _/   \_                             \/\/\/\/

@                                   @!                                  %
 _/^\_     _/^\_          ^          _,~._     _,~._          ,           .-.       .-.         .---.
 ( @ )     ( @ )       __/_\__       ; @ ;     ; @ ;       __/~._.       | % |     | % |       / RIP \
           /|_|\        ( @ )  *               /;_:\        ; @ ;       _|___|_    |   |       |  %  |
                       /|   |\_|                           /;   :\_              __|___|__     |     |
                       /_____\ |                          /_,._._\ \                         \||     |/,
                                                                                             """""""""""
()                                  $                                   $$$
 . ' .     . ' .        . ' .          _         _                       .---.    .-----.      _______
(     )   (     )     .       .       ($)      _($)_          _   *     |$$$$$|   |$$$$$|     /$$$$$$$\
           ' . '     (         )              (_)_(_)       _($)_       '-----'   '-----'    |==$$$$$==|
                      '       '                           _(_)_(_)_                          |    O    |
                        ' . '                            (_)_(_)_(_)                         '---------'

[>]                                 [X]                                 +++
 .---.     .---.       .-----.       .---.     .---.       .-----.                 +   +       +     +
/ [>] \   / [>] \     /       \     / [X] \   / [X] \     /+-+-+-+\      + + +    + +++ +     /|\   /|\
|/===\|   | ___ |    |   [>]   |    |+|+|+|   |+++++|    |+-+[X]+-+|    /|\|/|\   /|\ /|\     +  +++  +
          |/===\|    |   ___   |              |+|+|+|    |+-+-+-+-+|                         /|\ /|\ /|\
                     |  /===\  |                         |+-+-+-+-+|                         """""""""""
                     | /=====\ |                         | | | | | |
\B/                                 oBo                                 ~B~
\\o.o//  \\ o,o //  \\   ,_,   //     _(o>     (o>o)        .vvv.        - \o>     <o,o>          ,
 `\B/'    \\\B///   \\\ (o,o) ///   \(_B_)   (( oBo ))      (o>o)       =-<B/     =~~B~~=       <o,o>
            v v      \\\\\B/////               _(_)_     (( (oBo) ))                /^\     ==~~~~B~~~~==
                        \   /                             \_______/                              \ /
                         v v                             (_) (_) (_)                            // \\

=S=                                 _S_                                 /S/
 /o o\    /(o o)\     .-------.       _o_       -o-                      /\ /o    /\  /o>    /\    /\o>~
_\=S=/_   \ =S= /    / ( o o ) \    (__S__)   (__S__)       .-o-.       / \S/     / /S/ /    /  \  /  /
          (_____)    \   =S=   /             (_______)    (___S___)               \/   \/    /   /S/   /
                      `.| Y |.'                          (_________)                         \  /   \  /
                      (_______)                         (___________)                         \/     \/

=T=                                 {T}                                 +T+
 6o_o9    6[o_o]9    (6).---.(9)     ,---.     .-o-.        (o o)        Y[o]Y     [o_o]      + .---. +
<<=T=>>   <==T==>     \_|o_o|_/     /_#T#_>   /{{T}}\     .-/---\-.     [x-T-x]   [++T++]     +_|o_o|_+
          (OOOOO)   <<====T====>>             U-----U    /_/_{T}_\_\              +(OOO)+    [|+++T+++|]
                      /_______\                          \_\_____/_/                          /_______\
                      (O)(O)(O)                           U       U                         + (O)(O)(O) +

-E-                                 >E<                                 oEo
 (oo)_    /o\_/o\     .-.   .-.      /o.o\     (o.o)        .---.        o)|(o    /o\|/o\    .--. | .--.
(__E_=*   *--E--*    ( o )_( o )    >>(E)<<   >>>E<<<      ( o.o )      (v)E(v)   ( oEo )   ( o  )|(  o )
          \_(O)_/   *-|- -E- -|-*             .:''':.   >>>= >E< =<<<             \_/|\_/   |VvV oEo VvV|
                     |  ((O))  |                         .:\_____/:.                        |^^^ )|( ^^^|
                      `-------'                         .:::::::::::.                        `--' | `--'

*J*                                 xJx                                 /J\
  _.-*     \ ! /       \  *  /       \_o_/    \ _o_ /    *.   _   .*     _/o^\    _/^o\          _/\^^
(#oJo#)   (o*J*o)      .--!--.      *_/J\_*    -xJx-      \ (o o) /     (_/J |)   (_/J\ )     _/ o   \
           \___/     ( o *J* o )              / """ \    *-- xJx --*              [_____]    (__ /J\  |
                      \ \___/ /                           / \___/ \                            /     \
                       `-----'                           *'       '*                          [_______]

vBv                                 &S&                                 [T]
\\WWW//   \|WWW|/   \\  \WWW/  //    \WWW/     \WWW/        \WWW/       _\WWW/_   _\WWW/_       \WWW/
\(oBo)/  \\\vBv///  \\\ (o,o) ///   <(oSo)>  -(o&S&o)-  -- ( o o ) --   #[oTo]#  [|o[T]o|]   ___|o_o|___
 ^/V\^    /(o,o)\   \\\\\vBv/////   (=====)  (=======)   .==\&S&/==.     |_|_|    |_| |_|   [|==|[T]|==|]
                      \\\( )///                         ( (=======) )                       []|_______|[]
                       /|\ /|\                           `========='                          |__| |__|

^E^                                 ?J?
o\WWW/o   o\WWW/o   (o) \WWW/ (o)   *\WWW/*   *\WWW/*   *._ \WWW/ _.*
|VVEVV|  |VV^E^VV|  /\/\/\/\/\/\/   ?(oJo)?   ?(?J?)?    ?  (o o)  ?
\^^^^^/  \^^^^^^^/  |    ^E^    |    /\_/\    _/ o \_     \__?J?__/
                    \/\/\/\/\/\/\                          <\___/>
                     `---------'                         *_/     \_*

)art";
// clang-format on
constexpr Size card{36, 7};

/// Returns the part of a row of the sheet that starts at a point, which is short where the row ends early.
std::string_view sheet_at(Point cell, int width) {
    static const std::vector<std::string_view> rows = split(sheet.substr(1), '\n');
    const std::string_view row = cell.y < length(rows) ? rows[static_cast<std::size_t>(cell.y)] : "";
    return row.substr(std::min(static_cast<std::size_t>(cell.x), row.size()),
                      static_cast<std::size_t>(width));
}

/// Finds the top left corner of a symbol's card on the sheet.
std::optional<Point> card_of(std::string_view symbol) {
    for (Point corner; !sheet_at(corner, 1).empty(); corner = {0, corner.y + card.height})
        for (; !sheet_at(corner, 1).empty(); corner.x += card.width)
            if (const std::string_view label = sheet_at(corner, 4);
                label.substr(0, label.find(' ')) == symbol)
                return corner;
    return std::nullopt;
}

} // namespace

void draw_figure(Grid& grid, Point corner, Size size, std::string_view symbol, Ink ink, bool asleep) {
    const auto found = card_of(symbol);
    if (!found) // A thing that has no drawing yet is shown by its symbol.
        return grid.paint(corner + Point{(size.width - length(symbol)) / 2, (size.height - 1) / 2}, symbol,
                          ink);
    const int column = size.width == 7 ? 0 : size.width;
    const Point first = *found + Point{column == 13 ? 20 : column, 1};
    for (int y = 0; y < size.height; ++y)
        for (Point at = corner + Point{0, y}; const char stroke : sheet_at(first + Point{0, y}, size.width)) {
            if (stroke != ' ')
                grid.paint(at, asleep && stroke == 'o' ? '-' : stroke, ink);
            ++at.x;
        }
}

} // namespace brough::view
