#pragma once

#include "brough/host/limits.hpp"
#include "brough/store/folder.hpp"

namespace brough::host {

/// Decides whether a visitor may make a name or start a run just now. Each refusal throws Refusal, which says
/// when to come back.
class Admission {
public:
    /// `address` is as `address_in` returns it.
    Admission(store::Folder& folder, const Limits& limits, std::string address)
        : folder_(folder), limits_(limits), address_(std::move(address)) {}

    // These count a deed and do it in one transaction, so one that fails, as a typo does, costs nothing.
    void admit_name(const std::function<void()>& make) const;
    /// A change of name counts as a new name, and a player may make one an hour.
    void admit_renaming(const league::Player& player, const std::function<void()>& rename) const;
    void admit_run(const league::Player& player, const std::function<void()>& enter) const;

    const Limits& limits() const { return limits_; }

private:
    /// How often one player or one address may do something.
    struct Rate {
        std::string subject;
        int an_hour;
        std::string_view who; ///< This is the start of a refusal.
        std::string_view deed;
    };

    Rate names_from_address() const;
    void admit(std::initializer_list<Rate> rates, const std::function<void()>& deed) const;

    store::Folder& folder_;
    Limits limits_;
    std::string address_;
};

/// Throws Refusal if the disk is so full that what is left must be kept for the runs in play and the
/// operator.
void allow_storing(const store::Path& root);

/// Takes the text of SSH_CONNECTION, and returns a word that stands for the visitor's address. One IPv6
/// network of 64 bits counts as one address.
std::string address_in(std::string_view connection);

} // namespace brough::host
