#pragma once

#include "brough/dungeon/event.hpp"
#include "brough/dungeon/position.hpp"

#include <nlohmann/json_fwd.hpp>

namespace brough::engine {

using Json = nlohmann::ordered_json;

Json to_json(const dungeon::Position& position);
Json to_json(const dungeon::Event& event, const dungeon::Rules& rules);

/// Throws Error, which names the key, unless the JSON is a position that the rules can play.
dungeon::Position position_from(const Json& json);

/// JSON on one line of 7-bit text, whatever bytes its strings hold.
std::string to_line(const Json& json);

} // namespace brough::engine
