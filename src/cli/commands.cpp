#include "brough/cli/commands.hpp"

#include "brough/cli/environment.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/reader.hpp"
#include "brough/term/consoles.hpp"
#include "brough/ui/online/invitations.hpp"
#include "brough/ui/shell/app.hpp"

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace brough::cli {
namespace {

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
        (journal::is_run_id(name) && !store::is_present(name)))
        return {call.folder.load(call.folder.current_id(name))};
    const host::AsInvoker invoker;
    const std::string text = store::read_file(name, journal::largest_journal);
    // A player's name in a journal may look like a code.
    if (!lower(trim(without_bom(text))).starts_with("brough journal") && journal::is_code(text))
        return found_in_code(text);
    return {journal::read_run(text, name), text};
}

} // namespace

void need_host_folder(const Call& call) {
    call.folder.check_readable();
    if (!call.folder.layout().is_hosted())
        throw Error("no host has served ", call.options.data_dir.string(),
                    "; use sudo, or give --data-dir the folder that host serve was given");
}

bool has_screen(const Options& options) {
    const std::string terminal = variable("TERM");
    return !options.plain && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 &&
           !terminal.empty() && terminal != "dumb" && terminal != "unknown";
}

int show(const Call& call, const std::function<ui::ScreenPtr(const ui::Context&)>& first, Greeting greeting) {
    const bool on_terminal = ::isatty(STDOUT_FILENO) != 0;
    if (call.venue.place() == league::Place::host && !on_terminal && !call.options.plain)
        complain("there is no terminal, so press Enter after each key, or connect with ssh -t for the full "
                 "screen");
    call.folder.report_progress_to({}); // It would be written over the screen.
    ui::App::Outcome outcome;
    {
        auto console = has_screen(call.options)
                           ? term::open_terminal(variable("TERM"), wants_colour(call.options))
                           : nullptr;
        if (!console)
            console = term::open_plain();
        ui::App app{*console, call.options.settings, call.folder, call.venue, call.idle_limit};
        if (greeting == Greeting::shown)
            app.announce(trim(concat(ui::invitation(app.context()), '\n', call.venue.message_of_the_day())));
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

FoundRun find_run(const Call& call, std::optional<journal::Mode> finished_in) {
    const auto& operands = call.options.operands;
    const std::string all = join(operands, " ");
    // A file's name may look like a code. A host takes no file, and must not tell which ones there are.
    if (journal::is_code(all) && (call.venue.place() == league::Place::host || !store::is_present(all)))
        return found_in_code(all);
    if (operands.size() > 1)
        throw UsageError(call.options.command->words, " takes one run, or a code that begins with ",
                         quote(journal::code_prefix));
    if (operands.empty())
        call.folder.check_readable();
    const auto id = operands.empty() ? call.folder.last_run(finished_in) : operands.front();
    if (!id)
        throw Error("there is no run by ", call.folder.player().name, " to ", call.options.command->words,
                    " yet; play one first");
    return read_named_run(call, *id);
}

} // namespace brough::cli
