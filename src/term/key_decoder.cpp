#include "brough/term/key_decoder.hpp"

#include <algorithm>
#include <utility>

namespace brough::term {
namespace {

using namespace std::chrono_literals;
using ui::Key;

/// Bytes that come closer than this were sent together.
constexpr ui::Duration instant = 50ms;
/// A network is assumed never to delay the rest of a sequence for longer than this.
constexpr ui::Duration longest_split = 400ms;

bool is_reply(Key key) {
    return key.kind == Key::Kind::key_flags || key.kind == Key::Kind::identity;
}

} // namespace

void KeyDecoder::feed(std::string_view bytes, ui::Time now) {
    if (fresh_.empty())
        after_pause_ = now - last_byte_at_ > longest_split;
    last_byte_at_ = now;
    for (const char byte : bytes)
        take_byte(byte);
}

void KeyDecoder::take_byte(char byte) {
    if (std::exchange(after_cr_, byte == '\r') && byte == '\n' && fresh_.empty())
        return;
    fresh_ += byte;
    if (fresh_.size() > longest_paste + 256) // This is a long paste, of which only the two ends matter.
        fresh_.erase(longest_paste + 64, 176);
    const Reading reading =
        stale_.empty() ? read_sequence(fresh_, spellings_) : read_sequence(stale_ + fresh_, spellings_);
    if (reading.state == Reading::State::unfinished)
        return;
    if (!stale_.empty() && !ends_stale_sequence(reading))
        return take_fresh_as_keys();

    // `stale_` is the start of a sequence that timed out. If it is a lone Esc, that has already counted as a
    // key, so the sequence must not count too. If the rest came after a pause, a person may have typed it.
    if (reading.key && (stale_.empty() || (stale_.size() > 1 && !after_pause_)))
        keys_.push_back(*reading.key);
    if (stale_.empty() && reading.state == Reading::State::whole)
        for (const char32_t character : paste_in(fresh_))
            keys_.push_back({.kind = Key::Kind::pasted, .character = character});
    if (fresh_ == std::string{esc, esc})
        keys_.push_back({Key::Kind::escape});
    stale_.clear();
    fresh_.clear();
    if (reading.state == Reading::State::broken)
        take_byte(byte);
}

bool KeyDecoder::ends_stale_sequence(const Reading& reading) const {
    const auto ends_in = [&](std::string_view bytes) {
        return bytes.find(fresh_.back()) != std::string::npos;
    };
    const bool one_late_key = after_pause_ && fresh_.size() == 1;
    if (reading.spelled)
        return reading.key || !one_late_key;
    if (reading.state == Reading::State::broken || stale_.size() + fresh_.size() == 2)
        return false;
    return ends_in(one_late_key ? "ABCD~" : "ABCDEFHMPQRScmrtuvx~^\a");
}

void KeyDecoder::take_fresh_as_keys() {
    stale_.clear();
    for (const char byte : std::exchange(fresh_, {}))
        take_byte(byte);
}

std::optional<ui::Time> KeyDecoder::deadline() const {
    if (fresh_.empty())
        return std::nullopt;
    const bool may_be_split = stale_.empty() ? fresh_.front() != esc : !after_pause_;
    return last_byte_at_ + (may_be_split ? longest_split : instant);
}

void KeyDecoder::on_silence() {
    const std::string sequence = stale_ + fresh_;
    if (stale_.empty()) {
        if (fresh_ == std::string{esc})
            keys_.push_back({Key::Kind::escape});
        const bool alt_key = sequence.size() == 2 && !is_ansi(sequence);
        stale_ = alt_key ? "" : sequence;
        fresh_.clear();
        return;
    }
    take_fresh_as_keys();
    // If those bytes were the middle of an arrow after all, its last letter must not be taken for a move.
    if (fresh_.empty() && is_ansi(sequence) && sequence.size() < std::string_view{"\x1b[1;5A"}.size())
        stale_ = sequence;
}

std::optional<Key> KeyDecoder::take() {
    if (keys_.empty())
        return std::nullopt;
    const Key key = keys_.front();
    keys_.pop_front();
    return key;
}

bool KeyDecoder::has_keys() const {
    return !fresh_.empty() || !std::ranges::all_of(keys_, is_reply);
}

void KeyDecoder::drop_keys() {
    std::erase_if(keys_, [](Key key) {
        return key.kind != Key::Kind::interrupt && !is_reply(key) && key.motion != Key::Motion::release;
    });
}

} // namespace brough::term
