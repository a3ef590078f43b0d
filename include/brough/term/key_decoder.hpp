#pragma once

#include "brough/term/sequences.hpp"

#include <deque>
#include <vector>

namespace brough::term {

/// Turns the bytes from a terminal into keys.
///
/// A silence inside an escape sequence is ambiguous. The network may have split the sequence, or a person may
/// have pressed Esc and then another key. So the bytes before a silence are set aside as stale. The bytes
/// after it count as new keys, unless they promptly end the stale sequence as only a terminal would.
class KeyDecoder {
public:
    void learn(std::vector<Spelling> spellings) { spellings_ = std::move(spellings); }

    void feed(std::string_view bytes, ui::Time now);
    /// Returns the time at which to call `on_silence`, if a sequence is unfinished.
    std::optional<ui::Time> deadline() const;
    /// Says that the deadline has passed, or that the input has ended.
    void on_silence();

    std::optional<ui::Key> take();
    /// True if there is a key to take, or the start of one. The terminal's replies are not keys.
    bool has_keys() const;
    /// Forgets the keys not yet taken, except for Ctrl-C, releases and the terminal's replies.
    void drop_keys();

private:
    void take_byte(char byte);
    bool ends_stale_sequence(const Reading& reading) const;
    void take_fresh_as_keys();

    std::vector<Spelling> spellings_;
    std::string stale_; ///< The part of an unfinished sequence that came before a silence.
    std::string fresh_; ///< The bytes since then.
    ui::Time last_byte_at_;
    bool after_pause_ = false; ///< The silence was long enough for a person to press another key.
    bool after_cr_ = false;    ///< The last byte was CR, so an LF now is part of the same Enter.
    std::deque<ui::Key> keys_;
};

} // namespace brough::term
