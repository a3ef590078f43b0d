#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::ui {

ScreenPtr seed_screen(const Context& context, int tier) {
    return prompt_screen(context,
                         {.question = concat("Everyone on one seed meets the same ",
                                             tier > 0 ? concat("run of tier ", tier) : "dungeon", '.'),
                          .what = "seed",
                          .take = [&context, tier](const std::string& text) {
                              return replace(start_run(context, {.tier = tier}, journal::seed_in(text)));
                          }});
}

} // namespace brough::ui
