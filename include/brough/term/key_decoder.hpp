#pragma once

#include "brough/ui/shell/key.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace brough::term {

/// Turns the bytes from a terminal into keys. It follows the shape of escape sequences rather than
/// a table of known ones, so no part of an unknown, late or pasted sequence can pass for a key.
class KeyDecoder {
public:
    void feed(std::string_view bytes);

    /// How long a silence would mean something, if one would.
    std::optional<std::chrono::milliseconds> patience() const;
    /// Says that such a silence has passed.
    void on_silence();

    std::optional<ui::Key> take();
    /// Forgets the keys not yet taken, except Ctrl-C.
    void drop_keys();

private:
    enum class State : std::uint8_t {
        ground,
        escape,      ///< After Esc.
        late_escape, ///< After an Esc that was taken as a key, but may yet prove to have begun a sequence.
        control,     ///< After Esc [.
        shifted,     ///< After Esc O.
        string,      ///< In a terminal's reply, up to BEL or Esc \.
        skip,        ///< In a sequence of known length.
        paste,
    };

    void feed(char byte);
    void on_ground(char byte);
    void on_escape(char byte);
    void on_sequence(char byte);
    void on_control(char final);
    void on_shifted(char final);
    void on_paste(char byte);
    void emit(ui::Key key);

    State state_ = State::ground;
    std::string sequence_;
    int to_skip_ = 0;
    bool late_ = false;     ///< The sequence's Esc has already been acted on, so the rest is dropped.
    bool after_cr_ = false; ///< So that CR LF is one Enter.
    std::deque<ui::Key> keys_;
};

} // namespace brough::term
