#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/journal/code.hpp"
#include "brough/league/access.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/ansi.hpp"
#include "brough/view/kit/playhead.hpp"
#include "brough/view/runs/run_view.hpp"

namespace brough::cli {
namespace {

using namespace journal;
using std::chrono::microseconds;

enum class Format : std::uint8_t { asciicast, ttyrec };

constexpr auto names_of(Format /*tag*/) {
    return std::array{"asciicast", "ttyrec"};
}

Format format_for(const std::string& target) {
    if (const auto format = named<Format>(target))
        return *format;
    if (target.ends_with(".cast") || target.ends_with(".asciicast"))
        return Format::asciicast;
    if (target.ends_with(".ttyrec"))
        return Format::ttyrec;
    throw UsageError("--export: ", quote(target), " names no format; end the file in .cast or .ttyrec");
}

/// A ttyrec frame begins with three little-endian 32-bit numbers: seconds, microseconds and length.
std::string ttyrec_frame(microseconds time, const std::string& output) {
    constexpr microseconds::rep second = 1'000'000;
    std::string frame;
    for (auto number :
         {time.count() / second, time.count() % second, static_cast<microseconds::rep>(output.size())})
        for (int byte = 0; byte < 4; ++byte, number /= 256)
            frame += static_cast<char>(number % 256);
    return frame + output;
}

std::string recording(const Run& run, Format format, view::Theme theme, bool animated) {
    constexpr Size size{80, 24};
    const Header& header = run.header();
    const std::string seed_label = league::is_sealed(header)
                                       ? std::string{trim(concat(name(header.origin), ' ', header.day))}
                                       : concat("seed ", header.seed);
    const std::string caption = concat(header.player, header.tier > 0 ? concat(", tier ", header.tier) : "",
                                       ", ", seed_label, ": ", view::outcome(run.summary()), '.');
    std::string file =
        format == Format::asciicast ? asciicast_header(size, header.started, "brough: " + caption) : "";
    microseconds time{};
    const auto add = [&](const std::string& output) {
        if (!output.empty())
            file += format == Format::asciicast
                        ? asciicast_frame(std::chrono::duration<double>{time}.count(), output)
                        : ttyrec_frame(header.started.time_since_epoch() + time, output);
    };
    AnyGame game{header};
    view::Grid shown;
    view::Playhead playhead;
    for (auto action = run.actions().begin();; game.play(*action++)) {
        const bool last = action == run.actions().end();
        view::Chrome chrome{.corner = seed_label};
        if (last)
            chrome.note = {{caption, view::Ink::strong}};
        do {
            time = playhead.next().value_or(std::chrono::ceil<view::Playhead::Duration>(time));
            playhead.begin_frame(std::chrono::floor<view::Playhead::Duration>(time), animated);
            view::Grid grid{size};
            grid.playhead = &playhead;
            view::draw(grid, header, game, chrome);
            add(view::repaint(shown, grid, theme));
            shown = std::move(grid);
        } while (playhead.next());
        time += last ? std::chrono::seconds{2} : std::chrono::floor<microseconds>(row(header.mode).pace);
        if (last)
            break;
    }
    add("\r\n");
    return file;
}

Run replayable_run(const Call& call) {
    Run run = find_run(call).run;
    league::allow_replay(call.venue.place(), run);
    return run;
}

/// The target is a file, or the name of a format to print.
int export_run(const Call& call, const std::string& target) {
    const Format format = format_for(target);
    const view::Theme theme =
        call.options.colour == Colour::never ? view::Theme::mono : call.options.settings.theme;
    const std::string file = recording(replayable_run(call), format, theme, call.options.settings.animation);
    if (named<Format>(target)) {
        format == Format::ttyrec ? print_bytes(file) : print(file);
    } else {
        const host::AsInvoker invoker;
        store::replace_file(target, file);
    }
    return 0;
}

} // namespace

int replay(const Call& call) {
    if (const std::string& target = call.options.replay.export_to; !target.empty())
        return export_run(call, target);
    const Run run = replayable_run(call);
    return show(call, [&](const ui::Context& context) { return ui::replay_screen(context, run); });
}

int print_recording(const Call& call) {
    return export_run(call, std::string{call.options.command->words});
}

int print_journal(const Call& call) {
    const auto [run, text] = find_run(call);
    league::allow_replay(call.venue.place(), run);
    if (call.options.journal.code)
        print(code_of(run) + '\n');
    else
        print(text ? *text : call.folder.journal_of(run.header().id));
    return 0;
}

} // namespace brough::cli
