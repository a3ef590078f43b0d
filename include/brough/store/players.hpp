#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/player.hpp"
#include "brough/store/kept.hpp"

#include <map>

namespace brough::store {

/// The table of who is who. It remembers what it has looked up, so it is for one short use.
class Players {
public:
    explicit Players(Kept kept) : kept_(std::move(kept)) {}

    /// Finds a player by their id, or by a short id. One who has been removed is called "someone".
    std::optional<league::Player> find(const std::string& id);
    std::optional<league::Player> named(std::string_view name) const;
    /// Lists everyone who has not been removed.
    std::vector<league::Player> all() const;
    /// Finds the player who has played under a login, whatever they are called now.
    std::optional<league::Player> of_login(std::string_view login);

    /// Returns the player that a free name would make, who so far has only a short id.
    league::Player newcomer(const std::string& name);
    /// Returns the player who has a name, and makes one if it is free.
    league::Player enrol(const std::string& name);
    /// Makes a player for each id in some runs that belongs to nobody, with the name of its latest run.
    void enrol_authors(const std::vector<journal::Summary>& runs);
    void give_login(std::string_view login, const league::Player& player) const;

    /// Throws Refusal if the name is another player's.
    void rename(const league::Player& player, const std::string& name);
    void remove(const league::Player& player);

    /// Gives a header the whole ids and the present names of its players.
    void identify(journal::Header& header);

private:
    league::Player insert(std::string id, const std::string& name);

    Kept kept_;
    std::map<std::string, league::Player> known_;
};

} // namespace brough::store
