#include "brough/journal/archive.hpp"

#include "brough/core/error.hpp"
#include "brough/journal/reader.hpp"

#include <algorithm>

namespace brough::journal {
namespace {

class NoRecorder final : public Recorder {
public:
    explicit NoRecorder(std::string reason) : reason_(std::move(reason)) {}
    void append(std::string_view /*lines*/, bool /*sync*/) override {}
    void finish(const Summary& /*summary*/) override {}
    std::string trouble() const override { return reason_; }

private:
    std::string reason_;
};

} // namespace

Run load_run(Archive& archive, const std::string& id) {
    return read_run(archive.read(id, 0), "run " + id);
}

std::optional<std::string> last_finished_run(Archive& archive, const std::string& player, Mode mode) {
    const Scores scores = archive.scores({.mode = mode, .player = player});
    return scores.recent.empty() ? std::nullopt : std::optional{scores.recent.front().header.id};
}

std::optional<std::string> last_run(Archive& archive, const std::string& player) {
    std::vector<Summary> runs = archive.unfinished(player).runs;
    for (const Mode each : {Mode::dungeon, Mode::chase, Mode::duel})
        if (const Scores scores = archive.scores({.mode = each, .player = player}); !scores.recent.empty())
            runs.push_back(scores.recent.front());

    const auto last = std::ranges::max_element(runs, {}, &Summary::ended);
    return last == runs.end() ? std::nullopt : std::optional{last->header.id};
}

std::unique_ptr<Recorder> no_recorder(std::string reason) {
    return std::make_unique<NoRecorder>(std::move(reason));
}

} // namespace brough::journal
