#pragma once

#include "brough/journal/run.hpp"

namespace brough::journal {

/// This is enough for five hours of a duel, or half a million turns of the dungeon.
inline constexpr std::size_t largest_open_journal = 4 << 20;
/// The extra bytes let a full journal take its closing line.
inline constexpr std::size_t largest_journal = largest_open_journal + 64;

/// Replays a journal as its text arrives, checking every line. Throws Error, which names the line,
/// the turn and the cause, on any damage but a torn last line.
class Reader {
public:
    /// Takes more text. A last line without its newline waits for the rest.
    void feed(std::string_view text);
    /// Ends the input. A last line with no newline is taken if it is whole, and dropped if it was cut short.
    void finish();

    /// Returns the run so far, or null until the header is complete.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    Run* run() { return run_ ? &*run_ : nullptr; }
    /// Returns the number of bytes fed, not counting a last line that was dropped.
    std::size_t size() const { return size_; }

private:
    void take_line(std::string_view line);

    HeaderReader header_;
    std::optional<Run> run_;
    std::string waiting_;
    std::size_t size_ = 0;
    int line_number_ = 0;
};

/// Replays a whole journal. Error messages begin with `source`, if one is given.
Run read_run(std::string_view text, std::string_view source = {});

/// Reads only the header, from the start of a journal.
Header read_header(std::string_view text);

} // namespace brough::journal
