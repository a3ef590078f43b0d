#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/dungeon/game.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace brough::engine {

inline constexpr std::size_t longest_request = 64 << 10;

/// The engine protocol, without its input and output.
class Service {
public:
    /// No search takes more nodes than this, whatever a request asks for.
    explicit Service(int node_cap = bot::most_solver_nodes) : node_cap_(node_cap) {}

    /// Returns the one-line reply to a one-line request. A bad request gets an error and changes nothing.
    std::string answer(std::string_view line);

private:
    int node_cap_;
    std::optional<dungeon::Game> game_;
};

} // namespace brough::engine
