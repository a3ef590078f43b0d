#include "brough/term/key_decoder.hpp"

#include "brough/core/text.hpp"

#include <utility>

namespace brough::term {
namespace {

using namespace std::chrono_literals;
using ui::Key;

constexpr char esc = '\x1b';
constexpr std::size_t longest_sequence = 64;

constexpr char ctrl(char letter) {
    return static_cast<char>(letter - 'A' + 1);
}

/// The arrow that a final byte names, given the bytes for north, east, south and west.
std::optional<Key> arrow(char final, std::string_view names) {
    const std::size_t index = names.find(final);
    return index == std::string_view::npos ? std::nullopt : std::optional{Key{static_cast<Key::Kind>(index)}};
}

/// A press of the left button, from the parameters of an SGR mouse report: `<0;x;y`.
std::optional<Key> click(std::string_view parameters) {
    const auto parts = split(parameters, ';');
    if (parts.size() != 3 || parts[0] != "<0")
        return std::nullopt;
    const auto x = parse_decimal<short>(parts[1]);
    const auto y = parse_decimal<short>(parts[2]);
    return x && y ? std::optional{Key{.kind = Key::Kind::click, .at = {*x - 1, *y - 1}}} : std::nullopt;
}

} // namespace

void KeyDecoder::feed(std::string_view bytes) {
    for (const char byte : bytes)
        feed(byte);
}

void KeyDecoder::feed(char byte) {
    if (state_ == State::paste)
        return on_paste(byte);
    if (byte == esc) {
        late_ = false;
        if (state_ == State::escape)
            emit({Key::Kind::escape});
        state_ = State::escape;
        return;
    }
    if (byte == ctrl('C'))
        state_ = State::ground;
    switch (state_) {
    case State::escape:
    case State::late_escape: return on_escape(byte);
    case State::control:
    case State::shifted: return on_sequence(byte);
    case State::string: state_ = byte == '\a' ? State::ground : state_; return;
    case State::skip: state_ = --to_skip_ == 0 ? State::ground : state_; return;
    default: return on_ground(byte);
    }
}

void KeyDecoder::on_ground(char byte) {
    late_ = false;
    if (std::exchange(after_cr_, byte == '\r') && byte == '\n')
        return;
    switch (byte) {
    case '\r':
    case '\n': return emit({Key::Kind::enter});
    case '\b':
    case '\x7f': return emit({Key::Kind::backspace});
    case ctrl('C'):
    case ctrl('D'): return emit({Key::Kind::interrupt});
    case ctrl('L'): return emit({Key::Kind::redraw});
    case ctrl('Z'): return emit({Key::Kind::suspend});
    default:
        if (is_printable(byte))
            emit({.character = byte});
    }
}

void KeyDecoder::on_escape(char byte) {
    late_ = state_ == State::late_escape;
    sequence_.clear();
    state_ = State::ground;
    if (byte == '[' || byte == 'O') {
        state_ = byte == '[' ? State::control : State::shifted;
    } else if (late_) {
        on_ground(byte);
    } else if (std::string_view{"]P^_X"}.find(byte) != std::string_view::npos) {
        state_ = State::string;
    } else if (byte > ' ' && byte <= '/') { // such as Esc ( B
        state_ = State::skip;
        to_skip_ = 1;
    }
    // Anything else is Alt and a key, which means nothing here.
}

void KeyDecoder::on_sequence(char byte) {
    if (byte < '@' || byte > '~') {
        if (sequence_.size() < longest_sequence)
            sequence_ += byte;
        return;
    }
    if (std::exchange(state_, State::ground) == State::control)
        on_control(byte);
    else
        on_shifted(byte);
}

void KeyDecoder::on_control(char final) {
    if (final == '~' && sequence_ == "200") {
        state_ = State::paste;
    } else if (sequence_.empty() && (final == '[' || final == 'M')) {
        // A function key on the Linux console, or a mouse report of the old kind.
        state_ = State::skip;
        to_skip_ = final == '[' ? 1 : 3;
    } else if (const auto key =
                   final == 'M' ? click(sequence_) : arrow(final, sequence_.empty() ? "ACBD" : "")) {
        emit(*key);
    }
}

void KeyDecoder::on_shifted(char final) {
    if (!sequence_.empty())
        return;
    for (const std::string_view names : {"ACBD", "xvrt"}) // the second are the keypad's 8, 6, 2 and 4
        if (const auto key = arrow(final, names))
            emit(*key);
    if (final == 'M')
        emit({Key::Kind::enter});
    else if (final == 'm')
        emit({.character = '-'});
}

void KeyDecoder::on_paste(char byte) {
    constexpr std::string_view end = "\x1b[201~";
    sequence_ += byte;
    if (sequence_.ends_with(end))
        state_ = State::ground;
    else if (sequence_.size() > end.size())
        sequence_.erase(0, 1);
}

void KeyDecoder::emit(Key key) {
    if (!late_)
        keys_.push_back(key);
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    if (state_ == State::escape)
        return 50ms;
    // A paste or a reply whose end was lost must not swallow the keyboard for good.
    if (state_ == State::paste || state_ == State::string)
        return 2000ms;
    return std::nullopt;
}

void KeyDecoder::on_silence() {
    if (state_ == State::escape)
        emit({Key::Kind::escape});
    state_ = state_ == State::escape ? State::late_escape : State::ground;
}

std::optional<Key> KeyDecoder::take() {
    if (keys_.empty())
        return std::nullopt;
    const Key key = keys_.front();
    keys_.pop_front();
    return key;
}

void KeyDecoder::drop_keys() {
    std::erase_if(keys_, [](Key key) { return key.kind != Key::Kind::interrupt; });
}

} // namespace brough::term
