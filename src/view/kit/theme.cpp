#include "brough/view/kit/theme.hpp"

namespace brough::view {
namespace {

/// One colour in each theme. The first four index the fixed part of the 256-colour palette, which
/// no terminal scheme redefines. `standard` keeps to middle tones that show on black and on white.
struct Shade {
    int standard;
    int dark;
    int light;
    int colorblind; ///< It contrasts blue with orange, and never red with green.
    int basic;      ///< One of the eight ANSI colours.
    int pale = 231; ///< This one shows on a tinted tile.
};

constexpr Shade own{own_colour, own_colour, own_colour, own_colour, own_colour};
constexpr Shade grey{244, 246, 242, 244, own_colour, 253};
constexpr Shade slate{60, 60, 146, 243, 4};
constexpr Shade yellow{136, 220, 94, 136, 3, 228};
constexpr Shade red{196, 203, 160, 166, 1, 231};
constexpr Shade amber{166, 214, 130, 137, 3, 223};
constexpr Shade green{64, 113, 28, 30, 2, 157};
constexpr Shade teal{30, 44, 24, 67, 6, 123};
constexpr Shade blue{32, 75, 26, 33, 6, 159};
constexpr Shade purple{99, 141, 91, 99, 5, 189};
constexpr Shade pink{163, 212, 162, 132, 5, 225};

enum class Look : std::uint8_t {
    plain,
    bold,
    chip,  ///< Reverse video, with or without colour.
    solid, ///< A block of colour. It keeps its glyph, for text captures and for terminals with no colour.
};

struct Recipe {
    Shade shade;
    Look look;
};

constexpr Recipe recipe_for(Ink ink) {
    switch (ink) {
    case Ink::text: break;
    case Ink::faint:
    case Ink::grain: return {grey, Look::plain};
    case Ink::life: return {{64, 71, 28, 30, 2}, Look::chip};
    case Ink::strong: return {own, Look::bold};
    case Ink::chosen:
    case Ink::player: return {own, Look::chip};
    case Ink::flash:
    case Ink::lethal: return {red, Look::chip};
    case Ink::wall: return {slate, Look::solid};
    case Ink::gold: return {yellow, Look::bold};
    case Ink::crown: return {yellow, Look::chip};
    case Ink::key:
    case Ink::exit:
    case Ink::teal: return {teal, Look::bold};
    case Ink::magic:
    case Ink::purple: return {purple, Look::bold};
    case Ink::good:
    case Ink::green: return {green, Look::bold};
    case Ink::warning:
    case Ink::orange: return {amber, Look::bold};
    case Ink::harm: return {red, Look::bold};
    case Ink::blue: return {blue, Look::bold};
    case Ink::pink: return {pink, Look::bold};
    case Ink::advised:
    case Ink::tank_one: return {blue, Look::chip};
    case Ink::played:
    case Ink::tank_two: return {amber, Look::chip};
    case Ink::lit: return {purple, Look::chip};
    case Ink::worn_wall: return {{95, 95, 181, 137, 5}, Look::solid};
    case Ink::failing_wall: return {red, Look::plain};
    }
    return {own, Look::plain};
}

/// A paper's colours. With eight colours, only walls and the papers that have a `basic` colour are painted.
struct Stock {
    int colour;
    int grain;
    int colorblind; ///< Here walls are grey and danger is violet, so that only gold is yellow.
    int basic = own_colour;
};

// clang-format off
/// These are in the order of `Paper`, from `page`.
constexpr std::array<Stock, paper_count - 1> stocks{{
    {232, 238, 232},    {233, 238, 233},    {234, 239, 234},   {235, 240, 235},
    {52, 167, 54, 1},   {88, 167, 55, 1},   {124, 210, 91, 1}, // Danger.
    {58, 143, 23},      {54, 141, 23, 5},   {89, 211, 24, 5},  {22, 71, 23, 5},  {94, 178, 58},
    {60, 103, 241},  {17, 60, 238},   // The gatehouse.
    {65, 108, 241},  {22, 65, 238},   // The vault.
    {30, 73, 241},   {23, 30, 238},   // The cistern.
    {101, 144, 241}, {58, 101, 238},  // The ossuary.
    {97, 140, 241},  {54, 97, 238},   // The mine.
    {241, 245, 241}, {237, 136, 238}, // The stair.
    {67, 110, 241},  {24, 67, 238},   // The eyrie.
    {29, 72, 241},   {23, 29, 238},   // The garden.
    {240, 137, 241}, {237, 172, 238}, // The forge.
    {96, 139, 241},  {53, 139, 238},  // The larder.
    {61, 104, 241},  {54, 136, 238},  // The theatre.
    {66, 109, 241},  {238, 66, 238},  // The heath.
}};
// clang-format on

Style on_terminal(Recipe recipe, Theme theme, int colours) {
    const auto [shade, look] = recipe;
    const std::array by_theme{shade.standard, shade.dark, shade.light, shade.colorblind, own_colour};
    int colour = by_theme[static_cast<std::size_t>(theme)];
    const bool basic = colours < 256 && colour != own_colour;
    if (basic)
        colour = colours >= 8 ? shade.basic : own_colour;
    return {.foreground = colour,
            .background = look == Look::solid ? colour : own_colour,
            // Bold turns a basic colour into its bright twin, which the Solarized scheme shows as grey.
            .bold = (look == Look::bold || look == Look::chip) && (!basic || colour == own_colour),
            .reverse = look == Look::chip};
}

/// With 256 colours, a cell on paper looks the same on any terminal. All of a tile is bold, which saves the
/// escape sequences that would switch bold off and on again.
Style on_paper(Ink ink, Paper paper, const Stock& stock, Theme theme) {
    constexpr int white = 231;
    const auto [shade, look] = recipe_for(ink);
    const bool colorblind = theme == Theme::colorblind;
    const int background = colorblind ? stock.colorblind : stock.colour;
    int colour = shade.dark == own_colour ? white : shade.dark;
    if (ink == Ink::grain)
        colour = colorblind && paper > Paper::card ? 245 : stock.grain;
    else if (look == Look::chip)
        return {.foreground = 16, .background = colour, .bold = true};
    else if (paper > Paper::card)
        colour = paper == Paper::royal && ink != Ink::gold ? white : shade.pale; // It is the lightest tint.
    else if (colorblind && shade.dark == red.dark)
        colour = 177;
    const bool is_prose = paper == Paper::page || paper == Paper::card || paper >= Paper::first_wall;
    if (is_prose && ink == Ink::text)
        colour = paper >= Paper::first_wall ? 254 : 252;
    return {.foreground = colour, .background = background, .bold = !is_prose || look == Look::bold};
}

} // namespace

Style style_of(Ink ink, Theme theme, int colours, Paper paper) {
    const Style style = on_terminal(recipe_for(ink), theme, colours);
    if (paper == Paper::none || theme == Theme::mono || colours < 8 ||
        (paper == Paper::page && theme == Theme::light))
        return style;
    const Stock& stock = stocks[static_cast<std::size_t>(paper) - 1];
    if (colours >= 256)
        return on_paper(ink, paper, stock, theme);
    // Every other one of the eight colours is too loud for a wall, or already means danger or magic.
    if (paper >= Paper::first_wall)
        return ink == Ink::grain ? Style{.foreground = 0, .background = slate.basic} : style;
    if (stock.basic == own_colour || style.reverse)
        return style;
    return {.foreground = 7, .background = stock.basic, .bold = true};
}

} // namespace brough::view
