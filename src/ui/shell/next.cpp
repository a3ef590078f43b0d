#include "brough/ui/shell/next.hpp"

#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

Next stay() {
    return {};
}

Next close() {
    return {Next::Move::close};
}

Next open(ScreenPtr screen) {
    return {Next::Move::open, std::move(screen)};
}

Next replace(ScreenPtr screen) {
    return {Next::Move::replace, std::move(screen)};
}

Next to_menu() {
    return {Next::Move::menu};
}

Next quit() {
    return {Next::Move::quit};
}

Next interrupting(Next next, bool startles) {
    next.guard = startles ? HoldFilter::Guard::firm : next.guard;
    return next;
}

} // namespace brough::ui
