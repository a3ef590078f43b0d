#include "brough/duel/orders.hpp"

#include "brough/core/text.hpp"

namespace brough::duel {
namespace {

std::string_view either(int choice, std::string_view positive, std::string_view negative) {
    if (choice == 0)
        return "";
    return choice > 0 ? positive : negative;
}

int take(std::string_view& text, char expected) {
    if (!text.starts_with(expected))
        return 0;
    text.remove_prefix(1);
    return 1;
}

int take_either(std::string_view& text, char positive, char negative) {
    return take(text, positive) != 0 ? 1 : -take(text, negative);
}

} // namespace

std::string notation(Orders orders) {
    return concat(either(orders.throttle, "f", "b"), either(orders.steer, "r", "l"), orders.fire ? "x" : "");
}

std::optional<Orders> parse_orders(std::string_view text) {
    Orders orders;
    orders.throttle = take_either(text, 'f', 'b');
    orders.steer = take_either(text, 'r', 'l');
    orders.fire = take(text, 'x') != 0;
    return text.empty() ? std::optional{orders} : std::nullopt;
}

std::string notation(const Tick& tick) {
    return concat(notation(tick[0]), '.', notation(tick[1]));
}

std::optional<Tick> parse_tick(std::string_view text) {
    const std::size_t dot = text.find('.');
    if (dot == std::string_view::npos)
        return std::nullopt;
    const auto first = parse_orders(text.substr(0, dot));
    const auto second = parse_orders(text.substr(dot + 1));
    return first && second ? std::optional{Tick{*first, *second}} : std::nullopt;
}

std::string notation(Forfeit forfeit) {
    return concat("forfeit", forfeit.side + 1);
}

std::optional<Forfeit> parse_forfeit(std::string_view text) {
    for (const Side side : sides)
        if (text == notation(Forfeit{side}))
            return Forfeit{side};
    return std::nullopt;
}

std::string notation(Size maze) {
    return concat(maze.width, 'x', maze.height);
}

std::optional<Size> parse_size(std::string_view text) {
    const auto parts = split(text, 'x');
    const auto width = parse_decimal<int>(parts.front());
    const auto height = parse_decimal<int>(parts.back());
    return parts.size() == 2 && width && height ? std::optional{Size{*width, *height}} : std::nullopt;
}

} // namespace brough::duel
