#include "brough/host/guest_login.hpp"

#include "brough/core/error.hpp"

#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>

namespace brough::host {

void add_private_login(const std::string& name, const Account& games, const store::Path& folder) {
    constexpr std::size_t largest_list = 16 << 20;
    const std::string known = store::read_file("/etc/passwd", largest_list);
    std::string users;
    for (const std::string_view line : split(trim(known), '\n'))
        if (!line.starts_with(name + ':'))
            users += concat(line, '\n');
    store::replace_file(folder / "passwd",
                        concat(users, name, "::", games.uid, ':', games.gid, "::/:/bin/sh\n"));
    std::filesystem::permissions(folder / "passwd", std::filesystem::perms{0644});

    const auto cover = [](const store::Path& path, const store::Path& with) {
        return !store::is_present(path) ||
               ::mount(with.c_str(), path.c_str(), nullptr, MS_BIND, nullptr) == 0;
    };
    // The shadow file and nscd's cache would both overrule the private list.
    if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr) != 0 ||
        !cover("/etc/passwd", folder / "passwd") || !cover("/etc/shadow", "/dev/null") ||
        !cover("/run/nscd/socket", "/dev/null"))
        throw Error(
            "--guest-user needs root, and the right to make a mount namespace for a private list of users");
}

} // namespace brough::host
#else
void brough::host::add_private_login(const std::string& /*name*/, const Account& /*games*/,
                                     const store::Path& /*folder*/) {
    throw Error("hosting needs Linux");
}
#endif
