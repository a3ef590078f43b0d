#pragma once

#include "brough/term/sequences.hpp"

#include <deque>
#include <vector>

namespace brough::term {

/// Turns the bytes from a terminal into keys.
///
/// A silence inside a sequence is ambiguous: the network may have split it, or a person may have
/// pressed Esc or Alt and then something else. So the part before the silence goes stale. What follows
/// it counts as keys, unless it promptly ends the sequence as only a terminal would.
class KeyDecoder {
public:
    void learn(std::vector<Spelling> spellings) { spellings_ = std::move(spellings); }

    void feed(std::string_view bytes, ui::Time now);
    /// When a silence would mean something, if one would.
    std::optional<ui::Time> deadline() const;
    /// Says that the deadline has passed, or that the input has ended.
    void on_silence();

    std::optional<ui::Key> take();
    /// Forgets the keys not yet taken, except Ctrl-C and what is no press.
    void drop_keys();

private:
    void take_byte(char byte);
    bool ends_stale_sequence(const Reading& reading) const;
    void take_fresh_as_keys();

    std::vector<Spelling> spellings_;
    std::string stale_; ///< The unfinished sequence, up to a silence.
    std::string fresh_; ///< The rest of it.
    ui::Time last_byte_at_;
    bool after_pause_ = false; ///< The silence was long enough for a person to press another key.
    bool after_cr_ = false;    ///< So that CR LF is one Enter.
    std::deque<ui::Key> keys_;
};

} // namespace brough::term
