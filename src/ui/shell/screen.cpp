#include "brough/ui/shell/screen.hpp"

#include "brough/core/text.hpp"

#include <utility>

namespace brough::ui {

Narration Screen::narrate() const {
    view::Grid grid{{80, 24}};
    draw(grid);
    const std::string drawn = grid.text();
    std::string text;
    for (const std::string_view line : split(drawn, '\n'))
        if (!line.empty())
            text += concat(trim(line), '\n');
    return {.situation = text};
}

std::string tell_keys(const view::KeyHints& hints) {
    std::vector<std::string> parts;
    for (const view::KeyHint& hint : hints)
        parts.push_back(concat(hint.key, ' ', hint.label));
    return concat("Keys: ", join(parts, "; "), ".\n");
}

} // namespace brough::ui
