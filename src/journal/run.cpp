#include "brough/journal/run.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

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
    practice_ = true;
    return "practice\n";
}

std::string Run::end(Moment now) {
    ended_ = now;
    return concat("end ", name(summary().standing.status), ' ', to_text(now), '\n');
}

bool Run::continues(const Run& earlier) const {
    const auto [own, other] = std::ranges::mismatch(actions_, earlier.actions_);
    return header_ == earlier.header_ && other == earlier.actions_.end() &&
           (practice_ || !earlier.practice_) && (!earlier.closed() || (closed() && own == actions_.end()));
}

Summary Run::summary() const {
    Summary summary{.header = header_,
                    .standing = game_.standing(),
                    .practice = practice_,
                    .ended = ended_.value_or(header_.started)};
    if (closed() && !summary.over())
        summary.standing.status = Status::abandoned;
    return summary;
}

} // namespace brough::journal
