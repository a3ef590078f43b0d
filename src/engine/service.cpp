#include "brough/engine/service.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/engine/position_json.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace brough::engine {
namespace {

using dungeon::Game;

constexpr int deepest_request = 16;

Json parse_request(std::string_view line) {
    if (line.size() > longest_request)
        throw Error("the request is over the limit of ", longest_request >> 10U, " KiB");
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
        if (depth > deepest_request)
            throw Error("the request nests deeper than the limit of ", deepest_request);
        return true;
    };
    Json request = Json::parse(line, limit_depth, false);
    if (!request.is_object() || line.find('\0') != std::string_view::npos)
        throw Error("a request must be one JSON object on one line");
    const auto is_request = [&](const char* key) { return request.contains(key); };
    if (std::ranges::count_if(std::array{"new", "load", "act", "suggest", "analyse", "solve"}, is_request) !=
        1)
        throw Error("a request needs exactly one of the keys new, load, act, suggest, analyse and solve");
    return request;
}

GameSeed seed_from(const Json& json) {
    if (json.is_number_unsigned())
        return json.get<Seed>();
    if (const auto seed = json.is_string() ? GameSeed::parse(json.get<std::string>()) : std::nullopt)
        return *seed;
    throw Error("a seed must be ", seed_forms, " in a string");
}

Json report(const Game& game) {
    Json legal = Json::array();
    Json danger = Json::object();
    for (const bot::Mark& mark : bot::danger_marks(game.position())) {
        legal.push_back(notation(mark.action));
        danger[notation(mark.action)] = name(mark.danger);
    }
    Json events = Json::array();
    for (const dungeon::Event& event : game.events())
        if (is_in_protocol(event.kind))
            events.push_back(to_json(event, game.position().rules));
    return {{"position", to_json(game.position())}, {"legal", legal}, {"events", events}, {"danger", danger}};
}

Game& in_play(std::optional<Game>& game) {
    if (!game)
        throw Error("there is no game yet: send new or load first");
    if (game->position().status != Status::playing)
        throw Error("the run is over: send new or load");
    return *game;
}

Json act(Game& game, const Json& action) {
    if (!action.is_string())
        throw Error(R"(act must be a string: "n", "e", "s", "w" or "1" to "9")");
    if (!game.play(action.get<std::string>()))
        throw Error(quote(action.get<std::string>()), " is not a legal action here");
    return report(game);
}

/// Returns the value of an optional number, or `usual` if the key is absent.
int number_in(const Json& request, const char* key, int usual, int least, int most) {
    if (!request.contains(key))
        return usual;
    if (!request[key].is_number_unsigned() || request[key] < least || request[key] > most)
        throw Error(key, " must be a whole number from ", least, " to ", most);
    return request[key].get<int>();
}

dungeon::Rules rules_in(const Json& request) {
    const int tier = number_in(request, "tier", 0, 0, dungeon::last_tier);
    const int newest = dungeon::newest_rules(tier);
    return dungeon::rules_for(tier, number_in(request, "rules", newest, 1, newest));
}

/// Returns the player that a request asks for: a rival, or else nothing, which stands for the bot.
const bot::Rival* player_in(const Game& game, const Json& request, const char* key) {
    if (request[key] != true)
        throw Error(key, " must be true");
    if (legal_actions(game.position()).empty())
        throw Error("there is no legal action");
    if (request.contains("rival") && request.contains("nodes"))
        throw Error("a rival has its own effort, so rival does not go with nodes");
    const int number = number_in(request, "rival", 0, 1, length(bot::rivals()));
    return number == 0 ? nullptr : &bot::rival_numbered(number);
}

bot::Choices ask_bot(const Game& game, const Json& request, const bot::Rival* rival, int node_cap) {
    const int usual = rival == nullptr ? bot::usual_nodes : std::max(rival->style.nodes, 1);
    return bot::rank_actions(game.position(),
                             std::min(number_in(request, "nodes", usual, 1, bot::most_nodes), node_cap));
}

Json suggestion(const Game& game, const Json& request, int node_cap) {
    const bot::Rival* rival = player_in(game, request, "suggest");
    return {{"act", notation(rival == nullptr ? ask_bot(game, request, rival, node_cap)[0].action
                                              : rival->move(game.position()))}};
}

Json analysis(const Game& game, const Json& request, int node_cap) {
    const bot::Rival* rival = player_in(game, request, "analyse");
    const auto rounded = [](std::int64_t value, int parts) {
        return std::round(static_cast<double>(value) * parts / bot::outlook_unit) / parts;
    };
    Json actions = Json::object();
    for (const auto& [action, outlook, worth] : ask_bot(game, request, rival, node_cap))
        actions[notation(action)] = {{"win", rounded(outlook.win, 10'000)},
                                     {"score", rounded(outlook.score, 100)}};
    Json reply{{"actions", actions}};
    if (rival != nullptr)
        reply["act"] = notation(rival->move(game.position()));
    return reply;
}

Json solutions(const Game& game, const Json& request, int node_cap) {
    const auto goal =
        request["solve"].is_string() ? named<bot::Goal>(request["solve"].get<std::string>()) : std::nullopt;
    if (!goal)
        throw Error("solve must be one of ", join(names_of(bot::Goal{}), ", "));
    if (!request.contains("turns"))
        throw Error("solve needs turns, from 1 to ", bot::longest_proof);
    const int turns = number_in(request, "turns", 0, 1, bot::longest_proof);
    const int nodes = number_in(request, "nodes", bot::usual_solver_nodes, 1, bot::most_solver_nodes);
    const auto actions = bot::Solver{*goal, std::min(nodes, node_cap)}.solutions(game.position(), turns);
    Json names = actions ? Json::array() : Json{};
    for (const dungeon::Action action : actions.value_or(dungeon::Actions{}))
        names.push_back(notation(action));
    return {{"solutions", names}};
}

Json serve(std::optional<Game>& game, const Json& request, int node_cap) {
    if (request.contains("act"))
        return act(in_play(game), request["act"]);
    if (request.contains("suggest"))
        return suggestion(in_play(game), request, node_cap);
    if (request.contains("analyse"))
        return analysis(in_play(game), request, node_cap);
    if (request.contains("solve"))
        return solutions(in_play(game), request, node_cap);
    if (request.contains("new"))
        game = Game{seed_from(request["new"]), rules_in(request)};
    else
        game = Game{position_from(request["load"]),
                    request.contains("seed") ? seed_from(request["seed"]) : GameSeed{}};
    return report(*game);
}

} // namespace

std::string Service::answer(std::string_view line) {
    try {
        return to_line(serve(game_, parse_request(line), node_cap_));
    } catch (const Error& error) {
        return to_line({{"error", error.what()}});
    }
}

} // namespace brough::engine
