#include "brough/bot/dungeon/fitted.hpp"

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

std::vector<std::int16_t> arrange(std::span<const InputGroup> inputs, std::span<const StoredGroup> groups,
                                  std::span<const std::int16_t> weights) {
    const auto weights_in = [](const auto& group) {
        return static_cast<std::size_t>(group.size) * Network::first_layer;
    };
    std::vector<std::int16_t> arranged;
    for (const InputGroup& input : inputs) {
        const std::size_t start = arranged.size();
        arranged.resize(start + weights_in(input));
        for (std::size_t from = 0; const StoredGroup& stored : groups) {
            if (stored.name == input.name && stored.size == input.size)
                std::ranges::copy(weights.subspan(from, weights_in(stored)), &arranged[start]);
            from += weights_in(stored);
        }
    }
    std::ranges::copy(weights.last(Network::later_weights), std::back_inserter(arranged));
    return arranged;
}

const Fit& fit_for(const dungeon::Rules& rules) {
    if (rules.tier == 0) {
        static const Fit classic{
            arrange(inputs_of(*rules.set).groups(), classic_fit::groups, classic_fit::weights),
            classic_fit::calibration};
        return classic;
    }
    static const Fit gauntlet{
        arrange(inputs_of(*rules.set).groups(), gauntlet_fit::groups, gauntlet_fit::weights),
        gauntlet_fit::calibration};
    return gauntlet;
}

const ChanceFit& chance_fit_for(const dungeon::Rules& rules) {
    if (rules.tier == 0) {
        static const ChanceFit classic{
            arrange(inputs_of(*rules.set).groups(), classic_chances::groups, classic_chances::weights),
            classic_chances::references};
        return classic;
    }
    static const ChanceFit gauntlet{
        arrange(inputs_of(*rules.set).groups(), gauntlet_chances::groups, gauntlet_chances::weights),
        gauntlet_chances::references};
    return gauntlet;
}

} // namespace brough::bot
