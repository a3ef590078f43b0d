// These are the operator's commands. Each takes effect at once on a visitor who is connected.

#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/host/log.hpp"
#include "brough/host/programs.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/host/registry.hpp"
#include "brough/store/players.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::cli {
namespace {

/// This stands for the connections whose keys have no name.
constexpr std::string_view no_name = "-";

std::string name_or_group(const host::Registry& registry, const std::string& name) {
    return lower(name) == host::guest_name || name == no_name ? lower(name) : registry.spelling_of(name);
}

std::string name_of(const host::Registry& registry, const std::string& key) {
    return registry.name_of(key).value_or(std::string{key.empty() ? host::guest_name : no_name});
}

/// Warns if no host has used the data folder. The usual cause is that --data-dir was left out.
void check_host_folder(const Call& call) {
    call.folder.check_readable();
    const store::Path& root = call.options.data_dir;
    if (!call.folder.layout().is_hosted())
        complain(concat("no host has served ", root.string(),
                        "; give --data-dir the folder that host serve was given"));
}

/// The player whom a command names.
struct Subject {
    explicit Subject(const Call& call)
        : root(call.options.data_dir), registry(root),
          name(registry.spelling_of(call.options.operands.front())), keys(registry.keys_of(name)) {}

    int dismiss() const { return host::Seats{root}.dismiss(keys); }

    int report(std::string_view event, const std::string& sentence, std::string_view detail = {}) const {
        host::log(root, event, name, detail);
        print(harmless(sentence) + '\n');
        return 0;
    }

    store::Path root;
    host::Registry registry;
    std::string name;
    std::vector<std::string> keys;
};

/// Returns `key` if it is a fingerprint, and otherwise the fingerprint of the public key in that file.
std::string fingerprint_of(const std::string& key) {
    if (host::is_fingerprint(key))
        return key;
    const host::AsInvoker invoker;
    const host::Ran ran = host::run_program({"ssh-keygen", "-l", "-E", "sha256", "-f", key});
    for (const std::string_view word : split(ran.output, ' '))
        if (ran.succeeded && host::is_fingerprint(word))
            return std::string{word};
    throw UsageError(quote(key),
                     " is neither a public key's file nor a fingerprint such as ssh-keygen -l prints");
}

} // namespace

int host_who(const Call& call) {
    const Options& options = call.options;
    check_host_folder(call);
    const host::Registry registry{options.data_dir};
    const std::string only =
        options.operands.empty() ? "" : name_or_group(registry, options.operands.front());
    const std::vector<journal::Header> runs = call.folder.live();
    for (const auto& [process, key] : host::Seats{options.data_dir}.occupants()) {
        const std::string name = name_of(registry, key);
        const auto run = std::ranges::find(runs, process, [&](const journal::Header& each) {
            return store::Lock::holder(call.folder.layout().lock(each.id));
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
    for (const auto& [name, keys, banned] : host::Registry{call.options.data_dir}.members())
        print(harmless(concat(in_column(name, 13), keys == 0 ? "removed" : counted(keys, "key"),
                              banned ? ", banned" : "")) +
              '\n');
    return 0;
}

int host_say(const Call& call) {
    const std::string text{trim(join(call.options.operands, " "))};
    if (text.empty() || text.size() > host::longest_notice)
        throw UsageError("host say takes a text of 1 to ", host::longest_notice, " bytes");
    check_host_folder(call);
    const int visits = host::Seats{call.options.data_dir}.announce(text);
    host::log(call.options.data_dir, "said", "-", text);
    print(concat("Told ", counted(visits, "connection"), ".\n"));
    return 0;
}

int host_strike(const Call& call) {
    const std::string id = call.folder.current_id(call.options.operands.front());
    call.folder.strike(id);
    const std::string player = call.folder.own_run(id).header().player;
    host::log(call.options.data_dir, "struck", player, id);
    print(harmless(concat("Took run ", id, " by ", player, " off the boards.")) + '\n');
    return 0;
}

int host_kick(const Call& call) {
    const store::Path& root = call.options.data_dir;
    const host::Registry registry{root};
    const host::Seats seats{root};
    const std::string name = name_or_group(registry, call.options.operands.front());
    std::vector<std::string> keys;
    for (const auto& [process, key] : seats.occupants())
        if (name_of(registry, key) == name)
            keys.push_back(key);
    const std::string whose = name == no_name ? "visitors with no name" : name;
    if (keys.empty())
        throw Error(whose, name == no_name ? " are" : " is", " not connected");
    const int visits = seats.dismiss(keys);
    host::log(root, "kicked", name);
    print(harmless(concat("Closed ", counted(visits, "connection"), " of ", whose, '.')) + '\n');
    return 0;
}

int host_ban(const Call& call) {
    const Subject player{call};
    player.registry.ban(player.name);
    player.dismiss();
    host::ContestFiles{call.folder}.call_off_challenges_of(player.name);
    return player.report("banned",
                         concat("Banned ", player.name, ", with ", counted(length(player.keys), "key"), '.'));
}

int host_unban(const Call& call) {
    const std::string& name = call.options.operands.front(); // The player may have been removed.
    host::Registry{call.options.data_dir}.unban(name);
    host::log(call.options.data_dir, "unbanned", name);
    print(harmless(concat("Unbanned ", name, '.')) + '\n');
    return 0;
}

int host_rename(const Call& call) {
    const Subject player{call};
    const std::string& name = call.options.operands.back();
    const int runs = host::rename_member(call.folder, player.name, name, [&] { player.dismiss(); });
    return player.report(
        "renamed", concat("Renamed ", player.name, " to ", name, ", with ", counted(runs, "run"), '.'), name);
}

int host_remove(const Call& call) {
    const Subject player{call};
    player.registry.disown(player.name);
    player.dismiss();
    const int runs = store::erase_player(call.folder, player.name);
    const host::ContestFiles contests{call.folder};
    contests.call_off_challenges_of(player.name);
    contests.replace_name(player.name, std::nullopt);
    player.registry.release(player.name);
    return player.report(
        "removed", concat("Removed ", call.options.operands.front(), " and ", counted(runs, "run"), '.'));
}

int host_attach(const Call& call) {
    const Subject player{call};
    const std::string key = fingerprint_of(call.options.operands.back());
    player.registry.attach(key, player.name);
    return player.report("attached", concat("Attached ", key, " to ", player.name, '.'), key);
}

} // namespace brough::cli
