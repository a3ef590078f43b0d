#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/account.hpp"
#include "brough/journal/reader.hpp"

namespace brough::cli {

int verify(const Call& call) {
    const host::AsInvoker invoker;
    int status = 0;
    for (const std::string& file : call.options.operands) {
        std::optional<journal::Summary> run;
        std::string result;
        try {
            run = journal::read_run(store::read_file(file, journal::largest_journal)).summary();
            const Standing& standing = run->standing;
            result = concat("ok game=", name(run->header.mode), " seed=", run->header.seed,
                            " turns=", standing.turns, " score=", standing.score,
                            " status=", name(standing.status), run->practice ? " practice" : "",
                            run->header.tier > 0 ? concat(" tier=", run->header.tier) : "");
        } catch (const Error& error) {
            result = error.what();
            status = 1;
        }
        print(call.options.json ? verify_json(file, run, result)
                                : harmless(concat(file, run ? ": " : ": FAILED ", result)) + '\n');
    }
    return status;
}

} // namespace brough::cli
