#include "brough/cli/commands.hpp"
#include "brough/cli/output.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/puzzle/exercises.hpp"

namespace brough::cli {
namespace {

/// The puzzle that the call names, if it names one.
std::optional<int> chosen_id(const Call& call) {
    const Options& options = call.options;
    if (options.operands.empty())
        return options.daily ? std::optional{puzzle::daily_id(journal::day_of(call.venue.now()))}
                             : std::nullopt;
    const auto id = parse_decimal<int>(trim(options.operands.front()));
    if (!id || *id < 1 || *id > puzzle::shipped_count())
        throw UsageError(quote(options.operands.front()), " is not a puzzle: the ids go from 1 to ",
                         puzzle::shipped_count());
    if (options.daily)
        throw UsageError("--daily does not go with a puzzle's id");
    return id;
}

} // namespace

int puzzle(const Call& call) {
    const Options& options = call.options;
    const std::optional<int> chosen = chosen_id(call);
    const int first = chosen.value_or(1);
    const int last = chosen.value_or(puzzle::shipped_count());
    for (int id = first; id <= last && options.exact_rules(); ++id)
        check_rules(options, puzzle::shipped(id).position.rules.set->version, concat("puzzle ", id));
    if (!options.list && options.output == Output::text)
        return show(call, [&](const ui::Context& context) {
            if (options.daily)
                return ui::daily_puzzle(context);
            return chosen ? ui::numbered_puzzle(context, *chosen) : ui::next_puzzle(context);
        });
    for (int id = first; id <= last; ++id) {
        const puzzle::Puzzle each = puzzle::shipped(id);
        print(options.output == Output::json
                  ? puzzle_json(id, each)
                  : concat(pad_left(concat(id), 4), "  ", pad_right(name(each.task.goal), 7), " in ",
                           each.task.turns, "  rated ", each.rating, '\n'));
    }
    return 0;
}

} // namespace brough::cli
