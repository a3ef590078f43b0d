#pragma once

#include "brough/host/seats.hpp"

namespace brough::host {

/// The environment variable in which sshd hands over the fingerprint of a visitor's key.
inline constexpr const char* key_variable = "BROUGH_KEY";

/// The data folder of a host that root serves, unless another is named.
inline constexpr std::string_view usual_folder = "/var/lib/brough";

struct ServerOptions {
    std::string user = "play";
    std::string guest_user; ///< It is empty if guests are not allowed.
    std::string listen = "127.0.0.1";
    int port = 2222;
    Limits limits;
};

/// Returns the whole configuration of the host's own sshd. Throws UsageError if a value is not safe to put in
/// it.
std::string sshd_config(const ServerOptions& options, const store::Path& data_folder,
                        const store::Path& program);

/// Keeps any host from serving a folder while the result lives. Throws Error if one is serving it.
std::unique_ptr<store::Lock> lock_out_servers(const store::Path& data_folder);

/// Checks the machine, prepares the data folder, and runs sshd until it is told to stop.
void serve(const ServerOptions& options, const store::Path& data_folder, const store::Path& program);

} // namespace brough::host
