#include "brough/cli/commands.hpp"
#include "brough/cli/environment.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/host/public_venue.hpp"
#include "brough/host/remote_command.hpp"
#include "brough/ui/screens.hpp"

#include <unistd.h>

namespace brough::cli {
namespace {

store::Path own_program() {
    std::error_code error;
    store::Path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error)
        throw Error("hosting needs Linux, with /proc mounted");
    return program;
}

/// What a visitor asked for, under their own name and with their own choices.
Options visitor_options(const Call& call, std::vector<std::string> words, const std::string& name) {
    words.insert(words.begin(), {"--name", name, "--data-dir", call.options.data_dir});
    return parse(std::move(words), SettingsFile::ignore).value();
}

} // namespace

int host_serve(const Call& call) {
    const Options& options = call.options;
    if (options.server.user.empty())
        throw UsageError("host serve needs --user, the account that games run as");
    const store::Path folder = std::filesystem::weakly_canonical(std::filesystem::absolute(options.data_dir));
    if (!options.print_config)
        host::serve(options.server, folder, own_program());
    print(host::sshd_config(options.server, folder, own_program()));
    return 0;
}

int host_session(const Call& call) {
    if (::geteuid() == 0)
        throw Error("games must not run as root");
    const std::string command = variable("SSH_ORIGINAL_COMMAND");
    if (trim(command) == "help" || trim(command) == "--help") {
        print(host::remote_help);
        return 0;
    }
    const std::vector<std::string> words = host::vet_command(command);
    const std::string key = variable(host::key_variable);
    const host::Limits& limits = call.options.server.limits;
    const std::chrono::seconds idle_limit{limits.idle_seconds};
    const host::Registry registry{call.options.data_dir};
    const auto seat = registry.take_seat(key, limits);

    const auto known_name = [&] { return key.empty() ? std::nullopt : registry.name_of(key); };
    const Options anonymous = visitor_options(call, words, std::string{host::guest_name});
    const bool only_prints =
        anonymous.command == "scores" && (anonymous.output == Output::json || !has_screen(anonymous));
    if (!key.empty() && !known_name() && !only_prints) {
        host::PublicVenue venue{call.folder.layout(), true};
        show({anonymous, call.folder, venue, idle_limit}, [&](const ui::Context& context) {
            return ui::name_screen(context, [&](const std::string& name) { registry.claim(key, name); });
        });
        if (!known_name())
            return 0;
    }
    const auto name = known_name();
    host::PublicVenue venue{call.folder.layout(), !name};
    host::PublicFolder folder{call.options.data_dir, venue, name, limits.runs};
    return dispatch({name ? visitor_options(call, words, *name) : anonymous, folder, venue, idle_limit});
}

int host_remove(const Call& call) {
    const std::string& name = call.options.operands.front();
    if (!host::Registry{call.options.data_dir}.release(name))
        throw Error("there is no player ", quote(name), " in ", call.options.data_dir.string());
    print(harmless(concat("Removed ", name, " and ", counted(call.folder.erase_player(name), "run"), '.')) +
          '\n');
    return 0;
}

} // namespace brough::cli
