#pragma once

#include "brough/host/limits.hpp"
#include "brough/journal/calendar.hpp"
#include "brough/store/file.hpp"

namespace brough::host {

/// Decides whether a visitor may make a name or start a run just now. Each refusal throws Refusal, which says
/// when to come back.
class Admission {
public:
    /// `address` is as `address_in` returns it.
    Admission(store::Path root, const Limits& limits, std::string address)
        : root_(std::move(root)), limits_(limits), address_(std::move(address)) {}

    /// A name is counted only once it is made, so that a typo costs nothing.
    void allow_name(journal::Moment now) const;
    void count_name(journal::Moment now) const;

    /// A change of name counts as a new name, and a player may make one an hour.
    void allow_renaming(const std::string& player, journal::Moment now) const;
    void count_renaming(const std::string& new_name, journal::Moment now) const;
    void admit_run(const std::string& player, journal::Moment now) const;

    const Limits& limits() const { return limits_; }

private:
    store::Path root_;
    Limits limits_;
    std::string address_;
};

/// Throws Refusal if the disk is so full that what is left must be kept for the runs in play and the
/// operator.
void allow_storing(const store::Path& root);

/// Takes the text of SSH_CONNECTION, and returns a file name that stands for the visitor's address. One IPv6
/// network of 64 bits counts as one address.
std::string address_in(std::string_view connection);

} // namespace brough::host
