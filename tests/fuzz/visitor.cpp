// Reads any bytes as a visitor's command. Nothing that is accepted may name a file, a folder or another
// player.

#include "brough/cli/arguments.hpp"
#include "brough/core/error.hpp"
#include "brough/journal/code.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace brough;
    try {
        const cli::Arguments arguments = cli::read_visitors_arguments({bytes, size});
        const cli::Options options =
            cli::options_from(arguments, cli::SettingsFile::ignore,
                              [](const cli::Options& /*so_far*/) { return store::Path{}; });
        const std::string operand = join(options.operands, " ");
        const bool names_a_path = options.command->operand_is_file() && !operand.empty() &&
                                  !journal::is_run_id(operand) && !journal::is_code(operand);
        if (names_a_path || options.data_dir_given || options.config || !options.replay.export_to.empty() ||
            options.player.by != store::Identity::By::login || options.scores.rebuild ||
            options.scores.xlogfile || options.command->words.starts_with("host"))
            std::abort();
    } catch (const UsageError&) {
        return 0;
    }
    return 0;
}
