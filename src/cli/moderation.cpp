// These are the operator's commands. Each takes effect at once on a visitor who is connected.

#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/host/log.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/referee.hpp"
#include "brough/host/registry.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::cli {
namespace {

/// This stands for the connections whose keys have no name.
constexpr std::string_view no_name = "-";

league::Player player_called(const Call& call, const std::string& name) {
    call.folder.check_readable();
    if (const auto player = store::Players{call.folder.kept()}.named(name))
        return *player;
    throw Error("there is no player ", quote(name), " in ", call.options.data_dir.string());
}

std::string name_or_group(const Call& call, const std::string& name) {
    return lower(name) == host::guest_name || name == no_name ? lower(name) : player_called(call, name).name;
}

std::string name_of(const host::Registry& registry, const std::string& key) {
    const auto holder = registry.holder_of(key);
    return holder ? holder->name : std::string{key.empty() ? host::guest_name : no_name};
}

/// Logs what the operator has done, and tells them.
int report(const Call& call, std::string_view event, const std::string& name, const std::string& sentence,
           std::string_view detail = {}) {
    host::log(call.options.data_dir, event, name, detail);
    print(harmless(sentence) + '\n');
    return 0;
}

/// Warns if no host has used the data folder. The usual cause is that --data-dir was left out.
void check_host_folder(const Call& call) {
    call.folder.check_readable();
    const store::Path& root = call.options.data_dir;
    if (!call.folder.layout().is_hosted())
        complain(concat("no host has served ", root.string(),
                        "; give --data-dir the folder that host serve was given"));
}

int change_strike(const Call& call, bool is_struck) {
    const std::string id = call.folder.current_id(call.options.operands.front());
    if (!call.folder.set_struck(id, is_struck) && !is_struck)
        throw Error("run ", id, " has not been struck");
    const std::string player = call.folder.load(id).header().player;
    return report(call, is_struck ? "struck" : "unstruck", player,
                  is_struck ? concat("Took run ", id, " by ", player, " off the boards.")
                            : concat("Put run ", id, " by ", player, " back on the boards."),
                  id);
}

/// Returns `key` if it is a fingerprint, and otherwise the fingerprint of the public key in that file.
std::string fingerprint_of(const std::string& key) {
    if (host::is_fingerprint(key))
        return key;
    const host::AsInvoker invoker;
    const host::Ran ran = host::run_program({"ssh-keygen", "-l", "-E", "sha256", "-f", key});
    for (const std::string_view word : split(ran.output, ' '))
        if (ran.status == 0 && host::is_fingerprint(word))
            return std::string{word};
    throw UsageError(quote(key),
                     " is neither a public key's file nor a fingerprint such as ssh-keygen -l prints");
}

} // namespace

int host_who(const Call& call) {
    const Options& options = call.options;
    check_host_folder(call);
    const host::Registry registry{call.folder};
    const std::string only = options.operands.empty() ? "" : name_or_group(call, options.operands.front());
    const std::vector<journal::Header> runs = call.folder.live();
    for (const auto& [process, key] : host::Seats{call.folder.layout()}.occupants()) {
        const std::string name = name_of(registry, key);
        const auto run = std::ranges::find(runs, process, [&](const journal::Header& each) {
            return call.folder.layout().live().holder(store::Layout::lock_of(each));
        });
        if (only.empty() || name == only)
            print(harmless(concat(in_column(name, 13), key.empty() ? "-" : key,
                                  run == runs.end() ? "" : concat(' ', run->id, ' ', view::title_of(*run)))) +
                  '\n');
    }
    return 0;
}

int host_players(const Call& call) {
    check_host_folder(call);
    for (const auto& [name, keys, banned] : host::Registry{call.folder}.members())
        print(harmless(concat(in_column(name, 13), keys ? counted(*keys, "key") : "removed",
                              banned ? ", banned" : "")) +
              '\n');
    return 0;
}

int host_say(const Call& call) {
    const std::string text{trim(join(call.options.operands, " "))};
    if (text.empty() || text.size() > host::longest_notice)
        throw UsageError("host say takes a text of 1 to ", host::longest_notice, " bytes");
    check_host_folder(call);
    const int visits = host::Seats{call.folder.layout()}.announce(text);
    return report(call, "said", "-", concat("Told ", counted(visits, "connection"), '.'), text);
}

int host_strike(const Call& call) {
    return change_strike(call, true);
}

int host_unstrike(const Call& call) {
    return change_strike(call, false);
}

int host_kick(const Call& call) {
    const host::Registry registry{call.folder};
    const host::Seats seats{call.folder.layout()};
    const std::string name = name_or_group(call, call.options.operands.front());
    std::vector<std::string> keys;
    for (const auto& [process, key] : seats.occupants())
        if (name_of(registry, key) == name)
            keys.push_back(key);
    const std::string whose = name == no_name ? "visitors with no name" : name;
    if (keys.empty())
        throw Error(whose, name == no_name ? " are" : " is", " not connected");
    const int visits = seats.dismiss(keys);
    return report(call, "kicked", name, concat("Closed ", counted(visits, "connection"), " of ", whose, '.'));
}

int host_ban(const Call& call) {
    const league::Player player = player_called(call, call.options.operands.front());
    const host::Registry registry{call.folder};
    registry.ban(player);
    const std::vector<std::string> keys = registry.keys_of(player);
    host::Seats{call.folder.layout()}.dismiss(keys);
    host::Referee{call.folder}.call_off_challenges_of(player);
    return report(call, "banned", player.name,
                  concat("Banned ", player.name, ", with ", counted(length(keys), "key"), '.'));
}

int host_unban(const Call& call) {
    const std::string& name = call.options.operands.front(); // The player may have been removed.
    host::Registry{call.folder}.unban(name);
    return report(call, "unbanned", name, concat("Unbanned ", name, '.'));
}

int host_rename(const Call& call) {
    const league::Player player = player_called(call, call.options.operands.front());
    const std::string& name = call.options.operands.back();
    host::Registry{call.folder}.rename(player, name);
    const int runs = call.folder.runs_by(player);
    return report(call, "renamed", player.name,
                  concat("Renamed ", player.name, " to ", name, ", with ", counted(runs, "run"), '.'), name);
}

int host_remove(const Call& call) {
    const league::Player player = player_called(call, call.options.operands.front());
    const host::Registry registry{call.folder};
    const std::vector<std::string> keys = registry.keys_of(player);
    registry.disown(player);
    host::Seats{call.folder.layout()}.dismiss(keys);
    const host::Referee referee{call.folder};
    referee.call_off_challenges_of(player);
    referee.retire(player);
    const int runs = call.folder.erase(player);
    return report(call, "removed", player.name,
                  concat("Removed ", player.name, " and ", counted(runs, "run"), '.'));
}

int host_attach(const Call& call) {
    const league::Player player = player_called(call, call.options.operands.front());
    const std::string key = fingerprint_of(call.options.operands.back());
    host::Registry{call.folder}.attach(key, player);
    return report(call, "attached", player.name, concat("Attached ", key, " to ", player.name, '.'), key);
}

} // namespace brough::cli
