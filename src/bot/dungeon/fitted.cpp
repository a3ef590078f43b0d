#include "brough/bot/dungeon/fitted.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

namespace classic_fit {
#include "fitted/classic.inc"
} // namespace classic_fit

namespace classic_chances {
#include "fitted/classic_chances.inc"
} // namespace classic_chances

namespace gauntlet_chances {
#include "fitted/gauntlet_chances.inc"
} // namespace gauntlet_chances

namespace gauntlet_fit {
#include "fitted/gauntlet.inc"
} // namespace gauntlet_fit

} // namespace

Weights::Weights(std::span<const InputGroup> inputs, std::span<const StoredGroup> groups,
                 std::span<const std::int16_t> stored)
    : stored_(stored) {
    const auto matches = [](const InputGroup& input, const StoredGroup& group) {
        return input.name == group.name && input.size == group.size;
    };
    const auto weights_in = [](const auto& group) {
        return static_cast<std::size_t>(group.size) * Network::first_layer;
    };
    if (std::ranges::equal(inputs, groups, matches))
        return;
    for (const InputGroup& input : inputs) {
        const std::size_t start = arranged_.size();
        arranged_.resize(start + weights_in(input));
        for (std::size_t from = 0; const StoredGroup& group : groups) {
            if (matches(input, group))
                std::ranges::copy(stored.subspan(from, weights_in(group)), &arranged_[start]);
            from += weights_in(group);
        }
    }
    std::ranges::copy(stored.last(Network::later_weights), std::back_inserter(arranged_));
}

const Fit& fit_for(const dungeon::Rules& rules) {
    if (rules.tier == 0) {
        static const Fit classic{{inputs_of(*rules.set).groups(), classic_fit::groups, classic_fit::weights},
                                 classic_fit::calibration};
        return classic;
    }
    static const Fit gauntlet{{inputs_of(*rules.set).groups(), gauntlet_fit::groups, gauntlet_fit::weights},
                              gauntlet_fit::calibration};
    return gauntlet;
}

const ChanceFit& chance_fit_for(const dungeon::Rules& rules) {
    if (rules.tier == 0) {
        static const ChanceFit classic{
            {inputs_of(*rules.set).groups(), classic_chances::groups, classic_chances::weights},
            classic_chances::references};
        return classic;
    }
    static const ChanceFit gauntlet{
        {inputs_of(*rules.set).groups(), gauntlet_chances::groups, gauntlet_chances::weights},
        gauntlet_chances::references};
    return gauntlet;
}

} // namespace brough::bot
