#include "brough/cli/commands.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/backup.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

store::Path own_program() {
    std::error_code error;
    store::Path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error)
        throw Error("hosting needs Linux, with /proc mounted");
    return program;
}

} // namespace

int host_serve(const Call& call) {
    const Options& options = call.options;
    const store::Path folder = std::filesystem::weakly_canonical(std::filesystem::absolute(options.data_dir));
    if (options.host.print_config)
        print(host::sshd_config(options.host, folder, own_program()));
    else
        host::serve(options.host, folder, own_program());
    return 0;
}

int host_backup(const Call& call) {
    need_host_folder(call);
    const std::string& file = call.options.operands.front();
    host::back_up(call.folder, file);
    print(harmless(concat("Backed up ", call.options.data_dir.string(), " to ", file, '.')) + '\n');
    return 0;
}

int host_restore(const Call& call) {
    const auto [runs, set_aside, warnings] =
        host::restore(call.options.data_dir, call.options.operands.front());
    std::ranges::for_each(warnings, complain);
    print(concat("Restored ", harmless(call.options.data_dir.string()), ", with ",
                 counted(runs, "finished run"), ".\n"));
    if (set_aside)
        print(concat("What was there before is in ", harmless(set_aside->string()),
                     ". Delete that when you are sure.\n"));
    return 0;
}

} // namespace brough::cli
