// A contest is a race between a host's visitors. Its seed is sealed until it ends, each player has one run,
// and the order of the boards decides it. It is never rated, because a second key could scout it.
#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/player.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace brough::league {

struct Entrant {
    Player player;
    std::string run{}; ///< The id that their run has, or will have.
    bool begun = false;
    bool closed = false; ///< Their run is over.
    bool is_own = false; ///< This is the visitor who is looking.
};

struct Contest {
    enum class Kind : std::uint8_t {
        live,      ///< Its entrants start together, and see each other's level and gold.
        challenge, ///< Its first entrant has challenged the second, and each plays when they like.
        scheduled, ///< The operator has set it, and anyone may enter.
        daily,     ///< It is only a sealed seed, because the day's board takes the place of its standings.
    };
    /// The last three are the ways to end with no result.
    enum class State : std::uint8_t { open, played, declined, withdrawn, called_off };

    std::string id{};
    Kind kind = Kind::live;
    std::string name{}; ///< Only a scheduled contest has a name.
    int tier = 0;
    int rules = journal::newest_rules(journal::Mode::dungeon, tier);
    GameSeed seed{};
    journal::Moment opens{};
    std::chrono::seconds length{};
    std::chrono::seconds extension{}; ///< The time that has been added because the host was down.
    std::optional<journal::Moment> weekly_since{}; ///< If it is held every week, this is the first opening.
    State state = State::open;
    std::vector<Entrant> entrants{};

    bool has_ended() const { return state != State::open; }
    bool is_void() const { return state > State::played; }
    journal::Moment closes() const { return opens + length + extension; }
    bool takes_moves(journal::Moment now) const { return !has_ended() && now >= opens && now < closes(); }
    /// Returns "upcoming", "open" or "ended".
    std::string_view stage(journal::Moment now) const;
    /// Returns the time from which no more runs may begin.
    journal::Moment last_start() const;
    /// True if the visitor has a run to begin, now or when the contest opens.
    bool awaits_visitor(journal::Moment now) const;
    bool can_be_begun(journal::Moment now) const { return takes_moves(now) && awaits_visitor(now); }
    /// True for a challenge whose time ran out before it was taken up. It has no winner.
    bool was_ignored() const {
        return kind == Kind::challenge && state == State::played && !entrants.back().begun;
    }
    /// True for a challenge that the visitor made, and that nobody has begun.
    bool can_be_withdrawn() const;
    /// True for a challenge that the visitor was given, and has not begun.
    bool can_be_declined() const;
    /// True for a live race in which the visitor's own run is over.
    bool can_be_watched() const { return kind == Kind::live && own() != nullptr && own()->closed; }
    /// True for such a race, and for a challenge of the visitor's that has a result.
    bool can_be_rematched() const;

    /// Returns null if the visitor has not entered.
    const Entrant* own() const;
    /// Returns the other player of a challenge.
    const Player& opponent() const;
};

constexpr auto names_of(Contest::Kind /*tag*/) {
    return std::array{"live", "challenge", "scheduled", "daily"};
}

constexpr auto names_of(Contest::State /*tag*/) {
    return std::array{"open", "played", "declined", "withdrawn", "called off"};
}

inline constexpr int most_live_racers = 8;
inline constexpr std::chrono::hours time_for_a_challenge{48};

constexpr std::chrono::minutes time_for_a_live_race(int tier) {
    return std::chrono::minutes{tier == 0 ? 10 : 15};
}

/// A row of a contest's standings.
struct Entry {
    Entrant entrant;
    /// It is empty until the run has begun. While a contest that is not live is open, it is empty until the
    /// run is over, and in a challenge, also until the visitor's own has begun.
    std::optional<Standing> standing{};
    int place = 0; ///< Equal runs share a place, and a row with no standing has none.

    bool is_over() const { return standing && standing->status != Status::playing; }
};

struct ContestReport {
    Contest contest;
    std::vector<Entry> standings;
};

/// Sorts entries with the best first, and gives them their places.
std::vector<Entry> ranked(std::vector<Entry> entries);

/// Returns the visitor's row, or null if they have none.
const Entry* own_entry(std::span<const Entry> standings);

/// How one player has done against another, or against all.
struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;
};

/// A visitor in the waiting room.
struct Waiter {
    journal::Mode mode = journal::Mode::dungeon; ///< They are waiting for a live race, or for a duel.
    int tier = 0;
    std::string run{}; ///< The id that a duel's journal will have.
    Player player{};
};

struct Club;

/// A host's contests, as one visitor can use them. What is not allowed throws Refusal, which says why.
class Contests {
public:
    virtual ~Contests() = default;

    virtual Contest find(const std::string& id) = 0;
    /// Returns the visitor's open challenges, and all open live and scheduled contests, the first to open
    /// first.
    virtual std::vector<Contest> current() = 0;
    /// Returns the latest contests that have ended, of the visitor's own and the scheduled ones, the latest
    /// first.
    virtual std::vector<Contest> past() = 0;
    virtual std::vector<Entry> standings(const Contest& contest) = 0;
    /// Counts the challenges and live races that have been decided between the visitor and another player.
    virtual Tally tally_with(const Player& other) = 0;
    virtual Club club() = 0;

    /// Returns the header for the visitor's run in a contest that takes moves.
    virtual journal::Header header_for(const std::string& id) = 0;
    virtual Contest challenge(const std::string& player, int tier) = 0;
    /// Challenges the other player of a challenge again, unless the two have one open, which it then returns.
    virtual Contest challenge_again(const Contest& played) = 0;
    /// Declines a challenge, or withdraws it if it is the visitor's own.
    virtual void back_out(const std::string& id) = 0;

    /// Puts the visitor in the waiting room, for as long as the result lives.
    virtual std::shared_ptr<void> wait(const Waiter& wish) = 0;
    /// Lists those who are waiting for one of the two games, the first to come first.
    virtual std::vector<Waiter> waiting(journal::Mode mode) = 0;
    /// Starts a live race for those who are waiting, on the tier of the first, unless one of them just has.
    virtual void start_live_race() = 0;
};

} // namespace brough::league
