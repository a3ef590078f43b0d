#include "brough/cli/times.hpp"
#include "calls.hpp"

#include <cstdlib>

using namespace brough;
using namespace brough::test;

namespace {

/// Schedules a race on a machine in Berlin, and returns all that is printed.
std::string scheduled(const std::string& at, const std::string& length = "1h") {
    const TempFolder data;
    write(data / "locks/.keep", "");
    const Result result =
        run(test::brough(data.path(), {"host", "race", "add", "cup", "--at", at, "--for", length}), "",
            {"TZ=CET-1CEST,M3.5.0,M10.5.0/3"});
    CHECK(result.status == (result.err.empty() ? 0 : 2));
    return result.out + result.err;
}

} // namespace

TEST_CASE("a race's time is read as people type it", "[cli]") {
    for (const char* at :
         {"2097-01-05 19:30", "2097-01-05T19:30", "2097-01-05T18:30:00Z", "2097-01-05 20:30+02:00",
          "2097-01-05 13:30 -0500", " 5 Jan 2097 at 7:30 PM ", "January 5, 2097, 7:30pm",
          "18:30 UTC on 2097/01/05", "2097-01-05T18:30:00.000Z", "Sat 2097-01-05 19:30 +0100"})
        CHECK_THAT(scheduled(at), has("from Sat 2097-01-05 19:30 +0100 to Sat 2097-01-05 20:30 +0100"));
    CHECK_THAT(scheduled("2097-07-05 noon", "1 hour 30 min"), has("12:00 +0200 to Fri 2097-07-05 13:30"));
    CHECK_THAT(scheduled("friday 7pm"), has("from Fri ") && has(" 19:00 "));
    CHECK_THAT(scheduled("tomorrow 07:15"), has(" 07:15 "));
    CHECK_THAT(scheduled("in 10 minutes"), has("Scheduled"));
}

TEST_CASE("a time that could mean two things, or nothing, is refused with its cause", "[cli]") {
    const auto [at, cause] =
        GENERATE(table<std::string, std::string>({{"7:30", "morning or evening"},
                                                  {"friday 7", "time of day that cannot be mistaken"},
                                                  {"2097-01-05", "time of day"},
                                                  {"03/04/2097 19:00", "either number could be the month"},
                                                  {"next friday 7pm", "this week's or the one after"},
                                                  {"7pm CST", "could mean several"},
                                                  {"2097-10-27 02:30", "comes twice"},
                                                  {"2097-03-31 02:30", "comes never"},
                                                  {"2097-02-30 10:00", "no such day"},
                                                  {"5 jan 28 7pm", "year in full"},
                                                  {"march 2027 7pm", "no day of the month"},
                                                  {"2027-03 7pm", "no day of the month"},
                                                  {"friday 2097-01-05 7pm", "another day of the week"},
                                                  {"25:00", "not a time of day"},
                                                  {"2001-01-01 10:00", "over already"}}));
    CHECK_THAT(scheduled(at), has("--at: ") && has(cause));
    CHECK_THAT(scheduled("now", "90"), has("with its unit"));
}

TEST_CASE("a time that leaves out its date is the next that fits, whatever the clocks did before", "[cli]") {
    const auto [now, at, meant] = GENERATE(table<std::string, std::string, std::string>(
        {{"2027-03-28T10:00:00.000Z", "sunday 2:30am", "2027-04-04T00:30:00.000Z"},
         {"2027-10-31T11:00:00.000Z", "sunday 2:30am", "2027-11-07T01:30:00.000Z"},
         {"2027-03-28T10:00:00.000Z", "2:30am", "2027-03-29T00:30:00.000Z"},
         {"2027-03-28T10:00:00.000Z", "sunday 7pm", "2027-03-28T17:00:00.000Z"},
         {"2027-03-28T10:00:00.000Z", "28 march 2:30am", "2028-03-28T00:30:00.000Z"},
         {"2027-12-31T22:30:00.000Z", "1 jan 00:15", "2027-12-31T23:15:00.000Z"}}));
    ::setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    CHECK(journal::to_text(cli::time_in(at, journal::parse_moment(now).value())) == meant);
    ::unsetenv("TZ");
}
