#pragma once

#include "brough/ui/shell/key.hpp"

#include <deque>
#include <optional>

namespace brough::term {

/// Tells when a remote terminal has fallen behind. sshd takes output as fast as it comes, however slow the
/// link is, so each frame ends in a query and the terminal's answer is its receipt.
///
/// A receipt is late only beside the quickest one so far, so a link that is long but wide is never behind.
class Receipts {
public:
    /// False if the terminal has not answered the first query, since it may be one that never answers.
    bool are_given() const { return quickest_.has_value(); }
    void on_asked(ui::Time now);
    void on_answered(ui::Time now);

    bool is_behind(ui::Time now) const;
    /// Returns when to stop waiting for the receipts that are still owed, if there are any.
    std::optional<ui::Time> owed_until() const;

private:
    std::deque<ui::Time> asked_at_; ///< The oldest unanswered query is first.
    std::optional<ui::Duration> quickest_;
};

} // namespace brough::term
