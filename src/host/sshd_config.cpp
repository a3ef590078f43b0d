#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/server.hpp"

#include <algorithm>

namespace brough::host {
namespace {

/// The configuration is parsed by sshd, and the forced command by a shell. Rather than quote for both, this
/// accepts only characters that are special to neither.
std::string vetted(std::string_view what, const std::string& text, std::string_view punctuation) {
    const auto fit = [&](char c) {
        return (lower(c) >= 'a' && lower(c) <= 'z') || (c >= '0' && c <= '9') ||
               punctuation.find(c) != std::string_view::npos;
    };
    if (text.empty() || text.front() == '-' || !std::ranges::all_of(text, fit))
        throw UsageError(what, ' ', quote(text), " may hold only letters, digits and any of ",
                         quote(punctuation));
    return text;
}

constexpr std::string_view fixed_settings = R"(
# Any key is welcome, and its fingerprint is the visitor's identity.
AuthenticationMethods publickey
AuthorizedKeysFile none
AuthorizedKeysCommand /bin/echo "restrict,pty,environment=\"BROUGH_KEY=%f\"" %t %k
PermitUserEnvironment BROUGH_KEY
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitRootLogin no
UsePAM no

# The game and nothing else. With no Subsystem line there is no sftp.
DisableForwarding yes
PermitTunnel no
PermitUserRC no
PrintMotd no
PrintLastLog no
Compression no
MaxSessions 1

# Connections that do nothing, or have frozen, are dropped.
LoginGraceTime 120
MaxStartups 100:30:500
PerSourceMaxStartups 50
UnusedConnectionTimeout 10
ClientAliveInterval 10
ClientAliveCountMax 3
)";

/// From OpenSSH 9.8, a few failed tries shut a whole address out, such as a classroom's. Older versions
/// refuse the option that turns this off.
bool sshd_has_penalties() {
    const auto sshd = find_program("sshd");
    return sshd &&
           run_program({*sshd, "-o", "PerSourcePenalties=no", "-V"}).output.find("PerSourcePenalties") ==
               std::string::npos;
}

} // namespace

std::string sshd_config(const ServerOptions& options, const store::Path& data_folder,
                        const store::Path& program) {
    const std::string user = vetted("the account", options.user, "._-");
    const std::string guest =
        options.guest_user.empty() ? "" : vetted("the guest account", options.guest_user, "._-");
    const std::string folder = vetted("the data folder", data_folder.string(), "/._-+, ");
    std::string addresses;
    for (const std::string_view address : split(options.listen, ','))
        addresses += concat("ListenAddress [", vetted("the address", std::string{trim(address)}, ".:-"),
                            "]:", options.port, '\n');
    const Limits& limits = options.limits;
    std::string text = concat(
        "# Written by brough host serve at every start. Changes here are lost.\n", addresses, "HostKey \"",
        folder, "/ssh/host_key\"\nBanner \"", folder, "/ssh/banner\"\nPidFile none\n", "AllowUsers ", user,
        guest.empty() ? "" : " ", guest, "\nAuthorizedKeysCommandUser ", user, '\n', "ForceCommand exec '",
        vetted("the program", program.string(), "/._-+, "), "' host session --data-dir '", folder,
        "' --max-players ", limits.players, " --max-connections ", limits.connections, " --idle-seconds ",
        limits.idle_seconds, " --max-runs ", limits.runs, " --max-runs-an-hour ", limits.runs_an_hour,
        " --max-per-address ", limits.people_at_an_address, '\n', fixed_settings,
        sshd_has_penalties() ? "PerSourcePenalties no\n" : "");
    if (!guest.empty())
        text +=
            concat("\nMatch User ", guest,
                   "\n    Banner none\n    AuthenticationMethods none\n    PasswordAuthentication yes\n    "
                   "PermitEmptyPasswords yes\n");
    return text;
}

} // namespace brough::host
