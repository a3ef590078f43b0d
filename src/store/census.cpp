#include "brough/store/census.hpp"

#include "brough/journal/reader.hpp"
#include "brough/store/machine.hpp"

namespace brough::store {
namespace {

struct Copy {
    std::string file;
    journal::Summary run;
};
using Copies = std::map<std::string, Copy>; // The key is the run's id.

journal::Run run_at(const Path& path) {
    return journal::read_run(read_file(path, journal::largest_journal));
}

/// Keeps the better of two copies of a run, and says why the other is left out.
std::string choose(const Layout& layout, Copy& kept, Copy other) {
    const journal::Run first = run_at(layout.runs() / kept.file);
    const journal::Run second = run_at(layout.runs() / other.file);
    const bool first_has_all = first.continues(second);
    const bool second_has_all = second.continues(first);
    const bool second_is_home = layout.runs() / other.file == layout.journal(other.run.header.id);
    if (first_has_all == second_has_all ? second_is_home : second_has_all)
        std::swap(kept, other);
    if (first_has_all == second_has_all)
        return concat(other.file,
                      first_has_all ? ": it is a copy of " : ": it has the id but not the moves of ",
                      kept.file);
    return concat(other.file, ": ", kept.file, " continues it");
}

} // namespace

Census take_census(const Layout& layout, const CensusProgress& progress) {
    Census census;
    Copies copies;
    const std::vector<std::string> files = list_folder(layout.runs());
    for (int read = 0; const std::string& file : files) {
        if (progress)
            progress(++read, length(files));
        try {
            if (!lower(file).ends_with(Layout::extension))
                throw Error("its name does not end in ", Layout::extension);
            const Copy copy{file, summary_of(run_at(layout.runs() / file), layout.runs() / file)};
            if (const auto [known, is_new] = copies.emplace(copy.run.header.id, copy); !is_new)
                census.unused.push_back(choose(layout, known->second, copy));
        } catch (const Error& error) {
            census.unused.push_back(concat(file, ": ", error.what()));
        }
    }
    for (const auto& [id, copy] : copies) {
        census.runs.push_back(copy.run);
        if (layout.runs() / copy.file != layout.journal(id))
            census.other_files[id] = copy.file;
    }
    return census;
}

journal::Summary summary_of(const journal::Run& run, const Path& file) {
    journal::Summary summary = run.summary();
    if (!summary.over())
        summary.ended = written_at(file);
    return summary;
}

} // namespace brough::store
