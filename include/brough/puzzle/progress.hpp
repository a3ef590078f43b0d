#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/journal/calendar.hpp"

#include <map>
#include <set>

namespace brough::puzzle {

/// What a try at a puzzle came to.
enum class Result : std::uint8_t { solved, failed, shown };

constexpr auto names_of(Result /*tag*/) {
    return std::array{"solved", "failed", "shown"};
}

/// The last chance in one of the player's own runs.
struct Death {
    std::string run;
    int turn;
    bot::Task task;
};

/// A player's progress: all that the lines of their file come to. Each change returns the line that records
/// it, which is empty if nothing has changed.
class Progress {
public:
    /// The tries at one puzzle, lesson or death.
    struct Record {
        int failures = 0;   ///< Before it was first solved.
        bool shown = false; ///< Likewise.
        bool solved = false;
        int last_try = 0; ///< Counted over all tries.

        bool tried() const { return last_try > 0; }
    };

    static constexpr int first_rating = 1000;
    static constexpr int most_failures = 9; ///< More are not counted.

    /// A line that cannot be read is passed over.
    explicit Progress(std::string_view text);

    std::string trouble; ///< Why the player's file could not be read, if it could not.

    // The subject of a record.
    static std::string puzzle(int id);
    static std::string lesson(int number);
    static std::string death(const Death& death);

    std::string add(const std::string& subject, Result result, journal::Moment now);
    std::string add(const Death& death, journal::Moment now);

    Record record(const std::string& subject) const;
    /// It moves with the first try at each shipped puzzle, as an Elo rating does.
    int rating() const { return rating_; }
    int puzzles_solved() const;
    /// Those not yet solved that are due to come back, the latest first.
    std::vector<Death> deaths_due() const;
    /// One of the unseen puzzles nearest to the rating, or failing that of the unsolved, or of them all.
    int choose(std::uint64_t luck, int but_not) const;

private:
    void read(std::string_view line);
    bool note(const std::string& subject, Result result);
    bool note(const Death& death);

    std::map<std::string, Record> records_;
    std::vector<Death> deaths_;
    std::set<std::string> runs_with_deaths_;
    std::vector<int> ratings_; ///< Of the shipped puzzles, once they are needed.
    int tries_ = 0;
    int rated_tries_ = 0;
    int rating_ = first_rating;
};

} // namespace brough::puzzle
