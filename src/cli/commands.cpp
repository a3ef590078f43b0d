#include "brough/cli/commands.hpp"

#include "brough/cli/environment.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/reserve.hpp"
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

constexpr std::array command_rows{
    CommandRow{"scores", scores},
    CommandRow{"replay", replay},
    CommandRow{"review", review},
    CommandRow{"puzzle", puzzle},
    CommandRow{"verify", verify},
    CommandRow{"bot", bot},
    CommandRow{"engine", engine},
    CommandRow{"bench", bench},
    CommandRow{"host serve", host_serve},
    CommandRow{"host session", host_session},
    CommandRow{"journal", print_journal},
    CommandRow{"host who", host_who},
    CommandRow{"host kick", host_kick},
    CommandRow{"host ban", host_ban},
    CommandRow{"host unban", host_unban},
    CommandRow{"host rename", host_rename},
    CommandRow{"host remove", host_remove},
    CommandRow{"host attach", host_attach},
    CommandRow{"host say", host_say},
    CommandRow{"host players", host_players},
    CommandRow{"host strike", host_strike},
    CommandRow{"host race add", host_race_add},
    CommandRow{"host race list", host_race_list},
    CommandRow{"host race remove", host_race_remove},
    CommandRow{"race", race},
    CommandRow{"insights", insights},
    CommandRow{"rivals", list_rivals},
};

bool wants_colour(const Options& options) {
    return options.colour == Colour::automatic ? variable("NO_COLOR").empty()
                                               : options.colour == Colour::always;
}

FoundRun found_in_code(std::string_view text) {
    journal::Run run = journal::run_in_code(text);
    journal::Header header = run.header();
    header.id = "from-a-code";
    journal::Run again{header};
    std::string lines = to_text(header);
    for (const std::string& action : run.actions())
        lines += again.play(action);
    return {std::move(run), lines + again.end(header.started)};
}

FoundRun read_named_run(const Call& call, const std::string& name) {
    // A visitor to a host can name a run, but never a file.
    if (call.venue.place() == league::Place::host || call.folder.holds(name) ||
        (journal::is_run_id(name) && !store::is_present(name))) {
        const std::string id = call.folder.current_id(name);
        const std::string text = call.folder.read(id, 0);
        return {journal::read_run(text, "run " + id), text};
    }
    const host::AsInvoker invoker;
    const std::string text = store::read_file(name, journal::largest_journal);
    // A player's name in a journal may look like a code.
    if (!lower(trim(without_bom(text))).starts_with("brough journal") && journal::is_code(text))
        return found_in_code(text);
    return {journal::read_run(text, name), text};
}

} // namespace

int dispatch(const Call& call) {
    if (call.options.command.starts_with("host ") && call.options.command != "host serve")
        store::Reserve{call.options.data_dir}.draw_on();
    const auto* command = std::ranges::find(command_rows, call.options.command, &CommandRow::name);
    const int status = command == command_rows.end() ? play(call) : command->run(call);
    if (call.venue.place() == league::Place::home) {
        std::ranges::for_each(call.options.warnings, complain);
        std::ranges::for_each(call.folder.warnings(), complain);
    }
    return status;
}

bool has_screen(const Options& options) {
    const std::string terminal = variable("TERM");
    return !options.plain && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 &&
           !terminal.empty() && terminal != "dumb" && terminal != "unknown";
}

int show(const Call& call, const std::function<ui::ScreenPtr(const ui::Context&)>& first,
         const std::string& greeting) {
    const bool on_terminal = ::isatty(STDOUT_FILENO) != 0;
    if (call.venue.place() == league::Place::host && !on_terminal && !call.options.plain)
        complain("there is no terminal, so press Enter after each key, or connect with ssh -t for the full "
                 "screen");
    ui::App::Outcome outcome;
    {
        auto console = has_screen(call.options)
                           ? term::open_terminal(variable("TERM"), wants_colour(call.options))
                           : nullptr;
        if (!console)
            console = term::open_plain();
        ui::App app{*console, call.options.settings, call.folder, call.venue, call.idle_limit};
        app.announce(greeting);
        outcome = app.run(first(app.context()));
    }
    std::ranges::for_each(outcome.failures, complain);
    if (on_terminal) // A terminal may have hung up, and that is not an error.
        std::fputs(outcome.farewell.c_str(), stdout);
    else
        print(outcome.farewell);
    return outcome.all_saved ? 0 : 1;
}

journal::Header header_for(const Course& course) {
    journal::Header header{.mode = course.mode.value_or(journal::Mode::dungeon),
                           .tier = course.tier.value_or(0)};
    const int newest = std::exchange(header.rules, course.rules.value_or(header.rules));
    if (header.rules > newest)
        throw UsageError("--rules: the ",
                         header.tier > 0 ? "gauntlet"
                                         : concat(header.mode == journal::Mode::dungeon ? "classic " : "",
                                                  name(header.mode)),
                         " has no version ", header.rules, "; its newest is ", newest);
    return header;
}

FoundRun find_run(const Call& call, const std::function<std::optional<std::string>()>& usual) {
    const auto& operands = call.options.operands;
    const std::string all = join(operands, " ");
    // A file's name may look like a code. A host takes no file, and must not tell which ones there are.
    if (journal::is_code(all) && (call.venue.place() == league::Place::host || !store::is_present(all)))
        return found_in_code(all);
    if (operands.size() > 1)
        throw UsageError(call.options.command, " takes one run, or a code that begins with ",
                         quote(journal::code_prefix));
    if (operands.empty())
        call.folder.check_readable();
    const auto id = operands.empty() ? usual() : operands.front();
    if (!id)
        throw Error("there is no run by ", call.options.settings.name, " to ", call.options.command,
                    " yet; play one first");
    return read_named_run(call, *id);
}

} // namespace brough::cli
