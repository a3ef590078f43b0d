#include "brough/journal/calendar.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::journal {
namespace {

using namespace std::chrono;

std::string zero_padded(long long number, std::size_t digits) {
    std::string text = std::to_string(number);
    return text.insert(0, digits - std::min(digits, text.size()), '0');
}

} // namespace

std::string day_of(Moment moment) {
    const year_month_day date{floor<days>(moment)};
    return concat(zero_padded(int{date.year()}, 4), '-', zero_padded(unsigned{date.month()}, 2), '-',
                  zero_padded(unsigned{date.day()}, 2));
}

std::string to_text(Moment moment) {
    const hh_mm_ss time{moment - floor<days>(moment)};
    return concat(day_of(moment), 'T', zero_padded(time.hours().count(), 2), ':',
                  zero_padded(time.minutes().count(), 2), ':', zero_padded(time.seconds().count(), 2), '.',
                  zero_padded(time.subseconds().count(), 3), 'Z');
}

std::optional<Moment> parse_moment(std::string_view text) {
    if (text.size() != std::string_view{"2026-12-25T05:43:45.123Z"}.size())
        return std::nullopt;
    const auto field = [&](std::size_t at, std::size_t digits) {
        return parse_decimal<unsigned short>(text.substr(at, digits)).value_or(0);
    };
    const Moment moment = sys_days{year{field(0, 4)} / field(5, 2) / 1} + days{field(8, 2) - 1} +
                          hours{field(11, 2)} + minutes{field(14, 2)} + seconds{field(17, 2)} +
                          milliseconds{field(20, 3)};
    // A bad field or separator is caught by formatting the result and comparing it with the input.
    return lower(to_text(moment)) == lower(text) ? std::optional{moment} : std::nullopt;
}

bool is_day(std::string_view text) {
    return parse_moment(concat(text, "T00:00:00.000Z")).has_value();
}

Moment midnight_of(std::string_view day) {
    return parse_moment(concat(day, "T00:00:00.000Z")).value();
}

} // namespace brough::journal
