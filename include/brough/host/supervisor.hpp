#pragma once

#include "brough/host/account.hpp"

#include <functional>
#include <vector>

namespace brough::host {

/// Throws Error if /etc/ssh/sshrc exists, because sshd would run it for every visitor, outside the sandbox.
void refuse_sshrc();

/// Runs sshd, prints `announcement` once it is listening, and writes the log on standard error. On a signal
/// to stop, it ends every visit and returns. Throws Error if sshd ends by itself or cannot have one of its
/// addresses, or if an sshrc appears.
void supervise(const std::vector<std::string>& sshd, const store::Path& data_folder, const Account& games,
               const std::string& announcement, const std::function<void()>& every_few_seconds);

} // namespace brough::host
