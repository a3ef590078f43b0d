// `tune MODE [PERCENT]` fits the value network of the classic dungeon or of the gauntlet, and prints it as
// C++. With a percentage, it plays only that share of the usual runs.

#include "brough/core/text.hpp"
#include "brough/dungeon/rules.hpp"
#include "brough/tune/fitting.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace brough;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const int percent = argc > 2 ? parse_decimal<int>(argv[2]).value_or(0) : 100;
    if (argc > 3 || (mode != "classic" && mode != "gauntlet") || percent < 1 || percent > 1000) {
        std::fputs("usage: tune classic|gauntlet [PERCENT]\n", stderr);
        return 2;
    }
    const int tier = mode == "classic" ? 0 : 1;
    const std::string source = tune::fit_from_nothing(*dungeon::rules_for(tier).set, percent);
    return std::fputs(source.c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? 1 : 0;
}
