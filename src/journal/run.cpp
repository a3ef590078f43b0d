#include "brough/journal/run.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/race.hpp"

#include <algorithm>

namespace brough::journal {

std::string Run::play(std::string_view action) {
    if (over())
        throw Error("an action follows the end of the run");
    if (!game_.play(action))
        throw Error(quote(action), " is not a legal action");
    actions_.emplace_back(action);
    return concat(action, ' ', hex(game_.hash(), check_digits), '\n');
}

std::string Run::mark_practice() {
    unaided_ = unaided_.value_or(game_.standing());
    return "practice\n";
}

std::string Run::add_rival(std::span<const std::string> actions) {
    if (!is_race(header_) || rival_)
        throw Error(rival_ ? "the rival has a second run" : "the header names no rival to race");
    rival_ = std::make_shared<Run>(finished_run(header_of_rival(header_, header_.rival), actions));
    note_raced(rival_->game_.standing());
    return concat("rival ", join(actions, ""), ' ', hex(rival_->game_.hash(), check_digits), '\n');
}

Standing Run::standing_in_race() const {
    return unaided_ && is_rated(header_) ? *unaided_ : game_.standing();
}

std::string Run::end(Moment now) {
    ended_ = now;
    return concat("end ", name(summary().standing.status), ' ', to_text(now), '\n');
}

void Run::relabel(Header header) {
    header_ = std::move(header);
    if (!rival_)
        return;
    auto rival = std::make_shared<Run>(*rival_);
    rival->relabel(header_of_rival(header_, header_.rival));
    rival_ = std::move(rival);
}

bool Run::continues(const Run& earlier) const {
    const auto [own, other] = std::ranges::mismatch(actions_, earlier.actions_);
    return header_ == earlier.header_ && other == earlier.actions_.end() &&
           (practice() || !earlier.practice()) && (rival_ || !earlier.rival_) &&
           (!earlier.closed() || (closed() && own == actions_.end()));
}

Summary Run::summary() const {
    Summary summary{.header = header_,
                    .standing = game_.standing(),
                    .practice = practice(),
                    .ended = ended_.value_or(header_.started)};
    if (closed() && !summary.over())
        summary.standing.status = Status::abandoned;
    // The rival's run is missing only if the game was killed in its first moments.
    if (is_race(header_))
        summary.race = rival_ ? verdict_on(*this, *rival_) : Verdict::lost;
    return summary;
}

} // namespace brough::journal
