#include "brough/view/runs/portraits.hpp"

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <array>

namespace brough::view {
namespace {

// clang-format off
/// A person, and then the computer's rivals in order.
constexpr std::array<std::string_view, 3> portraits{
    R"art( _/^\_  /\\ //\  (o o)   .---.    _(o>$  o...o  (\ | /) |\___/| /\___/\ Y\___/Y  /\/\   )art",
    R"art( ( @ )  \ )o( / -(   )- ( -.- ) =<##_)  (_____)  \o|o/  \ o o / (O) (O) ( o o ) <o  \_/ )art",
    R"art(  / \   (_/ \_)  /`-'\~ m`-v-'m    ^^   _/   \_   \v/    `\v/'   \ v /  >\_^_/<  ^^\__) )art"};
// clang-format on
constexpr int portrait_width = 8;

} // namespace

Lines portrait_of(const std::string& name, int computer, int width) {
    // A journal from a later release may have a rival that this one does not know.
    const bool is_known = computer > 0 && computer <= length(bot::rivals());
    const std::string_view manner =
        is_known ? bot::rival_numbered(computer).manner : "played these same maps";
    const int room = width - portrait_width;
    Lines lines = wrap({{shortened(name, room) + ' ', Ink::strong}, {std::string{manner}, Ink::faint}}, room);
    lines.resize(std::max(lines.size(), portraits.size()));
    const auto column = static_cast<std::size_t>(is_known ? computer : 0) * portrait_width;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string_view part =
            row < portraits.size() ? portraits[row].substr(column, portrait_width) : "";
        lines[row].insert(lines[row].begin(), {pad_right(part, portrait_width), Ink::magic});
    }
    return lines;
}

} // namespace brough::view
