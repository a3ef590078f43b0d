#pragma once

#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/ssh_host.hpp"

namespace brough::test {

/// Returns whether this machine can run a host, and says why if it cannot.
inline bool can_host() {
    static const std::string obstacle = SshHost::obstacle();
    return !skipped_for(obstacle);
}

inline void expect_in_log(const SshHost& host, const std::string& text) {
    eventually([&] { return host.log().find(text) != std::string::npos; });
    CHECK_THAT(host.log(), has(text));
}

} // namespace brough::test
