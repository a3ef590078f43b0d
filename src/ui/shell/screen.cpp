#include "brough/ui/shell/screen.hpp"

#include <utility>

namespace brough::ui {

Task Screen::after(Duration delay, Reaction<> action) {
    return agenda_.add_timer(context_.now + delay, std::move(action));
}

Task Screen::step_after(Duration delay, Reaction<> action) {
    return agenda_.add_timer(context_.now + delay, std::move(action), {}, true);
}

Task Screen::every(Duration gap, Reaction<> action) {
    return every([gap] { return gap; }, std::move(action));
}

Task Screen::every(const Agenda::Gap& gap, Reaction<> action) {
    return agenda_.add_timer(context_.now + gap(), std::move(action), gap);
}

Task Screen::refresh_every(Duration gap, Reaction<> action) {
    return context_.plain ? Task{} : every(gap, std::move(action));
}

} // namespace brough::ui
