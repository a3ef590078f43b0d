#pragma once

#include "brough/journal/any_game.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace brough::journal {

/// How a race went for one of its runs.
enum class Verdict : std::uint8_t { lost, drawn, won };

constexpr auto names_of(Verdict /*tag*/) {
    return std::array{"lost", "drawn", "won"};
}

/// What the leaderboards keep of a run.
struct Summary {
    Header header;
    Standing standing;
    bool practice = false;
    Moment ended{};                ///< In a list of unfinished runs, this is when the run was last played.
    std::optional<Verdict> race{}; ///< If the run is an unfinished race, this is as if it had ended here.

    bool over() const { return standing.status != Status::playing; }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// A game and its history. Each change returns the journal lines that record it.
class Run {
public:
    explicit Run(Header header) : header_(std::move(header)), game_(header_) {}

    /// Throws Error if the action is not legal.
    std::string play(std::string_view action);
    std::string mark_practice();
    /// Keeps the rival's whole run with this one. Throws Error if this is no race, already has that run, or
    /// one of the actions is not legal.
    std::string add_rival(std::span<const std::string> actions);
    /// Closes the run as won or dead if the game is over, and otherwise as abandoned.
    std::string end(Moment now);
    /// Takes a header that differs only in how it is shown: in its players' names, or in hiding its seed.
    void relabel(Header header);

    const Header& header() const { return header_; }
    const AnyGame& game() const { return game_; }
    const std::vector<std::string>& actions() const { return actions_; }
    /// Returns the other run of a race, or null until it has been added.
    const Run* rival() const { return rival_.get(); }
    /// Returns the turns and the score of the run that this one raced. A code has these in place of that run.
    const std::optional<Standing>& raced() const { return raced_; }
    void note_raced(const Standing& other) { raced_ = other; }
    /// Returns the standing by which a race is judged. A hint ends a rated race where it is taken.
    Standing standing_in_race() const;
    bool practice() const { return unaided_.has_value(); }
    bool closed() const { return ended_.has_value(); }
    bool over() const { return closed() || game_.standing().status != Status::playing; }
    Summary summary() const;
    /// True if this is the same run as `earlier`, and contains everything that `earlier` does.
    bool continues(const Run& earlier) const;

private:
    Header header_;
    AnyGame game_;
    std::vector<std::string> actions_;
    std::shared_ptr<const Run> rival_;
    std::optional<Standing> raced_;
    std::optional<Standing> unaided_; ///< The standing at which the run became practice.
    std::optional<Moment> ended_;
};

/// Each action in a journal is followed by this many hexadecimal digits of the game's hash.
inline constexpr int check_digits = 4;

} // namespace brough::journal
