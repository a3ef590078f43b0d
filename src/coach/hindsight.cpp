#include "brough/coach/hindsight.hpp"

#include "brough/coach/effects.hpp"
#include "brough/coach/remarks.hpp"
#include "brough/coach/threats.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::coach {

using namespace bot;

using namespace dungeon;

std::string trap_that_followed(std::span<const Move> moves) {
    for (int later = 1; later < length(moves); ++later)
        if (const auto trap = trap_in(moves[static_cast<std::size_t>(later)].before))
            return concat(later == 1 ? "Next turn" : counted(later, "turn") + " later", ", ", trap->phrase,
                          '.');
    return "";
}

std::string stroke_of_luck(const Move& move, const Game& after) {
    const Position& position = after.position();
    const Events& events = after.events();
    if (after.level_was_dealt())
        return "The new map was a hard one.";
    const Threat threat = threat_of(move.before, move.action);
    const auto blow = std::ranges::find_if(events, [](const Event& event) {
        return event.hurts_player() && event.what.kind == Actor::Kind::monster;
    });
    if (blow != events.end() && !threat.strikers.unavoidable)
        return concat("The ", name(blow->what, position), " hit you, and might well not have.");
    const auto trap = trap_in(position);
    const std::string so = trap ? concat(", and now ", trap->phrase, '.') : ".";
    if (const Event* spawn = first_of(events, EventKind::spawn))
        return concat(capitalised(with_article(name(spawn->who, position))), " appeared ",
                      counted(manhattan(spawn->at, position.player.at), "tile"), " from you", so);
    if (does(effects_of(move.before, move.action), Effect::Kind::gambles))
        return concat(capitalised(move.before.spell_in(move.action.slot()).name), " fell badly", so);
    if (const Event* gain = first_of(events, EventKind::spell))
        return concat("The spell that you earned was ", name(gain->what, position.rules), so);
    return concat("The monsters chose some of the worst moves that they could", so);
}

} // namespace brough::coach
