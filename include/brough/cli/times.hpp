// Reads times and lengths of time as people type them. Each function throws UsageError, which names the
// cause, if the text is not one or could mean two things.
#pragma once

#include "brough/journal/calendar.hpp"

namespace brough::cli {

/// Reads text such as `90m`, `2 hours` or `1h30m`.
std::chrono::seconds duration_in(std::string_view text);

/// Reads text such as `now`, `in 10 minutes`, `7pm`, `friday 19:30`, `5 jan 7:30 pm` or `2027-01-05T19:00Z`.
/// Whatever is left out is taken to be the next that fits, and with no zone the time is this machine's.
journal::Moment time_in(std::string_view text, journal::Moment now);

/// Formats a time as this machine's, with its offset from UTC.
std::string local_time(journal::Moment moment);

} // namespace brough::cli
