#include "brough/bot/dungeon/rivals.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/error.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace brough::bot {
namespace {

using namespace dungeon;

// clang-format off
constexpr std::array rival_rows{
    Rival{1, "Moth", 825, "hurries, and ignores blows", "gust echo vault",
          {.longest_detour = 2, .careless_from = 2}},
    Rival{2, "Newt", 965, "is careless until it is hurt", "feast ward flash",
          {.longest_detour = 4, .careless_from = 3}},
    Rival{3, "Mole", 1115, "obeys the marks, and sees no further", "graze pyre sweep lunge",
          {.longest_detour = 7}},
    Rival{4, "Magpie", 1260, "is greedy, but sees a deadly trap", "magnet gilt feast",
          {.longest_detour = 10, .nodes = 1, .least_gain = 380}},
    Rival{5, "Toad", 1410, "wants every coin, and sees most traps", "vault magnet flash",
          {.nodes = 1, .least_gain = 92}},
    Rival{6, "Badger", 1565, "guards its hit points", "ward feast flash",
          {.nodes = 1, .least_gain = 28}},
    Rival{7, "Fox", 1710, "casts for gold too", "echo flash gust",
          {.nodes = 45, .least_gain = 17}},
    Rival{8, "Owl", 1835, "looks two turns ahead", "dread arc sting",
          {.nodes = 65, .least_gain = 11}},
    Rival{9, "Lynx", 1960, "plans a whole fight", "spear sweep pyre",
          {.nodes = 260, .least_gain = 8}},
    Rival{10, "Wyrm", 2060, "is the bot at full strength", "pyre shove slam",
          {.nodes = usual_nodes, .least_gain = 6}},
};
// clang-format on

/// Where the instinct is heading, and the tiles that it will walk over to get there.
struct Route {
    TileSet goals;
    TileSet open;
};

Route route_for(const Style& style, const Position& position) {
    const Point here = position.player.at;
    const TileSet way_out = TileSet::of(position.way_out());
    const auto walk = [&](Point from, TileSet to) {
        return walk_length(from, to, position.floor).value_or(0);
    };
    Route to_gold{{}, position.floor - position.spikes - TileSet::of(position.exit)};
    for (const Point gold : position.treasure())
        if (style.longest_detour == Style::any_detour ||
            walk(here, TileSet::of(gold)) + walk(gold, way_out) - walk(here, way_out) <= style.longest_detour)
            to_gold.goals.insert(gold);
    for (const Route route : {to_gold, Route{way_out, (position.floor - position.spikes) | way_out}})
        if (walk_length(here, route.goals, route.open))
            return route;
    return {way_out, position.floor};
}

/// Returns a move's mark as the instinct reads it. It accepts the harm of spikes that it cannot walk round.
Danger danger_felt(const Style& style, const Position& position, const Route& route, const Mark& mark) {
    if (mark.danger != Danger::hurt)
        return mark.danger;
    if (position.player.hp.rounded_up() >= style.careless_from)
        return Danger::safe;
    if (!(route.open & position.spikes).contains(tile_of(position, mark.action)))
        return Danger::hurt;
    Position swept = position;
    swept.spikes = {};
    return danger_of(swept, mark.action);
}

Action by_instinct(const Style& style, const Position& position, const Marks& marks, Seed ties) {
    if (!position.offer.empty())
        return style.answer.value_or(Action::cast(0));
    const Route route = route_for(style, position);
    const auto steps_left = [&](const Mark& mark) {
        constexpr int nowhere = 60;
        if (!mark.action.is_step())
            return nowhere + 1;
        const Point tile = tile_of(position, mark.action);
        if (position.monster_at(tile) != nullptr)
            return -1;
        return route.open.contains(tile) ? walk_length(tile, route.goals, route.open).value_or(nowhere)
                                         : nowhere;
    };
    const auto rank = [&](const Mark& mark) {
        return std::tuple{danger_felt(style, position, route, mark), steps_left(mark), mark.danger,
                          hash_of(ties, std::string_view{notation(mark.action)})};
    };
    return std::ranges::min(marks, {}, rank).action;
}

/// True for a step back the way that the player came, with no monster near enough to explain it.
bool turns_back_idly(const Position& position, Action action) {
    constexpr int near = 4;
    return action.is_step() && offset(action.direction()) == offset(position.player.facing) * -1 &&
           (position.within_walk(near) & position.monster_tiles()).empty();
}

} // namespace

Action move_of(const Style& style, const Position& position, Random& random) {
    const Marks marks = danger_marks(position);
    const Action instinct = by_instinct(style, position, marks, random.next());
    if (style.nodes == 0)
        return instinct;
    const Choices choices = search(fit_for(position.rules).network(), position, style.nodes);
    const std::int64_t to_beat =
        choice_of(choices, instinct).worth + std::int64_t{style.least_gain} * outlook_unit / 10;
    for (const Choice& choice : choices)
        if (choice.worth > to_beat && !is_reckless(marks, choice.action) &&
            !turns_back_idly(position, choice.action))
            return choice.action;
    return instinct;
}

Action Rival::move(const Position& position) const {
    Random ties{hash(position)};
    return move_of(style, position, ties);
}

std::span<const Rival> rivals() {
    return rival_rows;
}

const Rival& rival_numbered(int number) {
    if (number < 1 || number > length(rival_rows))
        throw Error("there is no rival ", number, "; they go from 1 to ", rival_rows.size());
    return rival_rows[static_cast<std::size_t>(number) - 1];
}

const Rival& rival_nearest(int rating) {
    return *std::ranges::min_element(rival_rows, {},
                                     [&](const Rival& rival) { return magnitude(rival.rating - rating); });
}

} // namespace brough::bot
