#include "brough/cli/commands.hpp"

#include "brough/cli/environment.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/reader.hpp"
#include "brough/term/consoles.hpp"
#include "brough/ui/shell/app.hpp"

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace brough::cli {
namespace {

struct CommandRow {
    std::string_view name;
    int (*run)(const Call&);
};

constexpr std::array table{
    CommandRow{"scores", scores},
    CommandRow{"replay", replay},
    CommandRow{"review", review},
    CommandRow{"verify", verify},
    CommandRow{"bot", bot},
    CommandRow{"engine", engine},
    CommandRow{"bench", bench},
    CommandRow{"host serve", host_serve},
    CommandRow{"host session", host_session},
    CommandRow{"host remove", host_remove},
};

bool wants_colour(const Options& options) {
    return options.colour == Colour::automatic ? variable("NO_COLOR").empty()
                                               : options.colour == Colour::always;
}

} // namespace

int dispatch(const Call& call) {
    const auto* command = std::ranges::find(table, call.options.command, &CommandRow::name);
    const int status = command == table.end() ? play(call) : command->run(call);
    if (!call.venue.is_public())
        std::ranges::for_each(call.folder.warnings(), complain);
    return status;
}

bool has_screen(const Options& options) {
    const std::string terminal = variable("TERM");
    return !options.plain && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 &&
           !terminal.empty() && terminal != "dumb" && terminal != "unknown";
}

int show(const Call& call, const std::function<ui::ScreenPtr(const ui::Context&)>& first) {
    ui::App::Ending ending;
    {
        auto console = has_screen(call.options) ? term::open_terminal(wants_colour(call.options)) : nullptr;
        if (!console)
            console = term::open_plain();
        ui::App app{*console, call.options.settings, call.folder, call.venue, call.idle_limit};
        ending = app.run(first(app.context()));
    }
    std::ranges::for_each(ending.failures, complain);
    std::fputs(ending.farewell.c_str(), stdout); // the terminal may be gone, and that is no failure
    return 0;
}

journal::Run find_run(const Call& call, const std::function<std::optional<std::string>()>& usual) {
    const auto& operands = call.options.operands;
    const auto id = operands.empty() ? usual() : operands.front();
    if (!id)
        throw Error("there is no run by ", call.options.settings.name, " to ", call.options.command,
                    " yet; play one first");
    // A visitor to a host can name a run, but never a file.
    if (call.venue.is_public() || call.folder.holds(*id) ||
        (journal::is_run_id(*id) && !store::is_present(*id)))
        return load_run(call.folder, *id);
    return journal::read_run(store::read_file(*id, journal::largest_journal), *id);
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        store::fail("write", "the output");
}

void complain(std::string_view text) {
    std::fputs(concat("brough: ", printable(text), '\n').c_str(), stderr);
}

} // namespace brough::cli
