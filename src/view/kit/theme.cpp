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
};

constexpr Shade own{own_colour, own_colour, own_colour, own_colour, own_colour};
constexpr Shade grey{244, 246, 242, 244, own_colour};
constexpr Shade slate{60, 60, 146, 243, 4};
constexpr Shade yellow{136, 220, 94, 136, 3};
constexpr Shade red{196, 203, 160, 166, 1};
constexpr Shade amber{166, 214, 130, 137, 3};
constexpr Shade green{64, 113, 28, 30, 2};
constexpr Shade teal{30, 44, 24, 67, 6};
constexpr Shade blue{32, 75, 26, 33, 6};
constexpr Shade purple{99, 141, 91, 99, 5};
constexpr Shade pink{163, 212, 162, 132, 5};

enum class Look : std::uint8_t {
    plain,
    bold,
    /// The dot of an empty tile. In colour it is bold like the walls and creatures around it, which saves the
    /// escape sequences that would switch bold off and on again.
    dot,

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
    case Ink::faint: return {grey, Look::plain};
    case Ink::floor: return {grey, Look::dot};
    case Ink::strong: return {own, Look::bold};
    case Ink::chosen:
    case Ink::player: return {own, Look::chip};
    case Ink::flash:
    case Ink::lethal: return {red, Look::chip};
    case Ink::wall: return {slate, Look::solid};
    case Ink::moss_wall: return {{65, 65, 151, 66, 2}, Look::solid};
    case Ink::clay_wall: return {{101, 101, 187, 101, 3}, Look::solid};
    case Ink::sea_wall: return {{24, 24, 152, 60, 6}, Look::solid};
    case Ink::plum_wall: return {{96, 96, 182, 103, 5}, Look::solid};
    case Ink::ash_wall: return {{241, 239, 250, 240, 4}, Look::solid};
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

} // namespace

Style style_of(Ink ink, Theme theme, int colours) {
    const auto [shade, look] = recipe_for(ink);
    const std::array by_theme{shade.standard, shade.dark, shade.light, shade.colorblind, own_colour};
    int colour = by_theme[static_cast<std::size_t>(theme)];
    const bool basic = colours < 256 && colour != own_colour;
    if (basic)
        colour = colours >= 8 ? shade.basic : own_colour;
    return {.foreground = colour,
            .background = look == Look::solid ? colour : own_colour,
            // Bold turns a basic colour into its bright twin, which the Solarized scheme shows as grey.
            .bold = look == Look::dot
                        ? colour != own_colour
                        : (look == Look::bold || look == Look::chip) && (!basic || colour == own_colour),
            .reverse = look == Look::chip};
}

} // namespace brough::view
