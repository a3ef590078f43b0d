#include "brough/host/backup.hpp"

#include "brough/core/error.hpp"
#include "brough/host/account.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/referee.hpp"
#include "brough/host/server.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brough::host {
namespace {

namespace fs = std::filesystem;
using store::Path;

constexpr std::string_view aside_prefix = "before-restore-";

/// False for what is made again, what ends with its process, drafts, and what an earlier restoration set
/// aside. The kept database is left out too, because only its whole copy can be read safely at any moment.
bool belongs_in_backup(const std::string& name) {
    constexpr std::array left_out{"players.db", "scores.db", "reserve/", "live/",
                                  "locks/",     "log.pipe",  "ssh/lock"};
    return !name.starts_with(aside_prefix) && !Path{name}.extension().string().starts_with(".new") &&
           std::ranges::none_of(left_out,
                                [&](std::string_view each) { return (name + '/').starts_with(each); });
}

/// Lists what to back up, for tar. Each name ends in a null byte.
std::string names_to_back_up(const Path& root) {
    std::string names{'.', '\0'};
    for (fs::recursive_directory_iterator entry{root}; entry != end(entry); ++entry) {
        if (const std::string name = entry->path().lexically_relative(root); belongs_in_backup(name))
            names += concat("./", name, '\0');
        else
            entry.disable_recursion_pending();
    }
    return names;
}

/// A private folder that is removed at the end, with whatever is still in it.
class Scratch {
public:
    explicit Scratch(const Path& beside) : path_(concat(beside.string(), ".new", ::getpid())) {
        if (::mkdir(path_.c_str(), 0700) != 0)
            store::fail("write", beside);
    }
    Scratch(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
    const Path& path() const { return path_; }

private:
    Path path_;
};

/// Lists the contests that have ended in a folder, whose seeds are therefore public.
std::vector<std::string> ended_contests(const store::Layout& layout) {
    std::vector<std::string> ids = store::list_folder(layout.root / "races" / "all"); // These are 2.0.0's.
    std::erase_if(
        ids, [&](const std::string& id) { return store::is_present(layout.root / "races" / "open" / id); });
    for (const Path& database : {layout.kept_database(), layout.whole_copy()}) {
        try {
            if (store::is_present(database))
                return store::open_kept(database).all<std::string>(
                    "SELECT id FROM contests WHERE state != 'open'");
        } catch (const Error&) {
            continue; // Its damage may be the reason for the restoration.
        }
    }
    return ids;
}

/// Puts what a tar file holds in a folder, and returns where the folder's earlier contents have gone.
std::optional<Path> unpack(const Path& file, const Path& root) {
    const Scratch unpacked{root / "restored"};
    if (const Ran ran = run_program({"tar", "-xpf", fs::absolute(file), "-C", unpacked.path()});
        ran.status != 0)
        throw Error("cannot restore from ", file.string(), ": ", ran.output);
    struct stat backed_up {};
    if (!store::is_present(unpacked.path() / "runs") || ::stat(unpacked.path().c_str(), &backed_up) != 0)
        throw Error(file.string(), " is not a backup of a host: it has no runs/ at its top");

    std::vector<std::string> earlier = store::list_folder(root);
    std::erase_if(earlier, [&](const std::string& name) {
        return name.starts_with(aside_prefix) || root / name == unpacked.path();
    });
    const Path aside = root / concat(aside_prefix, journal::to_text(store::system_time()));
    if (!earlier.empty())
        store::make_folder(aside, 0700);
    for (const std::string& name : earlier)
        store::move_file(root / name, aside / name);
    for (const std::string& name : store::list_folder(unpacked.path()))
        if (name != "reserve") // Its heartbeat would pass the time since the backup off as downtime.
            store::move_file(unpacked.path() / name, root / name);
    if (::geteuid() == 0 && (::chown(root.c_str(), backed_up.st_uid, backed_up.st_gid) != 0 ||
                             ::chmod(root.c_str(), backed_up.st_mode & 07777U) != 0))
        store::fail("set the owner of", root);
    return earlier.empty() ? std::nullopt : std::optional{aside};
}

} // namespace

void back_up(store::Folder& folder, const Path& file) {
    const store::Kept kept = folder.kept_for_writing();
    const store::Layout& layout = folder.layout();
    std::string names;
    {
        const AsInvoker invoker;
        names = names_to_back_up(layout.root);
    }
    // The copy is made after the list, so that it knows the player and the contest of every journal.
    const bool had_copy = store::is_present(layout.whole_copy());
    store::make_whole_copy(*kept, layout);
    names += had_copy ? "" : concat("./", layout.whole_copy().filename().string(), '\0');

    const AsInvoker invoker;
    const Scratch scratch{fs::absolute(file)};
    const Path draft = scratch.path() / "draft";
    store::replace_file(scratch.path() / "names", names);
    // The status 1 says that a file grew while it was read. Any start of a journal is a journal.
    if (const Ran ran = run_program({"tar", "-czf", draft, "-C", layout.root, "--no-recursion", "--null",
                                     "-T", scratch.path() / "names"});
        ran.status != 0 && ran.status != 1)
        throw Error("cannot write ", file.string(), ": ", ran.output);
    fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
    store::open_file(draft, O_RDONLY).commit(file);
    store::move_file(draft, file);
}

Restored restore(const Path& data_folder, const Path& file) {
    if (::access(file.c_str(), R_OK) != 0)
        store::fail("read", file);
    const store::Layout layout{data_folder};
    if (!store::list_folder(data_folder).empty() && !layout.is_hosted() && !store::is_present(layout.runs()))
        throw Error(data_folder.string(), " holds other files; give --data-dir a folder of its own");
    store::make_folder(data_folder, ::geteuid() == 0 ? 0755 : 0700);
    if (store::is_present(data_folder / "ssh"))
        lock_out_servers(data_folder);
    const std::vector<std::string> ended = ended_contests(layout);
    Restored restored{.set_aside = unpack(file, data_folder)};

    adopt_host_folder(data_folder);
    store::Folder folder{data_folder};
    restored.runs = folder.rebuild();
    const Referee referee{folder};
    for (const league::Contest::Kind kind :
         {league::Contest::Kind::live, league::Contest::Kind::challenge, league::Contest::Kind::scheduled})
        for (const league::Contest& contest : referee.table().open(kind))
            if (std::ranges::count(ended, contest.id) > 0)
                referee.end(contest.id, contest.kind == league::Contest::Kind::scheduled &&
                                                folder.now() >= contest.closes()
                                            ? league::Contest::State::played
                                            : league::Contest::State::called_off);
    referee.make_up_for_downtime();
    referee.keep_time();
    restored.warnings = folder.warnings();
    return restored;
}

} // namespace brough::host
