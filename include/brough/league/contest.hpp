// A contest is a race between a host's visitors. Its seed is sealed until it ends, each player has one run,
// and the order of the boards decides it. It is never rated, because a second key could scout it.
#pragma once

#include "brough/journal/run.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace brough::league {

struct Entrant {
    std::string player;
    std::string run; ///< The id that their run has, or will have.
};

struct Contest {
    enum class Kind : std::uint8_t {
        live,      ///< Its entrants start together, and see each other's level and gold.
        challenge, ///< Its first entrant has challenged the second, and each plays when they like.
        scheduled, ///< The operator has set it, and anyone may enter.
    };

    std::string id{};
    Kind kind = Kind::live;
    std::string name{}; ///< Only a scheduled contest has a name.
    int tier = 0;
    int rules = journal::newest_rules(journal::Mode::dungeon, tier);
    GameSeed seed{};
    journal::Moment opens{};
    std::chrono::seconds length{};
    std::chrono::seconds extension{}; ///< The time that has been added because the host was down.
    bool weekly = false;
    bool is_void = false; ///< It was declined or called off, and has no result.
    bool ended = false;
    std::vector<Entrant> entrants{};

    journal::Moment closes() const { return opens + length + extension; }
    bool takes_moves(journal::Moment now) const { return !ended && now >= opens && now < closes(); }
    /// Returns null if the player has not entered.
    const Entrant* entrant(std::string_view player) const;
    /// Names the other player of a challenge.
    std::string opponent_of(std::string_view player) const;
};

constexpr auto names_of(Contest::Kind /*tag*/) {
    return std::array{"live", "challenge", "scheduled"};
}

inline constexpr int most_live_racers = 8;
inline constexpr std::chrono::hours time_for_a_challenge{48};

constexpr std::chrono::minutes time_for_a_live_race(int tier) {
    return std::chrono::minutes{tier == 0 ? 10 : 15};
}

/// A row of a contest's standings.
struct Entry {
    Entrant entrant;
    bool begun = false;
    /// It is empty until the run has begun, and in a contest that is open but not live, until the run is
    /// over.
    std::optional<Standing> standing{};
    int place = 0; ///< Equal runs share a place, and a row with no standing has none.

    bool is_over() const { return standing && standing->status != Status::playing; }
};

/// Sorts entries with the best first, and gives them their places.
std::vector<Entry> ranked(std::vector<Entry> entries);

/// Returns a player's row, or null if they have none.
const Entry* entry_of(std::span<const Entry> standings, std::string_view player);

/// Returns a player's place, or 0 if they have none.
int place_of(std::span<const Entry> standings, std::string_view player);

/// How one player has done against another.
struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
};

/// A host's contests, as one visitor can use them. What is not allowed throws Refusal, which says why.
class Contests {
public:
    virtual ~Contests() = default;

    virtual Contest find(const std::string& id) = 0;
    virtual bool is_sealed(const std::string& id) = 0;
    /// Returns the visitor's own contests and the scheduled ones that have not ended, the first to open
    /// first.
    virtual std::vector<Contest> current() = 0;
    /// Returns the latest of those that have ended, the latest first.
    virtual std::vector<Contest> past() = 0;
    virtual std::vector<Entry> standings(const Contest& contest) = 0;
    /// Counts the challenges and live races that the visitor and another player have both played.
    virtual Tally tally_with(const std::string& player) = 0;

    /// Enters the visitor in a contest that takes moves, and returns the header for their run.
    virtual journal::Header enter(const std::string& id) = 0;
    virtual Contest challenge(const std::string& player, int tier) = 0;
    virtual void decline(const std::string& id) = 0;

    /// Counts the visitor as waiting for a live race, for as long as the result lives.
    virtual std::shared_ptr<void> wait_for_live_race() = 0;
    virtual std::vector<std::string> waiting() = 0;
    /// Starts a live race for those who are waiting, unless one of them just has.
    virtual void start_live_race(int tier) = 0;
};

} // namespace brough::league
