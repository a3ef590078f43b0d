#pragma once

#include "brough/host/account.hpp"

namespace brough::host {

/// Gives this process, and those that it starts, a list of users of their own. It is the system's list, with
/// one more name for the games' account, whose password is empty. No other service sees that name. The list
/// is kept in `folder`. Throws Error if the process may not make a mount namespace.
void add_private_login(const std::string& name, const Account& games, const store::Path& folder);

} // namespace brough::host
