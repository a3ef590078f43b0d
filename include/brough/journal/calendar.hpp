#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace brough::journal {

using Moment = std::chrono::sys_time<std::chrono::milliseconds>;

/// Formats a time in UTC, as in `2026-12-25T05:43:45.123Z`. Such texts sort in the order of time.
std::string to_text(Moment moment);
std::optional<Moment> parse_moment(std::string_view text);

inline std::int64_t unix_milliseconds(Moment moment) {
    return moment.time_since_epoch().count();
}

inline long long unix_seconds(Moment moment) {
    return std::chrono::floor<std::chrono::seconds>(moment).time_since_epoch().count();
}

/// Formats the UTC date, as in `2026-12-25`.
std::string day_of(Moment moment);
bool is_day(std::string_view text);

/// Returns the moment at which a valid day begins.
Moment midnight_of(std::string_view day);

} // namespace brough::journal
