#include "brough/coach/facts.hpp"
#include "brough/core/text.hpp"

#include <utility>

namespace brough::coach::facts {

using namespace bot;
namespace {

/// Something that happens in most futures of one action, and in far fewer futures of the other.
struct Tendency {
    const Future* example;
    std::string_view hedge; ///< It is "usually " or "often ", or empty if every future agrees.
};

/// Finds a tendency of `candidate`. `key` names what happens in a future, or is empty if nothing of interest
/// does.
template <typename Key>
std::optional<Tendency> tendency(const Candidate& candidate, const Candidate& other, Key key) {
    const auto happens = [&](const Future& future) { return !key(future).empty(); };
    const int all = length(candidate.futures);
    if (2 * candidate.count(happens) <= all || 2 * other.count(happens) >= all ||
        3 * (candidate.count(happens) - other.count(happens)) < all)
        return std::nullopt;
    const auto alike = [&](const Future& future) {
        return happens(future) ? candidate.count([&](const Future& each) { return key(each) == key(future); })
                               : 0;
    };
    const Future& commonest = *std::ranges::max_element(candidate.futures, {}, alike);
    if (3 * alike(commonest) < all)
        return std::nullopt;
    if (alike(commonest) == all)
        return Tendency{&commonest, ""};
    return Tendency{&commonest, 2 * alike(commonest) > all ? "usually " : "often "};
}

/// Returns a key for `tendency` that identifies a meeting by its monsters. It is empty unless `counts` is
/// true.
std::string key_of(const Future::Meeting& meeting, bool counts) {
    return counts && meeting.turn > 0 && !meeting.monsters.empty() ? concat(meeting.monsters.bits()) : "";
}

/// Turns the number of a future's turn into words, such as "next turn" or "2 turns later".
std::string when(int turn) {
    return turn == 2 ? "next turn" : counted(turn - 1, "turn") + " later";
}

/// Returns `cost`, or "" if it comes on so late a turn of the future that a player could not see it coming.
std::string if_foreseeable(int turn, std::string cost) {
    constexpr int latest = 4;
    return turn <= latest ? std::move(cost) : "";
}

/// Returns "usually ", unless every future of the candidate passes the test.
template <typename Test>
std::string_view hedge(const Candidate& candidate, Test test) {
    return candidate.count(test) == length(candidate.futures) ? "" : "usually ";
}

/// Names the directions that are safe on the second turn of every future, as in " (north or east)", if there
/// are `count` of them.
std::string safe_directions(const Candidate& candidate, int count) {
    std::vector<std::string> names;
    for (const Direction direction : directions)
        if (std::ranges::all_of(candidate.futures, [&](const Future& each) {
                return each.safe_steps.contains(each.second_start + direction);
            }))
            names.emplace_back(name(direction));
    return length(names) != count ? "" : concat(" (", join(names, " or "), ')');
}

} // namespace

MaybeFact trap(const Comparison& both) {
    const auto found =
        tendency(both.worse, both.better, [](const Future& future) { return key_of(future.trap, true); });
    if (!found)
        return {};
    const Future& future = *found->example;
    return Fact{
        concat(hedge(both.better, [](const Future& each) { return each.trap.turn == 0; }),
               "keeps a safe step open to you"),
        if_foreseeable(future.trap.turn + 1,
                       concat(found->hedge,
                              trap_in(both.position) ? "does not break the trap: " : "leads into a trap: ",
                              when(future.trap.turn + 1), ", ", future.trap_phrase)),
        future.trap.monsters};
}

MaybeFact ways_out(const Comparison& both) {
    const auto least = [](const Candidate& candidate) {
        return std::ranges::min(candidate.futures, {},
                                [](const Future& each) { return each.safe_steps.size(); })
            .safe_steps;
    };
    const auto most = [](const Candidate& candidate) {
        return std::ranges::max(candidate.futures, {},
                                [](const Future& each) { return each.safe_steps.size(); })
            .safe_steps;
    };
    const TileSet kept = least(both.better);
    const int left = most(both.worse).size();
    if (kept.size() <= left || left > 1 || both.worse.danger > both.better.danger)
        return {};
    return Fact{concat("leaves you ", kept.single() ? "a safe step" : counted(kept.size(), "safe step"),
                       " next turn", safe_directions(both.better, kept.size())),
                left == 0 ? "leaves you no safe step next turn" : "leaves you only one safe step next turn",
                kept};
}

MaybeFact first_blow(const Comparison& both) {
    const auto found = tendency(both.better, both.worse, [](const Future& future) {
        return key_of(future.attack, future.attack.turn == 2 && future.wound.turn == 0);
    });
    if (!found || (!both.better.walks() && !both.only_waits()))
        return {};
    const TileSet monsters = found->example->attack.monsters;
    return Fact{
        concat(found->hedge, "lets you hit ", both.name(monsters), " next turn, before anything hits you"),
        "gives up the first blow", monsters};
}

MaybeFact kill_in_time(const Comparison& both) {
    const auto found = tendency(both.better, both.worse, [](const Future& future) {
        return key_of(future.kill, future.kill.turn > 1 && future.kill.turn <= 4 && future.wound.turn == 0);
    });
    if (!found)
        return {};
    const Future& future = *found->example;
    const auto& [position, action] = future.killing.value();
    const TileSet killed = monsters_in(effects_of(position, action), Effect::Kind::kills);
    // If the player's own action kills nothing, the monsters die as they move, by an explosion or a
    // guardian's blow.
    const dungeon::TwistSet boons =
        killed.empty() ? dungeon::TwistSet{} : boons_behind(position, action, Effect::Kind::kills, killed);
    const std::string means =
        action.is_step() ? "" : concat(" by casting ", position.spell_in(action.slot()).name);
    return Fact{concat(found->hedge, killed.empty() ? "leads to the death of " : "lets you kill ",
                       both.name(future.kill.monsters), ' ', when(future.kill.turn),
                       killed.empty() ? "" : means, with_help_of(boons, position.rules),
                       ", before anything hits you"),
                "", future.kill.monsters, boons};
}

MaybeFact exit_in_time(const Comparison& both) {
    const auto found = tendency(both.better, both.worse, [](const Future& future) {
        return future.exit_turn > 0 ? concat(future.exit_turn) : "";
    });
    if (!found || proved_escape(both)) // A proof outranks what the futures say.
        return {};
    const Future& future = *found->example;
    return Fact{concat(found->hedge, both.finishing(), " in ", counted(future.exit_turn, "turn"),
                       future.spells.empty() ? "" : concat(", with ", listed(future.spells), " on the way")),
                "", TileSet::of(both.position.way_out())};
}

MaybeFact crowd(const Comparison& both) {
    const auto found = tendency(both.worse, both.better, [](const Future& future) {
        return std::string{future.most_near > 1 ? "several" : ""};
    });
    if (!found)
        return {};
    return Fact{concat(hedge(both.better, [](const Future& each) { return each.most_near <= 1; }),
                       "lets you meet the monsters one at a time"),
                concat(found->hedge, "lets several monsters close on you at once"),
                found->example->trap.monsters};
}

MaybeFact later_blow(const Comparison& both) {
    const auto found = tendency(both.worse, both.better, [](const Future& future) {
        return key_of(future.wound, future.trap.turn > 0 && future.wound.turn > future.trap.turn);
    });
    const auto is_unhurt = [](const Future& each) { return each.wound.turn == 0; };
    if (!found || 2 * both.better.count(is_unhurt) <= length(both.better.futures))
        return {};
    const Future::Meeting wound = found->example->wound;
    return Fact{concat(hedge(both.better, is_unhurt), "keeps you unhurt over the next few turns"),
                if_foreseeable(wound.turn, concat(found->hedge, "lets ", both.name(wound.monsters),
                                                  " hit you ", when(wound.turn))),
                wound.monsters};
}

MaybeFact spell_forced(const Comparison& both) {
    const auto found = tendency(both.worse, both.better, [](const Future& future) {
        const bool is_forced = future.cast_turn > 0 && future.trap.turn == future.cast_turn - 1;
        return is_forced ? if_foreseeable(future.cast_turn, future.spells.front()) : "";
    });
    if (!found || !both.better.action.is_step())
        return {};
    return Fact{concat("lets you get by without spending ", found->example->spells.front()),
                concat(found->hedge, "forces you to spend ", found->example->spells.front(), ' ',
                       when(found->example->cast_turn))};
}

MaybeFact gold_in_reach(const Comparison& both) {
    const auto found = tendency(both.better, both.worse, [](const Future& future) {
        return future.gold_turn > 0 ? concat(future.gold_turn) : "";
    });
    if (!found)
        return {};
    const int turn = found->example->gold_turn;
    const bool lands_on_gold = both.position.treasure().contains(both.better.landing);
    const std::string_view at_once = lands_on_gold ? "takes gold" : "draws in the gold nearby";
    return Fact{concat(turn == 1 ? std::string{at_once} : concat(found->hedge, "reaches gold ", when(turn)),
                       ", and gold earns the spells that you will need"),
                "passes the gold by", both.position.treasure()};
}

MaybeFact fewer_traps(const Comparison& both) {
    const auto is_caught = [](const Future& future) { return future.trap.turn > 0 || future.wound.turn > 0; };
    const int caught = both.better.count(is_caught);
    if (caught + 2 > both.worse.count(is_caught))
        return {};
    return Fact{concat("is safer: you are cornered or hit in ", caught, " of the bot's ",
                       both.better.futures.size(), " trials, and in ", both.worse.count(is_caught),
                       " if you ", describe(both.position, both.worse.action)),
                ""};
}

} // namespace brough::coach::facts
