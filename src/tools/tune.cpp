// `tune NETWORK [PERCENT]` fits one of the value networks, and prints it as C++. With a percentage, it plays
// only that share of the usual runs.
#include "brough/core/text.hpp"
#include "brough/dungeon/rules.hpp"
#include "brough/tune/fitting.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace brough;
    const std::string_view network = argc > 1 ? argv[1] : "";
    const std::string_view mode = network.substr(0, network.rfind("_chances"));
    const int percent = argc > 2 ? parse_decimal<int>(argv[2]).value_or(0) : 100;
    if (argc > 3 || (mode != "classic" && mode != "gauntlet") || percent < 1 || percent > 1000) {
        std::fputs("usage: tune classic|gauntlet|classic_chances|gauntlet_chances [PERCENT]\n", stderr);
        return 2;
    }
    const dungeon::Ruleset& ruleset = *dungeon::rules_for(mode == "classic" ? 0 : 1).set;
    const std::string source =
        mode == network ? tune::fit_from_nothing(ruleset, percent) : tune::fit_chances(ruleset, percent);
    return std::fputs(source.c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? 1 : 0;
}
