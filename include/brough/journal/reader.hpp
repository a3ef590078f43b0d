#pragma once

#include "brough/journal/run.hpp"

namespace brough::journal {

/// Over five hours of a duel, or half a million turns of the dungeon.
inline constexpr std::size_t largest_open_journal = 4 << 20;
/// A journal that is full can still be closed.
inline constexpr std::size_t largest_journal = largest_open_journal + 64;

/// Replays a journal as its text arrives, checking every line. Throws Error, which names the line,
/// the turn and the cause, on any damage but a torn last line.
class Reader {
public:
    /// Takes more text. A last line without its newline waits for the rest.
    void feed(std::string_view text);
    /// Declares that no more is coming: a waiting line is taken if it is whole, and dropped if torn.
    void finish();

    /// The run so far; null until the header is complete.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Bytes fed, less a torn last line.
    std::size_t size() const { return size_; }

private:
    void take_line(std::string_view line);

    HeaderReader header_;
    std::optional<Run> run_;
    std::string waiting_;
    std::size_t size_ = 0;
    int line_number_ = 0;
};

/// The run in a whole journal. Errors begin with `source`, if one is given.
Run read_run(std::string_view text, std::string_view source = {});

/// The header alone, from the start of a journal.
Header read_header(std::string_view text);

} // namespace brough::journal
