#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/puzzle/shipped.hpp"
#include "brough/ui/puzzle/exercises.hpp"

namespace brough::cli {
namespace {

/// Returns the id of the puzzle that the command line asks for, if it asks for one.
std::optional<int> chosen_id(const Call& call) {
    const Options& options = call.options;
    if (options.puzzle.daily)
        return puzzle::daily_id(journal::day_of(call.venue.now()));
    if (options.operands.empty())
        return std::nullopt;
    const auto id = parse_decimal<int>(trim(options.operands.front()));
    if (!id || *id < 1 || *id > length(puzzle::catalogue()))
        throw UsageError(quote(options.operands.front()), " is not a puzzle: the ids go from 1 to ",
                         puzzle::catalogue().size());
    return id;
}

puzzle::Progress stored_progress(const Call& call) {
    puzzle::Progress progress{call.folder.progress()};
    if (!progress.trouble.empty())
        throw Error(call.folder.layout().progress(call.folder.player().id).string(), ": ", progress.trouble);
    return progress;
}

void print_themes(const Call& call) {
    for (const auto& record : stored_progress(call).by_theme())
        print(call.options.json
                  ? theme_json(record)
                  : concat(pad_right(row(record.theme).word, 12), pad_left(concat(record.solved), 3), " of ",
                           in_column(concat(record.tried), 4), row(record.theme).definition, '\n'));
}

std::vector<int> ids_to_list(const Call& call) {
    if (call.options.puzzle.failed)
        return stored_progress(call).missed();
    std::vector<int> ids;
    for (const puzzle::Listing& each : puzzle::catalogue())
        if (!call.options.puzzle.practise || (each.theme == call.options.puzzle.practise && !each.retired))
            ids.push_back(each.id);
    return ids;
}

ui::ScreenPtr first_screen(const ui::Context& context, const Options& options, std::optional<int> id) {
    if (options.puzzle.daily)
        return ui::daily_puzzle(context);
    if (options.puzzle.themes)
        return ui::theme_menu(context);
    if (options.puzzle.failed)
        return ui::failed_puzzle(context);
    if (options.puzzle.easier || options.puzzle.harder)
        return ui::offset_puzzle(context, options.puzzle.harder);
    if (options.puzzle.practise)
        return ui::themed_puzzle(context, *options.puzzle.practise);
    return id ? ui::numbered_puzzle(context, *id) : ui::next_puzzle(context);
}

} // namespace

int solve_puzzle(const Call& call) {
    const Options& options = call.options;
    const std::optional<int> chosen = chosen_id(call);
    if (!options.puzzle.list && !options.json)
        return show(call, [&](const ui::Context& context) { return first_screen(context, options, chosen); });
    if (options.puzzle.themes) {
        print_themes(call);
        return 0;
    }
    for (const int id : chosen ? std::vector{*chosen} : ids_to_list(call)) {
        const puzzle::Puzzle each = puzzle::shipped(id);
        print(options.json
                  ? puzzle_json(id, each)
                  : concat(pad_left(concat(id), 4), "  ", pad_right(name(each.task.goal), 7), " in ",
                           each.task.turns, "  rated ", each.rating, each.retired ? "  retired\n" : "\n"));
    }
    return 0;
}

} // namespace brough::cli
