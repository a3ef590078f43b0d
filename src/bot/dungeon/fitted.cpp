#include "brough/bot/dungeon/fitted.hpp"

#include "brough/core/error.hpp"
#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::bot {
namespace {

namespace classic1_fit {
#include "fitted/classic1.inc"
} // namespace classic1_fit

namespace gauntlet1_fit {
#include "fitted/gauntlet1.inc"
} // namespace gauntlet1_fit

namespace gauntlet2_fit {
#include "fitted/gauntlet2.inc"
} // namespace gauntlet2_fit

} // namespace

std::span<const Fit> all_fits() {
    static const std::array fits{
        Fit{.ruleset = &dungeon::classic_rules(),
            .released = true,
            .objective = {.win = 120, .turns_for_a_gold = 32, .gold_per_unit = 4, .real_loss_halves = 5},
            .signature = classic1_fit::signature,
            .calibration = classic1_fit::calibration,
            .weights = classic1_fit::weights},
        Fit{.ruleset = &dungeon::gauntlet1::ruleset(),
            .released = true,
            .objective = {.win = 160, .turns_for_a_gold = 12, .gold_per_unit = 16, .real_loss_halves = 12},
            .signature = gauntlet1_fit::signature,
            .calibration = gauntlet1_fit::calibration,
            .weights = gauntlet1_fit::weights},
        Fit{.ruleset = &dungeon::gauntlet2::ruleset(),
            .released = true,
            .objective = {.win = 160, .turns_for_a_gold = 12, .gold_per_unit = 16, .real_loss_halves = 12},
            .signature = gauntlet2_fit::signature,
            .calibration = gauntlet2_fit::calibration,
            .weights = gauntlet2_fit::weights},
    };
    return fits;
}

const Fit& fit_for(const dungeon::Rules& rules) {
    for (const Fit& fit : all_fits())
        if (fit.ruleset == rules.set)
            return fit;
    throw Error("the bot has not been fitted to version ", rules.set->version, " of the ", rules.set->mode,
                " rules");
}

Network fitted_network(const dungeon::Rules& rules) {
    return Network{*rules.set, fit_for(rules).weights};
}

} // namespace brough::bot
