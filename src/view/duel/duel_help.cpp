#include "brough/view/duel/duel_view.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

Lines duel_help(int width) {
    return with_symbols(
        paragraphs({"Two tanks, in real time. A death scores for the other, and the first to five wins.",
                    "Where the terminal reports held keys, hold them to drive. Elsewhere driving latches: "
                    "tap forward and you keep going until you tap back. Each tap left or right turns a "
                    "sixteenth of a circle.",
                    "Shots bounce, wear walls down, and after a bounce can hit their owner. A dying tank "
                    "bursts into six shots. After a minute both tanks overheat, by 1 hp a second."},
                   width),
        {{tank_sprite(0), "Player one. Dots show its aim, and a + the first bounce."},
         {tank_sprite(1), "Player two, or the computer."},
         {{"ooo..", Ink::blue}, "Shots that are ready. Each comes back when it stops flying."},
         {{"<M>", Ink::good}, "A machine gun: 75 weak, fast shots, five to a press."},
         {{"<H>", Ink::good}, "A heavy gun: three shots that go through walls and kill."},
         {{"<S>", Ink::good}, "More speed."},
         {{":::", Ink::failing_wall}, "A wall that is about to break."}},
        width);
}

} // namespace brough::view
