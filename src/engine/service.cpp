#include "brough/engine/service.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/engine/position_json.hpp"

#include <algorithm>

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
    if (std::ranges::count_if(std::array{"new", "load", "act", "suggest"}, is_request) != 1)
        throw Error("a request needs exactly one of the keys new, load, act and suggest");
    return request;
}

Seed seed_from(const Json& json) {
    if (json.is_number_unsigned())
        return json.get<Seed>();
    if (const auto seed = json.is_string() ? parse_decimal<Seed>(json.get<std::string>()) : std::nullopt)
        return *seed;
    throw Error("a seed must be a whole number from 0 to 18446744073709551615, or that as a string");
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
        events.push_back(to_json(event));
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

Json suggest(const Game& game, const Json& flag, bot::Effort effort) {
    if (flag != true)
        throw Error("suggest must be true");
    if (legal_actions(game.position()).empty())
        throw Error("there is no legal action");
    return {{"act", notation(bot::suggest(game.position(), effort))}};
}

Json serve(std::optional<Game>& game, const Json& request, bot::Effort effort) {
    if (request.contains("act"))
        return act(in_play(game), request["act"]);
    if (request.contains("suggest"))
        return suggest(in_play(game), request["suggest"], effort);
    if (request.contains("new"))
        game = Game{seed_from(request["new"])};
    else
        game =
            Game{position_from(request["load"]), request.contains("seed") ? seed_from(request["seed"]) : 0};
    return report(*game);
}

} // namespace

std::string Service::answer(std::string_view line) {
    try {
        return to_line(serve(game_, parse_request(line), effort_));
    } catch (const Error& error) {
        return to_line({{"error", error.what()}});
    }
}

} // namespace brough::engine
