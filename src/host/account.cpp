#include "brough/host/account.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/programs.hpp"

#include <cstdlib>

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#if __has_include(<shadow.h>)
#include <shadow.h>
#endif

namespace brough::host {

std::optional<Account> Account::named(const std::string& name) {
    const passwd* entry = ::getpwnam(name.c_str());
    if (entry == nullptr)
        return std::nullopt;
    Account account{name, entry->pw_uid, entry->pw_gid, entry->pw_shell, std::nullopt};
#if __has_include(<shadow.h>)
    if (const spwd* secret = ::getspnam(name.c_str()))
        account.password = secret->sp_pwdp;
#endif
    return account;
}

void become(uid_t uid, gid_t gid) {
    if (::setgroups(1, &gid) != 0 || ::setgid(gid) != 0 || ::setuid(uid) != 0)
        throw Error("cannot change to user ", uid);
}

bool can_access(const Account& account, const store::Path& path, int mode) {
    const auto try_it = [&] {
        if (::geteuid() == 0)
            become(account.uid, account.gid);
        if (::access(path.c_str(), mode) != 0)
            store::fail("use", path);
    };
    return failure_in_child(try_it).empty();
}

void adopt_host_folder(const store::Path& root) {
    struct stat runs {};
    if (::geteuid() == 0 && store::is_present(root / "ssh") && ::lstat((root / "runs").c_str(), &runs) == 0 &&
        runs.st_uid != 0 &&
        (::setgroups(1, &runs.st_gid) != 0 || ::setegid(runs.st_gid) != 0 ||
         ::setreuid(runs.st_uid, static_cast<uid_t>(-1)) != 0 || ::seteuid(runs.st_uid) != 0))
        throw Error("cannot change to user ", runs.st_uid);
}

AsInvoker::AsInvoker() : user_(::geteuid()), group_(::getegid()) {
    // Only `adopt_host_folder` leaves root as the saved user, so in any other process this does nothing.
    [[maybe_unused]] const bool is_root = ::seteuid(0) == 0 && ::setegid(::getgid()) == 0;
}

AsInvoker::~AsInvoker() {
    if (::setegid(group_) != 0 || ::seteuid(user_) != 0)
        std::abort();
}

} // namespace brough::host
