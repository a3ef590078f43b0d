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
    /// The password field, where this process may read it.
    std::optional<std::string> password;

    static std::optional<Account> named(const std::string& name);
};

/// Gives up root for good. Throws Error if that fails.
void become(uid_t uid, gid_t gid);

/// Whether an account could use a file, in the sense of access(2).
bool can_access(const Account& account, const store::Path& path, int mode);

/// If root is using a host's data folder, becomes its game account, so as to leave no file there
/// that the games could not write.
void adopt_host_folder(const store::Path& root);

/// While one lives, a root that has adopted a host's folder is root again, for the files that it has named.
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
