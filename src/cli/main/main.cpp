#include "brough/cli/arguments.hpp"
#include "brough/cli/commands.hpp"
#include "brough/core/error.hpp"
#include "brough/host/account.hpp"
#include "brough/host/local_venue.hpp"
#include "brough/store/reserve.hpp"

#include <algorithm>
#include <csignal>

#include <sodium/core.h>

namespace brough::cli {
namespace {

void show_runs_read(int read, int all) {
    constexpr int step = 200; // Fewer runs than this are read in a blink.
    if (all > step && (read % step == 0 || read == all))
        show_progress(concat(read, " of ", all, " stored runs read"), read == all);
}

int run(std::vector<std::string> words) {
    if (!words.empty() && words.front() == "--complete") {
        print(completions_for(std::span{words}.subspan(1)));
        return 0;
    }
    const Arguments arguments = read_arguments(std::move(words));
    const Subcommand& command = *arguments.command;
    if (command.access == Access::only_visitors)
        throw UsageError(command.words, " is a command for a host's visitors; see brough --help");
    if (answers_by_itself(arguments))
        return 0;

    std::optional<store::Folder> folder;
    const Options options = options_from(arguments, SettingsFile::read, [&](const Options& so_far) {
        if (command.access != Access::invoker)
            host::adopt_host_folder(so_far.data_dir);
        if (command.access == Access::operators)
            store::Reserve{so_far.data_dir}.draw_on();
        folder.emplace(so_far.data_dir, so_far.player).report_progress_to(show_runs_read);
        const bool has_player = command.access == Access::visitors || command.run == watch_bot;
        return has_player ? folder->layout().options(folder->player().id) : store::Path{};
    });
    host::LocalVenue venue;
    const int status = command.run({options, folder.value(), venue});
    std::ranges::for_each(options.warnings, complain);
    std::ranges::for_each(folder.value().warnings(), complain);
    return status;
}

} // namespace
} // namespace brough::cli

int main(int argc, char** argv) {
    using namespace brough;
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size then gives an error, like a full disk.
    cli::plug_standard_streams();
    try {
        if (::sodium_init() < 0) // It may open files, so it comes before any sandbox.
            throw Error("cannot start libsodium");
        return cli::run({argv + std::min(argc, 1), argv + argc});
    } catch (const UsageError& error) {
        cli::complain(error.what());
        return 2;
    } catch (const std::exception& error) {
        cli::complain(error.what());
        return 1;
    }
}
