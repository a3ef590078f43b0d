#include "brough/cli/commands.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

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

} // namespace brough::cli
