#pragma once

#include "brough/host/referee.hpp"

namespace brough::host {

/// The rules for who may enter, start and back out of a host's contests. A guest can only look.
class VisitorContests final : public league::Contests {
public:
    explicit VisitorContests(store::Folder& folder) : folder_(folder) {}

    league::Contest find(const std::string& id) override { return referee().table().find(id); }
    std::vector<league::Contest> current() override;
    std::vector<league::Contest> past() override;
    std::vector<league::Entry> standings(const league::Contest& contest) override {
        return referee().standings(contest);
    }
    league::Tally tally_with(const league::Player& other) override {
        return referee().table().tally(visitor(), other);
    }
    league::Club club() override;
    journal::Header header_for(const std::string& id) override;
    league::Contest challenge(const std::string& player, int tier) override;
    league::Contest challenge_again(const league::Contest& played) override;
    void back_out(const std::string& id) override;
    std::shared_ptr<void> wait(const league::Waiter& wish) override;
    std::vector<league::Waiter> waiting(journal::Mode mode) override;
    void start_live_race() override;

    /// Notes that the visitor's run has begun, from when they cannot back out. It must be in a transaction.
    void note_start(const std::string& id);

private:
    Referee referee() const { return Referee{folder_, folder_.player().id}; }
    /// Throws Refusal for a guest.
    const league::Player& visitor() const;
    bool is_about_to_race(const league::Player& player) const;
    void allow_challenging(const league::Player& player) const;
    league::Contest make_challenge(const league::Player& player, int tier) const;

    store::Folder& folder_;
};

} // namespace brough::host
