#include "brough/term/receipts.hpp"

#include <algorithm>

namespace brough::term {
namespace {

constexpr std::chrono::milliseconds tolerated_delay{100};
/// A receipt that has not come by then is taken to be lost, so that it cannot freeze the screen.
constexpr std::chrono::seconds longest_delay{2};

} // namespace

void Receipts::on_asked(ui::Time now) {
    std::erase_if(asked_at_, [&](ui::Time asked) { return now - asked >= longest_delay; });
    asked_at_.push_back(now);
}

void Receipts::on_answered(ui::Time now) {
    if (asked_at_.empty())
        return;
    quickest_ = std::min(quickest_.value_or(longest_delay), now - asked_at_.front());
    asked_at_.pop_front();
}

bool Receipts::is_behind(ui::Time now) const {
    return quickest_ && !asked_at_.empty() && now - asked_at_.front() > *quickest_ + tolerated_delay &&
           now - asked_at_.front() < longest_delay;
}

std::optional<ui::Time> Receipts::owed_until() const {
    return are_given() && !asked_at_.empty() ? std::optional{asked_at_.back() + longest_delay} : std::nullopt;
}

} // namespace brough::term
