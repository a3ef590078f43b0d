#include "brough/cli/commands.hpp"
#include "brough/core/error.hpp"
#include "brough/host/account.hpp"
#include "brough/host/local_venue.hpp"

#include <algorithm>
#include <csignal>

int main(int argc, char** argv) {
    using namespace brough;
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size then gives an error, like a full disk.
    cli::plug_standard_streams();
    try {
        const auto options = cli::parse({argv + std::min(argc, 1), argv + argc}, cli::SettingsFile::read);
        if (!options)
            return 0;
        if (options->command != "host serve")
            host::adopt_host_folder(options->data_dir);
        store::Folder folder{options->data_dir};
        host::LocalVenue venue{folder.layout()};
        return cli::dispatch({*options, folder, venue});
    } catch (const UsageError& error) {
        cli::complain(error.what());
        return 2;
    } catch (const std::exception& error) {
        cli::complain(error.what());
        return 1;
    }
}
