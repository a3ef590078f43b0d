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
    Rival{1, "Moth", 800, "hurries, and ignores blows", {.longest_detour = 2, .careless_from = 2}},
    Rival{2, "Newt", 920, "is careless until it is hurt", {.longest_detour = 4, .careless_from = 3}},
    Rival{3, "Mole", 1050, "obeys the marks, and sees no further", {.longest_detour = 8}},
    Rival{4, "Magpie", 1170, "is greedy, but sees a deadly trap", {.longest_detour = 10, .nodes = 1, .least_gain = 380}},
    Rival{5, "Toad", 1310, "wants every coin, and sees most traps", {.nodes = 1, .least_gain = 92}},
    Rival{6, "Badger", 1470, "guards its hit points", {.nodes = 1, .least_gain = 28}},
    Rival{7, "Fox", 1590, "casts for gold too", {.nodes = 45, .least_gain = 17}},
    Rival{8, "Owl", 1760, "looks two turns ahead", {.nodes = 65, .least_gain = 11}},
    Rival{9, "Lynx", 1860, "plans a whole fight", {.nodes = 260, .least_gain = 8}},
    Rival{10, "Wyrm", 1970, "is the bot at full strength", {.nodes = usual_nodes, .least_gain = 6}},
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
        return Action::cast(0);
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

Rival Rival::tired_by(int idle_turns) const {
    constexpr int turns_to_hurry = 30;
    constexpr int turns_to_despair = 50;
    constexpr int great_gain = 150;
    Rival rival = *this;
    if (idle_turns >= turns_to_hurry) {
        rival.style.longest_detour = rusher.longest_detour;
        rival.style.least_gain = std::max(style.least_gain, great_gain);
    }
    if (idle_turns >= turns_to_despair) {
        rival.style.careless_from = 2;
        rival.style.nodes = 0;
    }
    return rival;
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
