#include "brough/coach/remarks.hpp"

#include "brough/coach/monster_names.hpp"
#include "brough/coach/threats.hpp"
#include "brough/core/text.hpp"

namespace brough::coach {

using namespace bot;

using namespace dungeon;

namespace {

std::string describe_blows(const Position& position, const Culprits& threat) {
    const TileSet maybe = threat.possible - threat.certain;
    if (!threat.certain.empty())
        return concat(name_monsters(position, threat.certain), " will hit you",
                      maybe.empty() ? "" : concat(", and ", name_monsters(position, maybe), " may"));
    if (threat.unavoidable)
        return concat(name_any_of(position, maybe), " will hit you");
    return maybe.empty() ? "" : concat(name_monsters(position, maybe), " may hit you");
}

} // namespace

std::string name_ward_takers(const Position& position, const Threat& threat) {
    std::vector<std::string> names;
    if (!threat.warded.possible.empty())
        names.push_back(name_any_of(position, threat.warded.possible));
    for (const Hazard& hazard : threat.hazards)
        if (hazard.warded)
            names.push_back(name_cause(position, hazard.cause));
    return join(names, " or ");
}

std::string describe(const Position& position, const Threat& threat) {
    std::vector<std::string> clauses;
    const auto surely_warded = [](const Hazard& hazard) { return hazard.warded && hazard.certain; };
    if (threat.may_spend_ward())
        clauses.push_back(concat(
            "you ",
            threat.warded.unavoidable || std::ranges::any_of(threat.hazards, surely_warded) ? "will" : "may",
            " lose your ward to ", name_ward_takers(position, threat)));
    for (const Hazard& hazard : threat.hazards)
        if (!hazard.warded)
            clauses.push_back(
                concat(name_cause(position, hazard.cause), hazard.certain ? " will" : " may", " hurt you"));
    if (!threat.strikers.possible.empty())
        clauses.push_back(describe_blows(position, threat.strikers));
    return join(clauses, ", and ");
}

bool has_parity(const Position& position, const Monster& monster) {
    // An omen that replaces a monster's move may carry it two steps, or many.
    for (const Twist omen : position.hooked<&TwistRow::instead>())
        if (position.rules.row(omen).monster.value_or(monster.kind) == monster.kind)
            return false;
    return position.rules.row(monster.kind).keeps_pace && !monster.guardian && monster.acts_next_turn() &&
           manhattan(monster.at, position.player.at) % 2 == 0;
}

std::optional<Trap> trap_in(const Position& position) {
    constexpr int quick_look = 500; // The budget is small, because a review calls this thousands of times.
    const Point you = position.player.at;
    const TileSet ways = around(you) & position.floor;
    TileSet hunters = ways & position.monster_tiles();
    for (const Action action : legal_actions(position)) {
        if (!action.is_step())
            continue;
        const TileSet strikers = threat_of(position, action, quick_look).strikers.possible;
        if (strikers.empty())
            return std::nullopt;
        hunters |= strikers;
    }
    if (hunters.empty() || !position.offer.empty())
        return std::nullopt;
    const std::string who = name_kinds(position, hunters);
    TileSet closed;
    for (const Point hunter : hunters)
        closed |= ways & steps_toward(you, hunter);
    std::string how = closed == ways ? " close in from every side" : " reach you together";
    if (ways.single())
        how = concat(hunters.single() ? " traps" : " trap", " you in a dead end");
    else if (hunters.single())
        how = " can reach you whichever way you step";
    else if (ways.size() == 2 && closed == ways)
        how = kings_moves(ways.nth(0), ways.nth(1)) == 2 ? " close both ends of the corridor"
                                                         : " close both ways out of the corner";
    if (hunters.single() && has_parity(position, *position.monster_at(hunters.nth(0))))
        how += ", and parity gives it the first blow (it is an even number of steps away)";
    return Trap{who + how, hunters};
}

} // namespace brough::coach
