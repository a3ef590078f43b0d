#pragma once

#include "brough/store/file.hpp"

#include <sys/types.h>

namespace brough::host {

/// An entry in the system's list of users.
struct Account {
    std::string name;
    uid_t uid = 0;
    gid_t gid = 0;
    std::string shell;
    /// The password field, if this process may read it.
    std::optional<std::string> password;

    static std::optional<Account> named(const std::string& name);
};

/// Gives up root for good. Throws Error if that fails.
void become(uid_t uid, gid_t gid);

/// True if an account could use a file, in the sense of access(2).
bool can_access(const Account& account, const store::Path& path, int mode);

/// If root is using a host's data folder, this switches to the game account, so that root leaves no file
/// there that the games could not write.
void adopt_host_folder(const store::Path& root);

/// Undoes `adopt_host_folder` for its lifetime, so that root can use the files named on its command line.
class AsInvoker {
public:
    AsInvoker();
    AsInvoker(const AsInvoker&) = delete;
    AsInvoker& operator=(const AsInvoker&) = delete;
    ~AsInvoker();

private:
    uid_t user_;
    gid_t group_;
};

} // namespace brough::host
