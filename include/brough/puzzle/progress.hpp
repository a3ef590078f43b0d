#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/journal/calendar.hpp"
#include "brough/puzzle/shipped.hpp"

#include <functional>
#include <map>
#include <set>

namespace brough::puzzle {

/// What a line of the progress file records about a puzzle.
enum class Result : std::uint8_t {
    solved,
    failed,
    shown,
    nudged,
    unrated,  ///< The player picked the puzzle, or left it untried, so no try at it will move the rating.
    mastered, ///< The player had missed the puzzle, and has now solved it without a slip.
};

constexpr auto names_of(Result /*tag*/) {
    return std::array{"solved", "failed", "shown", "nudged", "unrated", "mastered"};
}

constexpr bool is_try(Result result) {
    return result <= Result::shown;
}

/// The last chance in one of the player's own runs.
struct Death {
    std::string run;
    int turn;
    bot::Task task;
};

/// A player's puzzle progress, built by replaying the lines of their file. Each change returns the line to
/// append to that file, which is empty if nothing has changed.
class Progress {
public:
    /// The tries at one puzzle, lesson or death.
    struct Record {
        int failures = 0;   ///< The failures before it was first solved.
        bool shown = false; ///< Whether the solution was shown before it was first solved.
        bool solved = false;
        int nudges = 0; ///< The nudges taken before the first try.
        bool unrated = false;
        bool missed = false; ///< It was failed or shown, and has not been mastered since.
        int last_try = 0;    ///< The number of the player's tries at anything, when this one was last tried.

        bool tried() const { return last_try > 0; }
    };

    /// The puzzles of one theme that were tried, and how many of them were solved at the first try.
    struct ThemeRecord {
        Theme theme;
        int tried = 0;
        int solved = 0;
    };

    static constexpr int most_nudges = 2;
    static constexpr int first_rating = 1000;
    static constexpr int most_failures = 9; ///< Failures beyond this are not counted.

    /// Reads the text of a progress file. It skips the lines that it cannot understand.
    explicit Progress(std::string_view text);

    std::string
        trouble; ///< Why some or all of the player's file could not be read. A torn line is no trouble.

    // These return the key under which a record is kept.
    static std::string puzzle(int id);
    static std::string lesson(int number);
    static std::string daily(std::string_view day);
    static std::string death(const Death& death);

    std::string add(const std::string& subject, Result result, journal::Moment now);
    std::string add(const Death& death, journal::Moment now);

    Record record(const std::string& subject) const;
    /// Returns the player's Elo rating. Only the first try at a puzzle that the game dealt can move it.
    int rating() const { return rating_; }
    int puzzles_solved() const;
    /// Returns the time of each line that was read.
    const std::vector<journal::Moment>& times() const { return times_; }
    /// The latest is first.
    std::vector<Death> unsolved_deaths() const;
    /// The weakest theme is first, and those that were never tried are last.
    std::vector<ThemeRecord> by_theme() const;
    /// Returns the ids of the missed puzzles that are not retired, starting with the one tried longest ago.
    std::vector<int> missed() const;
    /// Picks one of the unseen puzzles nearest to the rating plus `offset`. If none is unseen it takes an
    /// unsolved one, and failing that any. It never picks a retired puzzle. Throws Error if `is_wanted`
    /// accepts none.
    int choose(std::uint64_t luck, int offset, const std::function<bool(const Listing&)>& is_wanted) const;

private:
    /// Returns false if the line does not end in a time.
    bool read(std::string_view line);
    bool note(const std::string& subject, Result result);
    bool note(const Death& death);
    void rate(const std::string& subject, const Record& record, bool solved);

    std::map<std::string, Record> records_;
    std::vector<Death> deaths_;
    std::set<std::string> runs_with_deaths_;
    std::vector<journal::Moment> times_;
    int tries_ = 0;
    int rated_tries_ = 0;
    int rating_ = first_rating;
};

} // namespace brough::puzzle
