#include "brough/ui/puzzle/memory.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::ui {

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
            const journal::Run run = archive_.load(latest_missing()->id);
            return [start = journal::AnyGame{run.header()}.as<dungeon::Game>(), actions = run.actions()](
                       const WorkControl& control) { return coach::assess(start, actions, control); };
        } catch (const Error&) {
            continue;
        }
    }
    return nullptr;
}

void Memory::keep(const coach::Assessment& assessment) {
    Entry& run = *latest_missing();
    run.assessment = assessment;
    archive_.keep_assessment(run.id, to_text(assessment));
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
