#pragma once

#include "support/catch.hpp"
#include "support/process.hpp"

#include <algorithm>

namespace brough::test {

inline Result call(const TempFolder& data, const Words& arguments, const std::string& input = "") {
    return run(test::brough(data.path(), arguments), input);
}

inline void check_refused(const Result& result, int status, const std::string& cause) {
    CHECK(result.status == status);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has("brough: ") && has(cause));
    CHECK(std::ranges::count(result.err, '\n') == 1);
    CHECK(harmless(trim(result.err)) == trim(result.err));
}

} // namespace brough::test
