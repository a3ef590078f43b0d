#include "brough/ui/shell/screen.hpp"

#include <algorithm>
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

Task Screen::update_every(const Agenda::Gap& gap, Reaction<> action) {
    const Duration least = std::chrono::seconds{context_.plain ? 30 : 0};
    return every([gap, least] { return std::max(gap(), least); }, std::move(action));
}

} // namespace brough::ui
