#pragma once

#include "brough/host/registry.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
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

inline const Words on_known_seed{"--", "--seed", known_seed_text};

inline void sign_up(const SshHost& host, const std::string& name) {
    REQUIRE(run(host.ssh(name, {}), name + '\n').status == 0);
}

inline Words keys_of(const SshHost& host, const std::string& name) {
    store::Folder folder{host.data()};
    return host::Registry{folder}.keys_of(folder.player_named(name));
}

inline std::string only_run_id(const SshHost& host) {
    REQUIRE(journals_in(host.data()).size() == 1);
    return Path{journals_in(host.data())[0]}.stem();
}

} // namespace brough::test
