#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/journal/code.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/kit/ansi.hpp"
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

/// An operator's recordings are for the public, so they too leave out the seed of a host's daily or contest.
bool has_secret_seed(const Call& call, const Run& run) {
    return run.header().origin >= Origin::daily &&
           host::secrets_from(std::nullopt, call.folder, call.venue.now()).seals(run.header());
}

std::string recording(const Run& run, const std::string& seed_label, Format format, view::Theme theme) {
    constexpr Size size{80, 24};
    const Header& header = run.header();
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
    for (auto action = run.actions().begin();; game.play(*action++)) {
        const bool last = action == run.actions().end();
        view::Grid grid{size};
        view::Chrome chrome{.corner = seed_label};
        if (last)
            chrome.note = {{caption, view::Ink::strong}};
        view::draw(grid, header, game, chrome);
        add(view::repaint(shown, grid, theme));
        shown = std::move(grid);
        time += last ? std::chrono::seconds{2} : std::chrono::floor<microseconds>(row(header.mode).pace);
        if (last)
            break;
    }
    add("\r\n");
    return file;
}

} // namespace

int replay(const Call& call) {
    const std::string& target = call.options.replay.export_to;
    const Format format = target.empty() ? Format{} : format_for(target);
    const Run run =
        find_run(call, [&] { return league::last_run(call.folder, call.options.settings.name); }).run;
    league::allow_replay(call.venue.place(), run);
    if (target.empty())
        return show(call, [&](const ui::Context& context) { return ui::replay_screen(context, run); });
    const std::string file = recording(
        run,
        has_secret_seed(call, run)
            ? std::string{trim(concat(name(run.header().origin), ' ', run.header().day))}
            : concat("seed ", run.header().seed),
        format, call.options.colour == Colour::never ? view::Theme::mono : call.options.settings.theme);
    if (named<Format>(target)) {
        format == Format::ttyrec ? print_bytes(file) : print(file);
    } else {
        const host::AsInvoker invoker;
        store::replace_file(target, file);
    }
    return 0;
}

int print_journal(const Call& call) {
    const auto [run, text] =
        find_run(call, [&] { return league::last_run(call.folder, call.options.settings.name); });
    league::allow_replay(call.venue.place(), run);
    if (league::is_sealed(call.folder, call.venue.place(), run.header(), call.venue.now()))
        throw Refusal("a journal holds its seed, so a ", name(run.header().origin),
                      " can be fetched only after it closes");
    print(call.options.journal.code ? code_of(run) + '\n' : text);
    return 0;
}

} // namespace brough::cli
