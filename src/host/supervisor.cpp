#include "brough/host/supervisor.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/log.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/seats.hpp"
#include "brough/journal/calendar.hpp"

void brough::host::refuse_sshrc() {
    if (store::is_present("/etc/ssh/sshrc"))
        throw Error("sshd would run /etc/ssh/sshrc for every visitor, outside the sandbox; remove it, or use "
                    "the systemd unit, which hides it");
}

#ifdef __linux__
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <utility>

#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace brough::host {
namespace {

using store::Descriptor;

/// Reads whole lines from a descriptor that never blocks.
class LineSource {
public:
    explicit LineSource(Descriptor from) : from_(std::move(from)) {}

    int descriptor() const { return from_.get(); }

    std::vector<std::string> take() {
        constexpr std::size_t longest_line = 1024;
        std::array<char, 1 << 16> bytes{};
        std::vector<std::string> lines;
        const ssize_t count = std::max<ssize_t>(::read(from_.get(), bytes.data(), bytes.size()), 0);
        for (const char byte : std::span{bytes.data(), static_cast<std::size_t>(count)}) {
            if (byte == '\n')
                lines.emplace_back(trim(std::exchange(partial_, {})));
            else if (partial_.size() < longest_line)
                partial_ += byte;
        }
        return lines;
    }

private:
    Descriptor from_;
    std::string partial_;
};

/// The time is added and the text is cleaned here, because a compromised game could send anything.
void print_in_log(std::string_view line) {
    const auto now = std::chrono::floor<journal::Moment::duration>(std::chrono::system_clock::now());
    std::fputs(concat(journal::to_text(now), ' ', ascii(line), '\n').c_str(), stderr);
}

Descriptor open_log_pipe(const store::Path& data_folder, const Account& games) {
    const store::Path path = log_pipe(data_folder);
    store::discard(path);
    if (::mkfifo(path.c_str(), 0600) != 0)
        store::fail("create", path);
    Descriptor pipe = store::open_file(path, O_RDWR | O_NONBLOCK | O_NOFOLLOW);
    if (::geteuid() == 0 && (::fchown(pipe.get(), 0, games.gid) != 0 || ::fchmod(pipe.get(), 0620) != 0))
        store::fail("share", path);
    ::fcntl(pipe.get(), F_SETPIPE_SZ, 1 << 20);
    return pipe;
}

/// Returns this process's children, which include every orphan of sshd's.
std::vector<pid_t> children() {
    std::vector<pid_t> all;
    for (const std::string& entry : store::list_folder("/proc"))
        if (siginfo_t state{}; const auto pid = parse_decimal<id_t>(entry))
            if (::waitid(P_PID, *pid, &state, WEXITED | WNOHANG | WNOWAIT) == 0)
                all.push_back(static_cast<pid_t>(*pid));
    return all;
}

class Supervisor {
public:
    Supervisor(store::Path data_folder, Account games)
        : data_folder_(std::move(data_folder)), games_(std::move(games)),
          events_(open_log_pipe(data_folder_, games_)) {
        sigset_t heard;
        ::sigemptyset(&heard);
        for (const int signal : {SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCHLD})
            ::sigaddset(&heard, signal);
        ::sigprocmask(SIG_BLOCK, &heard, &earlier_mask_);
        signals_ = Descriptor{::signalfd(-1, &heard, SFD_CLOEXEC)};
        std::signal(SIGPIPE, SIG_IGN);
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
        ::inotify_add_watch(changes_.get(), "/run", IN_DELETE | IN_MOVED_FROM);
        ::inotify_add_watch(changes_.get(), "/etc/ssh", IN_CREATE | IN_MOVED_TO);
        keep_sshd_folder();
    }

    Supervisor(const Supervisor&) = delete;
    ~Supervisor() { stop_all(); }

    void run(const std::vector<std::string>& command, std::string announcement,
             const std::function<void()>& every_few_seconds) {
        constexpr std::chrono::milliseconds interval{3000};
        auto next_call = std::chrono::steady_clock::now();
        LineSource sshd_words{start(command)};
        std::string last_words;
        for (bool stopping = false; !stopping;) {
            std::array<pollfd, 4> watched{{{signals_.get(), POLLIN, 0},
                                           {changes_.get(), POLLIN, 0},
                                           {events_.descriptor(), POLLIN, 0},
                                           {sshd_words.descriptor(), POLLIN, 0}}};
            ::poll(watched.data(), watched.size(), static_cast<int>(interval.count()));
            if (const auto now = std::chrono::steady_clock::now(); now >= next_call) {
                next_call = now + interval;
                every_few_seconds();
            }
            stopping = watched[0].revents != 0 && !carries_on_after_signal();
            if (watched[1].revents != 0) {
                keep_sshd_folder();
                refuse_sshrc();
            }
            std::ranges::for_each(events_.take(), print_in_log);
            for (const std::string& line : sshd_words.take())
                hear_sshd(line, announcement, last_words);
        }
        if (sshd_ == 0)
            throw Error(announcement.empty() ? "sshd has stopped: " : "sshd cannot start: ", last_words);
    }

private:
    /// Prints the announcement and clears it once sshd is listening, and logs sshd's lines from then on.
    static void hear_sshd(const std::string& line, std::string& announcement, std::string& last_words) {
        if (line.starts_with("Bind to port"))
            throw Error("sshd cannot start: ", line);
        if (line.starts_with("Server listening")) {
            std::fputs(std::exchange(announcement, {}).c_str(), stdout);
            std::fflush(stdout);
        }
        last_words = announcement.empty() ? line : concat(last_words, last_words.empty() ? "" : " ", line);
        if (announcement.empty())
            print_in_log("sshd " + line);
    }

    /// An sshd that runs as root needs this folder, which systemd removes when the system's own ssh service
    /// stops.
    void keep_sshd_folder() const {
        std::array<char, 4096> ignored{};
        while (::read(changes_.get(), ignored.data(), ignored.size()) > 0) {
        }
        if (::geteuid() == 0)
            ::mkdir("/run/sshd", 0755);
    }

    /// Starts sshd, and returns a pipe from its standard error.
    Descriptor start(const std::vector<std::string>& command) {
        std::array<int, 2> ends{};
        sshd_ = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
        if (sshd_ < 0)
            store::fail("run", command[0]);
        if (sshd_ == 0) {
            ::prctl(PR_SET_PDEATHSIG, SIGTERM);
            ::setpgid(0, 0); // Ctrl-C must reach only the supervisor.
            // The right to mount is needed only for the guests' list of users, which is in place by now.
            for (const int right : {CAP_SYS_ADMIN, CAP_SETPCAP})
                ::prctl(PR_CAPBSET_DROP, right, 0, 0, 0);
            ::dup2(ends[1], STDERR_FILENO);
            ::sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
            execute(command);
        }
        ::close(ends[1]);
        ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
        return Descriptor{ends[0]};
    }

    bool carries_on_after_signal() {
        signalfd_siginfo signal{};
        if (::read(signals_.get(), &signal, sizeof signal) < 0)
            return true;
        if (signal.ssi_signo == SIGHUP)
            ::kill(sshd_, SIGHUP);
        for (pid_t ended = 0; (ended = ::waitpid(-1, nullptr, WNOHANG)) > 0;)
            sshd_ = ended == sshd_ ? 0 : sshd_;
        return sshd_ != 0 && (signal.ssi_signo == SIGCHLD || signal.ssi_signo == SIGHUP);
    }

    void stop_all() {
        if (sshd_ != 0)
            ::kill(sshd_, SIGTERM);
        // Each game is found by the process id that holds its seat's lock. The signals are sent from the game
        // account, so that a game which tampered with a lock cannot make root signal some other process.
        failure_in_child([&] {
            if (::geteuid() == 0)
                become(games_.uid, games_.gid);
            Seats{{data_folder_}}.dismiss(std::nullopt);
        });
        // Connections get a second to send their last output and close, and are then killed.
        for (int tries = 0; ::waitpid(-1, nullptr, WNOHANG) >= 0; ++tries) {
            while (::waitpid(-1, nullptr, WNOHANG) > 0) {
            }
            for (const pid_t child : tries < 50 ? std::vector<pid_t>{} : children())
                ::kill(child, SIGKILL);
            ::poll(nullptr, 0, 20);
        }
        for (auto lines = events_.take(); !lines.empty(); lines = events_.take())
            std::ranges::for_each(lines, print_in_log);
    }

    store::Path data_folder_;
    Account games_;
    LineSource events_;
    Descriptor signals_;
    Descriptor changes_{::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    sigset_t earlier_mask_{};
    pid_t sshd_ = 0;
};

} // namespace

void supervise(const std::vector<std::string>& sshd, const store::Path& data_folder, const Account& games,
               const std::string& announcement, const std::function<void()>& every_few_seconds) {
    Supervisor{data_folder, games}.run(sshd, announcement, every_few_seconds);
}

} // namespace brough::host

#else

void brough::host::supervise(const std::vector<std::string>& /*sshd*/, const store::Path& /*data_folder*/,
                             const Account& /*games*/, const std::string& /*announcement*/,
                             const std::function<void()>& /*every_few_seconds*/) {
    throw Error("hosting needs Linux");
}

#endif
