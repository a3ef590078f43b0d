#pragma once

#include "brough/host/seats.hpp"

namespace brough::host {

/// The environment variable in which sshd hands over the fingerprint of a visitor's key.
inline constexpr const char* key_variable = "BROUGH_KEY";

struct ServerOptions {
    std::string user;
    std::string guest_user; ///< Empty for no guests.
    std::string listen = "127.0.0.1";
    int port = 2222;
    Limits limits;
};

/// The whole configuration of the host's own sshd. Throws UsageError if a value could not be put
/// in it safely.
std::string sshd_config(const ServerOptions& options, const store::Path& data_folder,
                        const store::Path& program);

/// Checks the machine, prepares the data folder, and runs sshd until it is told to stop.
void serve(const ServerOptions& options, const store::Path& data_folder, const store::Path& program);

} // namespace brough::host
