#pragma once

#include "brough/dungeon/event.hpp"
#include "brough/dungeon/position.hpp"

#include <nlohmann/json_fwd.hpp>

namespace brough::engine {

using Json = nlohmann::ordered_json;

Json to_json(const dungeon::Position& position);
Json to_json(const dungeon::Event& event, const dungeon::Rules& rules);

/// Reads a position. Throws Error, which names the key at fault, unless the rules can play it.
dungeon::Position position_from(const Json& json);

/// Writes JSON on one line of 7-bit text, whatever bytes its strings hold.
std::string to_line(const Json& json);

} // namespace brough::engine
