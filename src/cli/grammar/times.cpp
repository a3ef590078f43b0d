#include "brough/cli/times.hpp"

#include "brough/core/error.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <set>
#include <utility>

namespace brough::cli {
namespace {

using namespace std::chrono;

constexpr std::string_view digits = "0123456789";

/// Returns the fields that the first format to match all of the text gives. A year that it lacks is -1.
std::optional<std::tm> parse_as(const std::string& text, std::initializer_list<const char*> formats) {
    for (const char* format : formats) {
        std::tm fields{};
        fields.tm_year = -1;
        if (const char* end = ::strptime(text.c_str(), format, &fields); end != nullptr && *end == '\0')
            return fields;
    }
    return std::nullopt;
}

/// The parts of a typed time.
struct Parts {
    std::optional<weekday> day_of_week;
    std::string day;
    std::string clock;
    std::optional<minutes> offset;
};

std::optional<minutes> offset_in(std::string zone) {
    if (zone == "z" || zone == "utc" || zone == "gmt")
        return minutes{};
    std::erase(zone, ':');
    const auto number = zone.size() == 5 && (zone[0] == '+' || zone[0] == '-')
                            ? parse_decimal<int>(zone.substr(1))
                            : std::nullopt;
    if (!number || *number > 1400 || *number % 100 >= 60)
        return std::nullopt;
    return minutes{(zone[0] == '-' ? -1 : 1) * (*number / 100 * 60 + *number % 100)};
}

Parts parts_of(std::string text) {
    std::ranges::replace(text, ',', ' ');
    if (journal::is_day(text.substr(0, 10)) && text.size() > 10 && text[10] == 't')
        text[10] = ' ';
    if (const std::size_t zone = text.find_first_of("z+-", text.find(':'));
        zone != std::string::npos && digits.find(text[zone - 1]) != std::string::npos &&
        offset_in(text.substr(zone)))
        text.insert(zone, " ");
    for (const std::string_view half : {" am ", " pm "})
        if (const std::size_t at = (text + ' ').find(half); at != std::string::npos)
            text.erase(at, 1);
    Parts parts;
    for (const std::string_view word : split(text, ' ')) {
        if (const auto offset = offset_in(std::string{word}))
            parts.offset = offset;
        else if (parts.clock.empty() && (word.find(':') != std::string::npos || word.ends_with("am") ||
                                         word.ends_with("pm") || word == "noon"))
            parts.clock = word == "noon" ? "12:00" : word;
        else if (const auto fields = parse_as(std::string{word}, {"%a"}); fields && !parts.day_of_week)
            parts.day_of_week = weekday{static_cast<unsigned>(fields->tm_wday)};
        else if (!word.empty() && word != "at" && word != "on")
            parts.day += concat(parts.day.empty() ? "" : " ", word);
    }
    // The times that brough prints as JSON have milliseconds.
    if (const std::size_t dot = parts.clock.find_last_not_of(digits);
        std::ranges::count(parts.clock, ':') == 2 && parts.clock[dot] == '.')
        parts.clock.erase(dot);
    return parts;
}

std::tm clock_in(const std::string& clock) {
    if (const auto fields = parse_as(clock, {"%I:%M%p", "%I%p"}))
        return *fields;
    const auto fields = parse_as(clock, {"%H:%M", "%H:%M:%S"});
    if (clock.empty())
        throw UsageError("it needs a time of day that cannot be mistaken, such as 19:30 or 7pm");
    if (!fields)
        throw UsageError(quote(clock), " is not a time of day such as 19:30 or 7pm");
    if (clock[1] == ':' && fields->tm_hour > 0)
        throw UsageError(quote(clock), " could be morning or evening; write 0", clock, " or ", clock, "pm");
    return *fields;
}

std::tm day_in(const std::string& day) {
    if (const auto fields = parse_as(day, {"%d %b", "%b %d"}))
        return *fields;
    // strptime takes a year of fewer than four digits, and needs no space, so it could read 2027 as 20
    // and 27.
    if (const auto fields = parse_as(day, {"%b %Y", "%Y %b", "%Y-%m"}); fields && fields->tm_year >= 0)
        throw UsageError(quote(day), " names no day of the month; write the date as 2027-01-05 or 5 jan");
    if (const auto fields = parse_as(day, {"%d %b %Y", "%b %d %Y"})) {
        if (fields->tm_year < 0)
            throw UsageError("in ", quote(day), " either number could be the year; write the year in full");
        return *fields;
    }
    if (const auto fields = parse_as(day, {"%Y-%m-%d", "%Y/%m/%d"}); fields && fields->tm_year >= 0)
        return *fields;
    if (day.find_first_not_of("0123456789/.-") == std::string::npos)
        throw UsageError("in ", quote(day),
                         " either number could be the month; write the date as 2027-01-05 or 5 jan");
    if (day.starts_with("next"))
        throw UsageError(R"("next" could be this week's or the one after; give the day alone, or its date)");
    throw UsageError(quote(day),
                     " is not a day such as friday or 2027-01-05, and a zone's name could mean several; ",
                     "give a zone as UTC or +01:00");
}

/// Returns every moment at which this machine's clock shows a time. There are two or none when summer time
/// changes.
std::set<std::time_t> local_moments(const std::tm& wanted) {
    std::set<std::time_t> moments;
    for (const int summer : {0, 1}) {
        std::tm fields = wanted;
        fields.tm_isdst = summer;
        if (const std::time_t moment = std::mktime(&fields);
            fields.tm_hour == wanted.tm_hour && fields.tm_min == wanted.tm_min)
            moments.insert(moment);
    }
    return moments;
}

seconds time_of_day(const std::tm& clock) {
    return hours{clock.tm_hour} + minutes{clock.tm_min} + seconds{clock.tm_sec};
}

/// Returns the date that the parts name. If they leave something out, it is the first that fits on which
/// their time is still to come. `wall_clock` is what a clock in their zone shows now.
year_month_day date_in(const Parts& parts, seconds time, sys_seconds wall_clock) {
    const sys_days today = floor<days>(wall_clock);
    if (parts.day == "today" || parts.day == "tomorrow")
        return today + days{parts.day == "today" ? 0 : 1};
    const sys_days first = today + days{today + time > wall_clock ? 0 : 1};
    if (parts.day.empty())
        return first + (parts.day_of_week.value_or(weekday{first}) - weekday{first});

    const std::tm wanted = day_in(parts.day);
    const month_day in_year = month{static_cast<unsigned>(wanted.tm_mon + 1)} / wanted.tm_mday;
    const year_month_day from{first};
    const year next = from.year() + years{in_year < from.month() / from.day() ? 1 : 0};
    const year_month_day date = in_year / (wanted.tm_year >= 0 ? wanted.tm_year + 1900 : int{next});
    if (!date.ok())
        throw UsageError("there is no such day as ", quote(parts.day), " in ", int{date.year()});
    return date;
}

journal::Moment moment_of(year_month_day date, std::tm clock, std::optional<minutes> offset) {
    if (offset)
        return sys_days{date} + time_of_day(clock) - *offset;
    clock.tm_year = int{date.year()} - 1900;
    clock.tm_mon = static_cast<int>(unsigned{date.month()}) - 1;
    clock.tm_mday = static_cast<int>(unsigned{date.day()});
    const std::set<std::time_t> moments = local_moments(clock);
    if (moments.size() != 1)
        throw UsageError("the clocks change then, so that time comes ", moments.empty() ? "never" : "twice",
                         "; add a zone such as UTC or +01:00");
    return journal::Moment{seconds{*moments.begin()}};
}

std::tm local_fields(journal::Moment moment) {
    const std::time_t whole = journal::unix_seconds(moment);
    std::tm fields{};
    ::tzset();
    ::localtime_r(&whole, &fields);
    return fields;
}

} // namespace

seconds duration_in(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, seconds>, 4> units{
        {{" s sec secs second seconds ", seconds{1}},
         {" m min mins minute minutes ", minutes{1}},
         {" h hr hrs hour hours ", hours{1}},
         {" d day days ", days{1}}}};
    std::string rest = lower(text);
    std::erase(rest, ' ');
    seconds total{};
    do {
        const std::size_t unit_at = std::min(rest.find_first_not_of(digits), rest.size());
        const std::size_t end = std::min(rest.find_first_of(digits, unit_at), rest.size());
        const auto count = parse_decimal<std::uint16_t>(rest.substr(0, unit_at));
        const std::string word = concat(' ', rest.substr(unit_at, end - unit_at), ' ');
        const auto* unit = std::ranges::find_if(
            units, [&](const auto& each) { return each.first.find(word) != std::string::npos; });
        if (!count || unit == units.end())
            throw UsageError(quote(text), " is not a length of time with its unit, such as 90m, 2h or 1h30m");
        total += *count * unit->second;
        rest.erase(0, end);
    } while (!rest.empty());
    return total;
}

journal::Moment time_in(std::string_view text, journal::Moment now) {
    const std::string plain = lower(trim(text));
    if (plain == "now" || plain.starts_with("in "))
        return floor<seconds>(now) + (plain == "now" ? seconds{} : duration_in(plain.substr(3)));
    const Parts parts = parts_of(plain);
    const std::tm clock = clock_in(parts.clock);
    const seconds ahead_of_utc = parts.offset ? *parts.offset : seconds{local_fields(now).tm_gmtoff};
    const year_month_day date = date_in(parts, time_of_day(clock), floor<seconds>(now) + ahead_of_utc);
    if (parts.day_of_week && *parts.day_of_week != weekday{date})
        throw UsageError(quote(parts.day), " is another day of the week");
    return moment_of(date, clock, parts.offset);
}

std::string local_time(journal::Moment moment) {
    const std::tm fields = local_fields(moment);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%a %Y-%m-%d %H:%M %z", &fields)};
}

} // namespace brough::cli
