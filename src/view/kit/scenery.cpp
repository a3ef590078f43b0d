#include "brough/view/kit/scenery.hpp"

namespace brough::view {
namespace {

struct SceneryRow {
    std::string_view name;
    std::array<std::string_view, 4> top; ///< This pattern is repeated across and down.
    std::string_view face;
};

// clang-format off
constexpr std::array<SceneryRow, scenery_count> scenery_rows{{
    {"The Gatehouse",
     {R"(__|_____)",
      R"(______|_)",
      R"(__|_____)",
      R"(______|_)"}, "_|__"},
    {"The Mossy Vault",
     {R"( ,"  . \|/ ' )",
      R"(" .  ,,   ", )",
      R"(  \|/  " .  ,)",
      R"(.,  "   ,'   )"}, R"("|';|"'|,)"},
    {"The Cistern",
     {R"(~-.   _.-~ )",
      R"(  _.-~-.   )",
      R"(-~ .  ~-._.)",
      R"(.   ~~   _ )"}, "|:|'|.|"},
    {"The Ossuary",
     {R"( >-<  .  8=8 )",
      R"(.  (..)  .   )",
      R"(8=8  .  >-<  )",
      R"(  .  >-< (..))"}, "()=="},
    {"The Crystal Mine",
     {R"( /\  .   '  )",
      R"( \/   /\  . )",
      R"(.   ' \/    )",
      R"(   <>    .  )"}, R"(/\/|\)"},
    {"The Last Stair",
     {R"(_|   ___)",
      R"(   ___| )",
      R"( ___|   )",
      R"(__|    _)"}, "=|=="},
    {"The Roc's Eyrie",
     {R"( .-.     v  )",
      R"((   )-.     )",
      R"(  v     .-. )",
      R"(     .-(   ))"}, R"(\/x/\)"},
    {"The Basilisk's Garden",
     {R"(\_/ )",
      R"(/ \_)",
      R"(\_/ )",
      R"(/ \_)"}, ")(|"},
    {"The Colossus's Forge",
     {R"(.   .|)",
      R"(_____|)",
      R"( .|.  )",
      R"(__|___)"}, "=[]="},
    {"The Maw's Larder",
     {R"( |   j   | )",
      R"( j  ( )  | )",
      R"(( )   .  j )",
      R"(   .    ( ))"}, "VvVv"},
    {"The Fool's Theatre",
     {R"( /\ )",
      R"(<  >)",
      R"( \/ )",
      R"( .. )"}, R"(\_/)"},
    {"The Haunted Heath",
     {R"(  \|/    .  )",
      R"(.     ,   | )",
      R"(   .    -|- )",
      R"(\|/   '     )"}, "|-|-"},
}};
// clang-format on

const SceneryRow& row_of(Scenery scenery) {
    return scenery_rows[static_cast<std::size_t>(scenery)];
}

} // namespace

std::string_view name_of(Scenery scenery) {
    return row_of(scenery).name;
}

void lay_page(Grid& grid) {
    grid.fill({}, grid.size(), ' ', Ink::text, Paper::page);
}

void paint_top(Grid& grid, Scenery scenery, Point corner, Size size) {
    const auto& rows = row_of(scenery).top;
    for (Point at = corner; at.y < corner.y + size.height; ++at.y)
        grid.fill(at, size.width, rows[static_cast<std::size_t>(at.y) % rows.size()], Ink::grain,
                  top_of(scenery));
}

void paint_face(Grid& grid, Scenery scenery, Point corner, int width) {
    grid.fill(corner, width, row_of(scenery).face, Ink::grain, face_of(scenery));
}

void write_plaque(Grid& grid, Point at, const Line& line) {
    if (line.empty())
        return;
    grid.fill(at, {width_of(line) + 2, 1}, ' ', Ink::text, grid.at(at).paper);
    grid.write(at + Point{1, 0}, line, width_of(line));
}

} // namespace brough::view
