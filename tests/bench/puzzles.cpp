// Proves every shipped puzzle again, times the answer to every move along its solution, and counts the dealt
// puzzles by kind.

#include "support/puzzles.hpp"

#include "brough/core/text.hpp"
#include "brough/mine/main_line.hpp"
#include "brough/puzzle/shipped.hpp"
#include "support/process.hpp"

#include <cstdio>
#include <map>

namespace {

using namespace brough;

double slowest_answer(const mine::MainLine& line) {
    double slowest = 0;
    for (const mine::Step& step : line) {
        for (const dungeon::Action action : legal_actions(step.before)) {
            bot::Solver fresh{step.task.goal, puzzle::nodes_for_a_move};
            const auto start = std::chrono::steady_clock::now();
            puzzle::Attempt{{step.before, step.task}}.play(action, fresh);
            slowest = std::max(slowest, test::milliseconds_since(start));
        }
    }
    return slowest;
}

void count(const puzzle::Puzzle& each, const mine::MainLine& line, std::map<std::string, int>& counts) {
    const dungeon::Position& start = each.position;
    const mine::Step& first = line.front();
    const TileSet beside = around(start.player.at) & start.floor;
    const auto count_if = [&](bool holds, const std::string& kind) { counts[kind] += holds ? 1 : 0; };
    count_if(true, "dealt");
    count_if(true, concat("theme: ", row(each.notes.theme).word));
    count_if(start.rules.tier > 0, "of the gauntlet");
    count_if(each.rating < 700 && each.task.turns <= 3, "rated under 700, in 2 or 3 turns");
    count_if(yields_to_rule_of_thumb(line), "solved by the rule of thumb");
    count_if(!(beside & start.monster_tiles()).empty(), "opening attack: possible");
    count_if(first.target() != nullptr, "opening attack: right");
    count_if(!(beside - start.monster_tiles()).empty(), "opening step: possible");
    count_if(first.walks(), "opening step: right");
    count_if(start.player.spells_held() > 0, "opening cast: possible");
    count_if(!first.action.is_step(), "opening cast: right");
}

} // namespace

int main() {
    int sound = 0;
    double slowest = 0;
    std::map<std::string, int> counts;
    for (const puzzle::Listing& listing : puzzle::catalogue()) {
        const puzzle::Puzzle each = puzzle::shipped(listing.id);
        if (const std::string fault = test::fault_in(each); fault.empty())
            ++sound;
        else
            std::printf("puzzle %d: %s\n", listing.id, fault.c_str());
        bot::Solver solver{each.task.goal, bot::usual_solver_nodes};
        const mine::MainLine line = mine::main_line(each, solver);
        slowest = std::max(slowest, slowest_answer(line));
        if (!each.retired)
            count(each, line, counts);
    }
    std::printf("puzzles: %d of %d are sound; the slowest move took %.1f ms\n", sound,
                length(puzzle::catalogue()), slowest);
    for (const auto& [kind, number] : counts)
        std::printf("%5d %s\n", number, kind.c_str());
    return sound == length(puzzle::catalogue()) ? 0 : 1;
}
