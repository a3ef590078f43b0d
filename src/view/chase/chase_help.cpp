#include "brough/view/chase/chase_view.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

Lines chase_help(int width) {
    return with_symbols(
        paragraphs({"Outlast the hunters. They cross walls and cannot be fought, but each fades when its "
                    "time runs out. Winning doubles your gold.",
                    "Plan a stride of up to three steps with the direction keys. Backspace takes a step "
                    "back. Enter or Space commits it, even with no steps.",
                    "Then each hunter charges in a straight line at where you stood before, a tile for each "
                    "step you took and at least one. If it runs into you, you lose 1 of your 3 hit points."},
                   width),
        {{{"H", Ink::purple}, "A hunter, with its turns to live."},
         {{"(h)", Ink::purple}, "Where its charge will end. The brackets may hold gold or a step of yours."},
         {{"[@]", Ink::good}, "Where your stride ends. With ! you would be hit, and with !! killed."},
         {{"$", Ink::gold}, "End a stride here to score 1 and raise another hunter."}},
        width);
}

} // namespace brough::view
