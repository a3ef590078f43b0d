#include "brough/ui/puzzle/memory.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

coach::History history_of(const journal::Run& run) {
    return {journal::AnyGame{run.header()}.as<dungeon::Game>(), run.actions()};
}

/// A run from a file may have the id of a stored run that it differs from. A run from a code has no id, and
/// is given no key, so that a host's visitors cannot fill its disk with analyses.
std::string key_of(league::Archive& archive, const journal::Run& run) {
    const std::string& id = run.header().id;
    if (id.empty() || (archive.holds(id) && archive.load(id).actions() == run.actions()))
        return id;
    return "file " + id;
}

void keep_if_deeper(league::Archive& archive, const std::string& key, const coach::Analysis& analysis) {
    if (!key.empty() && parse_analysis(analysis.history, archive.assessment(key)).stage < analysis.stage)
        archive.keep_assessment(key, to_text(analysis));
}

} // namespace

coach::Analysis recall(league::Archive& archive, const journal::Run& run) {
    try {
        return parse_analysis(history_of(run), archive.assessment(key_of(archive, run)));
    } catch (const Error&) {
        return {history_of(run)}; // If the scores cannot be read, nothing is lost but time.
    }
}

void remember(league::Archive& archive, const journal::Run& run, const coach::Analysis& analysis) {
    try {
        keep_if_deeper(archive, key_of(archive, run), analysis);
    } catch (const Error&) {
        return;
    }
}

Memory::Memory(league::Archive& archive, const league::Player& player, int most) : archive_(archive) {
    for (const auto& [header, text] : archive.coached_runs(player, most))
        runs_.push_back({header.id, coach::parse_assessment(text), journal::day_of(header.started)});
}

std::vector<Memory::Entry>::iterator Memory::latest_missing() {
    const auto is_missing = [](const Entry& run) { return !run.assessment; };
    return std::ranges::find_if(runs_.rbegin(), runs_.rend(), is_missing).base() - 1;
}

Memory::Work Memory::next_work() {
    for (; missing() > 0; runs_.erase(latest_missing())) {
        try {
            return [history = history_of(archive_.load(latest_missing()->id))](WorkControl& control) {
                return deepened(coach::Analysis{history}, coach::Stage::judged, control);
            };
        } catch (const Error&) {
            continue;
        }
    }
    return nullptr;
}

void Memory::keep(const coach::Analysis& analysis) {
    Entry& run = *latest_missing();
    run.assessment = analysis.assessment;
    keep_if_deeper(archive_, run.id, analysis);
}

std::vector<coach::AssessedRun> Memory::assessed() const {
    std::vector<coach::AssessedRun> runs;
    for (const auto& [id, assessment, day] : runs_) {
        if (assessment)
            runs.push_back({id, *assessment, day});
        else
            runs.clear();
    }
    return runs;
}

int Memory::missing() const {
    return static_cast<int>(
        std::ranges::count(runs_, std::optional<coach::Assessment>{}, &Entry::assessment));
}

} // namespace brough::ui
