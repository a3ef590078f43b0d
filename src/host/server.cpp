#include "brough/host/server.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/host/guest_login.hpp"
#include "brough/host/log.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/referee.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/host/supervisor.hpp"
#include "brough/store/reserve.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::host {
namespace {

using store::Path;

Path needed_program(std::string_view name, std::string_view package) {
    const auto program = find_program(name);
    if (!program)
        throw Error(name, " is missing; on Debian, install it with: sudo apt-get install ", package);
    return *program;
}

void say(const std::string& sentence) {
    std::puts(sentence.c_str());
    std::fflush(stdout);
}

/// Makes an account that has no home, and that a key but no password can log in to. Any name but the usual
/// one may be a typo, so the operator must make that account themselves.
void make_account(const std::string& name) {
    if (name != ServerOptions{}.user)
        throw Error("there is no account ", name,
                    "; make it with: sudo useradd --system --home-dir / --password '*' --shell /bin/sh ",
                    name);
    if (::geteuid() != 0)
        throw Error("there is no account ", name, ", and only root can make it; use sudo");
    say(concat("Making the system account ", name, ", which games will run as."));
    if (const Ran ran = run_program({needed_program("useradd", "passwd"), "--system", "--home-dir", "/",
                                     "--password", "*", "--shell", "/bin/sh", name});
        ran.status != 0)
        throw Error("useradd cannot make the account ", name, ": ", ran.output);
}

Account checked_account(const std::string& name) {
    if (!Account::named(name))
        make_account(name);
    const auto account = Account::named(name);
    if (!account)
        throw Error("there is no account ", name);
    if (account->uid == 0)
        throw Error("games must not run as root; give --user an account of their own");
    if (::geteuid() != 0 && ::geteuid() != account->uid)
        throw Error("only root or ", name, " can serve as ", name, "; use sudo");
    // nologin would refuse the game, and bash would read the account's ~/.bashrc first.
    if (const Path shell = Path{account->shell}.filename(); shell != "sh" && shell != "dash")
        throw Error("the shell of ", name, " is ", account->shell,
                    "; change it with: sudo usermod --shell /bin/sh ", name);
    if (account->password && account->password->starts_with('!'))
        throw Error("the account ", name,
                    " is locked; let keys in, and still no password, with: sudo usermod --password '*' ",
                    name);
    return *account;
}

/// Does what sshd does to each visitor's terminal, which an account without root may not be allowed to.
void check_terminals(const Account& games) {
    const store::Descriptor master{::posix_openpt(O_RDWR | O_NOCTTY)};
    const char* terminal = master && ::grantpt(master.get()) == 0 ? ::ptsname(master.get()) : nullptr;
    struct stat status {};
    if (terminal == nullptr || ::stat(terminal, &status) != 0)
        store::fail("open", "a terminal for visitors");
    const group* tty = ::getgrnam("tty");
    if (const gid_t wanted = tty == nullptr ? games.gid : tty->gr_gid;
        status.st_gid != wanted && ::chown(terminal, status.st_uid, wanted) != 0)
        throw Error("visitors would get no terminal; serve as root, or log in again after: sudo usermod "
                    "--append --groups tty ",
                    games.name);
}

/// Runs `work` as the games' account, so that root follows no link that a game has left. Returns why it
/// failed, or "".
std::string as_games(const Account& games, const std::function<void()>& work) {
    return failure_in_child([&] {
        if (::geteuid() == 0)
            become(games.uid, games.gid);
        work();
    });
}

/// Takes in a folder of an earlier release, and makes sure that the kept database is sound.
void get_ready(const Path& data_folder) {
    const store::Reserve reserve{data_folder};
    reserve.draw_on();
    store::Folder folder{data_folder};
    const store::Kept kept = folder.kept_for_writing();
    kept->check();
    kept->change("DELETE FROM rates");
    std::error_code ignored;
    std::filesystem::remove_all(folder.layout().links(), ignored);
    Referee{folder}.make_up_for_downtime();
    reserve.refill();
}

/// Keeps the contests' time, and the whole copy of the kept database up to date.
void keep_house(const Path& data_folder) {
    constexpr unsigned most_seconds = 30; // A game could leave something there that blocks whoever opens it.
    constexpr std::chrono::minutes between_copies{1};
    ::alarm(most_seconds);
    store::Folder folder{data_folder};
    const store::Reserve reserve{data_folder};
    reserve.draw_on();
    const Referee referee{folder};
    referee.keep_time();
    const journal::Moment copied = store::written_at(folder.layout().whole_copy());
    const bool has_changed = store::written_at(folder.layout().kept_database()) >= copied;
    const bool clock_went_back = folder.now() < copied;
    if ((clock_went_back || (has_changed && folder.now() >= copied + between_copies)) && reserve.refill())
        store::make_whole_copy(*folder.kept(), folder.layout());
}

/// A restart on a full disk must not fail for the sake of a file that is already right.
void keep_file(const Path& path, const std::string& text) {
    if (!store::is_present(path) || store::read_start(path, text.size() + 1) != text)
        store::replace_file(path, text);
}

void set_owner(const Path& path, uid_t uid, gid_t gid) {
    if (::lchown(path.c_str(), uid, gid) != 0)
        store::fail("set the owner of", path);
}

/// Lets the game account add to a folder that root owns. The sticky bit keeps the games from replacing
/// `ssh/`, from which root reads the configuration.
void share_folder(const Path& folder, const Account& games) {
    if (!store::list_folder(folder).empty() && !store::is_present(folder / "ssh") &&
        !store::is_present(folder / "runs"))
        throw Error(folder.string(), " holds other files; give --data-dir a folder of its own");
    set_owner(folder, 0, games.gid);
    if (::chmod(folder.c_str(), S_ISVTX | 0770) != 0)
        store::fail("set the mode of", folder);
    if (::mkdir((folder / "runs").c_str(), 0755) == 0)
        set_owner(folder / "runs", games.uid, games.gid);
    ::mkdir("/run/sshd", 0755); // An sshd that runs as root needs this empty folder.
}

void prepare_folder(const Path& folder, const Account& games) {
    if (!store::is_present(folder))
        say(concat("Making the data folder ", folder.string(), '.'));
    // If root makes the folders above, the game account must be able to pass through them.
    store::make_folder(folder, ::geteuid() == 0 ? 0755 : 0700);
    if (::geteuid() == 0)
        share_folder(folder, games);
    else
        store::make_folder(folder / "runs");
    if (!can_access(games, folder / "runs", W_OK))
        throw Error(games.name, " cannot write to ", (folder / "runs").string(),
                    "; check its owner and the folders above it");
    ::mkdir((folder / "ssh").c_str(), 0700);
    struct stat ssh {};
    if (::lstat((folder / "ssh").c_str(), &ssh) != 0 || !S_ISDIR(ssh.st_mode) || ssh.st_uid != ::geteuid())
        throw Error((folder / "ssh").string(),
                    " must be a folder that belongs to the user who runs the host");
}

std::string connect_command(const ServerOptions& options, const std::string& user) {
    std::array<char, 256> machine{};
    const std::string first{trim(split(options.listen, ',').front())};
    const bool everywhere = first == "0.0.0.0" || first == "::";
    const std::string address =
        everywhere && ::gethostname(machine.data(), machine.size() - 1) == 0 ? machine.data() : first;
    return concat("ssh ", options.port == 22 ? "" : concat("-p ", options.port, ' '), user, '@', address);
}

} // namespace

std::unique_ptr<store::Lock> lock_out_servers(const Path& data_folder) {
    const store::Locks locks{data_folder / "ssh"};
    auto lock = locks.take("lock");
    if (!lock)
        throw Error("process ", locks.holder("lock").value_or(0), " is already serving ",
                    data_folder.string());
    return lock;
}

void serve(const ServerOptions& options, const Path& data_folder, const Path& program) {
    const std::string config = sshd_config(options, data_folder, program);
    refuse_sshrc();
    const Path sshd = needed_program("sshd", "openssh-server");
    const Account games = checked_account(options.user);
    const auto systems_guest = options.guest_user.empty() ? std::nullopt : Account::named(options.guest_user);
    if (options.guest_user == games.name || (systems_guest && systems_guest->uid != games.uid))
        throw Error("the account ", options.guest_user, " exists; give --guest-user a name that is free");
    check_terminals(games);
    if (!can_access(games, program, X_OK))
        throw Error(games.name, " cannot run ", program.string(),
                    "; install brough first, with: sudo make install");
    as_games(games, [&] { store::Reserve{data_folder}.draw_on(); });
    prepare_folder(data_folder, games);
    const auto sole_server = lock_out_servers(data_folder);

    const Path key = data_folder / "ssh" / "host_key";
    if (!store::is_present(key))
        if (const Ran ran = run_program({needed_program("ssh-keygen", "openssh-client"), "-q", "-t",
                                         "ed25519", "-N", "", "-C", "brough", "-f", key});
            ran.status != 0)
            throw Error("cannot make a host key: ", ran.output);
    const Path config_file = data_folder / "ssh" / "sshd_config";
    keep_file(config_file, config);
    keep_file(data_folder / "ssh" / "banner",
              concat("brough takes any ssh key. If you have none, run: ssh-keygen -t ed25519\n",
                     options.guest_user.empty()
                         ? ""
                         : concat("Or play with no key, and keep nothing, as the user ", options.guest_user,
                                  ".\n")));
    if (!options.guest_user.empty())
        add_private_login(options.guest_user, games, data_folder / "ssh");
    if (const Ran ran = run_program({sshd, "-t", "-f", config_file}); ran.status != 0)
        throw Error("sshd refuses the configuration (it must be OpenSSH 9.2 or newer): ", ran.output);

    std::string news = concat("Visitors connect with: ", connect_command(options, options.user), '\n');
    if (!options.guest_user.empty())
        news += concat("Guests with no key: ", connect_command(options, options.guest_user), '\n');
    if (options.listen == ServerOptions{}.listen)
        news += "Only this machine can connect. To open the host to others, add --listen 0.0.0.0,::\n";
    if (const std::string gap = gap_in_sandbox(); !gap.empty())
        news += gap + '\n';
    if (systems_guest && systems_guest->password == "")
        news += concat("The system's account ", options.guest_user,
                       " has an empty password, which guests do not need. Lock it with: sudo usermod --lock ",
                       options.guest_user, '\n');
    if (const std::string failure = as_games(games, [&] { get_ready(data_folder); }); !failure.empty())
        throw Error(failure);
    std::string last_failure;
    supervise({sshd, "-D", "-e", "-f", config_file}, data_folder, games, news, [&] {
        const std::string failure = as_games(games, [&] { keep_house(data_folder); });
        if (std::exchange(last_failure, failure) != failure && !failure.empty())
            log(data_folder, "failed", "-", failure);
    });
}

} // namespace brough::host
