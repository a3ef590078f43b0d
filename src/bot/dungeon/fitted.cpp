#include "brough/bot/dungeon/evaluation.hpp"

namespace brough::bot {
namespace {

#include "fitted.inc"

} // namespace

Network fitted_network() {
    return Network{fitted_weights};
}

const Calibration& fitted_calibration() {
    return calibration;
}

} // namespace brough::bot
